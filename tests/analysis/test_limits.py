import pytest

from plainer.analysis.limits import Limits, word_list
from plainer.errors import PlainerError


def broken(text, names=(), **limits):
    return [span.of(text) for span in Limits(**limits).violations(text, names)]


@pytest.mark.parametrize(
    ("avoid", "text", "expected"),
    [
        (
            "commence",
            "Commence. It commenced, COMMENCES, re-commencing.",
            ["Commence", "commenced", "COMMENCES", "commencing"],
        ),
        ("Commenced", "We commence.", ["commence"]),
        ("buy", "She bought the buyer's gift.", ["bought"]),
        ("child", "The children's room", ["children's"]),
        ("utilise", "We utilized it.", ["utilized"]),
        ("geofence", "It is geofenced.", ["geofenced"]),
        ("email", "Send an e-mail or emails.", ["e-mail", "emails"]),
        ("e-mail", "Send an email.", ["email"]),
        ("cafe", "The caf\u00e9 and the ca\u00adfe", ["caf\u00e9", "ca\u00adfe"]),
        ("numb", "I need a number.", []),
        ("rate", "The lawful owner pays a separate fee.", []),
        ("unlawful", "The lawful owner pays a separate fee.", []),
        ("prior to", "Prior to the visit, go to the desk. No prior booking is needed.", ["Prior to"]),
        ("carry out", "They carried out the work.", ["carried out"]),
        ("follow up", "a follow-up visit", ["follow-up"]),
    ],
)
def test_avoid(avoid, text, expected):
    assert broken(text, avoid=[avoid]) == expected


def test_vocabulary_allows_inflections_names_numbers_and_kept_terms():
    limits = {"vocabulary": ["the", "dog", "eat", "food", "in"], "keep": ["kennel"]}
    assert broken("The 2 dogs ate the food in Leeds's kennels.", {"Leeds"}, **limits) == []
    assert broken("Hounds ate the provisions.", **limits) == ["Hounds", "provisions"]


def test_a_word_cannot_be_kept_and_avoided():
    with pytest.raises(PlainerError, match="both kept and avoided"):
        Limits(avoid=["fees"], keep=["late Fee"])


@pytest.mark.parametrize(
    "text",
    [
        "dog\neat\n",
        "Dog, EAT",
        "# pets\r\n\r\ndog;eat\r\n",
        "Unit 1 words\n\nWord,Part of speech\ndog,noun\neat,verb\n",
        'level\tword\nA1\t"dog"\nA1\t"eat"\n',
    ],
)
def test_word_lists_as_people_save_them(text):
    assert word_list(text) == ["dog", "eat"]
