"""One dial at a time, with buttons that damage and heal it."""

from typing import NamedTuple

from kaijulab.display.markup import Macros
from kaijulab.games.kaijus_from_space import RULES, DamageDial, HumanDial, KaijuMat
from kaijulab.games.kaijus_from_space.board import BOARD
from kaijulab.games.kaijus_from_space.dials import FORMS, SECTORS, advance, advance_humans, reading
from kaijulab.games.kaijus_from_space.lessons.tables import CARDS
from kaijulab.teach import Sketch

_macros = Macros(RULES.package, "sandboxes.html")
_START = "Nothing has happened yet."


class KaijuBench(NamedTuple):
    damage: int = 0
    meltdowns: int = 0
    before: int = 0
    said: str = _START

    def press(self, token: str) -> "KaijuBench":
        points = int(token)
        damage, meltdowns = advance(self.damage, points)
        change = f"Took {points}" if points > 0 else f"Healed {-points}"
        said = f"{change}: {reading(self.damage)} → {reading(damage)}."
        if meltdowns:
            said += " Meltdown! You are stunned, and each ally takes 2."
        elif damage // SECTORS != self.damage // SECTORS:
            said += " A new form means a new dial."
        elif self.damage + points < 0:
            said += " The base dial stops at 0."
        return KaijuBench(damage, self.meltdowns + meltdowns, self.damage, said)

    def draw(self) -> Sketch:
        form, position = divmod(self.damage, SECTORS)
        dial = CARDS.dial[CARDS.dials_of[FORMS[form]][0]]
        stacks = CARDS.stack["Storm"], CARDS.stack["Wrecker"]
        turned = DamageDial(dial, position, self.meltdowns)
        mat = KaijuMat(
            0, "Ana", CARDS.sheet["Voltail"], turned, stacks, (), dial.statuses[position], False
        )
        return Sketch(RULES.package, _macros.bench(BOARD.piece(mat), "Take", self.said))


class CityBench(NamedTuple):
    position: int = 0
    tokens: int = 0
    was_stopped: bool = False
    said: str = _START

    @property
    def dial(self) -> HumanDial:
        return HumanDial("city", CARDS.city, self.position, self.tokens)

    def press(self, token: str) -> "CityBench":
        points = int(token)
        position, tokens = advance_humans(self.position, points)
        was_stopped = self.position + points < 0
        change = f"Dealt {points}" if points > 0 else f"Healed {-points}"
        said = f"{change}: {self.position} → {position}."
        said += " That earns a token!" * tokens + " Healing stops at 0." * was_stopped
        return CityBench(position, self.tokens + tokens, was_stopped, said)

    def draw(self) -> Sketch:
        piece = _macros.city(BOARD.piece(self.dial), self.tokens)
        return Sketch(RULES.package, _macros.bench(piece, "Deal", self.said))
