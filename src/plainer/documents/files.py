"""Bytes to text and back, in the encoding that the file came in."""

import codecs
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer

from plainer.errors import PlainerError

MAX_BYTES = 20_000_000
_SUFFIXES = {".txt": "text", ".md": "markdown", ".markdown": "markdown", ".mdx": "markdown"}
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


@dataclass(frozen=True)
class TextFile:
    name: str
    text: str
    encoding: str = "utf_8"
    byte_order_mark: bytes = b""

    def encoded(self, text: str) -> bytes:
        """Other text, saved as this file was."""
        return self.byte_order_mark + text.encode(self.encoding)


def read_file(path: Path | None) -> TextFile:
    """Read a text file, or standard input for `None`."""
    name = "standard input" if path is None else str(path)
    try:
        with sys.stdin.buffer if path is None else path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise PlainerError(f"cannot read {name}: {error.strerror}. Check the path.") from error
    if len(data) > MAX_BYTES:
        raise PlainerError(f"{name} is larger than the limit of {MAX_BYTES // 10**6} MB. Split it into smaller files.")
    return decode(name, data)


def decode(name: str, data: bytes) -> TextFile:
    match = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    if match is None or "\0" in str(match) or data.startswith(b"%PDF-"):
        raise PlainerError(f"{name} is a binary file, not text. Save it as plain text or Markdown in UTF-8.")
    text = str(match)
    if not text.strip():
        raise PlainerError(f"{name} is empty. Give a file with some text in it.")
    encoding = "utf_8" if match.encoding == "ascii" else match.encoding
    if encoding in ("utf_16", "utf_32"):  # these codecs would write this machine's byte order, not the file's
        encoding += "_le" if data.startswith(codecs.BOM_LE) else "_be"
    return TextFile(name, text, encoding, "\ufeff".encode(encoding) if match.bom else b"")


def check_writable(path: Path) -> None:
    """Fail before the work, not after it."""
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise PlainerError(f"cannot write {path}. Name a file in a folder that exists and that you can write to.")


def write_file(path: Path, data: bytes) -> None:
    """Write the file whole or not at all."""
    target = path.resolve()
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_bytes(data)
            return
        partial.touch(mode=0o600 if target.exists() else 0o666)
        partial.write_bytes(data)
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        raise PlainerError(f"cannot write {path}: {error.strerror}. Choose another place with -o.") from error
    finally:
        partial.unlink(missing_ok=True)


def format_of(path: Path | None) -> str | None:
    """The format that a file's name gives, or `None` when its content must tell."""
    return _SUFFIXES.get(path.suffix.lower()) if path else None
