import random

from tokenizers import Tokenizer

from plainer.models.fetch import hub_files
from plainer.training.examples import Pair, build_examples
from plainer.training.pmi import word_pmi


def test_pmi_ties_words_to_their_style():
    pmi = word_pmi({"source": ["We commence work."] * 20, "A2": ["We start work."] * 20})["A2"]
    assert pmi["commence"] < -1 < pmi["work"] == 0 < pmi["start"]


def test_the_level_goes_in_and_pmi_weights_the_loss():
    tokenizer = Tokenizer.from_file(str(*hub_files("google/flan-t5-base", "tokenizer.json")))
    pairs = [Pair("We commence work.", "We start work.", "A2")]
    [example] = build_examples(pairs, tokenizer, {"A2": {"start": 0.5, "work": -1.0}}, random.Random(0))
    assert tokenizer.decode(example.prompt).startswith("A2: ")
    weights = dict(zip(map(tokenizer.id_to_token, example.target), example.weights, strict=True))
    assert weights == {"▁We": 1, "▁start": 1.5, "▁work": 1, ".": 1, "</s>": 1}
