"""Reading the settings, and keeping ways in out of the log."""

import logging

import pytest

from pwsite import environment
from pwsite.serving.logs import WithoutTokens


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("", ""),
        (" https://Spel.Example.org/ ", "https://spel.example.org"),
        ("https://spel.example.org:443", "https://spel.example.org"),
        ("http://spel.test:8000", "http://spel.test:8000"),
        ("http://[fd00::7]:8000", "http://[fd00::7]:8000"),
        ("https://tärning.test", "https://xn--trning-bua.test"),
    ],
)
def test_the_public_address_is_written_as_a_browser_sends_it(monkeypatch, given, origin):
    monkeypatch.setenv("PWSITE_URL", given)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    "given",
    [
        "spel.test",
        "ftp://spel.test",
        "https://",
        "https://spel.test/folder",
        "https://spel.test:port",
        "https://two words",
        "https://*",
        "https://me@spel.test",
    ],
)
def test_what_is_not_an_origin_is_refused(monkeypatch, given):
    monkeypatch.setenv("PWSITE_URL", given)
    with pytest.raises(environment.Failure, match="PWSITE_URL should look like"):
        environment.public_url()


def test_an_emptied_key_is_made_again(monkeypatch, tmp_path):
    monkeypatch.setenv("PWSITE_DATA", str(tmp_path))
    (tmp_path / "secret_key").touch()
    environment.prepare_data_folder()
    assert environment.secret_key() == (tmp_path / "secret_key").read_text() != ""


def test_log_lines_have_no_tokens():
    record = logging.makeLogRecord({"msg": "%s /signin/c_D-2/", "args": ("/join/a-B_1/claim/",)})
    assert WithoutTokens().format(record).endswith(" /join/…/claim/ /signin/…/")
