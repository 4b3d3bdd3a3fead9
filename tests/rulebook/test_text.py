import unicodedata

from rulebook.text import folded, nearest, signed, swedish_order


def in_order(*names):
    return sorted(names, key=swedish_order)


def test_names_sort_in_swedish_order():
    assert in_order("Åke", "Ärla", "Örjan", "Zacke", "Łucja") == [
        *("Łucja", "Zacke", "Åke", "Ärla", "Örjan")
    ]


def test_case_and_accents_do_not_decide_the_order():
    assert in_order("Erik", "Émile", "adam", "Fia") == ["adam", "Émile", "Erik", "Fia"]


def test_a_ring_typed_as_its_own_character_still_sorts_after_z():
    ake = unicodedata.normalize("NFD", "Åke")
    assert in_order(ake, "Zacke") == ["Zacke", ake]


def test_numbers_sort_by_value():
    assert in_order("Vakt 10", "Vakt 2", "Vakt", "7") == ["7", "Vakt", "Vakt 2", "Vakt 10"]


def test_folding_drops_case_and_spacing_but_keeps_letters():
    assert folded("  HÅRT   läder ") == "hårt läder"


def test_the_nearest_name_is_a_beginning_or_a_close_spelling():
    names = ("Svärd", "Spjut", "Uzi, 9 mm")
    assert [nearest(each, names) for each in ("uzi", "Svard", "Qqq")] == [
        "Uzi, 9 mm",
        "Svärd",
        None,
    ]


def test_signs_are_printed_as_in_the_rules():
    assert (signed(2), signed(0), signed(-1)) == ("+2", "±0", "−1")
