"""Text -> grid, and text -> steps.

Both readers follow one rule. A line is data, or blank, or one of a few kinds of wrapping that
cannot be taken for data. Any other line is refused, so that nothing is dropped unseen.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from typing import TextIO

from aoc.grid import EMPTY, Grid
from aoc.lines import NOT_UTF8, InputError, quote, read_blocks

__all__ = ["InputError", "read_grid", "read_steps"]

# What a byte is in a grid: a capital, an empty cell, a space, a comma, or "?".
_LETTERS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_KNOWN = _LETTERS + _LETTERS.lower() + b".-_*" + b" \t" + b",;"
_MEANINGS = _LETTERS + _LETTERS + EMPTY * 4 + b"  " + b",," + b"?"
_MARKS = bytes(_MEANINGS[_KNOWN.find(byte)] for byte in range(256))  # -1 finds the "?".
_STEPS = frozenset(_LETTERS.decode())

_WORDING = r"STEP (\S++) MUST BE FINISHED BEFORE STEP (\S++) CAN BEGIN\.?".replace(" ", r"[ \t]++")
_RULE = rf"(?am)^(?:[ \t]*+{_WORDING}[ \t]*+$|.*)"

# These stay uncompiled until needed, which for a clean file is never. A fence's language and
# a heading with a day in it must not hide a first row or rule that was pasted on the same line.
_ROW = rb" *+(?:[A-Z_]{2,}+|[A-Z_](?:(?: *+, *+| ++)[A-Z_])*+)"
_FENCE = rb"(?:`{3,}+|~{3,}+) *+(?:(?![XMASxmas]+$)[A-Za-z][a-z0-9+-]{0,11})?"
_HEADING = rb"(?i)#.*|.*:|[-=* ]*+day *+\d(?!.*(?:must +be +finished|[xmas]{5})).*"
_DOWNLOAD = rb"(?i)please log in|before it unlocks|404 not found|^<(?:!doctype|!--|\?xml|[a-z])"


def read_grid(source: str | TextIO) -> Grid:
    """Return the grid in a str or an open text file, or raise InputError."""
    rows: list[bytes] = []
    first_line: dict[int, int] = {}  # Where each length of row is first seen.
    for start, lines in read_blocks(source):
        found = [line.translate(_MARKS) for line in lines]
        marks = b"".join(found)
        if any(mark in marks for mark in b" ,?"):
            found = list(_untidy_rows(lines, start, started=bool(rows)))
        lengths = list(map(len, found))
        for length in set(lengths) - first_line.keys() - {0}:
            first_line[length] = start + lengths.index(length)
        rows += filter(None, found)
    if not rows:
        raise _empty("rows")
    if len(first_line) > 1:
        counts = Counter(map(len, rows))
        usual = max(counts, key=lambda length: (counts[length], length))
        number, odd = min((line, length) for length, line in first_line.items() if length != usual)
        raise InputError(
            f"line {number}: this row has length {odd}, but others have length {usual}. "
            + ("Was the paste cut off?" if odd < usual else "Did two rows run together?")
        )
    return Grid(rows)


def read_steps(source: str | TextIO) -> dict[str, set[str]]:
    """Return each step and the steps that it waits for, or raise InputError.

    A cycle is found by the scheduler, which raises CycleError.
    """
    steps: defaultdict[str, set[str]] = defaultdict(set)
    known: set[bytes] = set()
    for start, lines in read_blocks(source):
        if steps:  # Past the headings, a line means the same anywhere. A long input repeats itself.
            if known.issuperset(lines):
                continue
            known = set(lines)
        for number, line, (first, then) in zip(count(start), lines, _step_names(lines)):
            if first in _STEPS and then in _STEPS:
                steps[then].add(first)
            elif not _is_wrapping(line, started=bool(steps)):
                raise _refusal(line, number, _why_no_rule)
    if not steps:
        raise _empty("rules")
    return {step: steps[step] for step in sorted(set(steps).union(*steps.values()))}


def _untidy_rows(lines: list[bytes], start: int, *, started: bool) -> Iterator[bytes]:
    """Yield each line's row, which is b"" for a line that is skipped."""
    for number, line in enumerate(lines, start):
        row = _row(line)
        if row:
            started = True
        elif not _is_wrapping(line, started=started):
            raise _refusal(line, number, _why_no_row)
        yield row


def _row(line: bytes) -> bytes:
    """Return the line's cells, or b"" if it is no row."""
    marks = line.translate(_MARKS).strip()
    if b"?" in marks:
        return b""
    row = marks.translate(None, b" ,")
    # Nearly all rows have no separators, or one between every two cells: those need no regex.
    plain = row == marks or (row == marks[::2] and len(marks) % 2)
    return row if plain or re.fullmatch(_ROW, marks) else b""


def _step_names(lines: list[bytes]) -> list[tuple[str, str]]:
    """Return the two names in each line, which are "" if it is not worded like a rule."""
    return re.findall(_RULE, b"\n".join(lines).upper().decode("latin-1"))  # A byte is a character.


def _is_wrapping(line: bytes, *, started: bool) -> bool:
    """Return whether the line is blank, a code fence or, before the data, a heading or comment."""
    line = line.strip()
    return not line or bool(
        re.fullmatch(_FENCE, line) or (not started and re.fullmatch(_HEADING, line))
    )


def _refusal(line: bytes, number: int, why: Callable[[bytes], str]) -> InputError:
    """Return the error for a line that is neither data nor wrapping."""
    opening = line[:200].strip()
    if b"\0" in opening:  # As in UTF-16 without its mark, which decodes as UTF-8.
        cause = f"there is a NUL byte, so {NOT_UTF8}"
    elif re.search(_DOWNLOAD, opening):
        cause = (
            f"the download failed: {quote(opening)} is a web page or the site's reply. "
            "Log in or renew your session cookie, and download the input again"
        )
    else:
        cause = why(line)
    return InputError(f"line {number}: {cause}")


def _why_no_row(line: bytes) -> str:
    """Return what keeps the line from being a row."""
    if any(_step_names([line])[0]):
        return "this is a step rule, not a row of letters. Use day07 for this input"
    marks = line.translate(_MARKS)
    if (index := marks.find(b"?")) >= 0:  # All before it is ASCII, so bytes count columns.
        character = line[index : index + 4].decode(errors="replace")[0]
        cause = f"{character!r} is not a letter A to Z or an empty cell (. - _ *)"
    else:
        index = good.end() if (good := re.match(_ROW, marks)) else marks.find(b",")
        cause = "spaces or one comma may stand only between single cells (an empty cell is .)"
    return f"column {index + 1} of {quote(line)}: {cause}"


def _why_no_rule(line: bytes) -> str:
    """Return what keeps the line from being a rule."""
    for name in _step_names([line])[0]:
        if name and name not in _STEPS:
            return f"a step's name is one letter A to Z, not {quote(name.encode('latin-1'))}"
    if (row := _row(line)) and (line.isupper() or not row.strip(b"XMAS" + EMPTY)):
        return f"{quote(line)} is a row of letters, not a step rule. Use day04 for a grid"
    return f"{quote(line)} is not a rule like 'Step C must be finished before step A can begin.'"


def _empty(missing: str) -> InputError:
    """Return the error for an input with no data."""
    return InputError(f"the input is empty: it has no {missing}. Did a download or paste fail?")
