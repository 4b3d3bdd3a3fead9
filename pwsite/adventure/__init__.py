"""A small mystery of our own for the Parallel Worlds sample, as cards."""

import tomllib
from functools import cache
from importlib.resources import files

from campaigns.models import Seat
from campaigns.writing import perform
from cards import pictures
from cards.actions import MakeCard, SetPicture
from cards.models import Audience, Card, Kind
from cards.people import SetFigures

_HERE = files(__name__)


@cache
def _picture(name: str) -> tuple[bytes, bytes]:
    return pictures.converted((_HERE / name).read_bytes())


def prepare(gm: Seat) -> None:
    seats = {seat.name: seat.id for seat in gm.campaign.seats.all()}
    for title, card in tomllib.loads((_HERE / "cards.toml").read_text("utf-8")).items():
        made = MakeCard(
            title,
            Kind(card["kind"]),
            card.get("text", "").strip(),
            card.get("secret", "").strip(),
            Audience(card.get("audience", Audience.NOBODY)),
            tuple(seats[name] for name in card.get("readers", ())),
            pinned=card.get("pinned", False),
        )
        perform(gm, made)
        key = Card.objects.get(campaign=gm.campaign, title=title).id
        if "figures" in card:
            perform(gm, SetFigures(key, card["figures"]))
        if "picture" in card:
            perform(gm, SetPicture(key, *pictures.keep(gm.campaign, *_picture(card["picture"]))))
