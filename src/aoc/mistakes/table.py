"""A mistake is a sentence, a tiny input, and a function that makes the mistake.

A wrong answer is diagnosed by making every mistake on the user's own input, and keeping those
that arrive at the same answer.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

type Answer = int | str
# Given a puzzle and a part: the wrong answer, or one for each named way of making the mistake.
type Make[P] = Callable[[P, int], Answer | Ways]
type Ways = dict[str, Answer]
type Tiny[P] = str | Callable[[P], str] | None


class Puzzle(Protocol):
    """An input with its settings."""

    def answer(self, part: int) -> Answer: ...


class Mistake[P](NamedTuple):
    """A mistake in one part. The names of the ways that fit take the place of {} in `text`."""

    id: str
    part: int
    text: str
    tiny: Tiny[P]
    make: Make[P]

    def ways(self, puzzle: P) -> Ways:
        """Return the answer that each way of making the mistake gives."""
        outcome = self.make(puzzle, self.part)
        return outcome if isinstance(outcome, dict) else {"": outcome}

    def tiny_input(self, puzzle: P) -> str | None:
        """Return an input that shows the mistake under the puzzle's settings."""
        return self.tiny(puzzle) if callable(self.tiny) else self.tiny


class Cause(NamedTuple):
    """A mistake that fits, with an input to try and its right answer."""

    id: str
    text: str
    input: str | None
    answer: Answer | None


class Table[P: Puzzle]:
    """One puzzle's mistakes. `reread` returns a puzzle with the same settings and other input."""

    def __init__(self, reread: Callable[[P, str], P]) -> None:
        self.reread = reread
        self.mistakes: list[Mistake[P]] = []

    def add(self, id: str, text: str, tiny: dict[int, Tiny[P]]) -> Callable[[Make[P]], Make[P]]:
        """Return a decorator that enters a mistake for each part that `tiny` has as a key."""

        def enter(make: Make[P]) -> Make[P]:
            self.mistakes += [Mistake(id, part, text, tiny[part], make) for part in tiny]
            return make

        return enter

    def add_mix_ups(self, example_answer: Make[P]) -> None:
        """Enter the mistakes that any puzzle allows: a right answer to the wrong question."""
        text = "This is the other part's answer: check which result you printed or copied."
        self.add("other-part", text, {1: None, 2: None})(_other_part)
        text = "This is the example's answer: your program may still be reading the example."
        self.add("example-answer", text, {1: None, 2: None})(example_answer)

    def causes(self, puzzle: P, part: int, given: Answer) -> list[Cause]:
        """Return the mistakes that give exactly this wrong answer on this puzzle."""
        found = []
        for mistake in (mistake for mistake in self.mistakes if mistake.part == part):
            if ways := [way for way, answer in mistake.ways(puzzle).items() if answer == given]:
                tiny = mistake.tiny_input(puzzle)
                answer = self.reread(puzzle, tiny).answer(part) if tiny else None
                found.append(Cause(mistake.id, mistake.text.format(_any_of(ways)), tiny, answer))
        return found


def _other_part(puzzle: Puzzle, part: int) -> Answer:
    return puzzle.answer(2 if part == 1 else 1)


def _any_of(ways: list[str]) -> str:
    """Return "a", "a or b", "a, b or c" and so on."""
    return f"{', '.join(ways[:-1])} or {ways[-1]}" if len(ways) > 1 else ways[0]
