"""Changes that may pass the meaning check, but are not worth their risk."""

import re
from collections.abc import Iterator

from plainer.analysis.meaning import Error
from plainer.rewrite.plan import Plan
from plainer.rewrite.salvage import find_changes
from plainer.text.edits import Edit
from plainer.text.english.cues import is_content
from plainer.text.english.parser import Parse, Word

_JOINTS = frozenset(",;:—–") | {"and", "but", "because"}
_VERBS = ("VBZ", "VBP", "VBD", "MD", "VB")
_OPENERS = frozenset({"that", "which", "who", "whether", "between", "by"})
_RESUMES_AFTER_LIST = re.compile(r",[^,]{0,12}\b(?:that|which|who|is|are|shall|must|may|will)\b|[;:]")


def needless_risks(plan: Plan, rewrite: Parse) -> Iterator[Error]:
    has_split = rewrite.words and rewrite.words[-1].sentence > 0
    for change in find_changes(plan.text, rewrite.text):
        old, new = plan.parse.within(change.source), rewrite.within(change.rewrite)
        changed = {word.lemma for word in old} ^ {word.lemma for word in new}
        splits = any(word.text == "." for word in new) and change.rewrite.end < len(rewrite.text)
        is_wanted = changed and any(map(change.source.overlaps, (*plan.hints, *plan.banned)))
        rewords = any(word.lemma in changed and is_content(word) for word in (*old, *new))
        rebuilds = has_split and not plan.is_delicate and any(word.pos in ("PRON", "AUX") for word in (*old, *new))
        if not (is_wanted or rewords or rebuilds or splits):
            yield Error("churn", "a change makes nothing easier", change.source, change.rewrite)
        elif plan.is_delicate and splits and not _is_clean_cut(plan.parse, change):
            yield Error("churn", "a split is not between two clauses", change.source, change.rewrite)
        elif plan.is_delicate and not splits and _count_pronouns(new) > _count_pronouns(old):
            yield Error("churn", "a clause is rebuilt without need", change.source, change.rewrite)


def _count_pronouns(words: list[Word]) -> int:
    return sum(word.pos == "PRON" for word in words)


def _is_clean_cut(source: Parse, change: Edit) -> bool:
    """Judged by the words around the cut, since the tree of a long sentence is often wrong."""
    near = [w for w in source.words if change.source.start - 1 <= w.span.end and w.span.start <= change.source.end + 1]
    joint = next((word for word in near if word.lower in _JOINTS), None)
    if joint is None or source.text.count("(", 0, joint.span.start) > source.text.count(")", 0, joint.span.start):
        return False
    before, after = source.words[: joint.index], source.words[joint.index + 1 : joint.index + 9]
    first_verb = next((word.index for word in before if word.tag in _VERBS), None)
    if first_verb is None or not after:
        return False
    rest = source.text[joint.span.end :]
    if joint.lower in (";", "because", "but") or after[0].lower in ("because", "so", "but", "provided"):
        return after[0].lower != "not"
    if after[0].lower in ("including", "such"):  # an aside may only be cut off if the sentence never comes back from it
        return not _RESUMES_AFTER_LIST.search(rest)
    if after[0].lower in ("which", "thereby", "thus", "as") or after[0].tag == "VBG":
        return "," not in rest
    # After an "and", the next clause could belong to any clause or pair that is still open.
    is_open = any(word.lower in _OPENERS for word in before[first_verb:])
    opens_clause = any(word.tag in _VERBS for word in after)
    return opens_clause and not is_open and "and" in (joint.lower, after[0].lower)
