"""Finding the input, and naming it when it is at fault."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

import click

from aoc.cli.output import printable


@contextmanager
def open_input(day: str, file: str | None, example: str | None) -> Iterator[str | TextIO]:
    """Yield the input. An OSError or ValueError in the block ends the run with a message."""
    if example is not None:
        yield example
        return
    if file is None:
        file = "-" if _stdin_is_input() else _default_file(day)
    name = "stdin" if file == "-" else printable(file)
    if file == "-" and sys.stdin is None:
        raise click.ClickException("stdin: cannot read it: it is closed")
    try:
        with open(0 if file == "-" else file, encoding="utf-8-sig", closefd=file != "-") as text:
            if text.isatty():
                click.echo("Paste the input, then press Ctrl-D on an empty line.", err=True)
            yield text
    except OSError as error:
        raise click.ClickException(f"{name}: cannot read it: {error.strerror}") from None
    except ValueError as error:
        raise click.ClickException(f"{name}: {error}") from None


def _stdin_is_input() -> bool:
    """Return whether stdin is a pipe, socket or file: not a terminal, null device or closed."""
    kinds = (stat.S_IFIFO, stat.S_IFSOCK, stat.S_IFREG)
    return sys.stdin is not None and stat.S_IFMT(os.fstat(0).st_mode) in kinds


def _default_file(day: str) -> str:
    """Return the day's usual file and say so, or raise an error that lists the other ways."""
    file = f"inputs/{day}.txt"
    if not os.path.exists(file):
        command = f"aoc {click.get_current_context().info_name} {day}"
        raise click.ClickException(
            f"no input: there is no {file} under this folder. Save it there, or use one of:\n"
            f"  {command} FILE\n"
            f"  cat FILE | {command}\n"
            f"  {command} -          (then paste it)\n"
            f"  {command} --example"
        )
    click.echo(f"Reading {file}", err=True)
    return file
