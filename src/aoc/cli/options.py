"""What the commands share: their arguments and options, and the puzzle that these describe."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from aoc import facts
from aoc.cli.source import open_input
from aoc.readers import read_grid, read_steps

if TYPE_CHECKING:
    from aoc.scheduler import Sleigh
    from aoc.wordsearch import WordSearch

SETTINGS = {"day04": ("word", "cross"), "day07": ("workers", "base")}
INPUT_HELP = """DAY is day04 or day07 (4, 04 and day4 work too). The input is FILE ('-' is stdin);
else stdin, if it is a pipe or a file; else inputs/DAY.txt."""


class Day(click.Choice[str]):
    """A day's name, with or without "day" and the leading zero."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return "day" + str(choice).lower().removeprefix("day").rjust(2, "0")


part_option = click.option("--part", type=click.Choice([1, 2]), help="Only this part.")


def puzzle_command(function: Callable[..., None]) -> click.Command:
    """Return the function as a command, with the shared arguments before its own options."""
    shared = [
        click.Argument(["day"], type=Day(SETTINGS), metavar="DAY"),
        click.Argument(
            ["file"], required=False, type=click.Path(exists=True, readable=False, allow_dash=True)
        ),
        click.Option(["--example"], is_flag=True, help="Use the puzzle's example as input."),
        click.Option(["--word"], default=facts.WORD, metavar="WORD", help="day04: part 1's word."),
        click.Option(
            ["--cross"], default=facts.CROSS, metavar="WORD", help="day04: part 2's word."
        ),
        click.Option(
            ["--workers"],
            default=facts.WORKERS,
            type=click.IntRange(min=1),
            metavar="N",
            help=f"day07: workers in part 2 ({facts.EXAMPLE_WORKERS} with --example).",
        ),
        click.Option(
            ["--base"],
            default=facts.BASE,
            type=click.IntRange(0, facts.MAX_BASE),
            metavar="N",
            help=f"day07: seconds added to every step ({facts.EXAMPLE_BASE} with --example).",
        ),
        click.Option(["--json", "as_json"], is_flag=True, help="Print one JSON object."),
    ]
    settings = {"show_default": True}
    return click.command(params=shared, epilog=INPUT_HELP, context_settings=settings)(function)


@contextmanager
def open_puzzle(
    day: str, file: str | None, example: bool, **settings: Any
) -> Iterator[WordSearch | Sleigh]:
    """Yield the puzzle. Usage errors come first, and later errors name the input's source."""
    given = given_settings()
    for name in given:
        if name not in SETTINGS[day]:
            raise click.UsageError(f"--{name} is not an option for {day}.")
    if example and file is not None:
        raise click.UsageError("Give FILE or --example, not both.")

    if day == "day04":
        from aoc.wordsearch import WordSearch, checked_cross, checked_word

        word = _checked("--word", checked_word, settings["word"])
        cross = _checked("--cross", checked_cross, settings["cross"])
        with open_input(day, file, facts.EXAMPLE_GRID if example else None) as text:
            yield WordSearch(read_grid(text), word, cross)
    else:
        from aoc.scheduler import Sleigh

        if example:
            given = {"workers": facts.EXAMPLE_WORKERS, "base": facts.EXAMPLE_BASE} | given
        with open_input(day, file, facts.EXAMPLE_RULES if example else None) as text:
            yield Sleigh(read_steps(text), **given)


def given_settings() -> dict[str, Any]:
    """Return the settings, of either day, that were typed on the command line."""
    context = click.get_current_context()
    return {
        name: context.params[name]
        for names in SETTINGS.values()
        for name in names
        if context.get_parameter_source(name) is click.ParameterSource.COMMANDLINE
    }


def describe(day: str, puzzle: WordSearch | Sleigh) -> dict[str, Any]:
    """Return the JSON keys that name the puzzle and its settings."""
    return {"puzzle": day} | {name: getattr(puzzle, name) for name in SETTINGS[day]}


def _checked(option: str, check: Callable[[str], str], value: str) -> str:
    """Return the checked value, or raise a usage error that names the option."""
    try:
        return check(value)
    except ValueError as error:
        raise click.BadParameter(f"{error}.", param_hint=[option]) from None
