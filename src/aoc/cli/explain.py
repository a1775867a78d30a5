"""`aoc explain`."""

import sys
from typing import Any

import click

from aoc.cli.options import describe, open_puzzle, part_option, puzzle_command
from aoc.cli.output import print_json, print_text, terminal_columns
from aoc.cli.picture import save_picture
from aoc.facts import MAX_EXPLAINED_CELLS
from aoc.scheduler import Sleigh, critical_path, schedule
from aoc.views import day04, day04_svg, day07, day07_svg
from aoc.wordsearch import WordSearch, find_crosses, find_words


@puzzle_command
@part_option
@click.option("--svg", type=click.Path(readable=False), help="Also draw a picture into this file.")
def explain(day: str, part: int | None, as_json: bool, svg: str | None, **given: Any) -> None:
    """Show the work: every match, or every choice and job.

    \b
    Examples:
      aoc explain day04 input.txt --part 2
      aoc explain day07 --example --svg schedule.svg
    """
    if svg is not None and day == "day07" and part == 1:
        raise click.UsageError("day07's picture shows part 2, so --svg cannot go with --part 1.")
    if svg in ("", "-"):
        raise click.UsageError("--svg needs the name of a file.")
    parts = [part] if part else [1, 2]
    with open_puzzle(day, **given) as puzzle:
        if isinstance(puzzle, WordSearch):
            result, picture = _explain_search(puzzle, parts, as_json, draw=bool(svg))
        else:
            result, picture = _explain_sleigh(puzzle, parts, as_json, draw=bool(svg))
    if svg:
        save_picture(svg, picture)
    if isinstance(result, dict):
        print_json(describe(day, puzzle) | result)
    else:
        print_text(result)


def _explain_search(
    puzzle: WordSearch, parts: list[int], as_json: bool, draw: bool
) -> tuple[dict[str, Any] | str, str]:
    """Return day04's JSON keys or text, and its picture if one is wanted."""
    grid = puzzle.grid
    if grid.area > MAX_EXPLAINED_CELLS:
        raise ValueError(
            f"the grid has {grid.area:,} cells, over explain's limit of {MAX_EXPLAINED_CELLS:,}. "
            "aoc solve can still count it"
        )
    data: dict[str, Any] = {}
    panels = []
    shown = draw or not as_json  # There may be a million matches, so no form is made in vain.
    if 1 in parts:
        words = find_words(grid, puzzle.word)
        if shown:
            panels.append(day04.word_panel(puzzle.word, words))
        if as_json:
            data["part1"] = len(words)
            data["words"] = [{"x": x, "y": y, "direction": way} for x, y, way in words]
    if 2 in parts:
        crosses = find_crosses(grid, puzzle.cross)
        if shown:
            panels.append(day04.cross_panel(puzzle.cross, crosses))
        if as_json:
            data["part2"] = len(crosses)
            data["crosses"] = [{"x": x, "y": y} for x, y in crosses]
    columns = terminal_columns() if sys.stdout.isatty() else None  # A pipe gets whole rows.
    picture = day04_svg.svg(grid, panels) if draw else ""
    return data if as_json else day04.text(grid, panels, columns), picture


def _explain_sleigh(
    puzzle: Sleigh, parts: list[int], as_json: bool, draw: bool
) -> tuple[dict[str, Any] | str, str]:
    """Return day07's JSON keys or text, and its picture if one is wanted."""
    data: dict[str, Any] = {}
    sections, picture = [day07.waits_text(puzzle.steps)], ""
    if 1 in parts:
        alone = schedule(puzzle.steps, workers=1)
        sections.append(day07.order_text(alone))
        data["part1"] = alone.order
        data["choices"] = [{"step": job.step, "ready": job.ready} for job in alone.jobs]
    if 2 in parts:
        plan = puzzle.plan()
        path = critical_path(puzzle.steps, plan)
        sections.append(day07.schedule_text(puzzle, plan, path, terminal_columns()))
        picture = day07_svg.svg(puzzle, plan, path) if draw else ""
        data["part2"] = plan.seconds
        keys = ("step", "worker", "start", "end")
        data["jobs"] = [{key: getattr(job, key) for key in keys} for job in plan.jobs]
        data["critical_path"] = [job.step for job in path]
    return data if as_json else "\n\n".join(sections), picture
