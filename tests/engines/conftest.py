"""A real server, and windows of each engine that have cookies of their own."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.engines.windows import Window
from tests.servers import Server

_FIREFOX_PREFERENCES = {
    # No name resolves, so neither a page nor Firefox itself can leave this computer.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.download.open_pdf_attachments_inline": True,
}


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    """MiniBrowser makes no requests of its own."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, WebKitService(shutil.which("WebKitWebDriver")))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as started:
        yield started


@pytest.fixture(params=[webkit, firefox], ids=lambda start: start.__name__)
def window(request, server, monkeypatch):
    """Opens a window of the engine under test."""
    for name, value in (
        ("SE_OFFLINE", "true"),
        ("SE_AVOID_STATS", "true"),
        ("WEBKIT_DISABLE_COMPOSITING_MODE", "1"),
    ):
        monkeypatch.setenv(name, value)
    drivers = []

    def open_window(width=1280, height=800):
        drivers.append(request.param())
        drivers[-1].set_window_size(width, height)
        opened = Window(drivers[-1], server.url)
        opened.open("/glossary/")
        drivers[-1].add_cookie({"name": "spelbordet_language", "value": "en"})
        return opened

    yield open_window
    for driver in drivers:
        driver.quit()
    assert "Traceback" not in server.output
