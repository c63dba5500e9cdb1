"""The guide, hearing text that a model might write."""

from plainer.analysis.limits import Limits
from plainer.models.decoding import Correction
from plainer.rewrite.guide import CoverageGuide
from plainer.rewrite.plan import Context, Goal, make_plan
from plainer.rewrite.prompts import Request, write_prompt
from plainer.text.english.parser import parse


def corrected(source, output, surprise=0.1, **limits):
    """The text after the guide's first correction. "…" stands for the model's next choice."""
    plan = make_plan(Goal(2.0, Limits(**limits)), parse(source), (), (), Context())
    guide = CoverageGuide(plan, write_prompt(Request(source, "A2"), str.isascii), ())
    correction = guide(output, surprise, True) or Correction(len(output), "")
    return output[: correction.offset] + ("…" if correction.text is None else correction.text)


def test_a_sound_rewrite_is_left_alone():
    output = "The bridge opened in 1990. It is very narrow."
    assert corrected("The bridge, which opened in 1990, is extremely narrow.", output) == output


def test_a_skipped_word_is_dictated():
    assert corrected("Bring a pen, a photo and the form.", "Bring a pen and the form.") == "Bring a pen, a photo"


def test_an_invented_word_gives_way_to_the_source():
    assert corrected("The train derailed today.", "The train stopped today.") == "The train derailed"


def test_a_doubtful_replacement_is_put_back_with_its_article():
    assert corrected("It is an enormous hall.", "It is a huge hall.", surprise=9).endswith("It is an enormous")


def test_a_banned_word_or_a_new_person_is_refused():
    assert corrected("It is a big hall.", "It is a big hall.", avoid=["big"]) == "It is a …"
    assert corrected("Lee left and came back.", "Lee left. He came back.") == "Lee left. …"
