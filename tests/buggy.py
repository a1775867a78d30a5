"""Solvers with one bug each, written the way people write them. They take the input's text."""

import re
from collections import deque
from functools import partial

from oracles import COMPASS, cells_of, crosses, needs_of, order, words

EIGHT = list(COMPASS.values())


def inside(rows, x, y):
    return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[0]) else ""


def unguarded(rows, x, y):
    try:
        return rows[y][x]
    except IndexError:
        return ""


def flat(rows, x, y):
    index = y * len(rows[0]) + x
    return (
        rows[index // len(rows[0])][index % len(rows[0])]
        if 0 <= index < len(rows) * len(rows[0])
        else ""
    )


def count_words(text, at=inside, directions=EIGHT, targets=("XMAS",), stop_early=False):
    rows, total = text.split(), 0
    for y, row in enumerate(rows):
        for x in (x for x, letter in enumerate(row) if letter in "XS"):
            for dx, dy in directions:
                if "".join(at(rows, x + dx * n, y + dy * n) for n in range(4)) in targets:
                    total += 1
                    if stop_early:
                        break
    return total


def count_crosses(text, at=inside, judge=lambda x_shape, plus, corners: x_shape):
    rows, total = text.split(), 0
    for y, row in enumerate(rows):
        for x in (x for x, letter in enumerate(row) if letter == "A"):
            e, se, s, sw, w, nw, n, ne = (at(rows, x + dx, y + dy) for dx, dy in EIGHT)
            x_shape = {nw, se} == {ne, sw} == {"M", "S"}
            plus = {n, s} == {e, w} == {"M", "S"}
            total += judge(x_shape, plus, nw + ne + sw + se)
    return total


def scan_lines(text):
    lines = {}
    for (x, y), letter in cells_of(text).items():
        for key in ("row", y), ("column", x), ("falling", x - y), ("rising", x + y):
            lines[key] = lines.get(key, "") + letter
    return sum(len(re.findall("XMAS|SAMX", line)) for line in lines.values())


def going(names):
    return partial(count_words, directions=[COMPASS[name] for name in names.split()])


def swapped(text):
    return re.sub(r"Step (.)(.*step )(.)", r"Step \3\2\1", text)


def in_batches(text):
    needs, done = needs_of(text), ""
    while len(done) < len(needs):
        done += "".join(sorted(s for s in needs if s not in done and needs[s] <= set(done)))
    return done


def with_queue(text):
    needs, done = needs_of(text), ""
    queue = deque(sorted(step for step in needs if not needs[step]))
    while queue:
        done += queue.popleft()
        queue += sorted(s for s in needs if done[-1] in needs[s] and needs[s] <= set(done))
    return done


def by_recursion(text):
    needs, done = needs_of(text), []

    def visit(step):
        if step not in done and needs[step] <= set(done):
            done.append(step)
            for later in sorted(s for s in needs if step in needs[s]):
                visit(later)

    for step in sorted(step for step in needs if not needs[step]):
        visit(step)
    return "".join(done)


def countdown(text, workers=5, base=60):
    """Return the seconds and the order of finishing. It is right if its settings are."""
    needs, done, left, seconds = needs_of(text), "", {}, 0
    while len(done) < len(needs):
        for step in sorted(needs):
            if len(left) < workers and step not in [*done, *left] and needs[step] <= set(done):
                left[step] = base + ord(step) - ord("A") + 1
        seconds += 1
        left = {step: rest - 1 for step, rest in left.items()}
        done += "".join(sorted(step for step in left if left[step] == 0))
        left = {step: rest for step, rest in left.items() if rest}
    return seconds, done


def one_pass(text, workers=5, base=60):
    """Free and reassign each worker in turn, so that a lower one may learn of a step too late."""
    needs, done, started, second = needs_of(text), set(), set(), 0
    hands = [None] * workers
    while True:
        for index, job in enumerate(hands):
            if job and job[1] == second:
                done.add(job[0])
                hands[index] = None
            ready = [step for step in sorted(needs) if step not in started and needs[step] <= done]
            if ready and not hands[index]:
                started.add(ready[0])
                hands[index] = (ready[0], second + base + ord(ready[0]) - 64)
        if len(done) == len(needs):
            return second
        second += 1


def last_tick_counted(text):
    return countdown(text)[0] + 1


DAY04 = [
    ("negative-index", 1, partial(count_words, at=unguarded)),
    ("negative-index", 2, partial(count_crosses, at=unguarded)),
    ("row-wrap", 1, partial(count_words, at=flat)),
    ("row-wrap", 2, partial(count_crosses, at=flat)),
    ("overlaps-missed", 1, scan_lines),
    ("one-per-x", 1, partial(count_words, stop_early=True)),
    ("directions-missed", 1, going("N S E W")),
    ("directions-missed", 1, going("N S E W NE SW")),
    ("directions-missed", 1, going("N S E W NW SE")),
    ("directions-missed", 1, going("E S SE SW")),
    ("directions-missed", 1, going("E S SE NE")),
    ("diagonal-twice", 1, going("N S E W NE SW NE SW")),
    ("diagonal-twice", 1, going("N S E W NW SE NW SE")),
    ("counted-twice", 1, partial(count_words, targets=("XMAS", "SAMX"))),
    ("mam-sas", 2, partial(count_crosses, judge=lambda _, __, four: sorted(four) == [*"MMSS"])),
    ("plus-shapes", 2, partial(count_crosses, judge=lambda x_shape, plus, _: x_shape + plus)),
    ("plus-shapes", 2, partial(count_crosses, judge=lambda x_shape, plus, _: x_shape or plus)),
    ("other-part", 1, lambda text: len(crosses(cells_of(text)))),
    ("other-part", 2, lambda text: len(words(cells_of(text)))),
    ("example-answer", 1, lambda _: 18),
    ("example-answer", 2, lambda _: 9),
]
DAY07 = [
    ("rules-reversed", 1, lambda text: order(needs_of(swapped(text)))),
    ("rules-reversed", 2, lambda text: countdown(swapped(text))[0]),
    ("all-at-once", 1, in_batches),
    ("queue-order", 1, with_queue),
    ("depth-first", 1, by_recursion),
    ("finish-order", 1, lambda text: countdown(text)[1]),
    ("no-base", 2, lambda text: countdown(text, base=0)[0]),
    ("no-base", 2, lambda text: countdown(text, workers=2, base=0)[0]),
    ("worker-count", 2, lambda text: countdown(text, workers=2)[0]),
    ("worker-count", 2, lambda text: countdown(text, workers=26)[0]),
    ("step-duration", 2, lambda text: countdown(text, base=59)[0]),
    ("step-duration", 2, lambda text: countdown(text, base=61)[0]),
    ("off-by-one", 2, last_tick_counted),
    ("off-by-one", 2, lambda text: countdown(text)[0] - 1),
    ("other-part", 1, lambda text: countdown(text)[0]),
    ("other-part", 2, lambda text: order(needs_of(text))),
    ("example-answer", 1, lambda _: "CABDFE"),
    ("example-answer", 2, lambda _: 15),
    ("example-answer", 2, lambda _: 253),
]
