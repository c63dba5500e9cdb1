"""The search trusts no proposer."""

import pytest

from plainer.analysis.limits import Limits
from plainer.rewrite.plan import Context, Goal, make_plan
from plainer.rewrite.search import search
from plainer.text.english.parser import parse


def best(text, proposer, **limits):
    plan = make_plan(Goal(2.0, Limits(**limits)), parse(text), (), (), Context())
    [found] = search([plan], lambda plans: [proposer(plan) for plan in plans])
    return found.best.text


def test_the_sound_part_of_a_wrong_rewrite_is_kept():
    source = "The bridge, which opened in 1990, will close on 3 May for essential repairs."
    result = best(source, lambda plan: "The bridge opened in 1990. It will close on 4 May for essential repairs.")
    assert result.startswith("The bridge opened in 1990. It will close on 3 May")


def test_a_lost_word_is_pinned_for_the_next_try():
    pinned = []

    def proposer(plan):
        pinned.append([span.of(plan.text) for span in plan.pinned])
        return "Doctors see lesions."

    best("Dermatologists rarely see lesions.", proposer)
    assert pinned[0] == []
    assert "rarely" in pinned[1]


def test_rules_step_in_when_the_proposer_has_nothing():
    assert best("Work will commence prior to May.", lambda plan: None) == "Work will start before May."


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "The owner must clean the pool on the first day of each week and keep a list of the days in the office.",
            "The owner must clean the pool on the first day of each week. The owner must keep a list of the days in the office.",
        ),
        (
            "The old library will close for the whole of the summer, but the books will stay in the town hall until May.",
            "The old library will close for the whole of the summer. But the books will stay in the town hall until May.",
        ),
        (
            "If the old pool is dirty at the end of the week, the owner must clean it and the guests must stay away.",
            None,
        ),
        ("The owner must not open the old pool on the first day of the week or keep animals in the garden.", None),
    ],
)
def test_rules_split_only_where_it_is_safe(source, expected):
    assert best(source, lambda plan: None) == (expected or source)


@pytest.mark.parametrize("verb", ["is", "was", "are", "were"])
def test_a_swap_keeps_the_form_of_be(verb):
    subject = "It" if verb in ("is", "was") else "They"
    assert best(f"{subject} {verb} restricted to Leeds.", lambda plan: None) == f"{subject} {verb} limited to Leeds."


def test_a_kept_term_outweighs_a_proposal():
    assert "commence" in best("Work will commence in May.", lambda plan: "Work will start in May.", keep=["commence"])
