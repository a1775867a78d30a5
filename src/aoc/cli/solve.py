"""`aoc solve`."""

from typing import Any

from aoc.cli.options import describe, open_puzzle, part_option, puzzle_command
from aoc.cli.output import print_json, print_text


@puzzle_command
@part_option
def solve(day: str, part: int | None, as_json: bool, **given: Any) -> None:
    """Print the answers. With --part, print that answer alone.

    \b
    Examples:
      aoc solve day04 input.txt
      cat input.txt | aoc solve day07 --part 2 --workers 2
    """
    with open_puzzle(day, **given) as puzzle:
        answers = {part: puzzle.answer(part) for part in ([part] if part else [1, 2])}
    if as_json:
        keyed = {f"part{part}": answer for part, answer in answers.items()}
        print_json(describe(day, puzzle) | keyed)
    elif part:
        print_text(str(answers[part]))
    else:
        print_text(f"Part 1: {answers[1]}\nPart 2: {answers[2]}")
