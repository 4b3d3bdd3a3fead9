"""The `pwsite` command, run as a user runs it."""

import json
from urllib.parse import urlsplit

import pytest
from django.core.management import call_command

from tests.pwsite.guests import Guest


def failure(server, *arguments):
    done = server.run(*arguments, check=False)
    assert done.returncode != 0
    [line] = done.stderr.splitlines()
    return line


def follow(server, link):
    """The page that a sign-in link leads to."""
    assert link.startswith(f"{server.url}/signin/")
    guest = Guest(server)
    reply = guest.post(urlsplit(link.strip()).path)
    while reply.status == 302:
        reply = guest.get(reply.headers["Location"])
    return reply


def test_the_help_lists_the_commands_and_makes_nothing(own):
    assert {"serve", "demo", "signin"} <= set(own.run().stdout.split())
    assert not own.data.exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["srve"], "there is no command srve; try one of: backup, demo"),
        (["serve", "--port", "åtta"], "åtta is not a port"),
        (["serve", "--port", "65536"], "65536 is not a port"),
        (["signin"], "required: NAME"),
        (["--"], "COMMAND"),
    ],
)
def test_a_mistyped_command_is_one_line_and_makes_nothing(own, arguments, words):
    assert words in failure(own, *arguments)
    assert not own.data.exists()


@pytest.mark.parametrize("setting", ["PWSITE_URL", "PWSITE_TIME_ZONE"])
def test_a_bad_setting_is_named(own, setting):
    own.environment[setting] = "nonsense"
    assert setting in failure(own, "serve", "--port", "0")


def test_a_data_folder_that_cannot_be_made_is_one_line(own):
    own.data.write_text("a file is in the way")
    assert f"cannot use the data folder {own.data}" in failure(own, "demo")


def test_a_broken_database_is_one_line(own):
    own.data.mkdir()
    (own.data / "spelbordet.sqlite3").write_text("not a database, " * 20)
    assert f"the database in {own.data} is damaged" in failure(own, "demo")


def test_djangos_own_commands_work(running):
    assert "no issues" in running.run("check").stdout


def test_demo_json_has_a_working_link_for_everybody(running):
    tables = json.loads(running.run("demo", "--json").stdout)
    [table] = [table for table in tables if table["system"] == "parallel-worlds"]
    assert list(table) == ["system", "gm", "players"]
    assert table["players"]
    assert "/invite/" in follow(running, table["gm"]).text
    for link in table["players"]:
        page = follow(running, link).text
        assert "/journal/" in page
        assert "/invite/" not in page


def test_signin_lets_somebody_back_in(running):
    campaign = Guest(running).found_campaign("Utelåst Ulla")
    assert (
        f"{campaign}invite/"
        in follow(running, running.run("signin", "utelåst", "ulla").stdout).text
    )


def test_signin_lists_namesakes_and_takes_an_id_from_the_list(running):
    _, second = (Guest(running).found_campaign("Dubbel") for _ in range(2))
    listed = running.run("signin", "Dubbel", check=False)
    assert listed.returncode == 1
    assert "2 people match" in listed.stderr
    assert listed.stdout.count("Dubbel (GM in Källaren; since ") == 2
    short_id = listed.stdout.splitlines()[1].split()[0]
    assert f"{second}invite/" in follow(running, running.run("signin", short_id).stdout).text


def test_signin_says_when_nobody_matches(running):
    assert failure(running, "signin", "Ingen Alls") == "pwsite: nobody is called Ingen Alls"


def test_no_migration_is_missing(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert capsys.readouterr().out == "No changes detected\n"
