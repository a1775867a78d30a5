"""Verdicts as text."""

from textwrap import fill, indent

from aoc.mistakes.verdict import Verdict
from aoc.views.drawing import GREEN, RED, styled

NO_CAUSE = "No known mistake gives that answer. To compare the work, run this on the same input:"


def text(verdicts: dict[int, Verdict], command: str, settings: str, columns: int) -> str:
    """Return each verdict, with its causes or else `command`, which shows the work.

    `settings` names any that part 2's tiny inputs depend on.
    """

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
                under = f" with {settings}" if settings and part == 2 else ""
                trial = f"Try your program on this, where the answer is {cause.answer}{under}:"
                sections += [paragraph(trial), indent(cause.input.rstrip(), "    ")]
        lines += ["\n\n".join(sections), ""]
    return "\n".join(lines).rstrip()
