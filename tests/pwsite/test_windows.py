"""The server as it is configured on Windows, run here with a lower limit on connections."""

import asyncio
import socket
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
import uvicorn

from pwsite.serving import server, windows


def answer_everything():
    async def app(scope, receive, send):
        if scope["type"] == "http":
            await send({"type": "http.response.start", "status": 204, "headers": []})
            await send({"type": "http.response.body"})

    return app


@pytest.fixture
def config(monkeypatch):
    for module in ("pwsite.serving.server", "uvicorn.loops.asyncio"):
        monkeypatch.setattr(f"{module}.sys", SimpleNamespace(platform="win32"))
    return server.configuration(answer_everything)


def test_it_uses_the_selector_loop(config):
    assert config.get_loop_factory() is asyncio.SelectorEventLoop


def test_one_connection_too_many_is_closed_and_the_rest_are_served(config, monkeypatch, caplog):
    assert windows.MOST_CONNECTIONS < 512
    monkeypatch.setattr(windows, "MOST_CONNECTIONS", 3)
    running = uvicorn.Server(config)

    def status(phone):
        phone.request("GET", "/")
        with phone.getresponse() as reply:
            return reply.status

    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        address = listener.getsockname()
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, running, "should_exit", True)
        *phones, late = (
            stack.enter_context(closing(HTTPConnection(*address, timeout=60))) for _ in range(4)
        )
        assert list(map(status, phones)) == [204] * 3
        with pytest.raises(ConnectionError):
            status(late)
        assert list(map(status, phones)) == [204] * 3
    assert "at most 3 can be open" in caplog.text
