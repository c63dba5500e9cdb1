"""Negations, duties, permissions and conditions: each must survive, and still govern the same words."""

from collections.abc import Iterator

from plainer.analysis.meaning.comparison import Comparison, Error, Side
from plainer.analysis.meaning.facts import bound_words
from plainer.text.english.cues import PROVISOS, Cue, ties_back
from plainer.text.english.parser import Word

_ERROR_KINDS = {
    "negation": "negation",
    "prohibition": "negation",
    "inability": "negation",
    "duty": "modality",
    "advice": "modality",
    "possibility": "modality",
    "hypothesis": "modality",
    "condition": "condition",
    "circumstance": "condition",
    "exception": "condition",
    "restriction": "condition",
    "choice": "meaning",
}
_CLAUSE_OPENERS, _FINITE = ("but", "because", "which", "so"), ("VBZ", "VBD", "MD")
_LIMITING = ("condition", "circumstance", "exception")


def logic_errors(comparison: Comparison) -> Iterator[Error]:
    source, rewrite = comparison.source, comparison.rewrite
    old, new = _own_cues(source), _own_cues(rewrite)
    for cue in old:
        said, kind = cue.span.of(source.text), _ERROR_KINDS[cue.kind]
        if cue.kind == "choice" and _joins_a_doublet(source, cue):
            continue
        if cue.kind == "circumstance" and not _sets_a_rule(source, cue):
            continue
        twins = _twins(rewrite, cue)
        if not twins or not all(_is_governed(source.links[word.index], twins) for word in _scope(source, cue)):
            yield Error(kind, f"“{said}” is lost, or no longer governs the same words", source=cue.span)
        elif cue.kind in _LIMITING and not _still_limits(comparison, cue, twins):
            yield Error(kind, f"“{said}” is cut off from what it limits", source=cue.span)
    for cue in new:
        twins = _twins(source, cue)
        origins = [origin for word in _next_word(rewrite, cue) for origin in rewrite.links[word.index]]
        if cue.kind == "circumstance" or (cue.kind == "choice" and twins):  # "a, b or c" may be regrouped
            continue
        if cue.kind in _LIMITING and twins and _twins(rewrite, cue).index(cue) >= len(twins):
            yield Error("repetition", f"“{cue.span.of(rewrite.text)}” is said twice", rewrite=cue.span)
        if twins and all(twin.words[0].text.isupper() for twin in twins) and cue.words[0].text.islower():
            yield Error(
                "modality", f"the keyword “{cue.span.of(rewrite.text)}” has lost its capitals", rewrite=cue.span
            )
        if cue.kind == "restriction" and _spells_out_a_proviso(comparison, cue):
            continue
        if not twins or not _is_governed(origins, twins) or _is_stray(source, origins, cue, twins):
            yield Error(_ERROR_KINDS[cue.kind], f"“{cue.span.of(rewrite.text)}” is new here", rewrite=cue.span)


def _own_cues(side: Side) -> list[Cue]:
    in_bound = bound_words(side.parse)
    return [cue for cue in side.cues if cue.words[0].index not in in_bound]


def _twins(side: Side, cue: Cue) -> list[Cue]:
    """The cues of the other text that could stand for this one. In a rule, "where" and "if" say the same."""
    if cue.kind in ("condition", "circumstance"):
        return side.all_cues("condition", "circumstance")
    return side.all_cues(cue.kind)


def _sets_a_rule(side: Side, cue: Cue) -> bool:
    """ "When a tenant leaves" is a condition. "When she left" and "the town where" are not."""
    verb = _head(side, cue)
    return verb.relation == "advcl" and all(
        word.tag != "VBD" for word in [verb, *side.parse.children(verb, "aux", "auxpass")]
    )


def _next_word(side: Side, cue: Cue) -> list[Word]:
    last = cue.words[-1]
    after = (word for word in side.content if word.index > last.index and word.sentence == last.sentence)
    return [word for word in after if side.links[word.index] and (word.pos != "ADV" or last.tag != "MD")][:1]


def _head(side: Side, cue: Cue) -> Word:
    """The verb or other word that the cue belongs to."""
    last = cue.words[-1]
    return last if last.relation == "ROOT" else side.words[last.head]


def _scope(side: Side, cue: Cue) -> list[Word]:
    """The word after a cue, and the verbs joined to its own that have no cue or subject of theirs."""
    scope, head = _next_word(side, cue), _head(side, cue)
    if cue.kind in ("restriction", "choice"):
        return scope
    joined = side.parse.conjuncts(head)[1:] if head.index > cue.words[0].index else []
    if cue.kind in _LIMITING:
        return scope + joined
    if _ERROR_KINDS[cue.kind] == "modality":  # in a long list the tree is often wrong, but a bare verb is a sure sign
        joined += [word for word in side.content if word.tag == "VB" and word.relation in ("conj", "ROOT", "dep")]
    later_cues = [other.words[0].index for other in side.cues if other.words[0].index > cue.words[-1].index]
    end = min((index for index in later_cues if side.words[index].tag == "MD"), default=len(side.words))
    return scope + [
        word
        for word in joined
        if cue.words[0].index < word.index < end
        and word.sentence == head.sentence
        and not side.parse.children(word, "nsubj", "nsubjpass", "aux", "auxpass")
        and not any(link.lower == "but" for link in side.words[cue.words[0].index : word.index])
    ]


def _is_governed(words: list[Word], cues: list[Cue]) -> bool:
    firsts = [cue.words[0] for cue in cues]
    return not words or any(c.sentence == w.sentence and c.index <= w.index for c in firsts for w in words)


def _is_stray(source: Side, origins: list[Word], cue: Cue, twins: list[Cue]) -> bool:
    """A negation has jumped to a later clause, which the source's negation did not reach."""
    if _ERROR_KINDS[cue.kind] != "negation" or not origins:
        return False
    ends = [twin.words[-1].index for twin in twins]
    gaps = [source.words[end + 3 : origin.index] for end in ends for origin in origins if end < origin.index]
    return all(any(word.lower in _CLAUSE_OPENERS or word.tag in _FINITE for word in gap) for gap in gaps)


def _joins_a_doublet(source: Side, cue: Cue) -> bool:
    """ "alter or modify" became one word."""
    before = [word for word in source.content if word.index < cue.words[0].index][-1:]
    return any(set(source.links[a.index]) & set(source.links[b.index]) for a in before for b in _next_word(source, cue))


def _spells_out_a_proviso(comparison: Comparison, only: Cue) -> bool:
    """Whether "provided that" or its like became "only if"."""
    is_only_if = comparison.rewrite.text.startswith(" if ", only.span.end)
    return is_only_if and any(cue.words[0].lower in PROVISOS for cue in comparison.source.all_cues("condition"))


def _still_limits(comparison: Comparison, cue: Cue, twins: list[Cue]) -> bool:
    source, rewrite = comparison.source, comparison.rewrite
    anchors = {copy.sentence for word in _next_word(source, cue) for copy in source.links[word.index]}
    homes = {twin.words[0].sentence for twin in twins if not anchors or twin.words[0].sentence in anchors}
    tied = {number for number in range(rewrite.words[-1].sentence + 1) if ties_back(rewrite.parse.sentence(number))}
    reach = homes | {earlier for number in tied & homes for earlier in range(number)}
    for number in sorted(tied):
        reach |= {number} if number - 1 in reach else set()
    copies = (source.links[word.index] for word in _limited(source, cue))
    return all(not found or any(copy.sentence in reach for copy in found) for found in copies)


def _limited(source: Side, cue: Cue) -> list[Word]:
    """What a condition limits. A long sentence's tree is often wrong, so the cue's place decides where it can."""
    first, clause = cue.words[0], _head(source, cue)
    main = source.words[clause.head] if clause.index > first.index else clause
    verbs = [word for word in source.words if word.pos in ("VERB", "AUX") and word.relation in ("ROOT", "conj")]
    if first.lower in PROVISOS:
        return [main, *(verb for verb in verbs if verb.index < first.index)]
    if first.index <= 2:
        end = next((word.index for word in source.words if word.text == ";"), len(source.words))
        return [main, *(verb for verb in verbs if verb.index < end)]
    return [main, *(word for word in source.parse.conjuncts(main) if first.index < main.index and word in verbs)]
