"""What every game's `parse` needs: moves of one word, cards by name, and what to say if not."""

from collections.abc import Collection, Sequence

from kaijulab.engine.errors import UnreadableMove
from kaijulab.engine.steps import Move
from kaijulab.engine.words import cite, find, listing, nearest


class Word(Move, frozen=True):
    """A move that needs no details, such as "pass"."""

    text: str

    def __str__(self) -> str:
        return self.text


def named(text: str, names: Collection[str], what: str) -> str:
    """The name that `text` spells. Raises UnreadableMove, with the nearest one.

    >>> named("sao paulo", ["Lima", "São Paulo"], "city")
    'São Paulo'
    """
    if name := find(text, names):
        return name
    closest = listing(nearest(text, list(names), 1))
    raise UnreadableMove(f"The pack has no {what} {cite(text.strip())}. The nearest is {closest}.")


def not_a_move(text: str, examples: Sequence[str]) -> UnreadableMove:
    """The error for text in no form of move, with the two examples that are most like it."""
    forms = listing(map(cite, nearest(text, examples, 2)), "or")
    return UnreadableMove(f"{cite(text)} is not a move. Moves are written like {forms}.")
