"""An answer as the user typed it -> right, or wrong with a hint and its possible causes."""

import re
from collections import Counter
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from aoc.lines import quote
from aoc.mistakes import day04, day07
from aoc.mistakes.table import Cause
from aoc.scheduler import Sleigh
from aoc.wordsearch import WordSearch


class Verdict(NamedTuple):
    """How one answer fared. `note` says why a wrong answer was not diagnosed."""

    correct: bool
    hint: str | None
    causes: list[Cause]
    note: str | None = None


def judge(puzzle: WordSearch | Sleigh, part: int, typed: str) -> Verdict:
    """Return the verdict on an answer. It does not give the right answer away."""
    right, text = puzzle.answer(part), typed.strip().encode(errors="replace").upper().decode()
    number = re.fullmatch(r"([+-]?)(?:0(?=[0-9]))*+([0-9]+)", text)
    # Twenty digits are already more than any answer, and int() refuses thousands.
    given = int(number[1] + number[2][:20]) if number else text
    if given == right:
        return Verdict(True, None, [])

    if isinstance(right, str):
        hint = _order_hint(text, right)
    elif isinstance(given, int):
        hint = "too high" if given > right else "too low"
    else:
        hint = "not a number"

    if isinstance(puzzle, Sleigh):
        return Verdict(False, hint, day07.TABLE.causes(puzzle, part, given))
    if day04.covers(puzzle, part):
        return Verdict(False, hint, day04.TABLE.causes(puzzle, part, given))
    return Verdict(False, hint, [], day04.COVERAGE)


def _order_hint(given: str, right: str) -> str:
    """Return where the order first differs, and what is missing, repeated or foreign to it."""
    same = sum(takewhile(bool, map(eq, given, right, strict=False)))
    counts = Counter(given)
    hints = [f"first differs at position {same + 1}"]
    if missing := sorted(set(right) - set(given)):
        hints.append(f"missing {' '.join(missing)}")
    if repeated := sorted(step for step in right if counts[step] > 1):
        hints.append(f"repeated {' '.join(repeated)}")
    if foreign := "".join(character for character in counts if character not in right):
        hints.append(f"not steps: {quote(foreign.encode(), limit=30)}")
    return "; ".join(hints)
