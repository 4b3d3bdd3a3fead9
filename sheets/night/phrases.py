"""The wording of what happens in a game night: attendance, counters, things and money."""

from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Phrase

PHRASES: dict[str, Phrase] = {
    "night.away": _("Away tonight: %(names)s."),
    "night.arrived": _("Now at the table: %(names)s."),
    "night.recapped": _("The recap of game night %(number)s was changed."),
    "night.opened": _("“Last time…” was put away."),
    "check.secret": _("Rolled in secret: %(what)s."),
    "check.against": _("The opponent is %(other)s."),
    "check.over": _("The GM is no longer asking for that check."),
    "check.unable": _("%(who)s is in no state to roll."),
    "counter.made": _("A new counter: %(name)s."),
    "counter.changed": _("The counter %(name)s was changed."),
    "counter.stepped": _("%(name)s: %(taken)s of %(steps)s."),
    "counter.too_many": _("A campaign has at most %(most)s counters at a time."),
    "thing.given": _("%(who)s gives %(what)s to %(other)s."),
    "thing.too_few": _("There are only %(held)s of %(name)s."),
    "stash.put": _("%(who)s puts %(what)s in the party's stash."),
    "stash.added": _("Into the party's stash: %(what)s."),
    "stash.taken": _("%(who)s takes %(what)s from the party's stash."),
    "stash.removed": _("Out of the party's stash: %(what)s."),
    "stash.gone": _("That is no longer in the stash."),
    "stash.full": _("The stash holds at most %(most)s things."),
    "money.added": _("%(who)s gets %(what)s."),
    "money.paid": _("%(who)s pays %(what)s."),
    "money.too_little": _("That is more than there is: %(held)s."),
    "money.too_much": _("That is more money than can be counted."),
    "money.other_unit": _("%(who)s does not count money in %(unit)s."),
    "money.other_text": _(
        "%(who)s's money is not written as one amount and a unit, such as “12 silver”. "
        "Change it on the sheet by hand."
    ),
}
