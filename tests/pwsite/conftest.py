import pytest

from tests.servers import Server


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    """One server for the tests that only talk to it."""
    with Server(tmp_path_factory.mktemp("running")) as server:
        yield server


@pytest.fixture
def own(tmp_path):
    """A server that has never been started, with no data folder yet."""
    server = Server(tmp_path)
    yield server
    server.stop()
