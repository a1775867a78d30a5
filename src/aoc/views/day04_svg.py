"""The word search as a picture: for each part the grid, with a stroke through every match."""

from aoc.grid import EMPTY, Grid
from aoc.views.day04 import Panel, Stroke
from aoc.views.drawing import FAINT_INK, svg_document, svg_text

CELL, MARGIN, HEADER = 20, 44, 64
COLOURS = ["#f2a900", "#2fb574", "#3aa0e8", "#e9719f"]


def svg(grid: Grid, panels: list[Panel]) -> str:
    """Return the picture. Small or tall grids stand side by side, and others one above another."""
    # A title's own words are narrow, but the word in it may be all W.
    title_width = max(sum(16 if c.isupper() else 9 for c in panel.title) for panel in panels)
    width = max(grid.width * CELL, title_width) + MARGIN
    height = grid.height * CELL + HEADER
    across, down = (width, 0) if grid.width <= max(30, grid.height // 2) else (0, height)
    body = [f'<defs><g id="grid" text-anchor="middle">{_letters(grid)}</g></defs>']
    for index, (title, shades, _) in enumerate(panels):
        left, top = MARGIN + index * across, HEADER + index * down
        body.append(svg_text(left, top - 32, title, 'font-size="16" font-weight="bold"'))
        # From here on, (0, 0) is the middle of the first cell.
        body.append(f'<g transform="translate({left + CELL // 2} {top + CELL // 2})">')
        body += map(_strokes, shades, COLOURS, strict=True)
        body.append('<use href="#grid"/></g>')
    more = len(panels) - 1
    title = "; ".join(panel.title for panel in panels)
    return svg_document(width + more * across + 24, height + more * down + 24, title, body)


def _letters(grid: Grid) -> str:
    """Return the letters and a ruler. Each is placed by itself, so that no font can shift it."""
    small = f'font-size="10" fill="{FAINT_INK}"'
    parts = [svg_text(x * CELL, -CELL + 4, x, small) for x in range(0, grid.width, 5)]
    starts = [f'<text x="{x * CELL}">' for x in range(grid.width)]
    for y, row in enumerate(grid.rows):
        if y % 5 == 0:
            parts.append(svg_text(-CELL + 4, y * CELL + 4, y, f'{small} text-anchor="end"'))
        letters = zip(starts, row.replace(EMPTY, b".").decode(), strict=True)
        texts = "".join([f"{start}{letter}</text>" for start, letter in letters])
        parts.append(f'<g transform="translate(0 {y * CELL + 5})">{texts}</g>')
    return "\n".join(parts)


def _strokes(strokes: list[Stroke], colour: str) -> str:
    """Return see-through lines, so that two that overlap can be told from one."""
    lines = "\n".join(
        [f'<path d="M{a * CELL} {b * CELL}L{c * CELL} {d * CELL}"/>' for a, b, c, d in strokes]
    )
    style = f'stroke="{colour}" stroke-opacity="0.45" stroke-width="12" stroke-linecap="round"'
    return f"<g {style}>\n{lines}\n</g>"
