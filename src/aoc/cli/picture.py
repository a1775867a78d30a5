"""Saving a picture without harm to what was there."""

import os
import shutil
from contextlib import suppress

import click

from aoc.cli.output import printable


def save_picture(path: str, picture: str) -> None:
    """Write the picture and say so, or raise an error and leave any old file as it was."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            _write(path, "w", picture)  # A pipe or device is written to, never replaced.
        else:
            _replace(os.path.realpath(path) if os.path.islink(path) else path, picture)
    except OSError as error:
        cause = error.strerror or error
        raise click.ClickException(f"{printable(path)}: cannot write it: {cause}") from None
    click.echo(f"Wrote {printable(path)}", err=True)


def _replace(path: str, picture: str) -> None:
    """Write a new file beside the path, and move it there only once it is whole."""
    exists = os.path.exists(path)
    if exists:
        with open(path, "r+b") as old:  # This fails for a read-only file, as it should.
            # `--svg input.txt`, with the picture's name forgotten, must not cost the input.
            if not path.lower().endswith(".svg") and old.read(4) not in (b"", b"<svg"):
                raise FileExistsError("it exists and is not a picture. Name a new or .svg file")
    draft = os.path.join(os.path.dirname(path), f".aoc-{os.urandom(6).hex()}.tmp")
    try:
        _write(draft, "x", picture)
        if exists:
            shutil.copymode(path, draft)
        os.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)


def _write(path: str, mode: str, picture: str) -> None:
    with open(path, mode, encoding="utf-8") as file:
        file.write(picture)
