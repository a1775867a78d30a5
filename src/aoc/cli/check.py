"""`aoc check`."""

import shlex
import sys
from typing import Any

import click

from aoc.cli.options import given_settings, open_puzzle, puzzle_command
from aoc.cli.output import print_json, print_text, printable, terminal_columns
from aoc.mistakes.verdict import judge
from aoc.views import verdicts as view

WRONG_ANSWER = 3


@puzzle_command
@click.option("--part1", metavar="ANSWER", help="Your answer to part 1.")
@click.option("--part2", metavar="ANSWER", help="Your answer to part 2.")
def check(day: str, part1: str | None, part2: str | None, as_json: bool, **given: Any) -> None:
    """Tell whether your answers are right and, if not, why.

    The right answer is not shown. The exit code is 3 if an answer is wrong.

    \b
    Examples:
      aoc check day04 input.txt --part1 2536 --part2 1875
      aoc check day07 --example --part1 CAFBDE
    """
    answers = {part: typed for part, typed in ((1, part1), (2, part2)) if typed is not None}
    if not answers:
        raise click.UsageError("Give an answer to check: --part1, --part2 or both.")
    with open_puzzle(day, **given) as puzzle:
        verdicts = {part: judge(puzzle, part, typed) for part, typed in answers.items()}

    if as_json:
        result: dict[str, object] = {"puzzle": day}
        for part, (correct, hint, causes, _) in verdicts.items():
            listed = [cause._asdict() for cause in causes]
            result[f"part{part}"] = {"correct": correct, "hint": hint, "causes": listed}
        print_json(result)
    else:
        command = _explain_command(day, given["file"], given["example"])
        print_text(view.text(puzzle, verdicts, command, min(terminal_columns(), 100)))
    if not all(verdict.correct for verdict in verdicts.values()):
        sys.exit(WRONG_ANSWER)


def _explain_command(day: str, file: str | None, example: bool) -> str:
    """Return the command that explains the same input, under the same settings."""
    words = ["aoc", "explain", day]
    if example or file:
        words.append(shlex.quote(printable(file)) if file else "--example")
    words += [f"--{name} {value}" for name, value in given_settings().items()]
    return " ".join(words)
