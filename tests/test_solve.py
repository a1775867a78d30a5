import json
import subprocess
import sys
from importlib.metadata import version

import oracles
import pytest
from generate import realistic_grid, realistic_rules

from aoc.cli import COMMANDS


@pytest.mark.parametrize("day", ["day04", "day4", "04", "4", "Day4"])
def test_day_names(aoc, day):
    assert aoc("solve", day, "--example").stdout == "Part 1: 18\nPart 2: 9\n"


@pytest.mark.parametrize(
    ("args", "answer"),
    [
        ("4 --part 1 --word samx", "18"),
        ("4 --part 2 --cross SAM", "9"),
        ("7 --part 1", "CABDFE"),
        ("7 --part 2", "15"),
        ("7 --part 2 --workers 1", "21"),
        ("7 --part 2 --workers 5 --base 60", "253"),
    ],
)
def test_bare_answer(aoc, args, answer):
    assert aoc("solve", "--example", *args.split()).stdout == answer + "\n"


def test_json(aoc):
    result = json.loads(aoc("solve", "4", "--example", "--json", "--word", "xmas").stdout)
    assert result == {"puzzle": "day04", "word": "XMAS", "cross": "MAS", "part1": 18, "part2": 9}
    result = json.loads(aoc("solve", "7", "--example", "--json", "--part", "2").stdout)
    assert result == {"puzzle": "day07", "workers": 2, "base": 0, "part2": 15}


@pytest.mark.parametrize(
    ("day", "generate", "oracle"),
    [("4", realistic_grid, oracles.solve_day04), ("7", realistic_rules, oracles.solve_day07)],
)
def test_full_size(aoc, day, generate, oracle):
    text = generate(3)
    assert aoc("solve", day, text=text).stdout == "Part 1: {}\nPart 2: {}\n".format(*oracle(text))


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_defaults_and_an_example(aoc, command):
    shown = " ".join(aoc(command, "-h").stdout.split())
    for words in "default: XMAS", "default: MAS", "default: 5", "default: 60", f"aoc {command} day":
        assert words in shown


def test_version(aoc):
    assert version("aoc") in aoc("--version").stdout


def modules_after(code):
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    command = [sys.executable, "-c", f"{listing}\n{code}"]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())


def test_library_needs_no_click():
    assert "click" not in modules_after("import aoc.readers, aoc.wordsearch, aoc.scheduler")


@pytest.mark.parametrize(("day", "other"), [("4", "aoc.scheduler"), ("7", "aoc.wordsearch")])
def test_solve_imports_only_what_it_uses(day, other):
    idle = modules_after("import click; click.command()(lambda: None)([])")
    loaded = modules_after(f"from aoc.cli import cli; cli(['solve', '{day}', '--example'])") - idle
    assert "aoc.readers" in loaded
    assert not loaded & {other, "aoc.views", "aoc.mistakes", "json", "pathlib", "dataclasses"}
