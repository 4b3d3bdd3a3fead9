"""A real server, a real Chromium, and devices that fail a test when a page goes wrong."""

import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import (
    Browser,
    BrowserContext,
    BrowserType,
    ConsoleMessage,
    Error,
    Locator,
    Page,
    Response,
    expect,
    sync_playwright,
)

from scripts.chromium import system_chromium
from tests.browser import bad_wifi
from tests.servers import MADE_UP_HOST, Server

PATIENCE_MS = 15_000
_FLAGS = [
    # No other name resolves, so neither a page nor Chromium itself can leave this computer.
    f"--host-resolver-rules=MAP {MADE_UP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    network = {"program": bad_wifi.PROGRAM} if bad_wifi.WANTED else {}
    with Server(tmp_path_factory.mktemp("server"), host=MADE_UP_HOST, **network) as started:
        yield started


def launch(chromium: BrowserType, *flags: str) -> Browser:
    return chromium.launch(
        executable_path=system_chromium(),
        args=[*_FLAGS, *flags],
        # A laptop's scrollbars take room, and can be pressed.
        ignore_default_args=["--hide-scrollbars"],
        env=os.environ | {"FONTCONFIG_FILE": str(Path(__file__).with_name("fonts.conf"))},
    )


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    """Not kept for the session: Django's ORM refuses to run beside Playwright's event loop."""
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright.chromium)
        except Error as error:
            pytest.fail(
                f"Chromium did not start; scripts/test installs it.\n{error}", pytrace=False
            )
        yield chromium
        chromium.close()


@pytest.fixture(autouse=True)
def phones(monkeypatch: pytest.MonkeyPatch) -> list[BrowserContext]:
    """The devices with a touch screen. On them, a test's `click` and `check` are a finger's tap."""
    touched: list[BrowserContext] = []
    click, check, tap = Locator.click, Locator.check, Locator.tap
    tapped_at: dict[Page, float] = {}

    def tap_at_a_fingers_pace(target: Locator, **options):
        """No finger taps twice in 0.4 s, except in a double tap, which counts once."""
        page = target.page
        page.wait_for_timeout(max(0, tapped_at.get(page, 0) + 0.4 - time.monotonic()) * 1000)
        tap(target, **options)
        tapped_at[page] = time.monotonic()

    def click_or_tap(target: Locator, **options):
        if target.page.context in touched:
            target.tap(**options)
        else:
            click(target, **options)

    def check_by_tap(target: Locator, **options):
        if target.page.context not in touched:
            check(target, **options)
        elif not target.is_checked():
            target.tap(**options)
            expect(target).to_be_checked()

    monkeypatch.setattr(Locator, "tap", tap_at_a_fingers_pace)
    monkeypatch.setattr(Locator, "click", click_or_tap)
    monkeypatch.setattr(Locator, "check", check_by_tap)
    return touched


@pytest.fixture
def faults() -> list[str]:
    """What has gone wrong on any device. A test that causes a fault on purpose removes it."""
    return []


@pytest.fixture
def device(
    browser: Browser, server: Server, faults: list[str], phones: list[BrowserContext]
) -> Iterator[Callable[..., Page]]:
    """Opens a page with cookies of its own. Paths given to `goto` are on the server."""
    contexts: list[BrowserContext] = []

    def note_violation(message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def note_server_error(response: Response) -> None:
        if response.status >= 500:
            faults.append(f"{response.status} from {response.request.method} {response.url}")

    def open_device(phone: bool = False, language: str = "en", dark: bool = False) -> Page:
        context = browser.new_context(
            base_url=server.url,
            viewport={"width": 360, "height": 740} if phone else {"width": 1280, "height": 720},
            has_touch=phone,
            is_mobile=phone,
            locale=language,
            color_scheme="dark" if dark else "light",
        )
        contexts.append(context)
        if phone:
            phones.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on(
            "weberror", lambda thrown: faults.append(thrown.error.stack or str(thrown.error))
        )
        context.on("console", note_violation)
        context.on("response", note_server_error)
        return context.new_page()

    yield open_device
    for context in contexts:
        context.close()
    if faults:
        pytest.fail("\n".join([*faults, "The server said:", server.output[-4000:]]), pytrace=False)
