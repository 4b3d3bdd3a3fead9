"""Cards made through their routes."""

from html import unescape

from cards.models import Card
from tests.uploads import photo, upload


def write(visitor, title, text="", **fields):
    reply = visitor.tap("new_card", visitor.seat.campaign_id, title=title, text=text, **fields)
    assert reply.status_code == 200, reply.text
    return Card.objects.filter(campaign=visitor.seat.campaign_id, title=title).latest("created")


def show(table, card, *visitors, **fields):
    seats = [visitor.seat.id for visitor in visitors]
    assert table.gm.tap("show_card", card.id, seats=seats, **fields).status_code == 200


def give_picture(visitor, card, content=None):
    assert upload(visitor, content or photo(), "change_card_picture", card.id).status_code == 302
    card.refresh_from_db()


def found(visitor, query):
    """The search page without the box, which repeats the query."""
    page = visitor.open("search", visitor.seat.campaign_id, query=f"?q={query}")
    return unescape(page.partition('id="found-cards"')[2].partition("</main>")[0])
