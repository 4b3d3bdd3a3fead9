"""Every route, as everybody. The tables of who gets in are in tests/routes/."""

import pkgutil
import re
from copy import deepcopy
from importlib import import_module
from uuid import UUID

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.urls import URLResolver, get_resolver, reverse

from tests import routes
from tests.tables import Visitor

AREAS = [import_module(f"tests.routes.{m.name}") for m in pkgutil.iter_modules(routes.__path__)]
LISTED = [(name, area) for area in AREAS for name in area.ROUTES]
JUNK = ("", "\x00", "-1", "9" * 30, "²:٣", "<b>%(x)s{0}", "å" * 10_001, str(UUID(int=7)))
# The database is compared only after a request that ran some other statement than these.
HARMLESS = re.compile(r'SELECT |SAVEPOINT |RELEASE |ROLLBACK |UPDATE "django_session"')
# A browser lets a field hide its form's member of the same name, and the scripts need these.
MEMBERS = "remove|id|action|reset|submit|elements|dataset|attributes|matches|closest|contains"
SHADOWING = re.compile(rf'<(?:input|select|textarea|button)[^>]* (?:name|id)="({MEMBERS})"')


def names_in(patterns):
    for each in patterns:
        yield from names_in(each.url_patterns) if isinstance(each, URLResolver) else [each.name]


def everything():
    """All that is stored, except sessions and when a seat was last seen."""
    models = (model for model in apps.get_models() if model._meta.app_label != "sessions")
    return [
        [row | {"last_seen": None} for row in model._default_manager.order_by("pk").values()]
        for model in models
    ]


class Walk:
    """One route in its scene. Every request is rolled back, so all meet the same state."""

    def __init__(self, name, area):
        self.name, self.route, self.scene = name, area.ROUTES[name], area.SCENE()
        route, scene = self.route, self.scene
        if route.given:
            getattr(scene, route.given)
        self.url = reverse(name, args=[scene.fill(each) for each in route.args])
        self.good = {
            method: {key: scene.fill(value) for key, value in data.items()}
            for method, data in (("get", route.get), ("post", route.post))
            if data is not None
        }
        self.method = "post" if "post" in self.good else "get"
        self.visitors = vars(scene.table) | {"signed_out": Visitor()}
        # The one with most rights gets furthest into the view.
        self.keyholder = next(each for each in self.visitors if each in route.who)

    def send(self, who, method, data, url=None, watch=True):
        """The response, and whether anything stored was changed."""
        visitor, statements = self.visitors[who], []
        cookies = deepcopy(visitor.cookies)

        def note(execute, sql, *more):
            statements.append(sql)
            return execute(sql, *more)

        with transaction.atomic(), connection.execute_wrapper(note):
            response = getattr(visitor, method)(
                url or self.url, data, headers={"HX-Request": "true"} if method == "post" else {}
            )
            wrote = watch and not all(map(HARMLESS.match, statements))
            after = everything() if wrote else None
            transaction.set_rollback(True)
        visitor.cookies = cookies
        return response, wrote and everything() != after


def test_every_route_is_in_exactly_one_table():
    assert sorted(name for name, _ in LISTED) == sorted(names_in(get_resolver().url_patterns))


@pytest.mark.parametrize(("name", "area"), LISTED, ids=[name for name, _ in LISTED])
def test_route(db, name, area):
    walk = Walk(name, area)
    route = walk.route
    check_who_gets_in(walk)
    if route.get or route.post:
        check_junk_is_never_a_server_error(walk)
    if route.args:
        check_an_address_that_leads_nowhere_is_never_a_server_error(walk)
    check_an_id_from_another_campaign_is_refused(walk)
    if sum(str(argument).startswith("$") for argument in route.args) > 1:
        check_an_address_cannot_mix_two_campaigns(walk)


def test_the_walk_notices_a_change(db):
    walk = Walk("write_note", import_module("tests.routes.table"))
    assert walk.send("gm", "post", walk.good["post"])[1]
    assert not walk.send("gm", "get", {})[1]


def check_who_gets_in(walk):
    for who in walk.visitors:
        for method in ("get", "post"):
            writes = method == "post" and method in walk.good and who in walk.route.who
            response, changed = walk.send(who, method, walk.good.get(method, {}), watch=not writes)
            case = (who, method, response.status_code)
            if method not in walk.good:
                assert (response.status_code, changed) == (405, False), case
            elif who not in walk.route.who:
                assert (response.status_code, changed) == (404, False), case
            else:
                assert response.status_code in (200, 204, 302), case
                assert method == "post" or not changed, case
                if response.get("Content-Type", "").startswith("text/html"):
                    assert not SHADOWING.findall(response.text), case


def check_an_id_from_another_campaign_is_refused(walk):
    for key, value in walk.route.ids.items():
        foreign = {key: walk.scene.elsewhere.fill(value)}
        response, changed = walk.send(walk.keyholder, "post", walk.good["post"] | foreign)
        assert response.status_code in (404, 409, 422), key
        assert not changed, key


def check_an_address_cannot_mix_two_campaigns(walk):
    first, *rest = walk.route.args
    args = [walk.scene.fill(first), *map(walk.scene.elsewhere.fill, rest)]
    if isinstance(args[-1], int):
        # Entries are numbered within a campaign, so the only foreign number is one it lacks.
        args[-1] = walk.scene.table.last_entry.number + 1
    response, changed = walk.send(
        "gm", walk.method, walk.good[walk.method], reverse(walk.name, args=args)
    )
    assert response.status_code in (404, 409)
    assert not changed


def check_junk_is_never_a_server_error(walk):
    good, shown = walk.good[walk.method], set()
    if len(walk.good) == 2:
        html = walk.send(walk.keyholder, "get", {}, watch=False)[0].text
        shown = set(re.findall(r'<(?:input|select|textarea)[^>]*\sname="(\w+)"', html))
    # One bad field can hide another, so each field of the good form is also tried alone.
    groups = {frozenset(keys) for keys in (shown - set(good), *([key] for key in good)) if keys}
    for keys in groups:
        for junk in JUNK:
            data = good | dict.fromkeys(keys, junk)
            response, _ = walk.send(walk.keyholder, walk.method, data, watch=False)
            assert response.status_code < 500, (keys, junk[:20])


def check_an_address_that_leads_nowhere_is_never_a_server_error(walk):
    *start, last = (walk.scene.fill(each) for each in walk.route.args)
    nowhere = 10**30 if isinstance(last, int) else UUID(int=7)
    for method, data in walk.good.items():
        url = reverse(walk.name, args=[*start, nowhere])
        response, changed = walk.send(walk.keyholder, method, data, url)
        assert response.status_code < 500, method
        assert not changed, method
