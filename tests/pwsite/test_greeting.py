"""What `serve` prints, with the server itself left out."""

import re
import sys

import pytest

from campaigns.access import new_person
from campaigns.accounts.links import owner_of
from campaigns.seats.seating import found_campaign, join_campaign
from pwsite.cli import main
from pwsite.serving import greeting


@pytest.fixture
def greet(db, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PWSITE_DATA", str(tmp_path))
    monkeypatch.setenv("PWSITE_LAN", "")
    monkeypatch.setattr("pwsite.commands.serve.open_database", lambda: None)
    monkeypatch.setattr("pwsite.serving.static_files.collect_if_changed", lambda: None)
    monkeypatch.setattr("pwsite.serving.server.serve", lambda listener, when_ready: when_ready())

    def run(*, terminal):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
        assert main(["serve", "--port", "0"]) == 0
        return capsys.readouterr().out

    return run


def test_in_a_terminal_each_gm_gets_one_link(greet):
    gunnel = new_person("Gunnel")
    campaign = found_campaign(gunnel, "parallel-worlds", "Källaren", {}).campaign
    found_campaign(gunnel, "parallel-worlds", "Vinden", {})
    join_campaign(new_person("Åke"), campaign, "Åke")
    found_campaign(new_person("Alone"), "parallel-worlds", "", {})
    printed = greet(terminal=True)
    assert [owner_of(token) for token in re.findall(r"/signin/([\w-]+)/", printed)] == [gunnel]
    assert "  Gunnel (Källaren, Vinden): http://127.0.0.1:" in printed


def test_in_a_log_file_nobody_does(greet):
    gm = found_campaign(new_person("Gunnel"), "parallel-worlds", "Källaren", {})
    assert "/signin/" not in greet(terminal=False)
    assert not gm.person.sign_in_links.exists()


def test_a_name_cannot_give_the_terminal_orders(greet):
    found_campaign(new_person("Gun\x1b[2Jnel"), "parallel-worlds", "Källaren", {})
    assert "Gun [2Jnel" in greet(terminal=True)


def test_with_lan_but_no_network_it_says_what_to_do():
    lines = greeting.addresses("http://127.0.0.1:8000", [], lan=True)
    assert lines[-1] == "This computer has no network address. Connect it to the table's Wi-Fi."
