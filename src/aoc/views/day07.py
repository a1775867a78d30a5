"""The schedule as events, and as text."""

from itertools import pairwise
from textwrap import fill
from typing import NamedTuple

from aoc.scheduler import Job, Schedule, Sleigh, Steps
from aoc.views.drawing import BLUE_BAR, ORANGE_BAR, counted, styled


class Event(NamedTuple):
    """A second in which something changes. `ready` is from before its steps are handed out."""

    second: int
    ready: tuple[str, ...]
    running: list[Job]
    done: list[str]


def events(plan: Schedule) -> list[Event]:
    """Return second 0, and each second in which a job ends."""
    by_end = sorted(plan.jobs, key=lambda job: (job.end, job.step))
    return [
        Event(
            second,
            # A worker has just come free, so if no job begins then no step is ready.
            next((job.ready for job in plan.jobs if job.start == second), ()),
            [job for job in plan.jobs if job.start <= second < job.end],
            [job.step for job in by_end if job.end <= second],
        )
        for second in sorted({0} | {job.end for job in plan.jobs})
    ]


def lanes(plan: Schedule) -> range:
    """Return the workers that do any work. The lowest free number goes first, so none is missed."""
    return range(1, max(job.worker for job in plan.jobs) + 1)


def settings_text(puzzle: Sleigh, plan: Schedule) -> str:
    """Return the settings in words."""
    used = len(lanes(plan))
    workers = counted(puzzle.workers, "worker")
    spare = f" ({used} used)" if used < puzzle.workers else ""
    return f"{workers}{spare}, base {puzzle.base}: A takes {counted(puzzle.base + 1, 'second')}"


def waits_text(steps: Steps) -> str:
    """Return what each step waits for."""
    rows = [f"{step:>4}  {' '.join(sorted(steps[step])) or '-'}" for step in sorted(steps)]
    return "\n".join([styled("Step  Waits for"), *rows])


def order_text(alone: Schedule) -> str:
    """Return part 1: the ready steps at each choice."""
    rows = [f"{n:>6}  {job.step:^5}  {' '.join(job.ready)}" for n, job in enumerate(alone.jobs, 1)]
    return "\n".join([styled(f"Part 1: {alone.order}"), "", styled("Choice  Takes  Ready"), *rows])


def schedule_text(puzzle: Sleigh, plan: Schedule, path: list[Job], columns: int) -> str:
    """Return part 2: the settings, the events, the Gantt chart and the critical path."""
    heading = styled(f"Part 2: {counted(plan.seconds, 'second')}")
    return "\n\n".join(
        [
            f"{heading}\n{fill(settings_text(puzzle, plan), columns)}",
            _event_table(plan, columns),
            _gantt(plan, path, columns),
            _path_table(puzzle.steps, path),
        ]
    )


def _event_table(plan: Schedule, columns: int) -> str:
    """Return each worker's step at each event, with columns as wide as there is room for."""
    workers, left = lanes(plan), max(len("Second"), len(str(plan.seconds)))
    width = max(1, min(4, (columns - left - len(plan.jobs) - 3) // len(workers)))

    def row(first: object, cells: list[str], last: str) -> str:
        return f"{first:>{left}} {''.join(cell.rjust(width) for cell in cells)}  {last}".rstrip()

    if width == 4:
        head = [row("Second", [f"W{worker}" for worker in workers], "Done")]
    else:  # Workers' numbers read downwards.
        tens, ones = ([f"{worker:2}"[digit] for worker in workers] for digit in (0, 1))
        head = [row("Worker", tens, ""), row("Second", ones, "Done")]
    rows = [styled(line) for line in head]
    for event in events(plan):
        step_of = {job.worker: job.step for job in event.running}
        cells = [step_of.get(worker, ".") for worker in workers]
        rows.append(row(event.second, cells, "".join(event.done)))
    return "\n".join(rows)


def _gantt(plan: Schedule, path: list[Job], columns: int) -> str:
    """Return a lane for each worker, over an axis with as many events' seconds as fit."""
    column = _chart_columns(plan, columns - len("W26 |"))
    room = column[plan.seconds]
    rows = [styled("Chart") + "  (# is on the critical path)"]
    for worker in lanes(plan):
        row, reached = f"W{worker}".ljust(4), 0
        for job in (job for job in plan.jobs if job.worker == worker):
            filler, style = ("#", ORANGE_BAR) if job in path else ("-", BLUE_BAR)
            bar = job.step.ljust(column[job.end] - column[job.start], filler)
            row += " " * (column[job.start] - reached) + styled(bar, style)
            reached = column[job.end]
        rows.append(row)

    ticks, labels, total = "", "", str(plan.seconds)
    for second, start in column.items():
        label = f"{second}  "
        if second == 0 or len(labels) <= start <= room - len(total) - len(label):
            ticks, labels = ticks.ljust(start, "-") + "+", labels.ljust(start) + label
    rows += [
        "    " + ticks.ljust(room, "-") + "+",
        "    " + labels + total.rjust(room + 1 - len(labels)),
    ]
    return "\n".join(rows)


def _chart_columns(plan: Schedule, room: int) -> dict[int, int]:
    """Return each event's column: to scale, except that every job gets one for its letter."""
    by_end = sorted(plan.jobs, key=lambda job: job.end)
    for scale in range(max(room, 1), 0, -1):
        column, reached = {0: 0}, 0
        for job in by_end:
            to_scale = round(job.end * scale / plan.seconds)
            column[job.end] = reached = max(to_scale, reached, column[job.start] + 1)
        if reached <= room:
            break
    return column


def _path_table(steps: Steps, path: list[Job]) -> str:
    """Return the critical path's jobs, why each began when it did, and their sum."""
    reasons = ["-"] + [
        f"step {earlier.step}"
        if earlier.step in steps[job.step]
        else f"worker {job.worker}, busy with {earlier.step}"
        for earlier, job in pairwise(path)
    ]
    width = max(len("Seconds"), len(str(path[-1].end)))

    def row(first: str, *numbers: object, last: str = "") -> str:
        return f"{first:>5}  {'  '.join(f'{n:>{width}}' for n in numbers)}  {last}".rstrip()

    rows = [styled(f"Critical path: {' '.join(job.step for job in path)}"), ""]
    rows.append(styled(row("Step", "Start", "End", "Seconds", last="Waited for")))
    for job, reason in zip(path, reasons, strict=True):
        rows.append(row(job.step, job.start, job.end, job.end - job.start, last=reason))
    rows.append(row("Total", "", "", sum(job.end - job.start for job in path)))
    return "\n".join(rows)
