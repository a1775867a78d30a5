"""Text -> numbered blocks of whole lines, within the size limits.

Lines travel in blocks so that a reader can check thousands in one call, and as UTF-8 bytes
because bytes methods are fast and treat only ASCII as letters.
"""

import io
from collections.abc import Iterator
from typing import TextIO

MAX_BYTES = 128 << 20
MAX_LINES = 1_000_000
CHUNK = 1 << 17
NOT_UTF8 = (
    "the input is not UTF-8 text. Save it as UTF-8 "
    "(in Windows PowerShell, > writes UTF-16: use Set-Content -Encoding utf8)"
)


class InputError(ValueError):
    """The text is no input for the puzzle. The message has the cause, and the line if any."""


def read_blocks(source: str | TextIO) -> Iterator[tuple[int, list[bytes]]]:
    """Yield (number of the first line, lines), without line ends or no-break spaces."""
    number, size = 1, 0
    unfinished: list[bytes] = []
    for text in _chunks(source):
        data = (text if size else text.removeprefix("\ufeff")).encode(errors="replace")
        size += len(data)
        if size > MAX_BYTES:
            raise InputError(f"the input is over the limit of {MAX_BYTES >> 20} MiB")
        if not text.isascii():
            for space in "\u00a0\u2007\u202f":
                data = data.replace(space.encode(), b" ")
        *lines, rest = data.split(b"\n")
        if number - 1 + len(lines) + bool(rest) > MAX_LINES:
            raise InputError(f"the input is over the limit of {MAX_LINES:,} lines")
        if lines:
            lines[0], unfinished = b"".join([*unfinished, lines[0]]), []
            yield number, lines
            number += len(lines)
        unfinished.append(rest)
    yield number, [b"".join(unfinished)]


def _chunks(source: str | TextIO) -> Iterator[str]:
    """Yield the text in bounded pieces, with CRLF and CR turned into LF."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    start, finished = 0, False
    while not finished:
        text = source[start : start + CHUNK] if isinstance(source, str) else _read(source)
        start += CHUNK
        finished = len(text) < CHUNK  # To read on would ask a terminal for a second Ctrl-D.
        yield newlines.decode(text, final=finished)


def _read(file: TextIO) -> str:
    """Return the file's next chunk, or raise ValueError if it is no text file."""
    try:
        text = file.read(CHUNK) if hasattr(file, "read") else None
    except UnicodeError:
        raise InputError(NOT_UTF8) from None
    if not isinstance(text, str):
        raise ValueError("the input must be a str or an open text file")
    return text


def quote(text: bytes, limit: int = 60) -> str:
    """Return users' text fit for a message: in quotes, cut short, control characters escaped."""
    shown = text[: 4 * limit + 4].decode(errors="replace")
    while len(repr(shown)) > limit:
        shown = shown[:-1]
    return repr(shown) + ("..." if len(shown.encode()) < len(text) else "")
