"""What iOS 16.2 and Chrome 109 need of our styles, scripts and headers."""

import re

import pytest

from tests.servers import ROOT

# Each came later to one of the two.
TOO_NEW = {
    "css": [
        r"light-dark\(",
        r"color-mix\(",
        r"\b(oklch|oklab|lab|lch|round|mod|anchor)\(",
        r"rgb\(from",
        r"@(starting-style|property|scope)",
        r"subgrid",
        r":(user-invalid|user-valid|popover-open|dir\()",
        r"nth-child\([^)]* of ",
        r"\d(r?lh|cap)\b",
        r"@media[^{]*[<>]",
        r"^\s*&",
        r"text-decoration: [\w-]+ ",
    ],
    "js": [
        r"\(\?<[=!]",
        r"\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync|isWellFormed)\(",
        r"\.(showPopover|checkVisibility|canParse|union|intersection|difference)\(",
        r"\.(keys|values|entries)\(\)\.(map|filter|some|every|find|forEach|toArray)\(",
        r"[Pp]arams\.size",
        r"AbortSignal\.any",
    ],
}
PREFIXED = ("mask", "mask-image", "user-select", "backdrop-filter", "hyphens")
# Comments, and what is only an extra where the browser has it.
GUARDED = re.compile(r"/\*.*?\*/|^@supports.*?^\}", re.DOTALL | re.MULTILINE)


def sources(suffix):
    paths = sorted((ROOT / "static").rglob(f"*.{suffix}"))
    assert paths
    return {path.name: GUARDED.sub("", path.read_text(encoding="utf-8")) for path in paths}


@pytest.mark.parametrize("suffix", TOO_NEW)
def test_nothing_is_too_new(suffix):
    pattern = re.compile("|".join(TOO_NEW[suffix]), re.MULTILINE)
    found = {name: pattern.search(source) for name, source in sources(suffix).items()}
    assert {name: match[0] for name, match in found.items() if match} == {}


@pytest.mark.parametrize("name", PREFIXED)
def test_what_needs_a_prefix_has_it(name):
    for file, source in sources("css").items():
        assert source.count(f" {name}: ") == source.count(f" -webkit-{name}: "), file


def test_a_pdf_may_style_its_viewer_but_a_page_may_not(client):
    assert client.get("/blank/sisu.pdf")["Content-Security-Policy"] == "frame-ancestors 'none'"
    assert "default-src 'self'" in client.get("/glossary/")["Content-Security-Policy"]


def test_the_server_sets_the_theme_for_a_year(client):
    cookie = client.post("/theme/", {"theme": "dark"}).cookies["theme"]
    assert cookie["max-age"] == 365 * 24 * 60 * 60
    assert 'data-theme="dark"' in client.get("/glossary/").text
