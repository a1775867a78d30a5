"""A dict of coordinates that can test a pattern at all of its cells at once.

Lay the rows end to end, with a gap after each so that nothing wraps, and number the cells. The
cells that hold one letter are then the bits of one integer, and a step of (dx, dy) is a shift of
it. A pattern fits wherever its letters' shifted integers all have a bit. The work is done in
bands of rows, which keeps the integers in the processor's cache and the grid in one copy.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, reduce
from operator import and_, or_

type Cell = tuple[int, int]
type Pattern = Mapping[Cell, str]

# A to Z end in the five bits of 1 to 26. An empty cell must end otherwise, which "." does not.
LETTER_BITS = 5
EMPTY = b"_"
BAND_CELLS = 1 << 19


class Grid(Mapping[Cell, str]):
    """A read-only mapping (x, y) -> letter, in reading order. Empty cells are no keys.

    `read_grid` makes one. Its `rows` are equally long, and hold only A to Z and EMPTY.
    """

    def __init__(self, rows: Sequence[bytes]) -> None:
        self.rows = tuple(rows)
        self.width, self.height = len(rows[0]), len(rows)
        self.area = self.width * self.height
        self._bands: list[_Band] = []

    def __getitem__(self, cell: Cell) -> str:
        try:
            x, y = cell
            if x >= 0 and y >= 0 and (code := self.rows[y][x]) != EMPTY[0]:
                return chr(code)
        except IndexError, TypeError, ValueError:
            pass
        raise KeyError(cell)

    def __iter__(self) -> Iterator[Cell]:
        for y, row in enumerate(self.rows):
            yield from [(x, y) for x, code in enumerate(row) if code != EMPTY[0]]

    def __len__(self) -> int:
        return sum(self.width - row.count(EMPTY) for row in self.rows)

    def __repr__(self) -> str:
        return f"<Grid {self.width} x {self.height}>"

    def count(self, patterns: Sequence[Pattern]) -> int:
        """Return how often the patterns fit, all together."""
        bands = self._bands_for(patterns)
        return sum(fits.bit_count() for band in bands for fits in band.fits(patterns))

    def find(self, patterns: Sequence[Pattern]) -> list[list[Cell]]:
        """Return for each pattern the cells at which it fits, in reading order."""
        found: list[list[Cell]] = [[] for _ in patterns]
        for band in self._bands_for(patterns):
            for cells, fits in zip(found, band.fits(patterns), strict=True):
                cells += band.cells(fits)
        return found

    def _bands_for(self, patterns: Sequence[Pattern]) -> list[_Band]:
        """Return bands with room for the patterns. They are kept, and serve any letters."""
        reach = max(abs(distance) for pattern in patterns for step in pattern for distance in step)
        bands = self._bands
        if not bands or bands[0].margin < reach:
            height = max(BAND_CELLS // (self.width + reach), 8 * reach, 1)
            tops = range(0, self.height, height)
            bands = self._bands = [_Band(self.rows, top, height, reach) for top in tops]
        return bands


class _Band:
    """Some rows of a grid as bits, and `margin` more rows and columns for patterns to reach."""

    def __init__(self, rows: Sequence[bytes], top: int, height: int, margin: int) -> None:
        self.margin = margin
        self.stride = len(rows[0]) + margin
        self.first_row = max(top - margin, 0)
        self.start = (top - self.first_row) * self.stride
        self.end = self.start + min(height, len(rows) - top) * self.stride
        self.rows = rows[self.first_row : top + height + margin]

    # Not in __init__: CPython 3.14 recycles a large integer that came out as 0, memory and all,
    # for the next small one. The numbers above would then each hold on to a plane's worth.
    @cached_property
    def planes(self) -> list[int]:
        """For each of the bits that tell letters apart, the cells that have it."""
        return _bit_planes((EMPTY * self.margin).join(self.rows))[:LETTER_BITS]

    def fits(self, patterns: Sequence[Pattern]) -> Iterator[int]:
        """Yield for each pattern the bits at which it fits. Margin rows are other bands' own."""
        letters = {letter for pattern in patterns for letter in pattern.values()}
        bits_of = {letter: self._letter_bits(letter) for letter in letters}
        own_rows = (1 << self.end) - (1 << self.start)
        for pattern in patterns:
            fits = own_rows
            for (dx, dy), letter in pattern.items():
                fits &= _shifted(bits_of[letter], dy * self.stride + dx)
            yield fits

    def cells(self, bits: int) -> Iterator[Cell]:
        """Yield the cell of each bit that is set, in reading order."""
        digits = f"{bits:b}"
        last, stride, first_row = len(digits) - 1, self.stride, self.first_row
        index = len(digits)
        while (index := digits.rfind("1", 0, index)) >= 0:
            y, x = divmod(last - index, stride)
            yield x, first_row + y

    def _letter_bits(self, letter: str) -> int:
        """Return the cells that are in the planes of this letter's 1 bits, and in no other."""
        code = ord(letter)
        bits = reduce(and_, (plane for k, plane in enumerate(self.planes) if code >> k & 1))
        others = reduce(or_, (plane for k, plane in enumerate(self.planes) if not code >> k & 1))
        return bits ^ (bits & others)


def _shifted(bits: int, distance: int) -> int:
    """Return the integer whose bit n is bit n + distance of `bits`."""
    if distance == 0:
        return bits  # A shift by 0 would copy it.
    return bits >> distance if distance > 0 else bits << -distance


def _bit_planes(data: bytes) -> list[int]:
    """Return eight integers, where bit n of integer k is bit k of `data[n]`.

    Every eight bytes are a square of bits, one row of it in each integer, and all squares are
    transposed at once: swap the two off-diagonal quarters, then do the same inside each
    quarter, then inside each of those.
    """
    rows = [int.from_bytes(data[row::8], "little") for row in range(8)]
    mask = int.from_bytes(b"\x0f" * (len(data) // 8 + 1), "little")
    for side in 4, 2, 1:
        for upper in range(8):
            if not upper & side:
                differing = (rows[upper] >> side ^ rows[upper + side]) & mask
                rows[upper] ^= differing << side
                rows[upper + side] ^= differing
        mask ^= mask << side // 2  # Each byte goes 00001111, 00110011, 01010101.
    return rows
