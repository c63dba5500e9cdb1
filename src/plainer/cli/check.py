"""`plainer check`."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

import plainer
from plainer.cli import common
from plainer.text.levels import level_name, parse_level

if TYPE_CHECKING:
    from plainer.analysis.readability import Report


def check(
    file: common.File = None,
    level: Annotated[
        str | None, typer.Option(help="Exit 1 if the text is above this CEFR level or grade (1-12).")
    ] = None,
    output: common.Output = None,
    lines: common.Lines = False,
    as_json: common.Json = False,
    format: common.FormatOption = None,
) -> int:
    """Say how hard a text is, and where."""
    target = "B1" if level is None else level
    parse_level(target)
    common.refuse_to_overwrite(file, output, "Name another file for the report.")
    source = common.read_input(file, lines, format, output)
    reports = [plainer.check(item, target, format=source.format) for item in source.items]
    if as_json:
        common.emit(common.json_lines(reports), output)
    else:
        text = map(_summary, reports) if lines else _in_full(source, reports[0], target.upper(), level is not None)
        common.emit("".join(f"{line}\n" for line in text).encode(), output)
    return int(level is not None and not all(report.passed for report in reports))


def _summary(report: "Report") -> str:
    counts = f"words {report.words}, sentences {report.sentences}, syllables {report.syllables}"
    return f"Level {report.cefr} ({report.level:.1f}), Flesch-Kincaid grade {report.grade:.1f}; {counts}"


def _in_full(source: common.Input, report: "Report", target: str, is_gate: bool) -> Iterator[str]:
    target = f"grade {target}" if target.isdigit() else target
    if report.hard_sentences:
        yield f"Sentences above {target}:"
        yield from (f"{source.place(0, s.line)}: [{level_name(s.level)}] {s.text}" for s in report.hard_sentences)
        yield ""
    if report.hard_words:
        yield f"Words above {target}:"
        for line, words in groupby(report.hard_words, lambda word: word.line):
            yield f"{source.place(0, line)}: " + ", ".join(
                dict.fromkeys(f"{word.word} ({word.level})" for word in words)
            )
        yield ""
    yield from (f"{source.place(0, line)}: not English, so not counted" for line in dict.fromkeys(report.foreign_lines))
    yield _summary(report)
    if is_gate:
        yield f"Passed: the text is within {target}." if report.passed else f"Failed: the text is above {target}."
