"""Verdicts as text."""

from textwrap import fill, indent

from aoc.mistakes.table import Puzzle
from aoc.mistakes.verdict import Verdict
from aoc.scheduler import Sleigh
from aoc.views.drawing import GREEN, RED, counted, styled

NO_CAUSE = "No known mistake gives that answer. To compare the work, run this on the same input:"


def text(puzzle: Puzzle, verdicts: dict[int, Verdict], command: str, columns: int) -> str:
    """Return each verdict, with its causes or else `command`, which shows the work."""

    def paragraph(words: str) -> str:
        return fill(words, columns, initial_indent="  ", subsequent_indent="  ")

    lines = []
    for part, verdict in verdicts.items():
        if verdict.correct:
            lines.append(f"Part {part}: {styled('right', GREEN)}")
            continue
        sections = [f"Part {part}: {styled('wrong', RED)} ({verdict.hint})"]
        if verdict.note:
            sections.append(paragraph(verdict.note))
        elif not verdict.causes:
            sections += [paragraph(NO_CAUSE), f"    {command} --part {part}"]
        for cause in verdict.causes:
            heading = styled(f"Possible cause: {cause.id}")
            sections.append(f"  {heading} (it gives exactly your answer)\n{paragraph(cause.text)}")
            if cause.input:
                under = _under_settings(puzzle, part)
                trial = f"Try your program on this, where the answer is {cause.answer}{under}:"
                sections += [paragraph(trial), indent(cause.input.rstrip(), "    ")]
        lines += ["\n\n".join(sections), ""]
    return "\n".join(lines).rstrip()


def _under_settings(puzzle: Puzzle, part: int) -> str:
    """Return " with" the settings that a tiny input's answer depends on, or "" if none."""
    if isinstance(puzzle, Sleigh) and part == 2:
        return f" with {counted(puzzle.workers, 'worker')} and base {puzzle.base}"
    return ""
