"""A worker that has been away from PostgreSQL. tests/faults/test_workers.py has the real thing."""

from unittest.mock import Mock
from uuid import uuid4

from campaigns.live.hub import Listener
from pwsite.serving import relay


def test_a_removed_players_stream_is_closed_before_the_table_is_told_what_it_missed(monkeypatch):
    campaign, told = uuid4(), []
    gm, removed = (Listener(campaign, uuid4(), uuid4(), Mock(), 0) for _ in range(2))
    hub = Mock(listeners=lambda: [gm, removed])
    hub.publish = lambda _campaign, number: told.append((number, gm.closed, removed.closed))
    monkeypatch.setattr(relay, "hub", hub)
    relay._catch_up(Mock(execute=lambda *_: [(gm.seat, gm.person, 7), (removed.seat, None, 7)]))
    assert told == [(7, False, True)]
