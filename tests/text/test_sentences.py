import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainer.text.english.sentences import quotations, sentences
from plainer.text.english.terms import defined_terms


def split(text):
    return [span.of(text) for span in sentences(text)]


@pytest.mark.parametrize(
    "expected",
    [
        ["Stop.", "Look left.", "Wait.", "Then cross the road."],
        ["Dr. Lee paid the fee of $3.50 for the new form."],
        ["See the table.[101 202 303 404 505 606 707 808 909 110]"],
        ["It opens in May.", "It shuts on 1 May.", "Tickets cost more."],
        ["Wait ..", "Then go."],
        ["Write to jo.k.lee@example.org today."],
        ["Sato et al. [2019] found no change."],
        ["Stop here.", '"Fees" are listed below.'],
        ["Use a pen, e.g. Parker.", "It is in Fig. 3 of the guide."],
        ["The café is open 😀.", "It shuts at 5 p.m. on Friday."],
    ],
)
def test_boundaries(expected):
    assert split(" ".join(expected)) == expected


@given(st.text("ab Z.!?\"'()[]1é😀”“…\u00a0", max_size=60) | st.text(max_size=60))
def test_only_space_lies_between_sentences(text):
    position = 0
    for span in sentences(text):
        assert position <= span.start < span.end
        assert not text[position : span.start].strip()
        position = span.end
    assert not text[position:].strip()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('She said, "We will commence soon."', ["We will commence soon"]),
        ("It is ‘the tenant’s duty’ and “a right”.", ["the tenant’s duty", "a right"]),
        ("The tenants' keys and the owner's keys", []),
        ('A 5" nail and a 6" nail', []),
        ("He wrote, “It goes on into the next paragraph.", ["It goes on into the next paragraph"]),
    ],
)
def test_quotations(text, expected):
    assert [span.of(text) for span in quotations(text)] == expected


def test_defined_terms():
    assert defined_terms('"Legal Entity" shall mean a firm, and “premises” means the flat.') == [
        "Legal Entity",
        "premises",
    ]
    assert defined_terms('Acme Ltd (the "Supplier") said "never again".') == ["Supplier"]
