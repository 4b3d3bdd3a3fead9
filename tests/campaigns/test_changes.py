"""A change that is stored as edits gives back exactly the keys that it was made from."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.journal.changes import backwards, compacted, excerpts, expanded

STORY = " ".join(f"ord{number}" for number in range(500))
words = st.lists(st.sampled_from(["å ", "räv ", "x" * 45, "\n", "  "]), max_size=60).map("".join)
texts = st.tuples(words, words, words).map(STORY[:300].join)
lists = st.lists(st.builds(dict, n=st.integers(0, 6), note=st.just("x" * 50)), max_size=20)
nested = st.dictionaries(st.sampled_from("abc"), texts | lists | st.none())
values = st.one_of(*(st.tuples(kind, kind) for kind in (texts, lists, nested, texts | lists)))


def change(old, new):
    return {"model": "m", "id": "1", "before": {"key": old}, "after": {"key": new}}


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(values)
def test_edits_give_the_whole_keys_back_in_both_directions(pair):
    old, new = pair
    stored = json.loads(json.dumps(compacted(change(old, new))))
    if old != new:
        assert expanded(stored, {"key": new}) | {"edits": []} == change(old, new) | {"edits": []}
        redone = expanded(backwards(stored), {"key": old})
        assert (redone["before"], redone["after"]) == ({"key": new}, {"key": old})


def test_two_edits_far_apart_leave_out_what_lies_between():
    edited = STORY.replace("ord10 ", "tio ").replace("ord490 ", "")
    stored = compacted(change(STORY, edited))
    assert excerpts(stored) == (
        {"key": "…ord8 ord9 ord10 ord11 ord12…ord488 ord489 ord490 ord491 ord492…"},
        {"key": "…ord8 ord9 tio ord11 ord12…ord488 ord489 ord491 ord492…"},
    )
    assert expanded(stored, {"key": edited})["before"] == {"key": STORY}


def test_a_text_without_spaces_is_stored_as_what_was_added():
    assert len(json.dumps(compacted(change("x" * 9000, "x" * 9010)))) < 400


def test_edits_have_no_place_in_a_text_of_another_length():
    stored = compacted(change(STORY, f"{STORY} slut"))
    assert expanded(stored, {"key": f"Först. {STORY} slut"}) is None
