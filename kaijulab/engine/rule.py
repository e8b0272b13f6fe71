"""A rule that can be named in a refusal, taught in a lesson and printed on an aid."""

from typing import Literal

from msgspec import Struct


class Rule(Struct, frozen=True):
    """One rule in our own words. A house ruling fills a gap that the rulebook leaves."""

    id: str
    section: str
    title: str
    summary: str
    source: Literal["rulebook", "house ruling"] = "rulebook"

    @property
    def is_house_ruling(self) -> bool:
        return self.source == "house ruling"

    def __str__(self) -> str:
        label = "House ruling" if self.is_house_ruling else "Rule"
        return f"{label} “{self.title}”: {self.summary}"


TURN_ORDER = Rule(
    "turn", "Every game", "One thing at a time", "A move must answer what the game is asking now."
)
GAME_OVER = Rule("over", "Every game", "The end", "A finished game takes no more moves.")
NOTATION = Rule("notation", "Every game", "Notation", "A move is written as in a log.")
