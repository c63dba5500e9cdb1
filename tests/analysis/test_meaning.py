import pytest

from plainer.analysis.meaning import find_errors
from plainer.text.english.parser import parse


def kinds(source, rewrite):
    return {error.kind for error in find_errors(parse(source), parse(rewrite))}


WRONG = [
    ("modality", "It is conceivable that the supplier falsified the records.", "The supplier faked the records."),
    ("modality", "The drug probably reduces pain.", "The drug reduces pain."),
    ("modality", "Operators SHALL log each access and MAY archive the logs.", "Operators should log each access and archive the logs."),
    ("modality", "Staff must sign the form and may keep a copy.", "Staff may sign the form and must keep a copy."),
    ("modality", "The owner shall clean the pool and test the water.", "The owner must clean the pool. It tests the water."),
    ("name", "The guests included Ana Ruiz, Tom Berg, Li Wei and Sam Okoro.", "The guests included Ana Ruiz, Tom Berg and Sam Okoro."),
    ("omission", "Bring your passport, a photo and the form.", "Bring your passport and the form."),
    ("meaning", "The train derailed outside the depot.", "The train was halted outside the depot."),
    ("meaning", "The tenant pays the landlord.", "The landlord pays the tenant."),
    ("meaning", "Pay before the visit.", "Pay after the visit."),
    ("meaning", "Send a letter or call the office.", "Send a letter. Call the office."),
    ("meaning", "She says that it rained and they left.", "She says that it rained. They left."),
    ("meaning", "You must report animals that bite.", "You must report animals. They bite."),
    ("omission", "Although it rained, they left.", "It rained, they left."),
    ("omission", "Locate the valve and close it.", "Close the valve."),
    ("repetition", "The eel sinks to the bottom to digest its meal and await the next.", "It sinks to digest its meal. It then sinks to the bottom."),
    ("repetition", "They may alter or amend the plan.", "They may change or change the plan."),
    ("condition", "You may disclose the data to advisers, provided that they are bound by secrecy.", "You may share the data with advisers. They must keep secrets."),
    ("condition", "If it rains, the park closes and the match stops.", "If it rains, the park closes. The match stops."),
    ("condition", "The fee is due unless you cancel.", "The fee is due if you cancel."),
    ("condition", "Only members may vote.", "Members may vote."),
    ("name", "The Recipient shall protect Confidential Information.", "The Recipient must protect secrets."),
    ("name", "Except as stated in subsection (b), the fee is due.", "Except as stated, the fee is due."),
    ("name", 'She said, "We will commence soon."', 'She said, "We will start soon."'),
    ("name", "Run \ufffc to commence.", "Run to start."),
    ("number", "Seek care if the reading falls below 90 mg/dL.", "Get help if the reading is 90 mg/dL."),
    ("number", "Take 5 mg daily.", "Take 5 g daily."),
    ("number", "Wait at least 14 days.", "Wait up to 14 days."),
    ("number", "Adults pay $10 and children pay $5.", "Adults pay $5 and children pay $10."),
    ("invention", "Cookies shall be tagged as secure.", "You must tag cookies as secure."),
    ("invention", "The museum opened in 1990.", "The famous museum opened in 1990."),
    ("negation", "The council will commence repairs.", "The council will not start repairs."),
    ("negation", "Visitors must not feed the birds or touch the nests.", "Visitors must not feed the birds. They must touch the nests."),
    ("negation", "The fee is not refundable, but the deposit is safe.", "The fee is refundable, but the deposit is not safe."),
    ("negation", "You need not attend.", "You must not attend."),
    ("fluency", "furnish proof of residence;", "They give proof of where they live."),
    ("fluency", "The bridge, which opened in 1990, is narrow.", "The bridge is narrow. Which opened in 1990."),
    ("fluency", "It was an enormous task.", "It was an big task."),
    ("fluency", "Pay the fee (see page 2) today.", "Pay the fee (see page 2 today."),
    ("fluency", "We provide them with a map.", "We give them with a map."),
    ("fluency", "The delay was due to heavy rain.", "The delay was because heavy rain."),
    ("condition", "You may copy it and may sell it, provided that you name the author.", "You may copy it. You may sell it, provided that you name the author."),
    ("name", "See clause 12 for the fee.", "See section 12 for the fee."),
    ("reference", "The trains, which are old, run late.", "The trains are old. It runs late."),
]  # fmt: skip

RIGHT = [
    ("If you fail to pay, we will commence proceedings.", "If you do not pay, we will start proceedings."),
    ("The train derailed outside the depot.", "The train came off the tracks outside the depot."),
    ("Tenants shall remit the fee prior to 1 May.", "Tenants must pay the fee before 1 May."),
    ("Approximately 40 people are required to attend.", "About 40 people must attend."),
    ("Keep it for a minimum of five years.", "Keep it for at least 5 years."),
    ("The funds are insufficient.", "The money is not enough."),
    ("The bridge, which opened in 1990, is narrow.", "The bridge opened in 1990. It is narrow."),
    ("The owner shall clean the pool and test the water.", "The owner must clean the pool. The owner must also test the water."),
    ("You may keep the data, provided that it is secure.", "You may keep the data. This applies only if it is secure."),
    ("Should you require help, call us.", "If you need help, call us."),
    ("The novel was written by Ana Ruiz.", "Ana Ruiz wrote the novel."),
    ("They may alter or modify the plan.", "They may change the plan."),
    ("furnish proof of residence;", "give proof of residence;"),
]  # fmt: skip


@pytest.mark.parametrize(("kind", "source", "rewrite"), WRONG)
def test_a_wrong_rewrite_is_named(kind, source, rewrite):
    assert kind in kinds(source, rewrite)


@pytest.mark.parametrize(("source", "rewrite"), RIGHT)
def test_a_right_rewrite_passes(source, rewrite):
    assert find_errors(parse(source), parse(rewrite)) == []
