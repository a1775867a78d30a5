"""day07: steps that wait for other steps, done by timed workers.

Nothing changes between the seconds in which a job ends, so the simulation jumps from one such
second to the next, and long steps cost no more than short ones. Part 1 is the same simulation
with one worker.
"""

import graphlib
from collections.abc import Collection, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from aoc.facts import BASE, MAX_BASE, WORKERS

type Steps = Mapping[str, Collection[str]]  # Each step, and the steps that it waits for.

PLACE = {step: place for place, step in enumerate("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1)}


class CycleError(ValueError):
    """Steps wait for each other. In `cycle` each is before the next, and the last is the first."""

    def __init__(self, cycle: list[str]) -> None:
        super().__init__(cycle)
        self.cycle = cycle

    def __str__(self) -> str:
        return f"the rules form a cycle, so these steps can never begin: {' -> '.join(self.cycle)}"


class Job(NamedTuple):
    """One step's time with a worker. `ready` is what the worker could choose from, sorted."""

    step: str
    worker: int
    start: int
    end: int
    ready: tuple[str, ...]


class Schedule(NamedTuple):
    """The jobs in the order in which they begin, and the second in which the last one ends."""

    jobs: list[Job]
    seconds: int

    @property
    def order(self) -> str:
        """The steps in the order in which they begin."""
        return "".join(job.step for job in self.jobs)


class Sleigh(NamedTuple):
    """The whole puzzle: an input and its settings."""

    steps: Steps
    workers: int = WORKERS
    base: int = BASE

    def answer(self, part: int) -> str | int:
        """Return the answer to part 1 or 2."""
        return step_order(self.steps) if part == 1 else self.plan().seconds

    def plan(self) -> Schedule:
        """Return part 2's schedule."""
        return schedule(self.steps, workers=self.workers, base=self.base)


def step_order(steps: Steps) -> str:
    """Return the steps one at a time, always the first that is ready. May raise CycleError."""
    return schedule(steps, workers=1).order


def schedule(steps: Steps, *, workers: int = WORKERS, base: int = BASE) -> Schedule:
    """Return who does what when, if a step takes `base` seconds and its place in the alphabet.

    Raises CycleError for a cycle, and ValueError for bad settings or step names.
    """
    if not isinstance(workers, int) or workers < 1:
        raise ValueError("workers must be a whole number, at least 1")
    if not isinstance(base, int) or not 0 <= base <= MAX_BASE:
        raise ValueError(f"base must be a whole number from 0 to {MAX_BASE:,}")
    return simulate(steps, workers, base)


def simulate(steps: Steps, workers: int, base: int) -> Schedule:
    """Return the schedule without checking the settings. A base of -1 makes A take no time."""
    sorter = prepared_sorter(steps)
    idle = list(range(1, min(workers, len(PLACE)) + 1))
    running: list[tuple[int, str, int]] = []
    ready: list[str] = []
    jobs: list[Job] = []
    now = 0
    while True:
        ready += sorter.get_ready()
        ready.sort()
        while ready and idle:
            step, worker = ready[0], heappop(idle)
            end = now + base + PLACE[step]
            jobs.append(Job(step, worker, now, end, tuple(ready)))
            heappush(running, (end, step, worker))
            del ready[0]
        if not running:
            return Schedule(jobs, now)
        # Every job that ends in this second is finished before any step is handed out.
        now = running[0][0]
        while running and running[0][0] == now:
            _, step, worker = heappop(running)
            sorter.done(step)
            heappush(idle, worker)


def critical_path(steps: Steps, plan: Schedule) -> list[Job]:
    """Return back-to-back jobs from second 0 to the end, each held up by the one before it.

    A job began when its last prerequisite ended or, if it was ready by then, when its worker came
    free. Ties go alphabetically.
    """
    path = sorted(job for job in plan.jobs if job.end == plan.seconds)[:1]
    while path and (later := path[0]).start > 0:
        ended = sorted(job for job in plan.jobs if job.end == later.start)
        waited_for = [job for job in ended if job.step in steps.get(later.step, ())]
        same_worker = [job for job in ended if job.worker == later.worker]
        path.insert(0, (waited_for or same_worker)[0])
    return path


def prepared_sorter(steps: Steps) -> graphlib.TopologicalSorter[str]:
    """Return a sorter that hands out steps as they become ready, or raise ValueError."""
    sorter = graphlib.TopologicalSorter[str]()
    try:
        for step, waits_for in steps.items():
            sorter.add(step, *sorted(waits_for))  # Sorted, to name the same cycle on every run.
        named_well = PLACE.keys() >= set(steps).union(*steps.values())
    except AttributeError, TypeError:
        named_well = False
    if not named_well:
        raise ValueError("steps map a letter, A to Z, to those it waits for; see read_steps")
    try:
        sorter.prepare()
    except graphlib.CycleError as error:
        raise CycleError(error.args[1]) from None
    return sorter
