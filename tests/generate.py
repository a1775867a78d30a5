"""Seeded look-alikes of real inputs. `python tests/generate.py` rewrites the two in inputs/."""

import random
from pathlib import Path
from string import ascii_uppercase

import oracles

from aoc.facts import rules_text

FOUR_LETTERS = b"XMAS" * 64


def random_grid(seed, width, height):
    """Return a grid of X, M, A and S, all equally likely. This is quick at any size."""
    rng = random.Random(seed)
    return b"".join(rng.randbytes(width).translate(FOUR_LETTERS) + b"\n" for _ in range(height))


def realistic_grid(seed, size=140):
    """Return a square with words and crosses planted about as densely as in a real input."""
    rng = random.Random(seed)
    cells = {}

    def plant(shape):
        inside = all(0 <= x < size and 0 <= y < size for x, y in shape)
        if inside and all(cells.get(cell, letter) == letter for cell, letter in shape.items()):
            cells.update(shape)

    for _ in range(size * size * 3 // 4):
        x, y = rng.randrange(size), rng.randrange(size)
        if rng.random() < 0.47:
            dx, dy = rng.choice(list(oracles.COMPASS.values()))
            plant({(x + dx * n, y + dy * n): letter for n, letter in enumerate("XMAS")})
        else:
            falling, rising = rng.choices(["MAS", "SAM"], k=2)
            plant(
                {(x + n, y + n): falling[n] for n in range(3)}
                | {(x + n, y + 2 - n): rising[n] for n in range(3)}
            )
    return "".join(
        "".join(cells.get((x, y)) or rng.choice("XMAS") for x in range(size)) + "\n"
        for y in range(size)
    )


def realistic_rules(seed):
    """Return 101 rules for 26 steps: a few to start with, and a longest chain of 12 to 17."""
    rng = random.Random(seed)
    while True:
        order = rng.sample(ascii_uppercase, 26)
        pairs = {(index, rng.randrange(index + 1, 26)) for index in range(25)}
        while len(pairs) < 101:
            later = max(rng.sample(range(26), 2))
            pairs.add((rng.randrange(later), later))
        chain = [1] * 26
        for earlier, later in sorted(pairs):
            chain[later] = max(chain[later], chain[earlier] + 1)
        shuffled = rng.sample(sorted(pairs), len(pairs))
        text = rules_text(" ".join(order[earlier] + order[later] for earlier, later in shuffled))
        if 3 <= chain.count(1) <= 4 and 12 <= max(chain) <= 17:
            _, workers, _, ends = zip(*oracles.jobs(oracles.needs_of(text)), strict=True)
            if max(workers) == 5 and 850 <= max(ends) <= 1300:
                return text


if __name__ == "__main__":
    inputs = Path(__file__).parent.parent / "inputs"
    (inputs / "day04.txt").write_text(realistic_grid(2024))
    (inputs / "day07.txt").write_text(realistic_rules(2018))
