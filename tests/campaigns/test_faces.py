import pytest

from campaigns.templatetags.faces import face, initials


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Åsa av Myrarna", "ÅM"), ("vide", "V"), ("Vakt 12", "V12"), ("”Yxan” berg", "YB"), ("", "?")],
)
def test_initials(name, shown):
    assert initials(name) == shown


def test_a_portrait_takes_the_place_of_initials():
    assert 'data-initials="SH"' in face("Sigrun Hammare")
    assert face("Sigrun Hammare", "/p?a&b") == '<img class="face " src="/p?a&amp;b" alt="">'
