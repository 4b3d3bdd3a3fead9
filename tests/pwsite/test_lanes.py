"""Slow work, and slow phones, never hold the threads that taps need."""

import asyncio
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from uuid import uuid4

import pytest
from django.urls import reverse

from pwsite.serving.lanes import Lanes, lane_of
from tests.pwsite.guests import Guest

ID = uuid4()
SLOW = [
    reverse("party_pdf", args=[ID]),
    reverse("blank_pdf", args=["sisu"]),
    reverse("trial_batch", args=[ID]),
    "/campaigns/import/",
    f"/campaigns/{ID}/campaign.zip",
    f"/characters/{ID}/portrait/",
]


def test_a_tap_is_answered_while_every_slow_lane_is_full():
    let_go, answered = threading.Event(), []

    def django(environ, start_response):
        if environ["PATH_INFO"] != "/tap/":
            let_go.wait(60)
        answered.append(environ["PATH_INFO"])
        let_go.set()
        start_response("200 OK", [])
        return []

    async def ignore(message):
        pass

    async def crowd():
        lanes, scope = Lanes(django), {"type": "http", "method": "GET", "http_version": "1.1"}
        scopes = [scope | {"path": path, "query_string": b""} for path in [*SLOW * 10, "/tap/"]]
        await asyncio.gather(*(lanes(scope, None, ignore) for scope in scopes))

    # In a thread, as the browser tests may have left an event loop running in this one.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, crowd()).result()
    assert (answered[0], len(answered)) == ("/tap/", 61)


@pytest.mark.parametrize("route", ["campaign", "fight", "stream", "character", "portrait"])
def test_pages_and_their_pictures_do_not_wait_behind_slow_work(route):
    assert lane_of(reverse(route, args=[ID])) == "taps"


def test_phones_that_stall_half_way_through_a_form_hold_no_thread(running):
    half = (
        b"POST /language/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken=%s\r\nContent-Length: 9"
        b"\r\nContent-Type: application/x-www-form-urlencoded\r\n\r\nhalf" % (b"x" * 32)
    )
    with ExitStack() as stack:
        for _ in range(12):
            stack.enter_context(socket.create_connection(("127.0.0.1", running.port))).sendall(half)
        assert Guest(running).get("/healthz").status == 200


def test_a_chunked_form_reaches_django_whole(running):
    guest = Guest(running)
    guest.get("/")
    form = f"csrfmiddlewaretoken={guest.cookies['csrftoken'].value}&language=sv&next=/".encode()
    chunks = b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in (form[:9], form[9:], b""))
    headers = {"Transfer-Encoding": "chunked", "Content-Type": "application/x-www-form-urlencoded"}
    assert guest.send("POST", "/language/", chunks, headers).status == 302
    assert '<html lang="sv"' in guest.get("/").text
