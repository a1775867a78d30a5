"""Time every interface against baselines: `python tests/benchmark.py [SEED]`. It needs NumPy.

It prints Markdown tables of best times, and stops if any two answers disagree.
"""

import json
import os
import platform
import random
import subprocess
import sys
import tempfile
from contextlib import chdir
from functools import partial
from pathlib import Path
from time import perf_counter

import oracles
from generate import random_grid, realistic_grid, realistic_rules

from aoc.readers import read_grid, read_steps
from aoc.scheduler import schedule, step_order
from aoc.wordsearch import count_crosses, count_words, find_crosses, find_words

AOC = Path(sys.executable).with_name("aoc")
BASELINES = Path(__file__).resolve().parent / "baselines"
ENV = {
    k: v for k, v in os.environ.items() if k not in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
}
FEATURES = {
    "solve": ["solve"],
    "explain": ["explain"],
    "explain JSON": ["explain", "--json"],
    "explain SVG": ["explain", "--svg", "picture.svg"],
    "check": ["check", "--part1", "7", "--part2", "7"],  # Wrong, so every mistake is tried.
}


def race(tasks, seconds=2):
    """Return each task's best time. They take turns, so that a busy moment hits them all."""
    for task in tasks.values():
        task()
    times = {name: [] for name in tasks}
    began = perf_counter()
    while min(map(len, times.values())) < 5 or perf_counter() - began < seconds:
        for name, task in tasks.items():
            start = perf_counter()
            task()
            times[name].append(perf_counter() - start)
    return {name: min(taken) for name, taken in times.items()}


def run(*command, pipe=None, stdout=subprocess.DEVNULL):
    """Run a command to its end, with `cat` feeding it the file `pipe` if that is given."""
    cat = pipe and subprocess.Popen(["cat", pipe], stdout=subprocess.PIPE)
    stdin = cat.stdout if cat else subprocess.DEVNULL
    done = subprocess.run(command, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, env=ENV)
    if cat:
        cat.communicate()
    assert done.returncode == (3 if "check" in command else 0), done.stderr
    return done.stdout


output = partial(run, stdout=subprocess.PIPE)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(title, *heads):
    print(f"\n### {title}\n")
    row(*heads)
    row(*["---"] * len(heads))


def ms(seconds):
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 0}f}"


def commands(name, day, data, *args, clean=None, explains=False, answers=None):
    """Print one input's times. day04's answers come from NumPy, which gets the `clean` form."""
    Path("input.txt").write_bytes(data)
    Path("clean.txt").write_bytes(clean or data)
    tasks = {"idle": partial(run, sys.executable, BASELINES / "idle.py")}
    if day == "day04":
        numpy = (sys.executable, BASELINES / "shifted_slices.py", "clean.txt")
        tasks["NumPy"] = partial(run, *numpy)
        answers = [line.split()[-1] for line in output(*numpy).decode().splitlines()]

    for command in ["solve", "explain"][: 1 + explains]:
        for file, pipe in ("input.txt", None), ("-", "input.txt"):
            result = json.loads(output(AOC, command, day, file, "--json", *args, pipe=pipe))
            assert [str(result["part1"]), str(result["part2"])] == [*map(str, answers)], name
    for feature, words in FEATURES.items():
        if explains or "explain" not in feature:
            tasks[feature, "file"] = partial(run, AOC, *words, day, *args, "input.txt")
            tasks[feature, "pipe"] = partial(run, AOC, *words, day, *args, pipe="input.txt")

    took = race(tasks, seconds=10 if len(data) < 50_000 else 0)
    cells = [
        f"{ms(took[feature, 'file'])} / {ms(took[feature, 'pipe'])}"
        if (feature, "file") in took
        else "-"
        for feature in FEATURES
    ]
    against_numpy = f"{took['solve', 'file'] / took['NumPy']:.2f}x" if "NumPy" in took else "-"
    row(name, *cells, against_numpy)
    return took


def whole_process(seed):
    table("Whole process, in ms by file / by pipe", "Input", *FEATURES, "solve / NumPy")
    grid = realistic_grid(seed).encode()
    real_size = {"day04": commands("140 x 140", "day04", grid, explains=True)}
    commands("500 x 500", "day04", random_grid(seed, 500, 500), explains=True)
    commands("500 x 500, crowded", "day04", crowded(500), explains=True)
    for width, height in [
        (1400, 1400),
        (5000, 5000),
        (10_000, 10_000),
        (2_500_000, 10),
        (25, 10**6),
    ]:
        commands(f"{width:,} x {height:,}", "day04", random_grid(seed, width, height))
    commands("5,000 x 5,000, crowded", "day04", crowded(5000))
    clean = random_grid(seed, 5000, 5000)
    spaced = bytearray(b" " * 2 * len(clean))
    spaced[::2] = clean
    forms = {"CRLF": clean.replace(b"\n", b"\r\n"), "lower case": clean.lower()}
    for form, data in (forms | {"spaced": spaced.replace(b" \n ", b"\n")}).items():
        commands(f"5,000 x 5,000, {form}", "day04", data, clean=clean)

    text = realistic_rules(seed)
    rules, answers = text.encode(), oracles.solve_day07(text)
    day07 = partial(commands, explains=True, answers=answers)
    real_size["day07"] = day07("101 rules", "day07", rules)
    # No clock can tick that far. But any base above 351, the sum of all letters, gives the same
    # schedule, whose length is so many bases and so many seconds.
    bases, rest = divmod(oracles.solve_day07(text, base=400)[1], 400)
    slow = (answers[0], bases * 10**9 + rest)
    day07("101 rules, base 1,000,000,000", "day07", rules, "--base", str(10**9), answers=slow)
    day07("100,000 rules", "day07", repeated(rules, 100_000))

    table(
        "Real size, against the idle click program, by file / by pipe",
        "Puzzle",
        "Idle, ms",
        *FEATURES,
    )
    for day, took in real_size.items():
        ratios = [
            " / ".join(f"{took[feature, way] / took['idle']:.2f}x" for way in ("file", "pipe"))
            for feature in FEATURES
        ]
        row(day, ms(took["idle"]), *ratios)


def start_up(seed):
    table("Where a real run's time goes", "Process", "ms")
    python = partial(partial, run, sys.executable)
    tasks = {
        "Python doing nothing": python("-c", "pass"),
        "Idle click": python(BASELINES / "idle.py"),
    }
    for day, text in ("day04", realistic_grid(seed)), ("day07", realistic_rules(seed)):
        Path(day).write_text(text)
        script = f"import sys; sys.path += [{str(BASELINES.parent)!r}]; import oracles;"
        script += f"print(oracles.solve_{day}(open({day!r}).read()))"
        tasks[f"`aoc solve {day}`"] = partial(run, AOC, "solve", day, day)
        tasks[f"{day} oracle as a script, without click"] = python("-c", script)
    for name, seconds in race(tasks, seconds=5).items():
        row(name, ms(seconds))


def crowded(size):
    """Return a square in which most letters are in several words."""
    return ((b"XMASAM" * size)[:size] + b"\n") * size


def repeated(rules, count):
    return b"".join((rules.splitlines(keepends=True) * (count // 101 + 1))[:count])


def count_both(grid):
    return count_words(grid), count_crosses(grid)


def find_both(grid):
    return len(find_words(grid)), len(find_crosses(grid))


def solve_steps(text):
    steps = read_steps(text)
    return step_order(steps), schedule(steps).seconds


def library(seed):
    table("Library, from text to both answers", "Input", "Method", "ms", "Oracle, ms", "Faster by")
    day04 = {
        "oracle": oracles.solve_day04,
        "count, `Grid`": lambda text: count_both(read_grid(text)),
        "find, `Grid`": lambda text: find_both(read_grid(text)),
        "count, plain dict": lambda text: count_both(oracles.cells_of(text)),
    }
    day07 = {"oracle": oracles.solve_day07, "order and schedule": solve_steps}
    for name, text, methods in [
        ("140 x 140", realistic_grid(seed), day04),
        ("1,400 x 1,400", random_grid(seed, 1400, 1400).decode(), day04),
        ("101 rules", realistic_rules(seed), day07),
    ]:
        assert len({method(text) for method in methods.values()}) == 1, name
        took = race({how: partial(method, text) for how, method in methods.items()})
        oracle = took.pop("oracle")
        for how, seconds in took.items():
            row(name, how, ms(seconds), ms(oracle), f"{oracle / seconds:.1f}x")


def growth(seed):
    table("Ten times the input", "Feature", "From", "Time grows")

    def compare(feature, name, task, small, large):
        took = race({"small": partial(task, small), "large": partial(task, large)})
        row(feature, name, f"{took['large'] / took['small']:.1f}x")

    def command(feature, day, name, small, large):
        Path("small.txt").write_bytes(small)
        Path("large.txt").write_bytes(large)
        compare(feature, name, partial(run, AOC, *FEATURES[feature], day), "small.txt", "large.txt")

    def grids(width, height):
        return random_grid(seed, width, height), random_grid(seed, width, 10 * height)

    command("solve", "day04", "10,000 x 1,000", *grids(10_000, 1000))
    for feature in list(FEATURES)[1:]:
        command(feature, "day04", "500 x 50", *grids(500, 50))
    rules = realistic_rules(seed).encode()
    command("solve", "day07", "100,000 rules", repeated(rules, 10**5), repeated(rules, 10**6))

    small, large = (data.decode() for data in grids(1400, 140))
    size = "1,400 x 140"
    compare("library: count, `Grid`", size, lambda text: count_both(read_grid(text)), small, large)
    compare("library: find, `Grid`", size, lambda text: find_both(read_grid(text)), small, large)
    plain = map(oracles.cells_of, (small, large))
    compare("library: count, plain dict", size, count_both, *plain)


def memory(seed):
    table("Peak memory of solve", "Input", "File, MiB", "Peak, MiB", "Peak / file")
    # A child starts with its parent's peak, so a small process in between does the asking.
    ask = (
        "import resource, subprocess, sys; subprocess.check_output(sys.argv[1:]);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    size = Path("input.txt").write_bytes(random_grid(seed, 10_000, 10_000)) / 2**20
    for way, pipe in ("input.txt", None), ("-", "input.txt"):
        peak = int(output(sys.executable, "-c", ask, AOC, "solve", "day04", way, pipe=pipe))
        peak /= 2**20 if sys.platform == "darwin" else 2**10
        name = f"10,000 x 10,000, by {'pipe' if pipe else 'file'}"
        row(name, f"{size:.0f}", f"{peak:.0f}", f"{peak / size:.2f}x")


if __name__ == "__main__":
    seed = int(sys.argv[1]) if sys.argv[1:] else random.randrange(10**6)
    print(f"Seed {seed}, Python {platform.python_version()}, {platform.machine()}")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for section in whole_process, start_up, library, growth, memory:
            section(seed)
