"""Every string has its Swedish, and scripts/messages finds every string."""

import gettext

import pytest

from pwsite.catalogs import compile_if_changed
from scripts import translations
from scripts.translations import ROOT, Text


def test_every_string_has_its_swedish():
    missing = translations.missing(translations.in_use(ROOT), translations.translated(ROOT))
    assert [str(text) for text in missing] == [], "run scripts/messages"


def test_translations_keep_their_placeholders():
    faults = [
        f"{path.name}: {text} {fault}"
        for path, swedish in translations.translated(ROOT).items()
        for text, forms in swedish.items()
        if (fault := translations.fault(text, forms))
    ]
    assert faults == []


def test_no_string_is_translated_in_two_ways():
    assert translations.conflicts(translations.translated(ROOT)) == []


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    for folder in ("sheets", "templates"):
        (tmp_path / folder).mkdir()
    (tmp_path / "sheets" / "words.py").write_text(
        'pgettext_lazy("dice", "Roll")\nngettext("One foe", "%(count)s foes", count)\n'
    )
    (tmp_path / "templates" / "page.html").write_text(
        """<p>\n      <a title="{{ _('Close') }}">{{ name|default:_("Nobody's") }}</a>\n"""
        """  {% include "notice.html" with text=_("Saved.") %}\n"""
        "{% blocktranslate %}Hello, {{ name }}{% endblocktranslate %}"
    )
    return tmp_path


def add(project, name, *lines):
    translations.report(project)
    translations.add(project, name, lines)


def compiled(project):
    compile_if_changed(project / "locale")
    with (project / "locale/sv/LC_MESSAGES/django.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def test_strings_are_found_in_code_and_in_every_place_in_a_template(project):
    assert list(translations.in_use(project)) == [
        Text("Roll", context="dice"),
        Text("One foe", "%(count)s foes"),
        Text("Close"),
        Text("Nobody's"),
        Text("Saved."),
        Text("Hello, %(name)s"),
    ]


def test_what_is_added_to_several_files_is_compiled_as_one(project):
    add(project, "fight.po", "1\tSlå\n", "2\tEn fiende\t%(count)s fiender\n")
    add(project, "frame.po", "1\tStäng\n")
    swedish = compiled(project)
    assert swedish.pgettext("dice", "Roll") == "Slå"
    assert swedish.ngettext("One foe", "%(count)s foes", 2) == "%(count)s fiender"
    assert swedish.gettext("Close") == "Stäng"


def test_a_removed_file_is_compiled_away(project):
    add(project, "frame.po", "3\tStäng")
    add(project, "fight.po", "1\tSlå")
    assert compiled(project).gettext("Close") == "Stäng"
    (project / "locale/sv/frame.po").unlink()
    assert compiled(project).gettext("Close") == "Close"


@pytest.mark.parametrize(
    "line", ["6\tHej, %(namn)s", "6\tHej, %(name)", "6\t%(name)s 5%", "2\tFiender", "7\tSju", "3"]
)
def test_one_bad_line_adds_nothing(project, line):
    with pytest.raises(SystemExit, match="messages: "):
        add(project, "frame.po", "3\tStäng", line)
    assert translations.translated(project) == {}


def test_unused_and_conflicting_translations_are_listed(project, capsys):
    add(project, "a.po", "1\tSlå", "3\tStäng")
    translations.add(project, "b.po", ["1\tKasta"])
    (project / "templates" / "page.html").unlink()
    translations.report(project)
    listing = capsys.readouterr().out
    assert "No longer used:\n  a.po: Close\n" in listing
    assert "In conflict:\n  [dice] Roll: Slå (a.po) or Kasta (b.po)\n" in listing


def test_pruning_keeps_what_is_used(project):
    add(project, "a.po", "1\tSlå", "3\tStäng")
    (project / "templates" / "page.html").unlink()
    translations.prune(project)
    [kept] = translations.translated(project).values()
    assert kept == {Text("Roll", context="dice"): ("Slå",)}
