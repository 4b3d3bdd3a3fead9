"""The server is killed without warning while three devices write."""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from random import Random
from time import sleep

from tests.pwsite.guests import next_number
from tests.servers import PATIENCE

KILLS, WRITERS, MOST_TAPS = 20, 3, 15


def write_until_killed(club, answered, unanswered, under_way):
    guest = club.device("owner")
    for _ in range(MOST_TAPS):
        token = secrets.token_hex(8)
        try:
            status = club.tick(guest, token).status
        except (OSError, HTTPException):
            return unanswered.append(token)
        assert status == 200
        answered.append(token)
        under_way.set()


def check_all_or_nothing(club, answered, before):
    ticks = club.ticks
    assert set(answered) <= set(ticks)
    assert club.lost == len(ticks)
    assert club.last_entry == before + len(ticks)


def test_what_was_answered_is_there_whole_and_pages_catch_up(club):
    random, answered, unanswered = Random(8), [], []
    gm, before = club.device("gm"), club.last_entry
    for _ in range(KILLS):
        club.server.start()
        # What an open page does: it listens again, hears that it is behind, and asks.
        with gm.listen(club.campaign) as stream, ThreadPoolExecutor(WRITERS) as pool:
            page = gm.get(club.campaign, {"HX-Request": "true"})
            check_all_or_nothing(club, answered, before)
            assert next_number(stream) == int(page.headers["X-Entry"]) == club.last_entry
            assert f'data-marked="{club.lost}"' in page.text
            under_way = threading.Event()
            arguments = (club, answered, unanswered, under_way)
            writers = [pool.submit(write_until_killed, *arguments) for _ in range(WRITERS)]
            assert under_way.wait(PATIENCE)
            sleep(random.uniform(0, 0.03))
            club.server.kill()
            for writer in writers:
                writer.result()

    club.server.start()
    check_all_or_nothing(club, answered, before)
    assert unanswered, "no kill came in the middle of a write"
    # "Try again" counts a tap once, whether or not it was saved before the kill.
    assert {club.tick(club.device("owner"), token).status for token in unanswered} == {200}
    assert sorted(club.ticks) == sorted(answered + unanswered)
    assert club.lost == len(answered + unanswered)
