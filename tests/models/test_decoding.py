"""Bans are tested with real tokenizers of both families, against a model that is bent on the banned word."""

import numpy as np
import pytest
from tokenizers import Tokenizer

from plainer.analysis.limits import Terms
from plainer.models.adapter import Adapter
from plainer.models.decoding import Correction, Job, Row, generate
from plainer.models.fetch import hub_files
from plainer.models.runtime import Model
from plainer.rewrite.neural import SHIPPED


@pytest.fixture(scope="module", params=["google/flan-t5-base", "openai-community/gpt2"])
def tokenizer(request):
    return Tokenizer.from_file(str(*hub_files(request.param, "tokenizer.json")))


def decode(tokenizer, wishes, banned):
    """Decode with a model that wants to write each token sequence in `wishes`, the first most."""
    end = tokenizer.token_to_id("</s>") or tokenizer.token_to_id("<|endoftext|>")
    terms = Terms(banned)

    def guide(text, surprise, at_end):
        return next((Correction(span.start) for span in terms.find(text)), None)

    row = Row(Job([], 50, guide), tokenizer, end)
    while True:
        scores = np.full(tokenizer.get_vocab_size(), -99.0)
        for rank, wish in reversed(list(enumerate(wishes))):
            if wish[: len(row.tokens)] == row.tokens:
                scores[[*wish, end][len(row.tokens)]] = -rank
        if not row.advance(scores):
            return row.output


def spelled(tokenizer, *texts):
    return [tokenizer.encode(text, add_special_tokens=False).ids for text in texts]


def test_a_ban_holds_in_any_pieces_case_and_inflection(tokenizer):
    start, rest = spelled(tokenizer, "Work will", " in May.")
    pieces = [*spelled(tokenizer, " com")[0], *map(tokenizer.token_to_id, ["men", "ce"])]
    assert tokenizer.decode(start + pieces + rest) == "Work will commence in May."
    others = spelled(
        tokenizer, *(f"Work will {word} in May." for word in ("commence", "Commence", "commenced", "begin"))
    )
    assert decode(tokenizer, [start + pieces + rest, *others], ["commence"]) == "Work will begin in May."


def test_a_ban_holds_with_and_without_a_space_before(tokenizer):
    texts = [
        "Purchase a ticket. You can purchase one",
        "Buy a ticket. You can purchase one",
        "Buy a ticket. You can buy one",
    ]
    assert decode(tokenizer, spelled(tokenizer, *texts), ["purchase"]) == texts[-1]


def test_a_ban_blocks_no_other_word(tokenizer):
    text = "The lawful owner pays a separate fee, not rateable."
    assert decode(tokenizer, spelled(tokenizer, text), ["unlawful", "rate", "law", "own"]) == text


def test_a_banned_phrase_is_undone_from_its_first_word(tokenizer):
    texts = ["Go prior to the visit. No prior booking.", "Go before the visit. No prior booking."]
    assert decode(tokenizer, spelled(tokenizer, *texts), ["prior to"]) == texts[1]


def test_the_batch_does_not_change_an_output():
    model = Model(Adapter.load(SHIPPED))
    clause = "the committee, which convenes annually, shall review the accounts"
    texts = [
        "A2: Work will commence.",
        f"B1: In May {clause}.",
        f"A2: If {clause}, and {clause}, and {clause}, we pay.",
    ]
    jobs = [Job(model.tokenizer.encode(text).ids, 90) for text in texts]
    alone = [generate(model, [job])[0] for job in jobs]
    assert all(alone)
    assert generate(model, jobs * 6) == alone * 6
