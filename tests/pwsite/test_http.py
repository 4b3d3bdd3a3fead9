"""What a real server answers, whatever the page."""

import gzip
import re

import pytest

from tests.pwsite.guests import Guest

LIMIT = 1_000_000


@pytest.mark.parametrize(("path", "status"), [("/", 200), ("/nowhere/", 404), ("/healthz", 200)])
def test_every_reply_has_the_strict_csp(running, path, status):
    reply = Guest(running).get(path)
    assert reply.status == status
    assert reply.headers["Content-Security-Policy"] == (
        "default-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
    )


def test_debug_is_off(running):
    assert "URLconf" not in Guest(running).get("/nowhere/").text


@pytest.mark.parametrize(
    ("asked", "language", "word"),
    [("sv-SE", "sv", "Meny"), ("en-GB", "en", "Menu"), ("fi, en;q=0.5", "en", "Menu")],
)
def test_the_first_page_follows_the_browsers_language(running, asked, language, word):
    page = Guest(running).get("/", {"Accept-Language": asked}).text
    assert f'<html lang="{language}"' in page
    assert f">{word}<" in page


def test_the_language_switch_beats_the_browser(running):
    guest = Guest(running)
    guest.post("/language/", language="sv", next="/")
    assert '<html lang="sv"' in guest.get("/").text


def test_static_files_are_hashed_compressed_and_served_without_warnings(running):
    guest = Guest(running)
    paths = set(re.findall(r'"(/static/[^"#]+)', guest.get("/").text))
    assert {path.rpartition(".")[2] for path in paths} == {"css", "js", "svg", "png", "webmanifest"}
    for path in paths:
        assert re.search(r"\.[0-9a-f]{12}\.\w+$", path)
        plain, packed = guest.get(path), guest.get(path, {"Accept-Encoding": "gzip"})
        assert "immutable" in plain.headers["Cache-Control"]
        assert guest.get(path, {"If-None-Match": plain.headers["ETag"]}).status == 304
        assert path.endswith((".svg", ".png")) or gzip.decompress(packed.body) == plain.body
    assert "Warning" not in running.output


def test_a_request_that_declares_too_much_is_refused_before_it_is_sent(running):
    reply = Guest(running).send("POST", "/", headers={"Content-Length": str(LIMIT + 1)})
    assert reply.status == 413
    assert "at most 1 MB" in reply.text


@pytest.mark.parametrize(("size", "status"), [(LIMIT, 403), (LIMIT + 1, 413)])
def test_a_chunked_request_is_counted(running, size, status):
    """The 403 is Django's, for the missing CSRF token: that request got through."""
    chunks = b"%x\r\n%s\r\n" % (size, b"x" * size) + (b"0\r\n\r\n" if size <= LIMIT else b"")
    reply = Guest(running).send("POST", "/language/", chunks, {"Transfer-Encoding": "chunked"})
    assert reply.status == status
    assert "Traceback" not in running.output


def test_a_form_without_its_token_gets_an_explanation(running):
    reply = Guest(running).send("POST", "/campaigns/new/")
    assert reply.status == 403
    assert "The page was too old" in reply.text


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost", 200), ("[::1]", 200), ("192.168.1.20", 400), ("elsewhere.test", 400)],
)
def test_without_lan_only_this_computers_names_are_answered(running, host, status):
    reply = Guest(running, Host=f"{host}:{running.port}").get("/")
    assert reply.status == status
    assert ("PWSITE_URL" in reply.text) == (status == 400)


def test_behind_an_https_proxy_cookies_are_secure_and_links_are_public(own):
    own.environment["PWSITE_URL"] = "https://spel.test"
    own.start()
    gm = Guest(own, Host="spel.test", Origin="https://spel.test")
    campaign = gm.found_campaign()
    assert [gm.cookies[name]["secure"] for name in ("spelbordet", "csrftoken")] == [True, True]
    assert 'value="https://spel.test/join/' in gm.get(f"{campaign}invite/").text
    assert own.run("signin", "Gunnel").stdout.startswith("https://spel.test/signin/")


def test_healthz_reads_a_table(client, db, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert client.get("/healthz").content == b"ok\n"
