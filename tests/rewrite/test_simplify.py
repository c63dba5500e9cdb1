"""The whole path, with the shipped model."""

import re
from pathlib import Path

import pytest

import plainer
from plainer.text.spans import splice

NOTICE = (Path(__file__).parents[2] / "examples" / "notice.md").read_text("utf-8")


def simplified(text, level="A2", **options):
    result = plainer.simplify(text, level, **options)
    assert splice(text, [(edit.source, edit.rewrite.of(result.rewrite)) for edit in result.edits]) == result.rewrite
    return result.rewrite


def test_a_document_gets_easier_and_keeps_its_facts_and_form():
    result = plainer.simplify(NOTICE, "A2")
    assert result.after.grade < result.before.grade - 2
    assert result.after.level < result.before.level
    assert not re.search("commence|approximately|prior to|In the event|furnish|remit", result.rewrite)
    for kept in (
        "# Notice to residents\n",
        "3 March",
        "Mill Lane",
        "£25",
        "[the request form](https://example.org/help)",
    ):
        assert kept in result.rewrite
    assert re.search(r"\*\*(start|begin)\*\*", result.rewrite)
    assert max(map(len, result.rewrite.splitlines())) <= max(map(len, NOTICE.splitlines()))


@pytest.mark.parametrize(
    ("source", "must_hold"),
    [
        ("It is conceivable that the supplier falsified the records.", r"conceivable|possible|may|might|could|[Mm]aybe|[Pp]erhaps"),
        ("The guests included Ana Ruiz, Tom Berg, Li Wei and Sam Okoro.", r"Ana Ruiz.*Tom Berg.*Li Wei.*Sam Okoro"),
        ("The train derailed outside the depot.", r"derailed|off the tracks"),
        ("The eel sinks to the bottom to digest its meal and await the next.", r"^(?!.*sinks.*sinks).*wait"),
        ("Operators SHALL log each access and MAY archive the logs.", r"SHALL .*MAY "),
        ("You may disclose the data to advisers, provided that they are bound by secrecy.", r"(may|can) .*(if|provided|as long as)"),
        ('"Confidential Information" means data. The Recipient shall protect Confidential Information.', r"(Confidential Information.*){2}"),
        ('"premises" means the flat. You must vacate the premises.', r"(premises.*){2}"),
        ("Seek care if the reading falls below 90 mg/dL.", r"if .*(below|under|less than) 90 mg/dL"),
        ("Cookies shall be tagged as secure.", r"^Cookies (shall|must) be "),
        ("Applicants must:\n\n- furnish proof of residence;\n", r"must:\n\n- (give|show|provide) proof.*;\n"),
        ("Except as stated in subsection (b), the fee shall be remitted annually.", r"[Ee]xcept .*subsection \(b\)"),
        ("{% include note.html %}\n\nPlants utilise CO<sub>2</sub>.[^1]\n", r"^\{% include note.html %\}\n\nPlants use CO<sub>2</sub>.\[\^1\]\n"),
        ("We will call you on Monday.", r"^We will call you on Monday\.$"),
        ('The mayor said, "We will commence imminently," and subsequently departed.', r'"We will commence imminently'),
        ('Stop here. "Fees" are listed below.', r'^[^"]*"Fees"[^"]*$'),
        ("Señor Núñez will commence at ~5 {approx}.", r"Señor Núñez will (start|begin) at ~5 \{approx\}\."),
        ("Der Mieter muss die Miete pünktlich zahlen.", r"^Der Mieter muss die Miete pünktlich zahlen\.$"),
    ],
)  # fmt: skip
def test_what_must_survive(source, must_hold):
    assert re.search(must_hold, simplified(source), re.DOTALL)


def test_code_and_link_targets_stay():
    source = "- one\n- two\n\nCall `utilise()` to utilise [the form](https://example.org/utilise).\n"
    assert simplified(source, "B1") == source.replace("to utilise", "to use")


def test_a_sentence_of_a_hundred_words_is_simplified_whole():
    source = (
        "In the event that the Tenant fails to remit the Rent within 14 days of the due date, the Landlord may terminate "
        "this Agreement by written notice, and the Tenant shall thereupon vacate the Property, remove all personal "
        "possessions, return all keys to the Agent and reimburse the Landlord for any reasonable costs incurred in "
        "recovering possession, provided that the Landlord has previously notified the Tenant of the arrears in "
        "accordance with clause 12, and provided further that nothing in this clause shall prevent the Tenant from "
        "commencing proceedings in the County Court in order to obtain additional time to pay."
    )
    result = plainer.simplify(source, "A2")
    assert result.after.grade < result.before.grade
    assert all(
        fact in result.rewrite for fact in ("14 days", "keys", "Agent", "clause 12", "County Court", "time to pay")
    )


def test_a_sentence_past_the_limit_is_kept_and_reported():
    source = "We commence " + "and continue " * 250 + "today."
    result = plainer.simplify(source)
    assert result.rewrite == source
    assert "limit of 400 words" in result.sentences[0].stayed_hard


@pytest.mark.parametrize(
    ("source", "avoid", "expected"),
    [
        ("Work will commence in May. It COMMENCED late.", "commence", r"Work will (start|begin) in May\. It (started|began) late\."),
        ("Purchase a ticket. You can purchase one online.", "purchase", r"Buy a ticket\. You can buy one online\."),
        ("The lawful owner pays a separate fee.", "rate", r"The lawful owner pays a separate fee\."),
        ("Prior to the visit, go to the desk. No prior booking is needed.", "prior to", r"Before the visit, go to the desk\. No prior booking is needed\."),
        ("It is a big house.", "big", r"It is a large house\."),
        ("See [how to purchase it](a.html).", "purchase", r"See \[how to buy it\]\(a\.html\)\."),
    ],
)  # fmt: skip
def test_avoid(source, avoid, expected):
    result = plainer.simplify(source, "C2", avoid=[avoid])
    assert re.fullmatch(expected, result.rewrite)
    assert not result.unmet


@pytest.mark.parametrize(
    ("source", "avoid"),
    [
        ("Bill paid for lunch.", "bill"),
        ("The dog is big.", "be"),
        ("Say the word purchase.", "purchase"),
        ("# We buy\n", "buy"),
    ],
)
def test_a_limit_that_cannot_be_met_is_listed(source, avoid):
    result = plainer.simplify(source, "C2", avoid=[avoid])
    assert (result.rewrite, len(result.unmet)) == (source, 1)


def test_an_avoided_word_that_stays_keeps_its_capitals():
    result = plainer.simplify("The NHS will commence work.", avoid=["NHS"])
    assert re.fullmatch(r"The NHS will (start|begin) work\.", result.rewrite)
    assert len(result.unmet) == 1


def test_vocabulary_knows_a_name_from_a_word_in_capitals():
    text = '# The Elastic Cat\n\nTom sat. "Enzymes sat." The cat is ELASTIC.\n'
    unmet = plainer.simplify(text, "C2", vocabulary=["the", "cat", "sit", "be"]).unmet
    assert [item.word for item in unmet] == ["Elastic", "Enzymes", "ELASTIC"]


def test_vocabulary():
    words = ["the", "dog", "eat", "food", "in"]
    assert (
        simplified("The hound devoured the provisions in Leeds.", "B1", vocabulary=words)
        == "The dog ate the food in Leeds."
    )
    result = plainer.simplify("The hound devoured the enzyme.", vocabulary=words)
    assert result.rewrite == "The dog ate the enzyme."
    assert [unmet.word for unmet in result.unmet] == ["enzyme"]


def test_keep():
    result = simplified("Plants utilise photosynthesis to manufacture sugar.", "B1", keep=["photosynthesis"])
    assert re.fullmatch(r"Plants use photosynthesis to (make|produce) sugar\.", result)
    assert "utilise" in simplified("Plants utilise light to manufacture sugar.", keep=["utilised"])


def test_alternatives_differ():
    source = "The committee, which convenes annually, will subsequently evaluate numerous substantial proposals."
    [sentence] = plainer.simplify(source, "A2", alternatives=3).sentences
    assert sentence.alternatives[0] == sentence.rewrite
    assert 2 <= len(set(sentence.alternatives)) == len(sentence.alternatives) <= 3


def test_many_texts_get_the_rewrites_that_each_gets_alone():
    texts = [" ".join(paragraph.split()) for paragraph in NOTICE.split("\n\n")]
    assert [result.rewrite for result in plainer.simplify_all(texts, "A2")] == [simplified(text) for text in texts]
