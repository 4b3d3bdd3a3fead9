"""Every event, refusal and term in the source has words, whether or not a test reaches it."""

import ast
from pathlib import Path

from campaigns.phrases import PHRASES

ROOT = Path(__file__).parent.parent
APPS = ("rulebook", "campaigns", "sheets", "combat", "cards", "pwsite")
# Kinds that are put together at run time: each f-string's start, and the ends that it can have.
BUILT = {
    "character.": ("approved", "returned"),
    "pw.wound.": ("skrama", "sarad"),
    "pw.plea.": ("spared", "doomed"),
    "pw.mark.": ("creative", "predictable", "defence_et", "off"),
}


def kinds(node, function):
    """What an expression can be. A variable is any text that is assigned or looped into it."""
    if isinstance(node, ast.Constant):
        return [node.value]
    if isinstance(node, ast.IfExp):
        return kinds(node.body, function) + kinds(node.orelse, function)
    if isinstance(node, ast.JoinedStr):
        start = node.values[0].value
        if start in BUILT:
            return [start + end for end in BUILT[start]]
        # Otherwise all that can be known is that some phrase starts that way.
        return [kind for kind in PHRASES if kind.startswith(start)] or [start]
    if isinstance(node, ast.Name):
        return [
            each.value
            for target, source in bindings(function)
            if any(getattr(name, "id", "") == node.id for name in ast.walk(target))
            for each in ast.walk(source)
            if isinstance(each, ast.Constant) and isinstance(each.value, str)
        ]
    return []


def bindings(function):
    for node in ast.walk(function):
        if isinstance(node, ast.Assign):
            yield node.targets[0], node.value
        elif isinstance(node, ast.For):
            yield node.target, node.iter


def emitted():
    trees = (ast.parse(path.read_bytes()) for app in APPS for path in (ROOT / app).rglob("*.py"))
    functions = (n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.FunctionDef))
    for function in functions:
        for call in (each for each in ast.walk(function) if isinstance(each, ast.Call)):
            name = getattr(call.func, "id", "")
            # A term with a text of its own is shown by that.
            wordless_term = name == "Term" and len(call.args) + len(call.keywords) < 3
            if call.args and (
                wordless_term or name in ("event", "Refusal", "Announce", "_figures")
            ):
                yield from kinds(call.args[0], function)


def test_everything_that_can_be_said_has_a_phrase():
    found = set(emitted())
    assert {"stale", "pw.attack.miss", "pw.extra.creative", "pw.outnumbered"} <= found
    assert found - set(PHRASES) == set()
