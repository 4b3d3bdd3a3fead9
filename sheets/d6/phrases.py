"""The wording of D6's events and terms outside a fight."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.text import capfirst, format_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Phrase, Words
from rulebook.d6.body import Level, Part
from sheets.d6.parts import IN_A_SENTENCE, NAMES, agreeing, ladder_name
from sheets.d6.states import duration

Facts = Mapping[str, Any]


def about_a_part(text: Words) -> Callable[[Facts], str]:
    """A phrase whose facts `part` and `level` are keys, to be put in words."""

    def phrase(facts: Facts) -> str:
        part = Part(facts["part"])
        level = Level(facts.get("level", Level.UNHURT)).label(part)
        worded = {"part": IN_A_SENTENCE[part], "ladder": ladder_name(part), "level": level}
        return str(text) % {**facts, **worded}

    return phrase


def _first_aid(text: Words, to_oneself: Words) -> Phrase:
    def phrase(facts: Facts) -> str:
        worded = about_a_part(to_oneself if facts["by"] == facts["who"] else text)
        return worded({"part": Part.BODY, **facts})

    return phrase


def _general(facts: Facts) -> str:
    """A clause that names the new level on the general wound ladder."""
    texts = {
        "incapacitated": _("%(who)s is Utslagen, and unconscious for %(minutes)s minutes"),
        "dying": _("%(who)s is Döende and needs first aid"),
        "dead": _("%(who)s is Död"),
        "doomed": _("%(who)s dies if the GM confirms it"),
    }
    if facts["general"] in texts:
        return texts[facts["general"]] % facts
    stands = _("%(who)s is %(level)s and loses the rest of the round, but stays standing")
    falls = _("%(who)s is %(level)s, falls and loses the rest of the round")
    return (stands if facts["stands"] else falls) % {
        **facts,
        "level": Level(facts["general"]).label(),
    }


def _limb(facts: Facts, part: Part) -> str:
    level = Level(facts["limb"]) if "limb" in facts else None
    texts = {
        None: _("%(who)s's %(part)s is %(level)s this round and the next"),
        Level.DYING: _("%(who)s's %(part)s is now %(level)s (the GM says if it bleeds)"),
        Level.DEAD: _("%(who)s's %(part)s is now %(level)s and bleeds"),
    }
    word = agreeing(level.label(part) if level else "Omtöcknad", part)
    text = texts.get(level, _("%(who)s's %(part)s is now %(level)s"))
    return text % {"who": facts["who"], "part": NAMES[part].lower(), "level": word}


def _harm(facts: Facts) -> str:
    """All that one wound did, in one sentence."""
    part, clauses = Part(facts["part"]), []
    if part.is_limb and ("limb" in facts or "stunned" in facts):
        clauses.append(_limb(facts, part))
    if "general" in facts:
        clauses.append(_general(facts))
    elif "stunned" in facts and not part.is_limb:
        clauses.append(_("%(who)s is Omtöcknad: −1T this round and the next") % facts)
    if len(clauses) > 1:
        clauses = [_("%(first)s, so %(second)s") % {"first": clauses[0], "second": clauses[1]}]
    if clauses:
        return f"{capfirst(clauses[0])}."
    if facts["result"] == "none":
        return _("Only a Skråma: %(who)s shrugs it off.") % facts
    return _("It cannot get any worse there for %(who)s.") % facts


def _margin(facts: Facts) -> str:
    if facts["margin"] > 0:
        return _("Damage beats Tålighet by %(margin)s") % facts
    return str(_("Damage does not beat Tålighet"))


def open_rolls(purposes: Mapping[str, Words]) -> dict[str, Phrase]:
    """The keypad's labels for real dice: each roll's own dice, wild die and character points."""
    kinds = {
        "wild": _("wild die"),
        "again": _("a six, so roll again"),
        "point": _("character point"),
    }
    phrases: dict[str, Phrase] = {f"roll.{purpose}": name for purpose, name in purposes.items()}
    for purpose, name in purposes.items():
        for kind, word in kinds.items():
            phrases[f"roll.{purpose}.{kind}"] = format_lazy("{} ({})", name, word)
    return phrases


PHRASES: dict[str, Phrase] = {
    **{f"d6.part.{part}": words for part, words in IN_A_SENTENCE.items()},
    **open_rolls(
        {
            "d6.check": _("the roll"),
            "d6.damage": _("damage"),
            "d6.toughness": "Tålighet",
            "d6.stand": _("staying on one's feet"),
            "d6.aid": "Första hjälpen",
            "d6.recovery": _("natural healing"),
        }
    ),
    "roll.d6.place": _("where it lands"),
    "roll.d6.place.side": _("left or right"),
    "roll.d6.time": _("time unconscious"),
    "roll.d6.dying": _("holding on to life"),
    "roll.d6.bleeding": _("bleeding"),
    "die.wild": _("wild die"),
    "die.wild-one": _("wild die, a 1 that is taken away"),
    "die.taken": _("taken away by the wild die"),
    "die.point": _("character point"),
    "d6.fate": _("fate point"),
    "d6.actions": _("several actions"),
    "d6.strength": _("half of Fysik or Lyfta"),
    "d6.one_handed": _("one hand only"),
    "d6.no_arms": _("no arm to use"),
    "d6.prone": _("on the ground"),
    "d6.active": _("no rest"),
    "d6.long_rest": _("twice the rest"),
    "d6.blunt": _("blunt weapon"),
    "d6.code.unreadable": _("Write a die code such as 3T+1, or +2 for pips alone."),
    "d6.code.too_large": _("A die code can be at most %(dice)sT+%(pips)s."),
    "d6.pool.too_large": _("That is too many dice: a roll can have at most %(most)s."),
    "d6.complication": _("The wild die shows 1 for %(who)s: the GM adds a complication."),
    "d6.check.rolled": _("%(who)s rolls %(total)s for %(what)s."),
    "d6.check.success": _("%(who)s succeeds with %(what)s."),
    "d6.check.failure": _("%(who)s fails with %(what)s."),
    "d6.check.failure.no_dice": _("%(who)s has no dice left for %(what)s, and fails."),
    "d6.cast.success": _("%(who)s casts %(what)s."),
    "d6.cast.success.harmful": _("%(who)s casts %(what)s, whose damage is %(damage)s."),
    "d6.cast.failure": _("%(who)s tries %(what)s, but nothing happens."),
    "d6.points.added": _("%(who)s adds a character point to the roll."),
    "d6.points.too_late": _("It is too late to add a point to that roll."),
    "d6.rank.bought": _("%(who)s now has %(what)s %(rank)s. Character points spent: %(cost)s."),
    "d6.rank.gone": _("%(who)s is rid of %(what)s. Character points spent: %(cost)s."),
    "d6.recovery.better": about_a_part(_("%(who)s is on the mend. %(ladder)s: %(level)s.")),
    "d6.recovery.same": about_a_part(_("%(who)s is no better yet. %(ladder)s: %(level)s.")),
    "d6.recovery.worse": about_a_part(
        _("%(who)s takes a turn for the worse. %(ladder)s: %(level)s.")
    ),
    "d6.recovery.doomed": _("%(who)s takes a turn for the worse, and dies if the GM confirms it."),
    "d6.aid.no_arms": _("%(who)s has no arm to give first aid with."),
    "d6.aid.in_fight": _("%(who)s is in a fight, where first aid takes an action on their turn."),
    "d6.asleep": _("%(who)s is not awake, and cannot do anything."),
    "d6.limb.unusable": about_a_part(_("%(who)s cannot use the %(part)s. Pick another limb.")),
    "d6.points.none_left": _("%(who)s does not have that many points."),
    "d6.points.spent": _("Character points spent by %(who)s: %(points)s."),
    "d6.fate.spent": _("%(who)s spends a fate point."),
    "d6.points.short": _("That costs %(cost)s character points, and there are %(held)s."),
    "d6.points.now": _("%(who)s has character points: %(points)s, fate points: %(fate)s."),
    "d6.improved": _("%(who)s raises %(what)s to %(code)s. Character points spent: %(cost)s."),
    "d6.needs_gm": _("Once approved, codes are raised with character points or by the GM."),
    "d6.trait.needs_gm": _(
        "Once approved, ranks are bought with character points, and the GM adds or removes traits."
    ),
    "d6.skill.known": _("%(who)s already has the skill %(skill)s."),
    "d6.harm": _harm,
    "d6.harm.comes": about_a_part(_("%(who)s takes harm to the %(part)s.")),
    "d6.harm.caused": about_a_part(_("%(cause)s: %(who)s takes harm to the %(part)s.")),
    "d6.working.place": about_a_part(_("It lands on the %(part)s")),
    "d6.working.damage": _margin,
    "d6.working.stand": _("To stay standing"),
    "d6.working.time": _("Tens of minutes unconscious"),
    "d6.level.set": about_a_part("%(who)s · %(ladder)s: %(level)s."),
    "d6.doomed": _("%(who)s dies if the GM confirms it."),
    "d6.dying.holds": _("%(who)s holds on to life, after round %(round)s of dying."),
    "d6.dying.failed": _("%(who)s dies if the GM confirms it."),
    "d6.dying.dies": _("%(who)s dies."),
    "d6.bleeding.holds": _("%(who)s bleeds for round %(round)s, but gets no worse."),
    "d6.bleeding.worse": lambda facts: (
        _("The blood loss tells: %(what)s.") % {"what": _general(facts)}
    ),
    "d6.stun.over": _("%(who)s is no longer Omtöcknad."),
    "d6.wakes": _("%(who)s comes to."),
    "d6.round.passed": _("A round passes for %(who)s."),
    "d6.round.in_fight": _("%(who)s is in a fight, which counts the rounds."),
    "d6.time.passed": lambda facts: (
        _("Time passes: %(time)s.") % {"time": duration(facts["minutes"])}
    ),
    "d6.time.danger": _(
        "%(who)s is still dying or bleeding, and would go on rolling with no help."
    ),
    "d6.time.limit": _("%(who)s would not get to a physician in time."),
    "d6.time.limb_lost": about_a_part(
        _("%(who)s loses the %(part)s, as no physician saw to it in time.")
    ),
    "d6.time.too_late": _("No physician came in time for %(who)s."),
    "d6.aid.once_a_day": _("%(who)s has already had a healing roll today."),
    "d6.aid.failure": _first_aid(
        _("%(by)s gives %(who)s first aid, but it does not help."),
        _("%(who)s tries first aid on their own wounds, but it does not help."),
    ),
    "d6.aid.success.stabilise": _(
        "%(by)s stabilises %(who)s, who needs a physician within two hours."
    ),
    "d6.aid.success.staunch": _first_aid(
        _("%(by)s stops the bleeding from %(who)s's %(part)s."),
        _("%(who)s stops the bleeding from their own %(part)s."),
    ),
    "d6.aid.success.wake": _("%(by)s wakes %(who)s, who can only stagger or crawl."),
    "d6.aid.success.heal": _first_aid(
        _("%(by)s tends %(who)s. %(ladder)s: %(level)s."),
        _("%(who)s tends their own wounds. %(ladder)s: %(level)s."),
    ),
    "d6.word.confirm": _("%(who)s is dead."),
    "d6.word.spare": _("The GM lets %(who)s live, but a physician is needed within two hours."),
    "d6.word.physician": _("A physician sees to %(who)s in time."),
    "d6.word.bleed": about_a_part(_("%(who)s starts to bleed from the %(part)s.")),
    "d6.word.staunch": about_a_part(_("%(who)s no longer bleeds from the %(part)s.")),
    "d6.word.wake": _("%(who)s comes to."),
    "d6.doubt.skill": _("%(name)s is not a known skill, so an attribute is rolled instead."),
    "d6.doubt.trait": _("%(name)s modifies %(roll)s, which is no known roll."),
    "d6.doubt.low": _("%(name)s %(code)s is below its attribute. Give the whole code."),
    "d6.doubt.awake": _("Utslagen, but awake: condition.unconscious has no minutes."),
    "d6.remark.attributes_over": _("The attributes are %(code)s over the 18T allowed."),
    "d6.remark.attributes_left": _("Left to spend on attributes: %(code)s."),
    "d6.remark.skills_over": lambda facts: (
        _("The skills are %(code)s over the %(most)s allowed.") % {"most": "7T", **facts}
    ),
    "d6.remark.skills_left": _("Left to spend on skills: %(code)s."),
    "d6.remark.attribute_high": _("%(what)s is above 5T, the most for a new character."),
    "d6.remark.skill_high": _("%(what)s is more than 3T above its attribute."),
    "d6.remark.specialisation_high": _("%(what)s is more than 3T above its skill."),
    "d6.remark.disadvantages": _("Disadvantages give at most %(code)s to spend."),
    "d6.remark.toughness": _("Tålighet is %(code)s, and not the same as Fysik."),
}
