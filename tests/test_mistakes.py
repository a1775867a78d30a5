from functools import cache

import buggy
import oracles
import pytest
from generate import realistic_grid, realistic_rules
from hypothesis import given
from hypothesis import strategies as st

from aoc.facts import EXAMPLE_GRID, EXAMPLE_RULES
from aoc.mistakes import day04, day07
from aoc.mistakes.verdict import judge
from aoc.readers import read_grid, read_steps
from aoc.scheduler import Sleigh
from aoc.wordsearch import WordSearch

SEARCH = WordSearch(read_grid(EXAMPLE_GRID))
SLEIGH = Sleigh(read_steps(EXAMPLE_RULES))
# With one worker neither the order of finishing nor the direction of the rules can matter, and
# from 24 workers on the direction cannot.
SETTINGS = [(workers, base) for workers in (2, 3, 5, 6, 23) for base in (0, 1, 60, 10**9)]
TABLES = [(day04.TABLE, [SEARCH]), (day07.TABLE, [Sleigh({}, *pair) for pair in SETTINGS])]


@pytest.mark.parametrize(
    ("table", "mistake", "puzzles"),
    [
        pytest.param(table, mistake, puzzles, id=f"{mistake.id}-{mistake.part}")
        for table, puzzles in TABLES
        for mistake in table.mistakes
        if mistake.id not in ("other-part", "example-answer")
    ],
)
def test_tiny_input_shows_its_mistake(table, mistake, puzzles):
    for puzzle in puzzles:
        text = mistake.tiny_input(puzzle)
        tiny = table.reread(puzzle, text)
        if table is day04.TABLE:
            right = oracles.solve_day04(text)[mistake.part - 1]
        elif puzzle.base < 10**9:
            right = oracles.solve_day07(text, puzzle.workers, puzzle.base)[mistake.part - 1]
        else:
            right = tiny.answer(mistake.part)
        ways = mistake.ways(tiny)
        if mistake.id == "worker-count":
            del ways[str(puzzle.workers)]  # The right number is among those tried.
        assert ways or (mistake.id == "no-base" and puzzle.base == 0)
        for wrong in ways.values():
            assert wrong != right
            causes = {cause.id: cause for cause in judge(tiny, mistake.part, str(wrong)).causes}
            assert (causes[mistake.id].input, causes[mistake.id].answer) == (text, right)


@cache
def full_size(day, seed):
    if day == 4:
        text = realistic_grid(seed)
        return text, WordSearch(read_grid(text))
    text = realistic_rules(seed)
    return text, Sleigh(read_steps(text))


@pytest.mark.parametrize(
    ("day", "name", "part", "solver"),
    [(4, *bug) for bug in buggy.DAY04] + [(7, *bug) for bug in buggy.DAY07],
    ids=[f"{n}-{bug[0]}" for n, bug in enumerate(buggy.DAY04 + buggy.DAY07)],
)
def test_buggy_solver_is_diagnosed_at_full_size(day, name, part, solver):
    # Some bugs are harmless on most inputs, so take the first on which this one bites.
    for seed in range(200):
        text, puzzle = full_size(day, seed)
        verdict = judge(puzzle, part, str(solver(text)))
        if not verdict.correct:
            break
    assert name in [cause.id for cause in verdict.causes]


@pytest.mark.parametrize(
    ("table", "bugs"), [(day04.TABLE, buggy.DAY04), (day07.TABLE, buggy.DAY07)]
)
def test_every_mistake_has_a_buggy_solver(table, bugs):
    assert {mistake[:2] for mistake in table.mistakes} == {bug[:2] for bug in bugs}


@given(st.integers(1, 7), st.integers(1, 7), st.randoms(use_true_random=True))
def test_day04_mistakes_are_like_the_buggy_solvers_on_any_shape(width, height, rng):
    cells = "".join(rng.choices(["XMAS", "SAMX", *"XMASMAS"], k=width * height))
    text = "\n".join(cells[y * width : (y + 1) * width] for y in range(height))
    puzzle = WordSearch(read_grid(text))
    made = {mistake[:2]: mistake.ways(puzzle).values() for mistake in day04.TABLE.mistakes}
    for name, part, solver in buggy.DAY04:
        assert solver(text) in made[name, part]


@pytest.mark.parametrize("workers", [2, 5, 24])
@pytest.mark.parametrize("base", [0, 60])
def test_one_pass_fails_the_off_by_one_input(workers, base):
    puzzle = SLEIGH._replace(workers=workers, base=base)
    causes = judge(puzzle, 2, str(puzzle.answer(2) + 1)).causes
    cause = next(cause for cause in causes if cause.id == "off-by-one")
    assert buggy.one_pass(cause.input, workers, base) == cause.answer + 1


@pytest.mark.parametrize(
    ("name", "part"),
    [("negative-index", 2), ("row-wrap", 1), ("diagonal-twice", 1), ("mam-sas", 2)],
)
def test_some_mistakes_pass_the_example(name, part):
    (mistake,) = (mistake for mistake in day04.TABLE.mistakes if mistake[:2] == (name, part))
    assert set(mistake.ways(SEARCH).values()) == {SEARCH.answer(part)}


@pytest.mark.parametrize("day", [4, 7])
@pytest.mark.parametrize("part", [1, 2])
def test_unrelated_number_has_no_cause(day, part):
    verdict = judge(full_size(day, 0)[1], part, "31415")
    assert (verdict.correct, verdict.causes) == (False, [])


def test_a_step_may_take_no_time():
    # C 2, then A 0 and F 5 begin; B 1 and D 3 follow A; E 4 follows F.
    causes = judge(SLEIGH._replace(workers=2, base=0), 2, "11").causes
    assert [(cause.id, "too short" in cause.text) for cause in causes] == [("step-duration", True)]


@pytest.mark.parametrize(
    ("workers", "typed", "named"), [(5, "381", "1:"), (1, "253", "3 or more:")]
)
def test_worker_count_says_which(workers, typed, named):
    (cause, *_) = judge(SLEIGH._replace(workers=workers), 2, typed).causes
    assert f"The number of workers is {named}" in cause.text
