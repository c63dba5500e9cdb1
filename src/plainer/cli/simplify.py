"""`plainer simplify`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

import plainer
from plainer.cli import common, review
from plainer.documents.files import read_file
from plainer.errors import PlainerError
from plainer.text.levels import parse_level


def simplify(
    file: common.File = None,
    level: Annotated[str, typer.Option(help="The reader: A2, B1, B2, or a school grade from 1 to 12.")] = "B1",
    avoid: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Never use this word or phrase. Repeatable.")
    ] = None,
    keep: Annotated[list[str] | None, typer.Option(metavar="WORD", help="Never change this term. Repeatable.")] = None,
    vocabulary: Annotated[Path | None, typer.Option(help="Use only this file's words, with names and numbers.")] = None,
    diff: Annotated[
        bool, typer.Option("--diff", help="Print the changes. With -o, the document is written too.")
    ] = False,
    alternatives: Annotated[
        int, typer.Option(min=0, max=3, help="List up to this many rewrites of each sentence.")
    ] = 0,
    output: common.Output = None,
    in_place: Annotated[bool, typer.Option("--in-place", help="Overwrite FILE with the result.")] = False,
    lines: common.Lines = False,
    as_json: common.Json = False,
    format: common.FormatOption = None,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Report only the limits that were not met.")] = False,
) -> int:
    """Rewrite a document for a reader, keeping its facts and its formatting."""
    parse_level(level)
    if diff and as_json:
        raise PlainerError("--diff and --json are two forms of the same output. Choose one.")
    if in_place and (file in (None, Path("-")) or output or as_json):
        raise PlainerError("--in-place needs a FILE, and goes with neither -o nor --json.")
    common.refuse_to_overwrite(file, output, "Name another file, or use --in-place.")
    common.refuse_to_overwrite(vocabulary, output, "Name another file.")
    output = file if in_place else output
    source = common.read_input(file, lines, format, output)
    listed = read_file(vocabulary).text if vocabulary else None

    from plainer.analysis.limits import word_list

    console = Console(stderr=True, soft_wrap=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=console, transient=True, disable=quiet or not console.is_terminal) as bar:
        task = bar.add_task("Simplifying", total=None)
        results = plainer.simplify_all(
            source.items,
            level,
            avoid=avoid or (),
            keep=keep or (),
            vocabulary=None if listed is None else word_list(listed),
            alternatives=alternatives,
            format=source.format,
            progress=lambda done, total: bar.update(task, completed=done, total=total),
        )

    if as_json:
        common.emit(common.json_lines(results), output)
    elif output or not diff:
        ending = source.line_end if lines else ""
        common.emit(source.file.encoded("".join(result.rewrite + ending for result in results)), output)
    if diff:
        review.print_changes(Console(soft_wrap=True), source, results)
    elif alternatives and not as_json:
        review.print_changes(console, source, results)
    if not quiet:
        review.print_summary(console, source, results)
    review.print_unmet(console, source, results)
    return int(any(result.unmet for result in results))
