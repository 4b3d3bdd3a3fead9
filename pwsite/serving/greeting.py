"""What `serve` prints when it has started."""

import io
import sys
from collections.abc import Iterable, Sequence

import segno

from campaigns.accounts.links import sign_in_path
from campaigns.models import Person, Role, Seat
from pwsite import environment
from rulebook.text import swedish_order


def printable(text: str) -> str:
    """Users' names without the control characters that a terminal would obey."""
    joiners = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
    return "".join(each if each.isprintable() or each in joiners else " " for each in text)


def print_lines(lines: Iterable[str]) -> None:
    """Prints users' texts, with å, ä and ö also under the C locale."""
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.encoding == "ascii":
        sys.stdout.reconfigure(encoding="utf-8")
    for line in lines:
        print(printable(line))


def addresses(local: str, on_the_lan: list[str], *, lan: bool) -> list[str]:
    public = environment.public_url()
    lines = [f"Spelbordet is at {public or local}/", f"Its data is in {environment.data_folder()}"]
    if public:
        lines.append(f"It listens on {local}/")
    if not lan:
        return (
            lines if public else [*lines, "Only this computer can reach it. For phones, add --lan."]
        )
    if not on_the_lan:
        return [*lines, "This computer has no network address. Connect it to the table's Wi-Fi."]
    picture = io.StringIO()
    segno.make(f"{on_the_lan[0]}/", micro=False).terminal(picture, compact=True, border=2)
    return [*lines, *(f"On this network: {origin}/" for origin in on_the_lan), picture.getvalue()]


def gm_links(origin: str, *, but: Sequence[Seat]) -> list[str]:
    """A way back in for each GM, whose cookie is gone if the address has changed."""
    seats = Seat.objects.filter(
        role=Role.GM, removed=False, campaign__solo=False, campaign__deleted=False
    )
    seats = seats.exclude(id__in=[seat.id for seat in but])
    campaigns: dict[Person, list[str]] = {}
    for seat in seats.select_related("person", "campaign"):
        if seat.person:
            campaigns.setdefault(seat.person, []).append(seat.campaign.name)
    lines = [
        printable(f"  {gm.name} ({', '.join(campaigns[gm])}): {origin}{sign_in_path(gm)}")
        for gm in sorted(campaigns, key=lambda gm: swedish_order(gm.name))
    ]
    return (
        ["", "Sign-in links for GMs (each works once, within 24 hours):", *lines] if lines else []
    )
