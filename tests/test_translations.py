"""Every string has its Swedish, and scripts/messages finds every string."""

import gettext
import io
import re
from collections import Counter

import pytest

from pwsite.catalogs import compile_if_changed
from scripts import translations
from scripts.translations import ROOT, SWEDISH, forms


@pytest.fixture(scope="module")
def swedish():
    return translations.updated(ROOT)


def test_every_string_has_its_swedish(swedish):
    assert [text.id for text in translations.missing(swedish)] == [], "run scripts/messages"


def placeholders(text):
    """One with a name may be used any number of times."""
    found = re.findall(r"%\(\w+\)[a-z]?|%[%sd]?|\{\w*\}", text)
    return Counter({each: 1 if "(" in each else found.count(each) for each in found})


def keeps_placeholders(english, swedish):
    # "One foe" may well be "%(count)s fiende", and the other way round.
    return (
        len(english) == len(swedish)
        and placeholders(swedish[-1]) == placeholders(english[-1])
        and not placeholders(swedish[0]) - placeholders(" ".join(english))
    )


def test_translations_keep_their_placeholders(swedish):
    texts = [(forms(text.id), forms(text.string)) for text in swedish if text.id]
    assert [pair for pair in texts if not keeps_placeholders(*pair)] == []


@pytest.mark.parametrize("wrong", ["Hej, %(namn)s", "Hej, %(name)", "%(name)s 5%", "Hej"])
def test_a_changed_placeholder_is_noticed(wrong):
    assert not keeps_placeholders(["Hello, %(name)s"], [wrong])


@pytest.fixture
def project(tmp_path):
    for folder in ("sheets", "templates", SWEDISH.parent):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / SWEDISH).write_text('msgid "Gone"\nmsgstr "Borta"\n')
    (tmp_path / "sheets" / "words.py").write_text(
        'pgettext_lazy("dice", "Roll")\nngettext("One foe", "%(count)s foes", count)\n'
    )
    (tmp_path / "templates" / "page.html").write_text(
        """<p>\n      <a title="{{ _('Close') }}">{{ name|default:_("Nobody's") }}</a>\n"""
        """  {% include "notice.html" with text=_("Saved 5%.") %}\n"""
        "{% blocktranslate %}Hello, {{ name }}{% endblocktranslate %}"
    )
    return tmp_path


def test_strings_are_found_in_code_and_in_every_place_in_a_template(project, capsys):
    translations.main(project, [])
    assert capsys.readouterr().out.splitlines() == [
        "1\tRoll",
        "2\tOne foe\t%(count)s foes",
        "3\tClose",
        "4\tNobody's",
        "5\tSaved 5%%.",
        "6\tHello, %(name)s",
    ]


def test_what_is_added_is_compiled_and_what_is_unused_is_not(project, monkeypatch):
    lines = "1\tSlå\n2\tEn fiende\t%(count)s fiender\n3\tStäng\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(lines))
    translations.main(project, ["--add", "fight.po"])
    compile_if_changed(project / "locale")
    with (project / SWEDISH).with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    assert compiled.pgettext("dice", "Roll") == "Slå"
    assert compiled.ngettext("One foe", "%(count)s foes", 2) == "%(count)s fiender"
    assert compiled.gettext("Close") == "Stäng"
    assert compiled.gettext("Gone") == "Gone"


@pytest.mark.parametrize("line", ["2\tFiender", "7\tSju", "4"])
def test_one_bad_line_adds_nothing(project, monkeypatch, line):
    monkeypatch.setattr("sys.stdin", io.StringIO(f"3\tStäng\n{line}\n"))
    with pytest.raises(SystemExit, match="messages: "):
        translations.main(project, ["--add"])
    assert "Stäng" not in (project / SWEDISH).read_text(encoding="utf-8")
