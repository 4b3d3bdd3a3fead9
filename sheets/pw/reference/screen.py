"""The GM screen: the rules that are needed in play, on one page."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.rules import Rule
from rulebook.schema import Json
from sheets.printing import Printout, pdf
from sheets.pw.game import GAME

# Making a character and gaining ET are not done behind the screen.
_LEFT_OUT = {f"PW-{number}" for number in (1, 2, 3, 4, 10)}


def _rule(rule: Rule) -> Json:
    tables = [
        [[str(cell) for cell in row] for row in (table.head, *table.rows)] for table in rule.tables
    ]
    return {
        "number": rule.number,
        "title": str(rule.title),
        "text": str(rule.text),
        "tables": tables,
    }


@require_safe
def screen(request: HttpRequest) -> HttpResponse:
    rules = (rule for chapter in GAME.chapters for rule in chapter.rules)
    ours = _("The wording and the rulings are Spelbordet's.")
    paper = {
        "title": _("GM screen"),
        "credit": f"{GAME.credit} {ours}",
        "rules": [_rule(rule) for rule in rules if rule.number not in _LEFT_OUT],
    }
    content = pdf([Printout("sheets/pw/screen.typ", paper)], f"{GAME.name}: {paper['title']}")
    headers = {"Content-Disposition": 'inline; filename="parallel-worlds.pdf"'}
    return HttpResponse(content, content_type="application/pdf", headers=headers)
