"""How large a campaign file may be. Export and import apply the same limits, so they agree."""

from io import BytesIO

from rulebook.archives import Archive, too_large
from rulebook.schema import Malformed, gettext_noop

CAMPAIGN, JOURNAL = "campaign.json", "journal.jsonl"

MAX_BYTES = 200_000_000
MAX_UNPACKED = 1_000_000_000
# campaign.json is parsed whole. What that takes of memory follows its values more than its bytes.
MAX_DOCUMENT_BYTES = 150_000_000
MAX_VALUES = 10_000_000
MAX_DOCUMENTS = 50_000
MAX_SEATS = 1_000
MAX_ENTRIES = 200_000
MAX_ENTRY_BYTES = 8_000_000


def open_within_limits(content: bytes) -> Archive:
    """Raises Malformed for a file that is too large. Nothing in it is parsed."""
    if len(content) > MAX_BYTES:
        raise too_large("", MAX_BYTES)
    archive = Archive(BytesIO(content), unpacked=MAX_UNPACKED, beside=CAMPAIGN)
    if CAMPAIGN not in archive:
        raise not_a_campaign_file()
    if archive.size_of(CAMPAIGN) > MAX_DOCUMENT_BYTES:
        raise too_large(CAMPAIGN, MAX_DOCUMENT_BYTES)
    values = sum(chunk.count(sign) for chunk in archive.chunks(CAMPAIGN) for sign in b",[{")
    _at_most(values, MAX_VALUES, CAMPAIGN)
    for count, _line in enumerate(archive.lines(JOURNAL, MAX_ENTRY_BYTES), 1):
        _at_most(count, MAX_ENTRIES, JOURNAL)
    return archive


def check_counts(*, documents: int, seats: int) -> None:
    _at_most(documents, MAX_DOCUMENTS, "documents")
    _at_most(seats, MAX_SEATS, "seats")


def not_a_campaign_file() -> Malformed:
    return Malformed("", gettext_noop("not a campaign file from Spelbordet"))


def _at_most(count: int, most: int, key: str) -> None:
    if count > most:
        problem = gettext_noop("should have at most %(max_length)s items")
        raise Malformed(key, problem, max_length=most)
