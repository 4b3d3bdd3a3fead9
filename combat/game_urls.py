"""The routes of one game's fights: those that every game has, and its own."""

from collections.abc import Sequence

from django.urls import URLPattern, URLResolver, include, path

from combat.views import rows

Routes = Sequence[URLPattern | URLResolver]


def fight_urls(
    system: str,
    of_a_fight: Routes = (),
    of_a_row: Routes = (),
    corrections: Routes = (),
    *,
    slug: str = "",
    add_foes_at: str = "foes/",
) -> Routes:
    """The shared ones are named SLUG_add_foes, SLUG_row, SLUG_row_remove and SLUG_row_reveal.

    The slug, which is also in the addresses, is the game's key unless it is given.
    """
    game, slug = {"system": system}, slug or system
    row = [
        path("", rows.edit, game, name=f"{slug}_row"),
        path("remove/", rows.remove, game, name=f"{slug}_row_remove"),
        path("reveal/", rows.reveal, game, name=f"{slug}_row_reveal"),
        *of_a_row,
    ]
    fight = [
        path(add_foes_at, rows.add_foes, game, name=f"{slug}_add_foes"),
        path("rows/<uuid:combatant_id>/", include(row)),
        *of_a_fight,
    ]
    entry = "campaigns/<uuid:campaign_id>/journal/<int:number>"
    return [
        path(f"fights/<uuid:fight_id>/{slug}/", include(fight)),
        path(f"{entry}/{slug}/", include(list(corrections))),
    ]
