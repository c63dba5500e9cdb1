"""Steers the decoder, word by word, so that it says all of the source and nothing else.

Each word of the output must copy a word of the source, replace one in a known way, or be glue. When one does not, or
the model doubts it, the output goes back to the last place where it agreed with the source, and the source's next word
is dictated. The model carries on from there, so the result is still one fluent text.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from plainer.analysis.limits import Terms
from plainer.models.decoding import Correction
from plainer.rewrite.plan import Plan
from plainer.rewrite.prompts import Prompt
from plainer.rewrite.units import OPTIONAL, WORD, Option, find_options, find_units
from plainer.text.english.cues import CONTRASTS, GLUE, PERSONS
from plainer.text.english.words import article_for, lemmas, stems
from plainer.text.spans import Span


class Tolerance(NamedTuple):
    """The most doubt, in nats, that each kind of new word may carry."""

    replacement: float
    glue: float
    split: float


CAUTIOUS, BOLD = Tolerance(1.2, 0.8, 2.5), Tolerance(3.0, 3.0, 4.5)
_LAST_RESORT = 7.0
"""The tolerance for replacing a word that the user has banned."""
_MAX_REFUSALS, _MAX_GLUE = 8, 12
_ARTICLE = re.compile(r"\ban? $", re.IGNORECASE)


class _State(NamedTuple):
    """How things stand after a word of the output."""

    end: int = 0
    owed: frozenset[int] = frozenset()
    last: int = -1
    """The unit that was said most recently."""
    spare: frozenset[str] = frozenset()
    """The other words of the replacement in hand."""
    glue: int = 0
    """Words since the last unit."""
    has_split: bool = False
    agrees: bool = True
    """Whether the source's next characters could follow."""


class CoverageGuide:
    def __init__(self, plan: Plan, prompt: Prompt, soft_bans: Collection[Span]) -> None:
        self._plan, self._prompt = plan, prompt
        self._tolerance = CAUTIOUS if plan.is_delicate else BOLD
        self._units = find_units(plan, prompt)
        self._options = find_options(plan, self._units)
        self._persons = {PERSONS[unit.text] for unit in self._units if unit.text in PERSONS}
        self._soft_bans, self._bans = set(soft_bans), Terms(span.of(plan.text) for span in plan.banned)
        self._states = [_State(owed=frozenset(i for i, unit in enumerate(self._units) if unit.is_required))]
        self._in_order, self._refusals = plan.in_order, 0
        self._second_choice = -1
        """Where a word was refused. What comes in its place is bound to surprise the model."""

    def __call__(self, text: str, surprise: float, at_end: bool) -> Correction | None:
        for word in WORD.finditer(text, self._states[-1].end):
            if correction := self._hear(text[: word.end()], word.start(), surprise):
                return correction
        return self._go_back(len(text) - 1) if at_end and self._states[-1].owed else None

    def _hear(self, text: str, start: int, surprise: float) -> Correction | None:
        word, state = text[start:].lower(), self._states[-1]
        if (refused := self._refused_from(text, start)) is not None:
            return self._refuse(refused)
        state = state._replace(end=len(text), has_split=state.has_split or ". " in text[state.end :])
        if passed := self._in_passing(state, word):
            self._states.append(passed)
            return None
        option, is_glue = self._reading(state, word)
        if option and not option.words and (span := self._units[option.first].span) in self._soft_bans:
            self._soft_bans.remove(span)  # once only: our own bans give way to meaning
            return Correction(start)
        if option and self._may_say(option, word, surprise):
            self._states.append(self._having_said(state, option, word))
        elif is_glue and self._may_add(state, 0 if start == self._second_choice else surprise):
            self._states.append(state._replace(glue=state.glue + 1, agrees=False))
        else:
            return (option and self._put_back(text, start, option)) or self._go_back(start)
        return None

    def _refused_from(self, text: str, start: int) -> int | None:
        """Where the text's last words begin to name a new person or to break the user's limits, if they do."""
        if self._refusals >= _MAX_REFUSALS:
            return None
        if (word := text[start:].lower()) in PERSONS and PERSONS[word] not in self._persons:
            return start
        offset = text.rfind(" ", 0, max(0, len(text) - 100)) + 1
        tail = text[offset:]
        for span in self._plan.goal.limits.violations(tail):
            is_source_word = any(lemmas(unit.text) & lemmas(span.of(tail).split()[0]) for unit in self._units)
            if span.end == len(tail) and (not is_source_word or any(map(span.overlaps, self._bans.find(tail)))):
                return offset + span.start
        return None

    def _in_passing(self, state: _State, word: str) -> _State | None:
        """The state after a word that needs no judging: the source's next small word, or the rest of a replacement."""
        following = self._units[state.last + 1 : state.last + 2]
        if not (state.glue or state.has_split) and any(u.text == word and not u.is_required for u in following):
            return state._replace(last=state.last + 1, agrees=self._is_in_order(state.owed, state.last + 1))
        spare = lemmas(word) & state.spare
        return state._replace(spare=state.spare - spare, agrees=False) if spare else None

    def _reading(self, state: _State, word: str) -> tuple[Option | None, bool]:
        """Which of the units still owed the word says, and whether it could be glue instead."""
        options = [option for stem in stems(word) for option in self._options.get(stem, ())]
        owed = [option for option in options if state.owed.intersection(range(option.first, option.last + 1))]
        upcoming = self._upcoming(state)
        fitting = [option for option in owed if option.first <= upcoming <= option.last]
        is_glue = bool(lemmas(word) & OPTIONAL) or word in CONTRASTS or (state.has_split and len(owed) < len(options))
        if not (fitting or is_glue or self._in_order):
            fitting = [option for option in owed if option.first > state.last] or owed
        best = min(fitting, key=lambda o: (bool(o.words), max(o.first, upcoming), o.doubt, -o.last), default=None)
        return best, is_glue or bool(lemmas(word) & GLUE)

    def _may_say(self, option: Option, word: str, surprise: float) -> bool:
        original = self._units[option.first].text
        if not option.words and (word == original or self._plan.is_delicate):
            return bool(lemmas(word) & lemmas(original))  # "publicly" is no safer as "public" than as any other word
        is_banned = self._is_banned(option.first, option.last)
        return surprise + option.doubt <= (_LAST_RESORT if is_banned else self._tolerance.replacement)

    def _may_add(self, state: _State, surprise: float) -> bool:
        upcoming, limit = self._upcoming(state), self._tolerance.split if state.has_split else self._tolerance.glue
        return state.glue < _MAX_GLUE and (surprise <= limit or self._is_banned(upcoming, upcoming))

    def _having_said(self, state: _State, option: Option, word: str) -> _State:
        owed, spare = state.owed.difference(range(option.first, option.last + 1)), option.words - stems(word)
        following = self._units[option.last + 1 : option.last + 2]
        # A replacement may take another preposition than the source's, so the model must write that itself.
        may_go_on = word == self._units[option.last].text or all(u.is_required or u.text == "the" for u in following)
        agrees = may_go_on and not spare and self._is_in_order(owed, option.last)
        return _State(state.end, owed, option.last, spare, agrees=agrees)

    def _refuse(self, offset: int) -> Correction:
        self._refusals, self._second_choice = self._refusals + 1, offset
        self._states = [state for state in self._states if state.end <= offset]
        return Correction(offset)

    def _put_back(self, text: str, start: int, option: Option) -> Correction | None:
        """Write the source's word in place of a doubtful one of the same form, which saves what came before it."""
        unit, state = self._units[option.first], self._states[-1]
        same_form = (hint.split()[0] for hint in self._plan.hints.get(unit.span, ()))
        if option.first != option.last or text[start:].lower() not in same_form:
            return None
        dictated = unit.text
        if article := _ARTICLE.search(text, max(0, start - 4), start):
            start, dictated = article.start(), f"{article_for(dictated)} {dictated}"
        dictated = dictated.capitalize() if text[start].isupper() else dictated
        self._states.append(
            self._having_said(state._replace(end=start + len(dictated)), Option(*option[:2]), unit.text)
        )
        return Correction(start, dictated)

    def _go_back(self, refused_at: int) -> Correction:
        place = max(index for index, state in enumerate(self._states) if state.agrees)
        state = self._states[place]
        target = min(state.owed, default=len(self._units))
        if self._refusals < _MAX_REFUSALS and self._is_banned(state.last + 1, target):
            return self._refuse(refused_at)
        # A new order that came to nothing is not tried twice.
        self._in_order |= not self._is_in_order(self._states[-1].owed, self._states[-1].last)
        start = self._units[state.last].span.end if state.last >= 0 else 0
        dictated = self._prompt.excerpt(
            Span(start, self._units[target].span.end if state.owed else len(self._plan.text))
        )
        self._states[place + 1 :] = [_State(state.end + len(dictated), state.owed - {target}, target)]
        return Correction(state.end, dictated, ends=not state.owed)

    def _upcoming(self, state: _State) -> int:
        return min((index for index in state.owed if index > state.last), default=len(self._units))

    def _is_in_order(self, owed: frozenset[int], last: int) -> bool:
        return owed == {index for index in self._states[0].owed if index > last}

    def _is_banned(self, first: int, last: int) -> bool:
        return any(unit.span.overlaps(ban) for unit in self._units[first : last + 1] for ban in self._plan.banned)
