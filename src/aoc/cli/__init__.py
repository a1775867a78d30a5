"""The command line: the only code that knows click, streams and exit codes."""

import io
import os
import sys
from importlib import import_module
from typing import Any

import click

COMMANDS = ["solve", "explain", "check"]


class Commands(click.Group):
    """A group that imports only the command that is run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # For an unknown name, click needs them all to suggest the nearest.
        for name in [cmd_name] if cmd_name in COMMANDS else COMMANDS:
            self.add_command(getattr(import_module(f"aoc.cli.{name}"), name))
        return super().get_command(ctx, cmd_name)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        if sys.stdout is None:
            sys.exit("Error: cannot write the output: stdout is closed")
        if isinstance(sys.stdout, io.TextIOWrapper):  # A hint may quote what the locale lacks.
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().main(*args, **kwargs)
        except OSError as error:  # Files are reported where they are used. This is a stream.
            # What is left in its buffer would fail once more when Python exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            sys.exit(f"Error: cannot write the output: {error.strerror}")
        except MemoryError:
            sys.exit("Error: there is not enough memory for this input")


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="aoc", prog_name="aoc")
def cli() -> None:
    """Solve two Advent of Code puzzles, show the work, and find out why an answer is wrong.

    \b
    day04  the XMAS word search (2024, day 4)
    day07  the sleigh's steps and workers (2018, day 7)

    \b
    Examples:
      aoc solve day04 input.txt
      aoc explain day07 --example
      aoc check day07 input.txt --part2 1162
    """
