"""Mistakes in the word search. Most are other patterns, or the same search on a reshaped grid."""

import re
from itertools import permutations

from aoc.facts import CROSS, EXAMPLE_GRID, MAX_EXPLAINED_CELLS, WORD
from aoc.grid import EMPTY, Grid
from aoc.mistakes.table import Table, Ways
from aoc.readers import read_grid
from aoc.wordsearch import WordSearch, cross_patterns, word_patterns

TABLE = Table[WordSearch](reread=lambda puzzle, text: puzzle._replace(grid=read_grid(text)))
COVERAGE = f"Diagnosis covers {WORD} and {CROSS}, on grids of up to {MAX_EXPLAINED_CELLS:,} cells."

WORDS = word_patterns(WORD)
CROSSES = cross_patterns(CROSS)
PATTERNS = {1: list(WORDS.values()), 2: CROSSES}
REACH = len(WORD) - 1
STAR = "S..S..S\n.A.A.A.\n..MMM..\nSAMXMAS\n..MMM..\n.A.A.A.\nS..S..S\n"


def covers(puzzle: WordSearch, part: int) -> bool:
    """Return whether the table applies to this part of this puzzle."""
    usual_word = puzzle.word == WORD if part == 1 else puzzle.cross == CROSS
    return usual_word and puzzle.grid.area <= MAX_EXPLAINED_CELLS


@TABLE.add(
    "negative-index",
    "An index of -1 reads the far edge instead of failing, so matches wrap around the left and "
    "top: test that x and y are at least 0 before you index.",
    {1: "XSAM\n", 2: ".SM\nA..\n.SM\n"},
)
def negative_index(puzzle: WordSearch, part: int) -> int:
    grid = puzzle.grid
    rows = [row[-REACH:] + row for row in grid.rows[-REACH:] + grid.rows]
    return _count_framed(rows, min(REACH, grid.width), min(REACH, grid.height), grid, part)


@TABLE.add(
    "row-wrap",
    "The rows are joined into one string, so matches run off one side and on at the other: "
    "test the column as well as the index.",
    {1: "..XM\nAS..\n", 2: ".M.\nS.A\n.M.\nS..\n"},
)
def row_wrap(puzzle: WordSearch, part: int) -> int:
    grid, width = puzzle.grid, puzzle.grid.width
    outside = EMPTY * (REACH * width + REACH)
    joined = outside + b"".join(grid.rows) + outside
    rows = [joined[y * width : (y + 1) * width + 2 * REACH] for y in range(grid.height + 2 * REACH)]
    return _count_framed(rows, REACH, REACH, grid, part)


@TABLE.add(
    "overlaps-missed",
    "Each line is scanned once for XMAS or SAMX, going on after a match, which misses words that "
    "share a letter: search for each on its own, or use a lookahead.",
    {1: "XMASAMX\n"},
)
def overlaps_missed(puzzle: WordSearch, part: int) -> int:
    # With a gap after each row, every line of the grid lies in one strided slice.
    joined, stride = EMPTY.join(puzzle.grid.rows), puzzle.grid.width + 1
    steps = (1, stride - 1, stride, stride + 1)
    lines = EMPTY.join(joined[start::step] for step in steps for start in range(step))
    return len(re.findall(b"XMAS|SAMX", lines))


@TABLE.add(
    "one-per-x",
    "At most one word is counted for each X: look for a break, an early return, any() or a set "
    "of starting cells.",
    {1: "SAMXMAS\n"},
)
def one_per_x(puzzle: WordSearch, part: int) -> int:
    return len(set().union(*puzzle.grid.find(PATTERNS[1])))


@TABLE.add(
    "directions-missed",
    "The search leaves out {}: check that it has all eight directions.",
    {1: STAR},
)
def directions_missed(puzzle: WordSearch, part: int) -> Ways:
    return {
        "the diagonals": _count_going(puzzle, "E W S N"),
        "the rising diagonal (NE and SW)": _count_going(puzzle, "E W S N SE NW"),
        "the falling diagonal (SE and NW)": _count_going(puzzle, "E W S N NE SW"),
        "backward words (W, N, NW and NE)": _count_going(puzzle, "E S SE SW"),
        "backward words (W, N, NW and SW)": _count_going(puzzle, "E S SE NE"),
    }


@TABLE.add(
    "diagonal-twice",
    "The {} diagonal is counted twice and the other never: check the signs of your offsets, or "
    "how you mirror the grid.",
    {1: "X...\n.M..\n..A.\n...S\n"},
)
def diagonal_twice(puzzle: WordSearch, part: int) -> Ways:
    return {
        "falling (SE and NW)": _count_going(puzzle, "E W S N SE NW SE NW"),
        "rising (NE and SW)": _count_going(puzzle, "E W S N NE SW NE SW"),
    }


@TABLE.add(
    "counted-twice",
    "Both XMAS and SAMX are sought in all eight directions, which finds each word from both "
    "ends: keep one spelling, or four directions.",
    {1: "XMAS\n"},
)
def counted_twice(puzzle: WordSearch, part: int) -> int:
    return 2 * puzzle.answer(1)


@TABLE.add(
    "mam-sas",
    "Any two M and two S in the corners are accepted, even MAM across SAS: test that each "
    "diagonal has one M and one S.",
    {2: "M.S\n.A.\nS.M\n"},
)
def mam_sas(puzzle: WordSearch, part: int) -> int:
    cells = [(0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)]
    spellings = {("A", *corners) for corners in permutations("MMSS")}
    return puzzle.grid.count([dict(zip(cells, letters, strict=True)) for letters in spellings])


@TABLE.add(
    "plus-shapes",
    "Upright crosses (+) are counted too, {}: only the two diagonals make a cross.",
    {2: ".M.\nMAS\n.S.\n"},
)
def plus_shapes(puzzle: WordSearch, part: int) -> Ways:
    found = puzzle.grid.find(CROSSES + cross_patterns(CROSS, arms=("E", "S")))
    return {"added on": sum(map(len, found)), "once for each A": len(set().union(*found))}


TABLE.add_mix_ups(lambda puzzle, part: TABLE.reread(puzzle, EXAMPLE_GRID).answer(part))


def _count_framed(rows: list[bytes], left: int, top: int, grid: Grid, part: int) -> int:
    """Return the count in rows that frame the grid with what a program reads off its edges."""
    # No match is sought from the frame, so it loses the letter that matches are sought from.
    anchor = PATTERNS[part][0][0, 0].encode()
    rows = [row.replace(anchor, EMPTY) for row in rows]
    for y, row in enumerate(grid.rows, top):
        rows[y] = rows[y][:left] + row + rows[y][left + grid.width :]
    return Grid(rows).count(PATTERNS[part])


def _count_going(puzzle: WordSearch, directions: str) -> int:
    """Return the count of a program that looks in these directions."""
    return puzzle.grid.count([WORDS[direction] for direction in directions.split()])
