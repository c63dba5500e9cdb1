import pytest

from plainer.errors import PlainerError
from plainer.text.english.difficulty import is_english, sentence_level
from plainer.text.english.lexicon import word_level
from plainer.text.english.syllables import syllables
from plainer.text.english.words import article_for, inflected
from plainer.text.levels import level_name, parse_level


@pytest.mark.parametrize(
    ("word", "count"),
    {
        "geofenced": 3, "NHS": 3, "we": 1, "jumped": 1, "wanted": 2, "table": 2, "immediately": 5, "business": 2,
        "well-known": 2, "user_id": 3, "2024": 1, "NASA": 2, "THE": 1, "isn’t": 2, "boxes": 2, "refactored": 3,
    }.items(),
)  # fmt: skip
def test_syllables(word, count):
    assert syllables(word) == count


def test_inflection_follows_the_head_word():
    assert inflected("pay back", "VBD") == "paid back"
    assert inflected("piece of land", "NNS") == "pieces of land"
    assert inflected("small change", "NNS") == "small changes"


def test_article_goes_by_sound():
    assert [article_for(word) for word in ("hour", "union", "unusual", "egg", "house")] == ["an", "a", "an", "an", "a"]


def test_word_levels_cover_inflections_spellings_and_unknown_words():
    assert word_level("houses") < word_level("purchased") < word_level("utilised") <= word_level("zymurgical")


def test_harder_words_and_longer_sentences_score_higher():
    texts = ["We start soon.", "We commence imminently.", "We commence imminently, notwithstanding prior objections."]
    assert sorted(texts, key=sentence_level) == texts


@pytest.mark.parametrize(
    ("text", "expected"),
    {
        "Der Mieter muss die Miete bis zum dritten Werktag zahlen.": False,
        "Le locataire doit payer le loyer avant la fin du mois.": False,
        "Los inquilinos deben pagar el alquiler antes del día cinco.": False,
        "家賃は毎月末までにお支払いください。": False,
        "Equianalgesic buprenorphine conversions are only estimates.": True,
        "Ana Ruiz, Tom Berg, Li Wei": True,
    }.items(),
)
def test_is_english(text, expected):
    assert is_english(text) == expected


def test_grades_and_cefr_share_one_scale():
    assert [level_name(parse_level(level)) for level in (3, "6", " 9", 12, "b1")] == ["A2", "B1", "B2", "C1", "B1"]


@pytest.mark.parametrize("level", ["B3", 0, 13, "", "5.5", "easy"])
def test_unknown_level(level):
    with pytest.raises(PlainerError, match="unknown level"):
        parse_level(level)
