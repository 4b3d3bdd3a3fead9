import csv
import zipfile
from dataclasses import replace
from datetime import date
from io import BytesIO, StringIO
from random import Random

import pytest
from django.urls import reverse
from openpyxl import Workbook, load_workbook

from pwsite.cli import main
from rulebook.pw.gear import Armour, Kind, Listed, Weapon, all_armour, all_weapons
from rulebook.pw.gear_lists import as_csv, as_xlsx, read_gear_list
from rulebook.schema import Malformed
from sheets.models import Gear
from tests.storage.generated import damaged
from tests.tables import EXAMPLES
from tests.uploads import confirm, upload

EXAMPLE = (EXAMPLES / "gear.csv").read_bytes()
FIVE = [
    Listed(Weapon("Katana", attack=2, damage=3, initiative=2, note="Släktklenod")),
    Listed(Weapon("Sjömanskniv", attack=1, damage=1, initiative=1)),
    Listed(
        Weapon("Blåsrör", Kind.RANGED, damage=-1, short_m=5, max_m=15, note="Pilarna är förgiftade")
    ),
    Listed(
        Weapon(
            "Signalpistol, mässing",
            Kind.RANGED,
            attack=-1,
            damage=2,
            short_m=5,
            max_m=30,
            magazine=1,
            firearm=True,
        )
    ),
    Listed(armour=Armour("Dykardräkt", defence=2, note="Tung på land")),
]
SWEDISH = """Min utrustning, 1923;;;;;;;;;
;;;;;;;;;
SORT;Namn;Skada;Anfall;Initiativ;Försvar;Kort (m);Max (m);Magasin;Anteckning
Närstrid;Katana;+3;+2;2,00;;;;;Släktklenod
närstrid;Sjömanskniv;+1;+1;+1;–;;;;

;;;;;;;;;
Avstånd;Blåsrör;–1;±0;;;5 m;1,50E+01;;Pilarna är förgiftade
Eldvapen;Signalpistol, mässing;2;-1;;;5;30;1;
RUSTNING;Dykardräkt;;;;+2;;;;Tung på land
""".replace("\n", "\r\n")


def workbook(*sheets):
    book, output = Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


def faults(content):
    found = read_gear_list(content)
    assert found.items == []
    return [(each.line, each.column) for each in found.faults]


@pytest.mark.parametrize(
    "content",
    [
        EXAMPLE,
        SWEDISH.encode("cp1252"),
        SWEDISH.encode("mac_roman"),
        SWEDISH.replace("–1", "−1").encode("utf-8-sig"),
        SWEDISH.replace(";", "\t").encode("utf-16"),
        workbook([["Läs mig"]], csv.reader(StringIO(SWEDISH), delimiter=";")),
    ],
    ids=["example", "windows", "mac", "minus", "unicode text", "xlsx"],
)
def test_what_excel_saves_is_read(content):
    assert read_gear_list(content).items == FIVE


@pytest.mark.parametrize("delimiter", ";,\t|")
@pytest.mark.parametrize("other", ";,|")
def test_the_separator_is_the_one_between_the_headings(delimiter, other):
    output = StringIO()
    rows = [["Lager; höst, 1923"], ["namn", f"pris{other} kr", "sort"], ["Yxa", "", "närstrid"]]
    csv.writer(output, delimiter=delimiter).writerows(rows)
    assert read_gear_list(output.getvalue().encode()).items == [Listed(Weapon("Yxa"))]


def test_a_file_from_dos_is_read():
    content = "namn;sort\r\nSjömanskniv;närstrid\r\n\x1a".encode("cp850")
    assert read_gear_list(content).items == [Listed(Weapon("Sjömanskniv"))]


def merged(rows, *ranges):
    book, output = load_workbook(BytesIO(workbook(rows))), BytesIO()
    for cells in ranges:
        book.worksheets[-1].merge_cells(cells)
    book.save(output)
    return [listed.weapon for listed in read_gear_list(output.getvalue()).items]


def test_a_merged_cell_counts_for_all_that_it_spans():
    rows = [
        ["namn", "sort", "skada", "anfall", "initiativ"],
        ["Yxa", "närstrid", 3, 1],
        ["Stor yxa", None, None, -1, -2],
    ]
    assert merged(rows, "B2:B3", "C2:C3", "D2:E2") == [
        Weapon("Yxa", damage=3, attack=1, initiative=1),
        Weapon("Stor yxa", damage=3, attack=-1, initiative=-2),
    ]


def test_cells_that_are_merged_to_be_larger_are_one_cell():
    rows = [["Vapen"], ["namn", None, "sort", "skada"], [1911, None, "närstrid", 2], []]
    assert merged(rows, "A1:D1", "A2:B2", "A3:B4", "C3:C4", "D3:D4") == [Weapon("1911", damage=2)]


def test_a_workbook_saved_by_libreoffice_is_read():
    """LibreOffice 7.4 saved it. It has a merged title, merged cells and formulas."""
    assert read_gear_list((EXAMPLES / "gear-libreoffice.xlsx").read_bytes()).items == [
        Listed(Weapon("Skäggyxa", damage=4, attack=-1)),
        Listed(Weapon("Slägga", damage=4, attack=-2)),
        Listed(Weapon("Täljkniv", damage=1)),
    ]


def test_every_sheet_with_a_header_is_read():
    weapons = [["name", "kind", "attack", "pris"], [1911, "firearm", 2.0, 5]]
    found = read_gear_list(workbook(weapons, [["sort", "namn"], ["hjälm", "Hatt"]], [["Övrigt"]]))
    assert [each.name for each in found.items] == ["1911", "Hatt"]
    assert (found.unknown_columns, found.skipped_sheets) == (["pris"], ["Sheet3"])


@pytest.mark.parametrize(
    ("row", "column"),
    [
        ("Yxa;melee;stor", "Anfall"),
        ("Yxa;melee;1,5", "Anfall"),
        ("Yxa;melee;±1", "Anfall"),
        ("Yxa;melee;21", "Anfall"),
        ("Yxa;trolldom;1", "Sort"),
        ("Yxa;;1", "Sort"),
        (";melee;1", "Namn"),
        ("KNIV;melee;1", "Namn"),
        ("Rock;armour;1", "Anfall"),
        ("Båge;ranged;1;1.000", "Max"),
        ("Yxa;melee;1;;och mer", "5"),
    ],
)
def test_a_bad_row_is_named_by_line_and_column(row, column):
    content = f"Titel\nNamn;Sort;Anfall;Max\nKniv;melee;1\n\n{row}\n".encode()
    assert faults(content) == [(5, column)]


def test_what_excel_has_made_of_a_cell_is_not_guessed_at():
    rows = [["name", "kind", "rate"], ["A", "ranged", date(2026, 1, 2)], ["=B1", "melee"]]
    assert faults(workbook(rows)) == [(2, "rate"), (3, "name")]


def inflating():
    output = BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(11_000_000))
    return output.getvalue()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"Katana,melee,2\n", "no header row"),
        (b"name,kind\n", "no gear under it"),
        (b'name,kind\n"Yxa,melee\nKniv,melee\n', "line 2 has a quotation mark"),
        (b"name,kind\n" + b"x\n" * 5001, "more than 5000 rows"),
        (b"name,kind\n" + b"".join(b"%d,melee\n" % n for n in range(2001)), "at most 2000"),
        (bytes(2_000_001), "larger than 2 MB"),
        (inflating(), "larger than 10 MB when unpacked"),
        (b"\xd0\xcf\x11\xe0 an old xls", "save it as xlsx or CSV"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_refusal_says_why(content, said):
    with pytest.raises(Malformed, match=said):
        read_gear_list(content)


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
@pytest.mark.parametrize("swedish", [True, False])
def test_an_export_comes_back_unchanged(write, swedish):
    names = ("=1+1", "'=1+1", "+A", "-B", "@C", "'D", '"E" ; e', "007", "#N/A", "Łucja")
    items = [Listed(Weapon(name, note=name)) for name in names]
    items += [Listed(each) for each in all_weapons()]
    items += [Listed(armour=replace(each, name=f"{each.name} 2")) for each in all_armour()]
    assert read_gear_list(write(items, swedish=swedish)).items == items


def test_a_name_like_a_formula_is_text_in_the_spreadsheet():
    items = [Listed(Weapon("=1+1"))]
    cell = load_workbook(BytesIO(as_xlsx(items, swedish=True))).active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert as_csv(items, swedish=True).splitlines()[1].startswith(b"'=1+1;")


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
def test_a_damaged_file_is_read_or_refused(write):
    random, content, refused = Random(4), write(FIVE, swedish=True), 0
    for _ in range(100):
        try:
            found = read_gear_list(damaged(content, random))
        except Malformed:
            refused += 1
        else:
            assert bool(found.items) != bool(found.faults)
    assert refused


def listed():
    return sorted((row.value for row in Gear.objects.filter(deleted=False)), key=FIVE.index)


def test_the_gm_previews_imports_exports_and_undoes(table):
    preview = upload(table.gm, EXAMPLE, "import_gear", table.id)
    assert ("Signalpistol, mässing" in preview.text, listed()) == (True, [])
    confirm(table.gm, preview)
    assert listed() == FIVE
    exported = table.gm.get(reverse("export_gear", args=[table.id])).content
    confirm(table.gm, upload(table.gm, exported, "import_gear", table.id))
    assert listed() == FIVE
    table.undo()
    assert listed() == []


def test_the_same_name_is_replaced(table):
    for content in (EXAMPLE, b"name,kind,damage\nKATANA,melee,5"):
        confirm(table.gm, upload(table.gm, content, "import_gear", table.id))
    assert Gear.objects.count() == 5
    assert Gear.objects.get(data__weapon__name="KATANA").value.weapon.damage == 5


def test_nothing_is_imported_by_halves(table):
    response = upload(table.gm, EXAMPLE + b"Yxa,melee,x\n", "import_gear", table.id)
    assert (response.status_code, listed()) == (422, [])
    assert "Line 7, column attack" in response.text


@pytest.mark.parametrize("query", ["?template", "?template&csv"])
def test_the_template_can_be_imported(table, query):
    content = table.gm.get(reverse("export_gear", args=[table.id]) + query).content
    assert len(read_gear_list(content).items) == 4


def test_the_command_prints_the_items_or_one_line(tmp_path, capsys):
    assert main(["gear", "check", str(EXAMPLES / "gear.csv")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Katana: melee, attack 2, damage 3, initiative 2 (Släktklenod)"
    assert len(lines) == 5
    (bad := tmp_path / "bad.csv").write_bytes(EXAMPLE + b"Yxa,melee,x\n")
    assert main(["gear", "check", str(bad)]) == 1
    said = f'pwsite: {bad}: line 7, column attack: "x" is not a whole number\n'
    assert capsys.readouterr() == ("", said)


def test_the_command_prints_a_joined_emoji_whole_but_no_terminal_codes(tmp_path, capsys):
    emoji = "👩\N{ZERO WIDTH JOINER}🔬"
    (path := tmp_path / "a.csv").write_text(f"name,kind\n{emoji}\x1b[2J,shield\n", encoding="utf-8")
    assert main(["gear", "check", str(path)]) == 0
    assert capsys.readouterr().out.startswith(f"{emoji} [2J: shield")
