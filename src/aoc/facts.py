"""The puzzles' settings and examples, apart from the solvers so that help loads neither.

Both examples are by Eric Wastl, from Advent of Code: 2024 day 4 and 2018 day 7.
"""

WORD = "XMAS"
CROSS = "MAS"
MAX_WORD = 64
MAX_EXPLAINED_CELLS = 250_000

WORKERS = 5
BASE = 60
MAX_BASE = 1_000_000_000


def rules_text(pairs: str) -> str:
    """Return day07 input for pairs of letters: "CA CF" puts C before A and C before F."""
    return "".join(
        f"Step {pair[0]} must be finished before step {pair[1]} can begin.\n"
        for pair in pairs.split()
    )


EXAMPLE_GRID = """\
MMMSXXMASM
MSAMXMSMSA
AMXSXMAAMM
MSAMASMSMX
XMASAMXAMM
XXAMMXXAMA
SMSMSASXSS
SAXAMASAAA
MAMMMXMMMM
MXMXAXMASX
"""
EXAMPLE_RULES = rules_text("CA CF AB AD BE DE FE")
EXAMPLE_WORKERS = 2
EXAMPLE_BASE = 0
