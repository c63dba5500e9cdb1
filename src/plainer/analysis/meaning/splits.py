"""A split may cut the source's tree only where both parts are still true on their own.

"The mill, which burned down, …" may be cut at its comma. "Mills that burn down …" may not, and nor may "She says that
it rained and they left", whose second half would stop being her claim.
"""

from collections.abc import Iterator

from plainer.analysis.meaning.comparison import Comparison, Error, Side
from plainer.text.english.cues import is_delicate
from plainer.text.english.parser import Parse, Word

_SET_OFF = frozenset(",;:—–(") | {"-", "--"}
_JOINTS = frozenset(";:—–") | {"so", "but", "and", "-"}
_ASIDES = ("relcl", "acl", "appos", "advcl", "prep", "parataxis", "dep", "advmod", "amod", "npadvmod")
_LOOSE_MARKS = frozenset({"because", "since", "although", "though", "while", "whereas", "so", "but"})


def split_errors(comparison: Comparison) -> Iterator[Error]:
    source, rewrite = comparison.source, comparison.rewrite
    if rewrite.words[-1].sentence <= source.words[-1].sentence:
        return
    # Plain narrative survives a loose cut, unless it reports a claim or limits something.
    is_strict = is_delicate(source.parse) or bool(source.all_cues("negation", "restriction", "hypothesis"))
    conditions = {cue.words[0].sentence for cue in rewrite.all_cues("condition", "exception")}
    provisos = {number for number in conditions if number and rewrite.parse.sentence(number)[0].lower == "this"}
    for word in source.content:
        path = _up_to_a_kept_word(source, word)
        if not is_strict and not any(step.relation in ("conj", "ccomp") for step in path[:-1]):
            continue
        here, there = (_homes(source, end) for end in (word, path[-1]))
        is_cut = here and there and not here & (there | provisos)
        if is_cut and not any(_may_be_cut(source, step) for step in path[:-1]):
            copy = max((*source.links[word.index], *source.links[path[-1].index]), key=lambda copy: copy.index)
            opening = rewrite.parse.sentence(copy.sentence)[0]
            yield Error("meaning", f"the split parts “{word.text}” from “{path[-1].text}”", rewrite=opening.span)


def _homes(source: Side, word: Word) -> set[int]:
    return {copy.sentence for copy in source.links[word.index]}


def _up_to_a_kept_word(source: Side, word: Word) -> list[Word]:
    path = [word]
    while path[-1].relation != "ROOT" and (len(path) == 1 or not _is_anchor(source, path[-1])):
        path.append(source.words[path[-1].head])
    return path


def _is_anchor(source: Side, word: Word) -> bool:
    return bool(source.links[word.index]) and (word in source.content or word.pos in ("VERB", "AUX"))


def _may_be_cut(source: Side, word: Word) -> bool:
    parse, head = source.parse, source.words[word.head]
    if word.relation == "conj":
        return _is_free_conjunct(source, word)
    if word.relation in ("nsubj", "nsubjpass"):  # it went with an aside, and a pronoun took its place
        if any(not _is_set_off(parse, clause) for clause in parse.children(word, "relcl", "acl")):
            return False
        return any(_is_set_off(parse, aside) for owner in (word, head) for aside in parse.children(owner, *_ASIDES))
    if word.relation == "ccomp":  # how the parser shows the first of two clauses with only a mark between them
        return word.index < head.index and any(w.lower in _JOINTS for w in source.words[word.index : head.index])
    if word.relation == "advcl" and any(w.lower in _LOOSE_MARKS for w in parse.children(word, "mark", "advmod")):
        return _is_main(parse, head)
    is_kind = head.relation == "attr" and any(w.lower in ("a", "an") for w in parse.children(head, "det"))
    if word.relation == "relcl" and is_kind and _is_main(parse, source.words[head.head]):  # "It is a town that …"
        return True
    is_bare_phrase = word.relation in ("prep", "advmod", "npadvmod") and word.lower not in (
        "including",
        "as",
        "with",
        "due",
    )
    return word.relation in _ASIDES and not is_bare_phrase and _is_set_off(parse, word)


def _is_free_conjunct(source: Side, word: Word) -> bool:
    """Whether it stands at the top of the sentence, or takes along a copy of the verb that it hangs from."""
    first = word
    while first.relation == "conj":
        first = source.words[first.head]
    if first.pos in ("VERB", "AUX") and word.pos in ("VERB", "AUX") and _is_main(source.parse, first):
        return True
    if first.relation == "attr":  # "It is a port and the capital"
        return _is_main(source.parse, source.words[first.head])
    verb = source.words[first.head]
    while verb.pos not in ("VERB", "AUX") and verb.relation != "ROOT":
        verb = source.words[verb.head]
    is_subject = first.relation in ("nsubj", "nsubjpass")
    return (
        verb != first
        and not is_subject
        and _is_main(source.parse, verb)
        and _homes(source, word) <= _homes(source, verb)
    )


def _is_main(parse: Parse, verb: Word) -> bool:
    while verb.relation == "conj":
        verb = parse.words[verb.head]
    return verb.relation == "ROOT" or (verb.relation == "ccomp" and verb.index < verb.head)


def _is_set_off(parse: Parse, word: Word) -> bool:
    """Whether a mark parts the word's phrase from its head."""
    phrase = [other.index for other in parse.subtree(word) if other.pos != "PUNCT"] or [word.index]
    edge = min(phrase) - 1 if word.head < word.index else max(phrase) + 1
    return 0 <= edge < len(parse.words) and parse.words[edge].text in _SET_OFF
