"""Which word of a rewrite answers for which word of its source."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from plainer.text.edits import matches
from plainer.text.english.cues import GRAMMAR_WORDS, Cue, find_cues, is_content
from plainer.text.english.paraphrases import Replacement, known_replacements
from plainer.text.english.parser import Parse, Word
from plainer.text.english.words import lemmas, stems
from plainer.text.spans import Span

_REACH = 24
"""How many words a replacement may stand from the place of what it replaces."""


@dataclass(frozen=True)
class Error:
    """A way in which a rewrite fails its source. At least one of the spans is given."""

    kind: str
    message: str
    source: Span | None = None
    rewrite: Span | None = None


class Side:
    """One of the two texts, with its words' links to the other's."""

    def __init__(self, parse: Parse) -> None:
        self.parse, self.text, self.words = parse, parse.text, parse.words
        self.links: defaultdict[int, list[Word]] = defaultdict(list)
        self.paraphrased: set[int] = set()
        """The words that take part in a known replacement."""
        self._all_cues = list(find_cues(parse))
        in_cue = {word.index for cue in self._all_cues for word in cue.words}
        self.content = [word for word in self.words if is_content(word) and word.index not in in_cue]

    @cached_property
    def cues(self) -> list[Cue]:
        """The cues that no replacement accounts for, as "insufficient" does for the "not" of "not enough"."""
        return [cue for cue in self._all_cues if cue.kind and not all(w.index in self.paraphrased for w in cue.words)]

    def all_cues(self, *kinds: str) -> list[Cue]:
        return [cue for cue in self._all_cues if cue.kind in kinds]

    def unlinked(self) -> list[Word]:
        return [word for word in self.content if not self.links[word.index]]


class Comparison:
    """Links words that are kept in place, then moved, then replaced, then said once for twice or twice for once."""

    def __init__(self, source: Parse, rewrite: Parse, allowed: Sequence[Replacement] = ()) -> None:
        self.source, self.rewrite = Side(source), Side(rewrite)
        self.replaced: list[Replacement] = []
        self._in_place = matches([word.lemma for word in source.words], [word.lemma for word in rewrite.words])
        for old, new in self._in_place:
            self._link([source.words[old]], [rewrite.words[new]])
        self._link_same_words(self.source.unlinked(), self.rewrite.unlinked(), once=True)
        replacements = [*known_replacements(source), *allowed] if self.source.unlinked() else []
        self._link_replacements(replacements, share=False)
        self._link_same_words(self.source.unlinked(), self.rewrite.content)
        self._link_replacements(replacements, share=True)
        self._link_repeats()

    def place_of(self, word: Word) -> int:
        """About where in the rewrite a word of the source would stand."""
        old, new = min(self._in_place, key=lambda pair: abs(pair[0] - word.index), default=(0, 0))
        return new + word.index - old

    def _link(self, old: Sequence[Word], new: Sequence[Word]) -> None:
        for word in old:
            self.source.links[word.index] += new
        for word in new:
            self.rewrite.links[word.index] += old

    def _nearest(self, word: Word, options: Iterable[Word]) -> Word | None:
        return min(options, key=lambda option: abs(option.index - self.place_of(word)), default=None)

    def _link_same_words(self, old: list[Word], new: list[Word], *, once: bool = False) -> None:
        for word in old:
            free = (other for other in new if not (once and self.rewrite.links[other.index]))
            if twin := self._nearest(word, (other for other in free if stems(other.text) & stems(word.text))):
                self._link([word], [twin])

    def _link_replacements(self, replacements: list[Replacement], *, share: bool) -> None:
        """With `share`, one word may answer for a doublet, as "change" does for "alter or modify"."""
        content = {word.index for word in self.source.content}
        for run, replacement in replacements:
            lost = [word for word in run if not self.source.links[word.index] and word.index in content]
            if not lost or (found := self._find(replacement, lost[0], run, share)) is None:
                continue
            self._link([word for word in run if not self.source.links[word.index]], found)
            self.replaced.append((run, replacement))
            self.source.paraphrased.update(word.index for word in run)
            self.rewrite.paraphrased.update(word.index for word in found)

    def _find(self, replacement: str, lost: Word, run: tuple[Word, ...], share: bool) -> list[Word] | None:
        """The words of the rewrite that spell out a replacement."""
        parts = replacement.replace("-", " ").replace("cannot", "can not").split()
        found = []
        for part in [part for part in parts if part not in GRAMMAR_WORDS] or parts:
            options = (
                word
                for word in self.rewrite.words
                if (word.lemma == part or lemmas(word.text) & lemmas(part) or part in stems(word.text))
                and all(_is_near(origin, run, 3 * share) for origin in self.rewrite.links[word.index])
            )
            word = self._nearest(lost, options)
            if word is None or abs(word.index - self.place_of(lost)) > _REACH:
                return None
            found.append(word)
        return found

    def _link_repeats(self) -> None:
        """A split says its subject again, in the source's words or in their replacement."""
        for word in self.rewrite.unlinked():
            same = [other for other in self.source.content if stems(other.text) & stems(word.text)]
            twins = [other for other in self.rewrite.content if other.lemma == word.lemma]
            if origins := same or [origin for twin in twins for origin in self.rewrite.links[twin.index]]:
                self._link(origins, [word])


def _is_near(word: Word, run: Sequence[Word], distance: int) -> bool:
    return run[0].index - distance <= word.index <= run[-1].index + distance
