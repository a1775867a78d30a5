"""Mistakes in the scheduler. Each tiny input shows its mistake for any workers and base."""

from collections.abc import Callable
from operator import attrgetter

from aoc.facts import EXAMPLE_BASE, EXAMPLE_RULES, EXAMPLE_WORKERS, rules_text
from aoc.mistakes.table import Answer, Table, Ways
from aoc.readers import read_steps
from aoc.scheduler import PLACE, Sleigh, prepared_sorter, simulate

TABLE = Table[Sleigh](reread=lambda puzzle, text: puzzle._replace(steps=read_steps(text)))
STEPS = list(PLACE)


def _one_step_too_many(puzzle: Sleigh) -> str:
    """Return rules where one more step is ready than there are workers, so that each counts."""
    *ready, last = STEPS[: puzzle.workers + 2]
    return rules_text(" ".join(step + last for step in ready))


def _hand_over(puzzle: Sleigh) -> str:
    """Return rules where the last worker frees two steps, and the first must start one at once."""
    *ready, shorter, longer = STEPS[: puzzle.workers + 2]
    return rules_text(" ".join([*(step + shorter for step in ready), ready[-1] + longer]))


def _crowded_backwards(puzzle: Sleigh) -> str:
    """Return rules that lack a worker at the start if reversed. Only that changes the time."""
    first, *later, other, last = STEPS[: puzzle.workers + 3]
    return rules_text(" ".join([*(first + step for step in later), other + last]))


@TABLE.add(
    "rules-reversed",
    "Each rule is read backwards: in 'Step C must be finished before step A', it is A that waits.",
    {1: rules_text("BA"), 2: _crowded_backwards},
)
def rules_reversed(puzzle: Sleigh, part: int) -> Answer:
    steps = puzzle.steps
    backwards = {step: {later for later in steps if step in steps[later]} for step in steps}
    return puzzle._replace(steps=backwards).answer(part)


@TABLE.add(
    "all-at-once",
    "All ready steps are taken as one sorted batch: take only the first, then look again at what "
    "is ready.",
    {1: rules_text("AB CD")},
)
def all_at_once(puzzle: Sleigh, part: int) -> str:
    sorter, order = prepared_sorter(puzzle.steps), ""
    while batch := sorted(sorter.get_ready()):
        order += "".join(batch)
        sorter.done(*batch)
    return order


@TABLE.add(
    "queue-order",
    "Ready steps are taken first in, first out: sort all that are ready at each choice, or keep "
    "them in a heap.",
    {1: rules_text("AD BC")},
)
def queue_order(puzzle: Sleigh, part: int) -> str:
    return _order(puzzle, lambda older, newer: older + newer)


@TABLE.add(
    "depth-first",
    "Newly ready steps are taken before older ones, as a stack or recursion does: choose the "
    "first of all that are ready.",
    {1: rules_text("AC BD")},
)
def depth_first(puzzle: Sleigh, part: int) -> str:
    return _order(puzzle, lambda older, newer: newer + older)


@TABLE.add(
    "finish-order",
    "This is the order in which part 2's workers finish: part 1 takes one step at a time.",
    {1: rules_text("BC DE")},
)
def finish_order(puzzle: Sleigh, part: int) -> Ways:
    jobs = puzzle.plan().jobs
    return {
        tie: "".join(job.step for job in sorted(jobs, key=attrgetter("end", tie)))
        for tie in ("step", "worker")
    }


@TABLE.add(
    "no-base",
    "The base is left out of each step's time, with {} workers: look for a setting left over "
    "from the example.",
    {2: rules_text("AB")},
)
def no_base(puzzle: Sleigh, part: int) -> Ways:
    counts = {puzzle.workers, EXAMPLE_WORKERS} if puzzle.base else set()
    return {str(count): simulate(puzzle.steps, count, 0).seconds for count in sorted(counts)}


@TABLE.add(
    "worker-count",
    "The number of workers is {}: check the setting (the example has 2), and the range or list "
    "that holds your workers.",
    {2: _one_step_too_many},
)
def worker_count(puzzle: Sleigh, part: int) -> Ways:
    ways: Ways = {}
    for count in range(1, len(puzzle.steps) + 1):
        plan = simulate(puzzle.steps, count, puzzle.base)
        if all(job.worker < count for job in plan.jobs):  # One is spare, so more change nothing.
            ways[f"{count - 1} or more"] = ways.pop(str(count - 1))
            break
        ways[str(count)] = plan.seconds
    return ways


@TABLE.add(
    "step-duration",
    "Every step is a second too {}: A takes the base + 1, so check the letter arithmetic and "
    "where your countdown stops.",
    {2: rules_text("AB")},
)
def step_duration(puzzle: Sleigh, part: int) -> Ways:
    steps, workers, base = puzzle
    return {
        "short": simulate(steps, workers, base - 1).seconds,
        "long": simulate(steps, workers, base + 1).seconds,
    }


@TABLE.add(
    "off-by-one",
    "The total is one second too {}: usually the last tick is miscounted, or workers are freed "
    "and reassigned in one pass (finish all that end, and only then hand out steps).",
    {2: _hand_over},
)
def off_by_one(puzzle: Sleigh, part: int) -> Ways:
    seconds = puzzle.plan().seconds
    return {"high": seconds + 1, "low": seconds - 1}


def example_answer(puzzle: Sleigh, part: int) -> Ways:
    example = TABLE.reread(puzzle, EXAMPLE_RULES)
    as_published = example._replace(workers=EXAMPLE_WORKERS, base=EXAMPLE_BASE)
    return {"these settings": example.answer(part), "its own": as_published.answer(part)}


TABLE.add_mix_ups(example_answer)


def _order(puzzle: Sleigh, merge: Callable[[list[str], list[str]], list[str]]) -> str:
    """Return the order of a program that merges newly ready steps with the older ones so."""
    sorter, order = prepared_sorter(puzzle.steps), ""
    ready: list[str] = []
    while ready := merge(ready, sorted(sorter.get_ready())):
        order += ready.pop(0)
        sorter.done(order[-1])
    return order
