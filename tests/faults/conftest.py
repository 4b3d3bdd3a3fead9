import pytest

from tests import postgres
from tests.faults.clubs import Club


@pytest.fixture
def club(tmp_path):
    """Not yet started. It uses PostgreSQL when the whole run does."""
    made = Club(tmp_path, postgres.shared() if postgres.WANTED else None)
    yield made
    made.server.stop()
