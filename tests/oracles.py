"""Plain solvers that share no code with the product: a cell-by-cell walk, and a ticking clock."""

COMPASS = {
    "E": (1, 0),
    "SE": (1, 1),
    "S": (0, 1),
    "SW": (-1, 1),
    "W": (-1, 0),
    "NW": (-1, -1),
    "N": (0, -1),
    "NE": (1, -1),
}


def cells_of(text):
    return {
        (x, y): letter
        for y, row in enumerate(text.split())
        for x, letter in enumerate(row)
        if letter != "."
    }


def words(cells, word="XMAS"):
    """Return (x, y, direction) of each match. A palindrome runs from its first end only."""
    found = []
    for (x, y), first in cells.items():
        if first != word[0]:
            continue
        for name, (dx, dy) in COMPASS.items():
            for n in range(1, len(word)):
                if cells.get((x + dx * n, y + dy * n)) != word[n]:
                    break
            else:
                if (dy, dx) > (0, 0) or word != word[::-1]:
                    found.append((x, y, name))
    return found


def crosses(cells, word="MAS"):
    """Return (x, y) of each centre."""
    half = len(word) // 2
    spellings = (word, word[::-1])
    found = []
    for (x, y), middle in cells.items():
        if middle != word[half]:
            continue
        falling = rising = ""
        for n in range(-half, half + 1):
            falling += cells.get((x + n, y + n), ".")
            rising += cells.get((x + n, y - n), ".")
        if falling in spellings and rising in spellings:
            found.append((x, y))
    return found


def needs_of(text):
    needs = {}
    for line in text.splitlines():
        needs.setdefault(line[5], set())
        needs.setdefault(line[36], set()).add(line[5])
    return needs


def order(needs):
    done = []
    while len(done) < len(needs):
        done.append(min(s for s in needs if s not in done and needs[s].issubset(done)))
    return "".join(done)


def jobs(needs, workers=5, base=60):
    """Return (step, worker, start, end) of each job, looking at every second in turn."""
    found, done, waiting = [], set(), set(needs)
    hands = [None] * workers
    second = 0
    while len(done) < len(needs):
        for index, job in enumerate(hands):
            if job and job[3] == second:
                done.add(job[0])
                hands[index] = None
        ready = sorted(step for step in waiting if needs[step] <= done)
        for index in range(workers):
            if ready and not hands[index]:
                step = ready.pop(0)
                waiting.remove(step)
                hands[index] = (step, index + 1, second, second + base + ord(step) - 64)
                found.append(hands[index])
        second += 1
    return found


def solve_day04(text):
    cells = cells_of(text)
    return len(words(cells)), len(crosses(cells))


def solve_day07(text, workers=5, base=60):
    needs = needs_of(text)
    return order(needs), max(end for *_, end in jobs(needs, workers, base))
