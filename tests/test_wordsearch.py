from unittest.mock import patch

import oracles
import pytest
from generate import realistic_grid
from hypothesis import given, settings
from hypothesis import strategies as st

from aoc.facts import EXAMPLE_GRID
from aoc.readers import read_grid
from aoc.wordsearch import count_crosses, count_words, find_crosses, find_fits, find_words

WORDS = ["XMAS", "MAS", "AA", "AB", "ABA", "ABBA", "AAA", "ABCDEFGHIJK", "NOPQRSTUVWXYZ"]


@st.composite
def searches(draw):
    """Return a word, a cross word, and a rectangle with holes in which both are planted."""
    word = draw(st.sampled_from(WORDS))
    cross = draw(st.sampled_from([word for word in WORDS if len(word) % 2]))
    width, height = draw(st.integers(1, 16)), draw(st.integers(1, 60))
    rng = draw(st.randoms(use_true_random=True))
    cells = {(x, y): rng.choice(word + cross + ".") for x in range(width) for y in range(height)}
    for _ in range(rng.randrange(12)):
        x, y = rng.randrange(width), rng.randrange(height)
        dx, dy = rng.choice(list(oracles.COMPASS.values()))
        cells |= {(x + dx * n, y + dy * n): letter for n, letter in enumerate(word)}
        x, y = rng.randrange(width), rng.randrange(height)
        for dy in 1, -1:
            arm = enumerate(rng.choice([cross, cross[::-1]]), -(len(cross) // 2))
            cells |= {(x + n, y + n * dy): letter for n, letter in arm}
    rows = ["".join(cells[x, y] for x in range(width)) for y in range(height)]
    return "\n".join(rows), word, cross


def assert_like_oracle(text, word, cross):
    grid, cells = read_grid(text), oracles.cells_of(text)
    words, crosses = oracles.words(cells, word), oracles.crosses(cells, cross)
    assert list(grid.items()) == list(cells.items())
    assert len(grid) == len(cells)
    for letters in grid, dict(grid):
        assert find_crosses(letters, cross) == crosses
        assert find_words(letters, word) == words
        assert count_crosses(letters, cross) == len(crosses)
        assert count_words(letters, word) == len(words)


@settings(max_examples=300)
@given(searches(), st.sampled_from([1, 500, 1 << 19]))
def test_search_is_like_the_walk_in_bands_of_any_size(search, band_cells):
    with patch("aoc.grid.BAND_CELLS", band_cells):
        assert_like_oracle(*search)


@pytest.mark.parametrize("band_cells", [1, 1 << 19])
def test_full_size(band_cells):
    with patch("aoc.grid.BAND_CELLS", band_cells):
        assert_like_oracle(realistic_grid(1), "XMAS", "MAS")


def test_longest_words_across_band_edges():
    text = ("A" * 65 + "\n") * 530
    with patch("aoc.grid.BAND_CELLS", 1):
        grid = read_grid(text)
        assert count_crosses(grid, "A" * 63) == 3 * 468
        assert count_words(grid, "A" * 64) == 2 * 530 + 65 * 467 + 2 * 2 * 467


@given(
    searches(), st.dictionaries(st.tuples(*[st.integers(-5, 5)] * 2), st.integers(0, 1), max_size=2)
)
def test_any_pattern_fits_a_grid_as_it_fits_a_dict(search, shape):
    text, word, _ = search
    patterns = [{step: word[index] for step, index in shape.items()} | {(0, 0): word[0]}]
    assert find_fits(read_grid(text), patterns) == find_fits(oracles.cells_of(text), patterns)


def test_example():
    grid = read_grid(EXAMPLE_GRID)
    assert (count_words(grid), count_crosses(grid, "mas")) == (18, 9)
    assert find_words(grid)[0]._asdict() == {"x": 4, "y": 0, "direction": "SE"}
    assert find_crosses(grid)[0]._asdict() == {"x": 2, "y": 1}


@pytest.mark.parametrize("letters", ["XMAS", "xmaS"])
def test_sparse_dict(letters):
    far = 10**30
    grid = {(-x, y): letter for x, letter in enumerate(letters) for y in (0, far)}
    assert find_words(grid) == [(0, 0, "W"), (0, far, "W")]
    assert count_words({}) == count_crosses({}) == 0


@pytest.mark.parametrize("key", [(-1, 0), (0, -1), (2, 0), (0, 2), (1, 0), (0,), "ab", None, 3])
def test_what_is_no_cell_is_no_key(key):
    grid = read_grid("X.\nAS")
    assert key not in grid
    assert grid.get(key) is None


@pytest.mark.parametrize("word", ["", "X", "X" * 65, "XM4S", "XMAß", "X S", None, b"XMAS"])
def test_bad_word(word):
    with pytest.raises(ValueError, match="2 to 64 letters"):
        count_words({}, word)


def test_even_cross():
    with pytest.raises(ValueError, match="odd"):
        count_crosses({}, "XMAS")


@pytest.mark.parametrize("grid", ["XMAS", ["XMAS"], None, {1j: "X"}, {(0, 0, 0): "X"}])
def test_bad_grid(grid):
    with pytest.raises(ValueError, match="read_grid"):
        count_words(grid)
