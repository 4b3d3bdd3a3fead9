"""The forms for writing a card, showing it, and putting a person in a fight."""

import json
from contextlib import suppress
from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.forms.editing import STARTED, EditForm
from campaigns.forms.fields import (
    ChipsField,
    Form,
    LineField,
    TextField,
    TickField,
    chip,
    set_choices,
)
from campaigns.models import Seat
from cards.actions import EditCard, MakeCard
from cards.merging import merged
from cards.models import TEXT_LENGTH, Audience, Card, Kind
from cards.people import JoinFight
from cards.shelf import players_of
from cards.showing import Show
from combat.models import Fight
from rulebook.fighters import Side

_SHARING = (
    (Audience.NOBODY, _("Only me")),
    (Audience.SOME, _("Me and the GM")),
    (Audience.ALL, _("The whole party")),
)


class CardForm(Form):
    title = LineField(_("Title"))
    kind = ChipsField(_("Kind"), Kind.choices, initial=Kind.NOTE, required=False)
    text = TextField(
        _("Text"),
        TEXT_LENGTH,
        help_text=_("*Italic*, **bold**, # heading, - list. [[Title]] links to another card."),
    )
    secret = TextField(_("Secret"), TEXT_LENGTH, placeholder=_("Only the GM sees this"))
    audience = ChipsField(
        _("Who sees it"),
        _SHARING,
        initial=Audience.NOBODY,
        required=False,
        help_text=_("Every card goes in the GM's backup file of the campaign."),
    )

    def __init__(self, data: Any, seat: Seat, *, own: bool, initial: dict[str, Any]) -> None:
        """`own` is whether the card is this player's."""
        super().__init__(data, initial=initial)
        if seat.is_gm:
            self.fields["text"].label = _("Text for the players")
        else:
            del self.fields["secret"]
        if not own:
            del self.fields["audience"]

    def clean_title(self) -> str:
        title: str = self.cleaned_data["title"]
        if "[" in title or "]" in title:
            raise forms.ValidationError(_("A title cannot have [ or ], as links are made of them."))
        return title

    def new_card(self) -> MakeCard:
        given = self.cleaned_data
        kind = Kind(given["kind"] or Kind.NOTE)
        audience = Audience(given.get("audience") or Audience.NOBODY)
        return MakeCard(given["title"], kind, given["text"], given.get("secret", ""), audience)


class EditCardForm(CardForm, EditForm):
    """Two people's changes to different words of a text are both kept, without asking."""

    def __init__(self, data: QueryDict | None, seat: Seat, card: Card) -> None:
        texts = {"text": card.text, "secret": card.secret if seat.is_gm else ""}
        initial = texts | {"title": card.title, "kind": card.kind, "audience": card.audience}
        own = card.author_id == seat.id
        super().__init__(data and _rebased(data, texts), seat, own=own, initial=initial)
        self.card = card

    def action(self) -> EditCard:
        given, card = self.cleaned_data, self.card
        audience = Audience(given["audience"]) if given.get("audience") else None
        kind = Kind(given["kind"] or card.kind)
        return EditCard(card.id, given["title"], kind, given["text"], given.get("secret"), audience)


def _rebased(data: QueryDict, stored: dict[str, str]) -> QueryDict:
    """The request as if it had started from the stored texts. EditForm reports what is amiss."""
    data = data.copy()
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        start = json.loads(data[STARTED])  # type: ignore[arg-type]
        for name in stored.keys() & start["fields"].keys():
            started, mine = "".join(start["fields"][name]), data.get(name, "").replace("\r\n", "\n")
            if started == stored[name] or max(len(started), len(mine)) > TEXT_LENGTH:
                continue
            if (both := merged(started, stored[name], mine.strip())) is not None:
                data[name], start["fields"][name] = both, [stored[name]] if stored[name] else []
                data[STARTED] = json.dumps(start)
    return data


class ManyChips(forms.CheckboxSelectMultiple):
    template_name = "paper/chips.html"


class ShowForm(Form):
    seats = forms.MultipleChoiceField(label=_("Only to"), widget=ManyChips, required=False)
    on_screen = TickField(_("On the table screen too"))

    def __init__(self, data: Any, seat: Seat, card: Card) -> None:
        super().__init__(data)
        self.card = card
        choices = [
            (player.id, chip(player.name, _("has it")) if card.visible_to(player) else player.name)
            for player in players_of(seat.campaign)
        ]
        set_choices(self, "seats", choices)

    def action(self) -> Show:
        given = self.cleaned_data
        return Show(self.card.id, tuple(map(UUID, given["seats"])), given["on_screen"])


class PinForm(Form):
    pinned = TickField()
    fight = forms.UUIDField(required=False)


class PickCardForm(Form):
    card = forms.TypedChoiceField(label=pgettext_lazy("one", "Card"), coerce=UUID)

    def __init__(self, data: Any, cards: list[Card]) -> None:
        super().__init__(data)
        set_choices(self, "card", [(card.id, card.title) for card in cards])


class HideForm(Form):
    seat = forms.UUIDField(required=False)


class JoinForm(Form):
    fight = ChipsField(_("Fight"))
    side = ChipsField(
        _("Side"), ((Side.FOE, _("Against the party")), (Side.ALLY, _("On the party's side")))
    )
    name = LineField(_("What the players see them called"))
    hidden = TickField(_("Hidden from the players"))

    def __init__(self, data: Any, card: Card, fights: list[Fight]) -> None:
        known = card.audience == Audience.ALL
        name = card.title if known else _("The stranger")
        super().__init__(data, initial={"fight": fights[0].id, "side": Side.FOE, "name": name})
        self.card = card
        set_choices(self, "fight", [(fight.id, fight.title) for fight in fights])
        if len(fights) == 1:
            self.fields["fight"].widget = forms.HiddenInput()
        if not known:
            self.fields["name"].help_text = _("Not everybody has been shown this card.")

    def action(self) -> JoinFight:
        given = self.cleaned_data
        side = Side(given["side"])
        return JoinFight(self.card.id, UUID(given["fight"]), given["name"], side, given["hidden"])
