"""day04: words and crosses in a dict of coordinates.

A pattern is a dict of coordinates too, {(dx, dy): letter}. It fits at a cell when the grid has
each of its letters at that distance from the cell. A word is eight patterns and a cross is four,
so both parts are one search.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from aoc.facts import CROSS, MAX_WORD, WORD
from aoc.grid import Cell, Grid, Pattern

type Letters = Mapping[Cell, str]

FORWARDS = {"E": (1, 0), "SE": (1, 1), "S": (0, 1), "SW": (-1, 1)}  # In reading order.
DIRECTIONS = FORWARDS | {"W": (-1, 0), "NW": (-1, -1), "N": (0, -1), "NE": (1, -1)}


class Word(NamedTuple):
    """A word's first letter, and the way it runs from there."""

    x: int
    y: int
    direction: str


class Cross(NamedTuple):
    """A cross's centre."""

    x: int
    y: int


class WordSearch(NamedTuple):
    """The whole puzzle: an input and its settings."""

    grid: Grid
    word: str = WORD
    cross: str = CROSS

    def answer(self, part: int) -> int:
        """Return the answer to part 1 or 2."""
        if part == 1:
            return count_words(self.grid, self.word)
        return count_crosses(self.grid, self.cross)


def count_words(grid: Letters, word: str = WORD) -> int:
    """Return how often the word stands in a straight line, overlaps included."""
    return count_fits(grid, list(word_patterns(word).values()))


def count_crosses(grid: Letters, word: str = CROSS) -> int:
    """Return how many cells have the word on both diagonals, forwards or backwards."""
    return count_fits(grid, cross_patterns(word))


def find_words(grid: Letters, word: str = WORD) -> list[Word]:
    """Return the words that `count_words` counts, in reading order and then clockwise from E."""
    patterns = word_patterns(word)
    found = zip(patterns, find_fits(grid, list(patterns.values())), strict=True)
    words = [Word(x, y, direction) for direction, cells in found for x, y in cells]
    return sorted(words, key=attrgetter("y", "x"))


def find_crosses(grid: Letters, word: str = CROSS) -> list[Cross]:
    """Return the crosses that `count_crosses` counts, in reading order."""
    crosses = [Cross(x, y) for cells in find_fits(grid, cross_patterns(word)) for x, y in cells]
    return sorted(crosses, key=attrgetter("y", "x"))


def word_patterns(word: str) -> dict[str, Pattern]:
    """Return the word's pattern in each direction. A palindrome's cells count once, forwards."""
    word = checked_word(word)
    directions = FORWARDS if word == word[::-1] else DIRECTIONS
    return {direction: _line(word, direction) for direction in directions}


def cross_patterns(word: str, arms: tuple[str, str] = ("SE", "NE")) -> list[Pattern]:
    """Return each way for the word to lie along both arms, with its middle at (0, 0)."""
    word = checked_cross(word)
    start, spellings = -(len(word) // 2), {word, word[::-1]}
    return [
        _line(first, arms[0], start) | _line(second, arms[1], start)
        for first in spellings
        for second in spellings
    ]


def _line(word: str, direction: str, start: int = 0) -> dict[Cell, str]:
    """Return the word as a straight pattern whose first letter is `start` steps from (0, 0)."""
    dx, dy = DIRECTIONS[direction]
    return {(dx * step, dy * step): letter for step, letter in enumerate(word, start)}


def count_fits(grid: Letters, patterns: Sequence[Pattern]) -> int:
    """Return how often the patterns fit, all together."""
    if isinstance(grid, Grid):
        return grid.count(patterns)
    return sum(map(len, find_fits(grid, patterns)))


def find_fits(grid: Letters, patterns: Sequence[Pattern]) -> list[list[Cell]]:
    """Return for each pattern the cells at which it fits. A pattern has a letter at (0, 0)."""
    if isinstance(grid, Grid):
        return grid.find(patterns)
    try:
        return _walk(grid, patterns)
    except AttributeError, TypeError, ValueError:
        raise ValueError("a grid maps (x, y) to a letter; read_grid makes one from text") from None


def _walk(grid: Letters, patterns: Sequence[Pattern]) -> list[list[Cell]]:
    """Return the fits in any mapping, in either case, trying each pattern where it could start."""
    found: list[list[Cell]] = [[] for _ in patterns]
    starting_at = defaultdict(list)
    for pattern, cells in zip(patterns, found, strict=True):
        rest = [(dx, dy, (c, c.lower())) for (dx, dy), c in pattern.items() if dx or dy]
        for letter in pattern[0, 0], pattern[0, 0].lower():
            starting_at[letter].append((rest, cells))
    for (x, y), letter in grid.items():
        for rest, cells in starting_at[letter]:
            for dx, dy, either_case in rest:
                if grid.get((x + dx, y + dy)) not in either_case:
                    break
            else:
                cells.append((x, y))
    return found


def checked_word(word: str) -> str:
    """Return the word in capitals, or raise ValueError."""
    if isinstance(word, str) and word.isascii() and word.isalpha() and 2 <= len(word) <= MAX_WORD:
        return word.upper()
    raise ValueError(f"a word must be 2 to {MAX_WORD} letters, A to Z")


def checked_cross(word: str) -> str:
    """Return the cross word in capitals, or raise ValueError."""
    word = checked_word(word)
    if len(word) % 2 == 0:
        raise ValueError("a cross word must have an odd length, so that it has a middle")
    return word
