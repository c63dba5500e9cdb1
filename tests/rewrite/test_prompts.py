from plainer.rewrite.prompts import Request, write_prompt
from plainer.text.spans import Span


def prompt_for(text, **instructions):
    return write_prompt(Request(text, "A2", **instructions), str.isascii)


def test_instructions_stand_beside_their_words():
    remit, fee = Span(9, 14), Span(19, 22)
    prompt = prompt_for("You must remit the fee.", hints=((remit, ("pay", "send")),), banned=(remit,), pinned=(fee,))
    assert prompt.text == "A2: You must # remit [ pay | send] the * fee *."


def test_what_the_model_cannot_spell_is_hidden_and_comes_back():
    prompt = prompt_for("Núñez’s “X1” sets CO\ufffc to <5.")
    assert prompt.text == 'A2: X1\'s "X2" sets X3 to X4.'
    assert prompt.reveal(prompt.conceal(prompt.source)) == prompt.source


def test_code_may_not_be_reordered_lost_or_made_up():
    prompt = prompt_for("Copy \ufffc to \ufffc.")
    assert prompt.reveal("Put X1 in X2.") == "Put \ufffc in \ufffc."
    assert [prompt.reveal(text) for text in ("Fill X2 with X1.", "Copy X1.", "Put X1 in X2 and X3.")] == [None] * 3
