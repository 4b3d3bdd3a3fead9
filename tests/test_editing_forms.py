"""Finds every editing form by following links, and saves it untouched after somebody's change.

A form edits if it can be saved with one field changed, rolls no dice, and then shows that change
when it is opened again. So a form that forgets EditForm is found too, and fails.
"""

import re
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from django.db import transaction
from django.urls import Resolver404, resolve, reverse

from campaigns.models import Campaign, Entry
from campaigns.writing import perform
from combat.bestiary import SaveBeast, bestiary_of
from combat.models import Fight
from pwsite import demo
from rulebook.schema import dump
from sheets.lifecycle import Create
from sheets.models import Character
from tests.forms_on_pages import Parsed
from tests.tables import Visitor

IN_EVERY_GAME = {
    "edit_text",
    "edit_gm_notes",
    "save_settings",
    "change_seat",
    "give_character",
    "write_beast",
}
# The least that must be found, so that a search that goes wrong cannot pass.
EXPECTED = {
    "parallel-worlds": {"pw_figures", "pw_change_thing", "pw_save_step", "pw_save_form"},
    "sisu": {"sisu_edit", "sisu_save_step", "sisu_save_form"},
    "d6": {"d6_figures", "d6_change_thing", "d6_save_step", "d6_save_form"},
}
NOT_PAGES = re.compile(r"pdf|print|export|stream|rules|glossary|trial|study|portrait|correct")
# Of addresses that differ only in their ids, as two foes' do.
MOST_ALIKE = 6
FIELDS_TRIED = 3
# These do something each time that they are sent, and remember what was chosen.
DEEDS = {"pw_time", "sisu_attack"}


def route_of(url):
    try:
        return resolve(urlsplit(url).path).url_name
    except Resolver404:
        return None


def forms_from(visitor, urls):
    """Each form with the address that shows it."""
    seen, kinds, forms = set(), [], {}
    while urls:
        url = urls.pop(0).partition("#")[0]
        route = url.startswith("/") and route_of(url)
        kind = re.sub(r"[0-9a-f-]{36}|=[^&]*", "", url)
        if not route or NOT_PAGES.search(route) or url in seen or kinds.count(kind) >= MOST_ALIKE:
            continue
        seen.add(url)
        kinds.append(kind)
        page = Parsed(visitor.get(url, follow=True).text)
        urls += page.links
        for form in page.forms:
            # A query tells the form that changes a thing from the one that makes a new one.
            forms.setdefault((route_of(form.url), "?" in form.url, *form.shown), (url, form))
    return forms.values()


def another_value(form, name):
    given, now = form.shown[name], form.values[name]
    if given["type"] == "checkbox":
        first = form.offered[name][0]
        return [value for value in now if value != first] + [first] * (first not in now)
    if name in form.offered:
        return [value for value in form.offered[name] if value not in now][:1]
    text = "".join(now)
    if "data-max" in given:
        number = int(text or 0)
        return [str(number + 1 if number < int(given["data-max"]) else number - 1)]
    return ["5T+1" if re.fullmatch(r"\+?\dT(\+\d)?", text) else f"{text}x"]


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def shows(visitor, url, form, name):
    again = [other for other in Parsed(visitor.get(url).text).forms if other.url == form.url]
    return next((other.values[name] for other in again if name in other.values), None)


def stored(campaign):
    """Where a draft's wizard stands is not something that anybody wrote."""
    entries = Entry.objects.filter(campaign=campaign).order_by("number")
    return [
        change["after"] or change
        for entry in entries.only("changes").reverse()[:5]
        for change in entry.changes
        if set(change["after"]) != {"@step"}
    ][:1]


def spread(names):
    """The first, the last and some in between."""
    last = len(names) - 1
    return dict.fromkeys(names[last * at // (FIELDS_TRIED - 1)] for at in range(FIELDS_TRIED))


@pytest.mark.django_db
@pytest.mark.parametrize("system", EXPECTED)
def test_saving_a_form_untouched_keeps_what_somebody_else_has_changed(system):
    seat = demo.add(system)
    gm, campaign = Visitor(seat.person, seat), Campaign.objects.get(id=seat.campaign_id)
    finished = campaign.character_set.earliest("created").get_absolute_url()
    draft = Character.objects.get(id=perform(seat, Create()).subject)
    perform(seat, SaveBeast(dump(bestiary_of(campaign)[0].beast), None))
    assert Fight.objects.filter(campaign=campaign).exists()
    key = draft.get_absolute_url()
    wizard = gm.get(key, follow=True).request["PATH_INFO"]
    steps = [re.sub(r"/\d+/$", f"/{number}/", wizard) for number in range(1, 14)]
    bestiary = reverse("bestiary", args=[campaign.id])
    starts = [finished, key, *steps, campaign.get_absolute_url(), bestiary]

    editing, overwritten = set(), []
    for url, form in forms_from(gm, starts):
        is_edit = form.shown and route_of(form.url) not in DEEDS
        for name in spread(list(form.shown)) if is_edit else ():
            changed = another_value(form, name)
            with rolled_back():
                saved = form.send(gm, **{name: changed}).status_code < 400
                rolled = campaign.entries.latest("number").rolled
                if not saved or rolled or shows(gm, url, form, name) != changed:
                    continue
                editing.add(route_of(form.url))
                before = stored(campaign)
                form.send(gm)
                if stored(campaign) != before or shows(gm, url, form, name) != changed:
                    overwritten.append((route_of(form.url), name))
    assert overwritten == []
    assert editing >= IN_EVERY_GAME | EXPECTED[system]
