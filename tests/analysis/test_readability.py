import math

import pytest

import plainer


def test_textbook_grade_ignores_punctuation():
    for text in (
        "Residents, visitors, and employees must register immediately.",
        "Residents visitors and employees must register immediately",
    ):
        report = plainer.check(text)
        assert (report.words, report.sentences, report.syllables) == (7, 1, 19)
        assert report.grade == pytest.approx(19.17, abs=0.005)


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("Stop. Look left. Wait. Then cross the road.", 4),
        ("Dr. Lee paid the fee of $3.50 for the new form.", 1),
        ("# What to bring\n- a pen\n- a photo\n- the form\n", 4),
        ("How to apply\nSend us the form.", 2),
        ("Enter your user_id here.", 1),
        ("```\nonly code\n```", 0),
    ],
)
def test_sentence_counts(text, sentences):
    report = plainer.check(text)
    assert report.sentences == sentences
    assert math.isfinite(report.grade)
    assert 1 <= report.level <= 6


def test_hard_sentences_and_words_have_their_lines():
    text = "We are open.\n\nNotwithstanding any prior arrangement with the office, the deposit\nis forfeited upon termination.\n"
    report = plainer.check(text, "B1")
    assert [sentence.line for sentence in report.hard_sentences] == [3]
    assert {(3, "Notwithstanding"), (4, "forfeited")} <= {(word.line, word.word) for word in report.hard_words}
    assert not report.passed
    assert plainer.check(text, "C2").passed


def test_other_languages_are_not_counted():
    report = plainer.check("We are open.\n\nDer Mieter muss die Miete bis zum dritten Werktag zahlen.\n")
    assert (report.sentences, report.foreign_lines) == (1, (3,))
