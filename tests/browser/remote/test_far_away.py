"""Phones in the room on plain http, and a friend who comes in through the tunnel."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import join, kp_left, tab


def test_the_room_and_a_friend_far_away_join_one_table_by_a_link_each(device, server, tunnel, gm):
    tab(gm, "Invite")
    near, far = (gm.locator(link).input_value() for link in ("#join-link", "#far-link"))
    assert near.startswith(f"http://192.168.1.20:{server.port}/join/")
    assert far.startswith(f"{tunnel.url}/join/")
    ylva, frej = device(phone=True), device(phone=True)
    # The address in the room is made up, as the server stays on loopback.
    join(ylva, near.replace("192.168.1.20", "127.0.0.1"), "Ylva")
    join(frej, far, "Frej")
    for name in ("Ylva", "Frej"):
        expect(gm.locator("#presence li", has_text=name)).to_contain_text("connected")
    assert {cookie["secure"] for cookie in ylva.context.cookies()} == {False}
    assert {cookie["secure"] for cookie in frej.context.cookies()} == {True}
    assert ylva.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert (
        frej.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)")
        == f"{tunnel.url}/"
    )


@pytest.mark.parametrize("buffers", [False, True])
def test_a_page_follows_the_game_and_asks_only_if_streams_are_buffered(tunnel, gm, phone, buffers):
    tunnel.buffers = buffers
    asked = []
    phone.on("request", lambda request: "once=" in request.url and asked.append(request))
    phone.reload()
    gm.goto(phone.url.replace(tunnel.url, gm.evaluate("location.origin")))
    for damage in (2, 5):
        gm.locator(f"#kp-{damage}").click()
        expect(kp_left(phone)).to_have_text(str(10 - damage))
    phone.locator("#kp-6").click()
    expect(kp_left(gm)).to_have_text("4")
    expect(phone.locator("#offline")).to_be_hidden()
    assert bool(asked) == buffers


def test_a_tunnels_own_404_loses_no_tap(tunnel, phone):
    tunnel.cut_off(404)
    phone.locator("#kp-3").click()
    expect(phone.locator("#unsaved")).to_be_visible()
    tunnel.mend()
    expect(phone.locator("#unsaved")).to_be_hidden()
    phone.reload()
    expect(kp_left(phone)).to_have_text("7")
