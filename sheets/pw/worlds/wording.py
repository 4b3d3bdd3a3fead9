"""Years and worlds in words."""

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.forms.fields import chip
from rulebook.notation import said
from rulebook.pw.switches import Setting
from rulebook.pw.world_files import shipped
from rulebook.years import Span


def year_words(year: int | None) -> str:
    if year is None:
        return ""
    return _("%(year)s BC") % {"year": _grouped(-year)} if year < 0 else _grouped(year)


def _grouped(number: int) -> str:
    return f"{number:,}".replace(",", "\N{NO-BREAK SPACE}") if number > 9999 else str(number)


def span_words(span: Span) -> str:
    if len(span) == 1:
        return _("from %(year)s") % {"year": year_words(span[0])}
    if span and span[0] < 0 <= span[1]:
        last = _("AD %(year)s") % {"year": span[1]}
        return f"{year_words(span[0])}–{last}"
    if span and span[1] < 0:
        return f"{_grouped(-span[0])}–{year_words(span[1])}"
    return "–".join(map(year_words, span))


def setting_name(setting: Setting) -> str:
    return said(shipped(setting).name, get_language())


def setting_label(setting: Setting) -> str:
    years = span_words(shipped(setting).years)
    return f"{setting_name(setting)} ({years})" if years else setting_name(setting)


def setting_chip(setting: Setting) -> SafeString:
    mixed = _("every age") if setting is Setting.HISTORICAL else ""
    return chip(setting_name(setting), span_words(shipped(setting).years) or mixed)
