"""How a sentence and its instructions are written for the model. Training and rewriting share this format:

    A2: Tenants must # remit [ pay | send] the * annual * fee to X1.

"A2" is the style, "#" a word that must go, brackets hold suggestions, stars a span that must stay, and X1 hidden text.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tokenizers import Tokenizer

from plainer.text.spans import ATOM, Span, find, merged, splice

_PLACEHOLDER = re.compile(r"\bX\d+\b")
_CHUNK = re.compile(r"[^\s(“\"‘'—–](?:[^\s—–]*[^\s.,;:!?)”\"’'—–])?")
_RESERVED = re.compile(rf"[\[\]|*#<>{ATOM}]|\bX\d+\b")
_PLAIN_TYPE = str.maketrans("’‘“”\u00a0\u202f\u2009", "''\"\"   ")


@dataclass(frozen=True)
class Request:
    text: str
    style: str
    hints: tuple[tuple[Span, tuple[str, ...]], ...] = ()
    pinned: tuple[Span, ...] = ()
    banned: tuple[Span, ...] = ()
    hidden: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Prompt:
    text: str
    source: str
    hidden_spans: tuple[Span, ...]

    @property
    def hidden(self) -> list[str]:
        return [span.of(self.source) for span in self.hidden_spans]

    def excerpt(self, span: Span) -> str:
        """Part of the source as the model writes it."""
        inside = ((s.shifted(-span.start), f"X{n}") for n, s in enumerate(self.hidden_spans, 1) if span.covers(s))
        return splice(span.of(self.source), inside).translate(_PLAIN_TYPE)

    def conceal(self, rewrite: str) -> str | None:
        """A rewrite as the model should write it, or `None` when it does not keep the hidden text."""
        places: list[Span] = []
        for text in self.hidden:
            copies = find(re.compile(rf"(?<![\w{ATOM}]){re.escape(text)}(?![\w{ATOM}])"), rewrite)
            if (place := next((copy for copy in copies if not any(map(copy.overlaps, places))), None)) is None:
                return None
            places.append(place)
        return splice(rewrite, ((place, f"X{n}") for n, place in enumerate(places, 1))).translate(_PLAIN_TYPE)

    def reveal(self, output: str) -> str | None:
        """The model's output with the hidden text back, or `None` when it made a placeholder up or reordered atoms."""
        numbers = [int(span.of(output)[1:]) - 1 for span in find(_PLACEHOLDER, output)]
        atoms = [number for number, text in enumerate(self.hidden) if ATOM in text]
        if not set(numbers) <= set(range(len(self.hidden))) or [n for n in numbers if n in atoms] != atoms:
            return None
        return _PLACEHOLDER.sub(lambda match: self.hidden[int(match[0][1:]) - 1], self._typeset(output))

    def _typeset(self, output: str) -> str:
        if "“" in self.source:
            output = re.sub(r'(?<![^\s(—])"(?=\S)', "“", output).replace('"', "”")
        if "‘" in self.source:
            output = re.sub(r"(?<![^\s(—“])'", "‘", output)
        return output.replace("'", "’") if "’" in self.source else output


def speller(tokenizer: Tokenizer) -> Callable[[str], bool]:
    """Tells whether the model can write a word back letter for letter."""
    return lambda word: (word.isascii() and word.isalpha()) or tokenizer.decode(tokenizer.encode(word).ids) == word


def write_prompt(request: Request, can_spell: Callable[[str], bool]) -> Prompt:
    text = request.text.translate(_PLAIN_TYPE)
    chunks = [Span(s.start, s.end - 2 * s.of(text).endswith("'s")) for s in find(_CHUNK, text)]
    unspellable = [span for span in chunks if _RESERVED.search(span.of(text)) or not can_spell(span.of(text))]
    whole_words = [chunk for chunk in chunks if any(chunk.overlaps(span) for span in request.hidden)]
    hidden = merged([*request.hidden, *whole_words, *unspellable])
    notes = [(span, f"X{number}") for number, span in enumerate(hidden, 1)]
    pinned = [span for span in merged(request.pinned) if not any(span.overlaps(other) for other in hidden)]
    notes += [(span, f"* {span.of(text)} *") for span in pinned]
    hints = dict(request.hints)
    for span in sorted({*hints, *request.banned}, key=lambda span: (span not in request.banned, span)):
        if not any(span.overlaps(other) for other, _ in notes):
            ban = "# " if span in request.banned else ""
            suggestions = f" [ {' | '.join(hints[span])}]" if hints.get(span) else ""
            notes.append((span, ban + span.of(text) + suggestions))
    return Prompt(f"{request.style}: {splice(text, notes)}", request.text, tuple(hidden))
