from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from plainer.text.edits import find_edits, keeping_spaces
from plainer.text.spans import splice

texts = st.lists(st.sampled_from(["a", "bb", "c", " ", " ", "\n", ".", "é", "1.5", "’s"]), max_size=20).map("".join)


@given(texts | st.text(max_size=20), texts)
def test_edits_are_apart_and_give_the_rewrite(source, rewrite):
    edits = find_edits(source, rewrite)
    assert splice(source, [(edit.source, edit.rewrite.of(rewrite)) for edit in edits]) == rewrite
    assert all(first.source.end <= second.source.start for first, second in pairwise(edits))
    assert all(edit.source.of(source) != edit.rewrite.of(rewrite) for edit in edits)


def test_an_edit_is_whole_words():
    [edit] = find_edits("We commenced today.", "We commented today.")
    assert edit.source == edit.rewrite == (3, 12)


def test_a_no_break_space_survives():
    assert keeping_spaces("Ingest 5\u00a0mg.", "Take 5 mg.") == "Take 5\u00a0mg."
