"""Requests take turns, and one that is slow or fails holds nobody up."""

import asyncio

from pwsite.serving import queueing


def serve(paths, work):
    """Sends the requests all at once, and returns how each ended."""

    async def app(scope, receive, send):
        await receive()
        await work(scope["path"])

    async def receive():
        return {"type": "http.request"}

    async def crowd():
        queue = queueing.Queueing(app)
        requests = (queue({"path": path}, receive, None) for path in paths)
        return await asyncio.wait_for(asyncio.gather(*requests, return_exceptions=True), 30)

    return asyncio.run(crowd())


def test_quick_requests_run_one_after_the_other(monkeypatch):
    monkeypatch.setattr(queueing, "TURN_SECONDS", 60)
    steps = []

    async def work(path):
        steps.append(path)
        await asyncio.sleep(0)
        steps.append(path)
        if path == "b":
            raise OSError

    endings = serve("abc", work)
    assert "".join(steps) == "aabbcc"
    assert [type(each) for each in endings] == [type(None), OSError, type(None)]


def test_a_slow_request_lets_the_next_one_start():
    second_is_done, finished = asyncio.Event(), []

    async def work(path):
        if path == "a":
            await second_is_done.wait()
        second_is_done.set()
        finished.append(path)

    serve("ab", work)
    assert finished == ["b", "a"]
