"""What several views draw with. All output is ASCII; the command line strips unwanted styles."""

from collections.abc import Iterable

BOLD, RED, GREEN, ORANGE_BAR, BLUE_BAR = "1", "31", "32", "30;43", "30;46"
INK, FAINT_INK, RULE = "#1f2933", "#566270", "#d9dee4"


def styled(text: str, style: str = BOLD) -> str:
    """Return the text in a terminal style."""
    return f"\x1b[{style}m{text}\x1b[0m"


def counted(number: int, noun: str, plural: str = "s") -> str:
    """Return "1 worker", "2 workers" and so on."""
    return f"{number} {noun}{'' if number == 1 else plural}"


def svg_text(x: int, y: int, text: object, attributes: str = "") -> str:
    """Return a label. Labels are numbers, our own words and letters A to Z: none needs escaping."""
    return f'<text x="{x}" y="{y}"{attributes and " "}{attributes}>{text}</text>'


def svg_document(width: int, height: int, title: str, body: Iterable[str]) -> str:
    """Return a picture with its own background, so that it reads on light and dark pages."""
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" fill="{INK}" font-size="13" '
            'font-family="Helvetica, Arial, DejaVu Sans, sans-serif">',
            f"<title>{title}</title>",
            f'<rect x="0.5" y="0.5" width="{width - 1}" height="{height - 1}" rx="8" '
            f'fill="#fff" stroke="{RULE}"/>',
            *body,
            "</svg>\n",
        ]
    )
