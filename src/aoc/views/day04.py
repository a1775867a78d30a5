"""The word search's matches as strokes, and as text."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, cycle
from typing import NamedTuple

from aoc.grid import Grid
from aoc.views.drawing import counted, styled
from aoc.wordsearch import DIRECTIONS, Cross, Word

type Stroke = tuple[int, int, int, int]  # x and y of one end, then of the other.


class Panel(NamedTuple):
    """One part's matches: a stroke for each word or two for each cross, in four shades."""

    title: str
    shades: list[list[Stroke]]
    by_direction: dict[str, int]


def word_panel(word: str, words: list[Word]) -> Panel:
    """Return part 1's strokes, with a shade for each axis."""
    shades: list[list[Stroke]] = [[], [], [], []]
    shade_of = dict(zip(DIRECTIONS, cycle(shades)))
    reach = len(word) - 1
    for x, y, direction in words:
        dx, dy = DIRECTIONS[direction]
        shade_of[direction].append((x, y, x + dx * reach, y + dy * reach))
    counts = Counter(word.direction for word in words)
    title = f"Part 1: {counted(len(words), 'word')} ({word})"
    return Panel(title, shades, {direction: counts[direction] for direction in DIRECTIONS})


def cross_panel(word: str, crosses: list[Cross]) -> Panel:
    """Return part 2's strokes, shaded so that neighbours differ."""
    shades: list[list[Stroke]] = [[], [], [], []]
    arm = len(word) // 2
    for x, y in crosses:
        shades[(x + 2 * y) % 4] += [(x - arm, y - dy, x + arm, y + dy) for dy in (arm, -arm)]
    return Panel(f"Part 2: {counted(len(crosses), 'cross', 'es')} ({word})", shades, {})


def text(grid: Grid, panels: list[Panel], columns: int | None) -> str:
    """Return each part's dotted grid. One wider than `columns` is cut into strips, not wrapped."""
    strips = -(-grid.width // (columns or grid.width))
    width = -(-grid.width // strips)
    sections = []
    for title, shades, by_direction in panels:
        sections.append(styled(title))
        rows = _dotted_rows(grid, chain(*shades))
        for left in range(0, grid.width, width):
            label = [f"x = {left} to {min(left + width, grid.width) - 1}"] if strips > 1 else []
            sections.append("\n".join(label + [row[left : left + width] for row in rows]))
        if by_direction:
            names = "".join(f"{direction:>7}" for direction in by_direction)
            counts = "".join(f"{count:>7}" for count in by_direction.values())
            sections.append(f"Direction{names}\nWords    {counts}")
    return "\n\n".join(sections)


def _dotted_rows(grid: Grid, strokes: Iterable[Stroke]) -> list[str]:
    """Return the rows with a dot for each cell that no stroke runs through."""
    cells, width = b"".join(grid.rows), grid.width
    shown = bytearray(b"." * len(cells))
    for x1, y1, x2, y2 in strokes:
        # With the rows end to end, a stroke is a slice.
        first, last = y1 * width + x1, y2 * width + x2
        if first > last:
            first, last = last, first
        stroke = slice(first, last + 1, (last - first) // abs(x2 - x1 or y2 - y1))
        shown[stroke] = cells[stroke]
    return [shown[start : start + width].decode() for start in range(0, len(cells), width)]
