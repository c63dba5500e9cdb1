"""The options, input and output that all commands share."""

import json
import re
import sys
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from plainer.documents.files import TextFile, check_writable, format_of, read_file, write_file
from plainer.errors import PlainerError


class Format(StrEnum):
    text = "text"
    markdown = "markdown"


File = Annotated[
    Path | None, typer.Argument(help="Plain text or Markdown. Standard input if left out.", show_default=False)
]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="Write here, not to standard output.")]
Lines = Annotated[bool, typer.Option("--lines", help="Take each line as one item, and print one line for it.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON Lines, a record an item.")]
FormatOption = Annotated[Format | None, typer.Option("--format", help="If neither the name nor the content tells.")]


@dataclass(frozen=True)
class Input:
    file: TextFile
    items: list[str]
    format: str | None

    @property
    def line_end(self) -> str:
        return match[0] if (match := re.search(r"\r\n?|\n", self.file.text)) else "\n"

    def place(self, item: int, line: int) -> str:
        return f"{self.file.name}:{item + line}"


def read_input(path: Path | None, lines: bool, format: Format | None, output: Path | None) -> Input:
    path = None if path == Path("-") else path
    if output:
        check_writable(output)
    file = read_file(path)
    if lines:
        return Input(file, re.split(r"\r\n?|\n", re.sub(r"(?:\r\n?|\n)\Z", "", file.text)), "line")
    return Input(file, [file.text], format or format_of(path))


def refuse_to_overwrite(source: Path | None, output: Path | None, cure: str) -> None:
    if source and output and source.exists() and output.exists() and source.samefile(output):
        raise PlainerError(f"{output} is the input. {cure}")


def json_lines(records: Iterable[Any]) -> bytes:
    return "".join(json.dumps(asdict(record)) + "\n" for record in records).encode()


def emit(data: bytes, output: Path | None) -> None:
    if output:
        write_file(output, data)
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
