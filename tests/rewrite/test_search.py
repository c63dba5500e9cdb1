"""The search trusts no proposer."""

from plainer.analysis.limits import Limits, Terms
from plainer.rewrite.plan import Goal, make_plan
from plainer.rewrite.search import search
from plainer.text.english.parser import parse


def best(text, proposer, **limits):
    plan = make_plan(Goal(2.0, Limits(**limits)), parse(text), (), (), Terms(()))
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


def test_a_kept_term_outweighs_a_proposal():
    assert "commence" in best("Work will commence in May.", lambda plan: "Work will start in May.", keep=["commence"])
