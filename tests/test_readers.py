import io
import pathlib
from string import ascii_uppercase
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from test_cases import CASES

from aoc.lines import MAX_LINES
from aoc.readers import InputError, read_grid, read_steps

READERS = {"day04": read_grid, "day07": read_steps}
RULE = "Step A must be finished before step B can begin."
PIECES = [
    *"XMASxb.-_* \t,;\n\r#:`~<?0\0\x1b\x85\x9b\u00a0\u2028\ufeffß🎄",
    "```",
    "Day 4",
    "XMAS\n",
]
PIECES += [RULE, RULE + "\n", *RULE.split()]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=20).map("".join)


def outcome(read, source):
    """Return what was read, or the message that refused it."""
    try:
        return dict(read(source))
    except InputError as error:
        return str(error)


@pytest.mark.parametrize("chunk", [1, 2, 3, 7, 50])
def test_chunk_edges_change_nothing(chunk):
    for case in CASES:
        read, text = READERS[case["puzzle"]], case["text"]
        whole = outcome(read, text)
        with patch("aoc.lines.CHUNK", chunk):
            assert outcome(read, text) == outcome(read, io.StringIO(text, newline="")) == whole


@pytest.mark.parametrize("read", READERS.values())
@settings(max_examples=500)
@given(data=st.binary() | TEXTS.map(str.encode))
def test_any_bytes_give_a_result_or_a_short_clean_refusal(read, data):
    result = outcome(read, io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig"))
    if isinstance(result, str):
        assert result.isprintable()
        assert len(result) < 250
    else:
        assert set().union(*result.values()) <= set(ascii_uppercase)


@given(st.data())
def test_an_untidy_grid_is_the_clean_one(data):
    rng = data.draw(st.randoms(use_true_random=True))
    width = rng.randint(1, 6)
    rows = ["".join(rng.choices("XMAS.", k=width)) for _ in range(rng.randint(1, 6))]
    text = rng.choice(["", "\ufeff"]) + rng.choice(["", "# a\n", "Input:\n```\n", "day 04\n"])
    for row in rows:
        cells = [rng.choice(".-_*" if cell == "." else cell + cell.lower()) for cell in row]
        line = rng.choice(["", " ", "\t", "   ", ",", ";", ", "]).join(cells)
        text += rng.choice(["", "  ", "\n"]) + line + rng.choice(["\n", "\r", " \r\n"])
    assert read_grid(text) == read_grid("\n".join(rows))


@pytest.mark.parametrize("end", ["", "\n"])
def test_line_limit_is_exact(end):
    text = "X\n" * (MAX_LINES - 1) + "X"
    assert read_grid(text + end).height == MAX_LINES
    with pytest.raises(InputError, match="1,000,000 lines"):
        read_grid("\n" + text + end)


def test_size_limit_is_exact_and_counts_bytes():
    with patch("aoc.lines.MAX_BYTES", 9):
        assert read_grid("# é\nXMAS").width == 4
        with pytest.raises(InputError, match="limit"):
            read_grid("# éé\nXMAS")


@pytest.mark.parametrize("read", READERS.values())
@pytest.mark.parametrize("source", [b"XMAS", io.BytesIO(b"XMAS"), pathlib.Path("x"), None])
def test_what_is_not_text_is_refused(read, source):
    with pytest.raises(ValueError, match="open text file"):
        read(source)
