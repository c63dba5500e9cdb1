"""The small words that carry a sentence's logic, and those that carry nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from plainer.text.english.parser import Parse, Word, span_of
from plainer.text.spans import Span


def _set(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_CUES = {
    "negation": "not, no, never, none, nothing, nobody, neither, nor, without, fail to, failure to, no one",
    "prohibition": "must not, shall not, not allow to, not permit to, prohibit from, forbid to, forbid from",
    "inability": "can not, could not, unable to, not able to, not be able to",
    "duty": "must, shall, have to, need to, required to, obliged to, obligated to",
    "advice": "should, ought to",
    "possibility": "may, might, can, could, able to, allowed to, permitted to, entitled to, have the right to, "
    "perhaps, possibly, maybe, potentially, conceivably, possible that, conceivable that",
    "hypothesis": "would",
    "condition": "if, whether, provided that, providing that, as long as, so long as, on condition that, "
    "on the condition that, in the event that, in the event of, in case, in case of",
    "exception": "unless, except, excluding, other than, apart from, save for, with the exception of, but not, "
    "this do not apply",
    "circumstance": "when, where, whenever, wherever",
    "restriction": "only, solely, exclusively",
    "choice": "or",
}
_CUE_PHRASES = sorted(
    ((phrase.split(), kind) for kind, listed in _CUES.items() for phrase in listed.split(", ")),
    key=lambda cue: -len(cue[0]),
)
_FIRST_WORDS = frozenset(parts[0] for parts, _ in _CUE_PHRASES)
CUE_WORDS = frozenset(part for parts, _ in _CUE_PHRASES for part in parts)
_RULE_CUES = ("duty", "prohibition", "advice", "condition", "exception")
_LONG = 50
_STATES = _set("mean include apply entitle deem constitute survive remain govern construe liable")
"""Before these, and in "nothing in this Act shall", "shall" states a fact and sets no duty."""

_BOUNDS = {
    "at least": "at least, no less than, not less than, no fewer than, not fewer than, minimum of, minimum, or more, "
    "or over, or above, or older, or later, or higher, or greater, and over, and above, and older, ≥",
    "at most": "at most, no more than, not more than, up to, maximum of, maximum, within, no later than, "
    "not later than, on or before, or less, or fewer, or under, or below, or younger, or lower, and under, ≤",
    "over": "more than, over, above, exceed, in excess of, greater than, higher than, longer than, older than, "
    "larger than, bigger than, beyond, >",
    "under": "less than, fewer than, under, below, lower than, shorter than, younger than, smaller than, <",
    "about": "about, around, approximately, roughly, circa, estimated, some, ~",
    "almost": "almost, nearly",
}
BOUNDS = {tuple(phrase.split()): kind for kind, listed in _BOUNDS.items() for phrase in listed.split(", ")}
_NUMBERS = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
NUMBER_WORDS = {word: str(value) for value, word in enumerate(f"{_NUMBERS} eighteen nineteen twenty".split(), 2)}

GRAMMAR_WORDS = _set(
    "a an the this that these those such it its itself they them their themselves there which who whom whose what "
    "be have do will to of in on at for by with as from into upon and also both either then so but when where while "
    "'s ' one than how he him his she her himself herself we us our you your i me my any each"
)
"""They come and go as a sentence is rebuilt."""
FILLERS = _set(
    "however although though whereas moreover furthermore additionally indeed actually currently hereby "
    "thereby thus duly situated located respective simply"
)
"""They may go without a replacement."""
GLUE = _set(
    "thing people person something someone happen include apply mean way use make get go take give come put call "
    "true case kind part place time up out here still now other them too work need help let"
)
"""A few may be new, to hold a split or a plainer phrase together."""
CONTRASTS = _set("but however although though whereas nevertheless nonetheless")
WEAK_CONTRASTS = _set("while yet still despite")
HEDGES = _set(
    "likely unlikely probably probable possible seem appear allegedly reportedly apparently suggest tend usually "
    "generally typically often sometimes rarely"
)
PERSONS = {
    pronoun: forms
    for forms in map(_set, ["i me my", "we us our", "you your", "he him his himself", "she her hers herself"])
    for pronoun in forms
}
VERBS_BEFORE = {
    "to": _set(
        "give send go move bring take show pay lead add link join belong hand pass return change limit talk speak "
        "write say explain offer sell lend report carry get come leave keep grow rise fall drop spread stick tie fix "
        "turn agree answer connect lose lower raise cut reduce increase travel open point suggest happen "
        "start begin make"
    ),
    "with": _set(
        "help deal work share agree talk mix fill cover start begin end link meet come live join go check connect "
        "fight treat do make use be have mark finish stay happen change grow play build show find"
    ),
}
"""The plain verbs that these prepositions can follow. "Provide them with it" does not become "give them with it"."""
PROVISOS = _set("provided providing as so on")
"""How the conditions begin that mean "only if"."""


@dataclass(frozen=True)
class Cue:
    kind: str
    words: tuple[Word, ...]

    @property
    def span(self) -> Span:
        return span_of(self.words)


def is_content(word: Word) -> bool:
    is_word = word.text[0].isalnum() or (not word.text.isascii() and word.pos not in ("PUNCT", "SPACE"))
    return is_word and word.lower not in GRAMMAR_WORDS and word.lemma not in GRAMMAR_WORDS


def find_cues(parse: Parse) -> Iterator[Cue]:
    taken = 0
    for word in parse.words:
        if word.index >= taken and (cue := _cue_at(parse, word)):
            taken = cue.words[-1].index + 1
            yield cue


def _is_inverted(parse: Parse, should: Word) -> bool:
    """Tells "Should it rain, we stop" from "Should we stop?" and from the list item "should be signed"."""
    subjects = ("PRON", "DET", "NOUN", "PROPN", "ADJ") if should.index == 0 else ("PRON", "DET")
    return not parse.text.endswith("?") and any(word.pos in subjects for word in parse.words[should.index + 1 :][:1])


def same_cues(cue: Cue) -> list[str]:
    """The cues that can take this one's place. Those for "only" and "except" differ in where they may stand."""
    return [] if cue.kind in ("", "restriction", "exception") else _CUES[cue.kind].split(", ")


def _cue_at(parse: Parse, word: Word) -> Cue | None:
    following = parse.words[word.index + 1 : word.index + 4]
    is_saving = any(other.lower == "nothing" for other in parse.words[max(0, word.index - 8) : word.index])
    if word.lower == "shall" and (is_saving or any(other.lemma in _STATES for other in following)):
        return Cue("", (word,))
    if word.lower == "not" and following and following[0].lower == "only":
        return Cue("", (word, following[0]))
    if word.lower == "should" and _is_inverted(parse, word):
        return Cue("condition", (word,))
    if (
        word.lower == "provided"
        and parse.words[word.index - 1].text in ",;"
        and following
        and following[0].pos != "ADP"
    ):
        return Cue("condition", (word,))
    if word.lower in _FIRST_WORDS or word.lemma in _FIRST_WORDS:
        for parts, kind in _CUE_PHRASES:
            run = parse.words[word.index : word.index + len(parts)]
            if len(run) == len(parts) and all(part in (w.lower, w.lemma) for part, w in zip(parts, run, strict=True)):
                return None if word.pos in ("PROPN", "NOUN") and word.lower in ("may", "can") else Cue(kind, run)
    return None


def is_delicate(parse: Parse) -> bool:
    """A rule, a hedged claim or a long sentence: here a rewrite errs most often, and an error costs most."""
    return len(parse.words) > _LONG or any(
        cue.kind in _RULE_CUES or cue.words[0].lower == "may" for cue in find_cues(parse)
    )


def ties_back(sentence: Sequence[Word]) -> bool:
    """Whether a sentence hangs on the one before: "This applies if …", "The tenant must then …"."""
    return sentence[0].lower in ("this", "that", "these") or any(word.lower == "then" for word in sentence[:6])
