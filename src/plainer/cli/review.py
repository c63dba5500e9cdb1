"""What a person reads about a rewrite. The user's text is always `Text`, never Rich markup."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from plainer.cli.common import Input
from plainer.text.edits import find_edits
from plainer.text.levels import level_name

if TYPE_CHECKING:
    from plainer.analysis.readability import Readability
    from plainer.rewrite.results import Rewrite, SentenceResult

_EXCERPT = 60


def _sentences(source: Input, results: Sequence["Rewrite"]) -> list[tuple[str, "SentenceResult"]]:
    return [(source.place(item, s.line), s) for item, result in enumerate(results) for s in result.sentences]


def print_changes(console: Console, source: Input, results: Sequence["Rewrite"]) -> None:
    for place, sentence in _sentences(source, results):
        if sentence.rewrite == sentence.source:
            continue
        old, new = Text(sentence.source), Text(sentence.rewrite)
        for edit in find_edits(sentence.source, sentence.rewrite):
            old.stylize("red", *edit.source)
            new.stylize("green", *edit.rewrite)
        console.print(
            Text(f"{place}: {level_name(sentence.level_before)} -> {level_name(sentence.level_after)}", "bold")
        )
        console.print(Text("- ") + old, Text("+ ") + new, sep="\n")
        for label, notes in (("or", sentence.alternatives[1:]), ("review", sentence.review)):
            for note in notes:
                console.print(Text(f"  {label}: {note}", "yellow"))
        console.print()


def print_summary(console: Console, source: Input, results: Sequence["Rewrite"]) -> None:
    sentences = _sentences(source, results)
    for item, result in enumerate(results):
        for line in dict.fromkeys(result.foreign_lines):
            console.print(Text(f"{source.place(item, line)}: not English, so left alone"))
    for place, sentence in sentences:
        if sentence.stayed_hard:
            excerpt = sentence.rewrite[:_EXCERPT] + "…" * (len(sentence.rewrite) > _EXCERPT)
            console.print(
                Text(f"{place}: still {level_name(sentence.level_after)}: {excerpt} ({sentence.stayed_hard})")
            )
        if sentence.review:
            console.print(Text(f"{place}: review: {'; '.join(sentence.review)}", "yellow"))
    changed = sum(sentence.rewrite != sentence.source for _, sentence in sentences)
    hard = sum(bool(sentence.stayed_hard) for _, sentence in sentences)
    before, after = _overall([result.before for result in results]), _overall([result.after for result in results])
    total = sum(result.before.sentences for result in results)
    console.print(
        Text(f"Level {before} -> {after}. Changed {changed} of {total} sentences; {hard} stayed hard.", "bold")
    )


def _overall(parts: Sequence["Readability"]) -> str:
    from plainer.analysis.readability import combined

    whole = combined(parts)
    return f"{whole.cefr} ({whole.level:.1f}, grade {whole.grade:.1f})"


def print_unmet(console: Console, source: Input, results: Sequence["Rewrite"]) -> None:
    for item, result in enumerate(results):
        for unmet in result.unmet:
            console.print(
                Text(f"{source.place(item, unmet.line)}: could not replace “{unmet.word}”: {unmet.reason}", "red")
            )
