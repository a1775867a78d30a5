"""Results to stdout."""

import os
from collections.abc import Mapping

import click


def print_text(text: str) -> None:
    """Print the text. click keeps its colours for a terminal only, and NO_COLOR for none."""
    click.echo(text, color=False if os.environ.get("NO_COLOR") else None)


def print_json(result: Mapping[str, object]) -> None:
    """Print the result as one line of JSON."""
    import json

    click.echo(json.dumps(result))


def terminal_columns() -> int:
    """Return the terminal's width, or COLUMNS if that is set, or 80."""
    from shutil import get_terminal_size

    return get_terminal_size().columns


def printable(path: str) -> str:
    """Return the path with any control characters escaped."""
    return path if path.isprintable() else repr(path)
