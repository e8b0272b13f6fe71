"""Entering a real table's moves, dice and cards, and correcting them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from kaijulab.display.board import Panels
from kaijulab.display.studio import watching
from kaijulab.display.studio.defining import CardForm
from kaijulab.display.studio.desk import Chip, Desk, macros
from kaijulab.engine import UNKNOWN, Chance, Draw, ImpossibleOutcome, Roll, State
from kaijulab.replay import corrections
from kaijulab.replay.header import written_names

if TYPE_CHECKING:
    from kaijulab.display.viewer import ReplayViewer


def possible_values(chance: Chance[Any], state: State, begun: Sequence[str]) -> list[str]:
    """What the next die or card could be. Luck of a game's own kind is found out by trying it."""
    if isinstance(chance, Roll):
        return list(dict.fromkeys(chance.faces(state)))
    if isinstance(chance, Draw):
        deck = chance.deck(state)
        if known := [x.card for x in deck.top[len(begun) :][:1] if x.card != UNKNOWN]:
            return known
        cards = Counter([*deck.bag, *(each.card for each in deck.top + deck.under)])
        return sorted((cards - Counter(begun)).keys() - {UNKNOWN})
    rng = Random(0)
    return sorted({value for _ in range(500) for value in chance.sample(state, rng)})


class Recording(Desk):
    def __init__(self, studio: "ReplayViewer") -> None:
        super().__init__(studio)
        self._cards = CardForm()
        self._correcting: int | None = None
        self.follow()

    def follow(self) -> None:
        self.game, self._entries = corrections.recording(self.replay.log), self.replay.entries()
        self._correcting = None
        self.moved()

    def panels(self) -> Panels:
        setup, number = self.replay.setup, self._correcting
        if self._cards.kind:
            entry = self._cards.markup(setup.rules, setup.pack)
        elif number is not None:
            entry = macros.correction(number, self._entries[number])
        else:
            entry = self._fault() + (self._luck_bar() or Markup(self.entry_bar()))
        return {
            **self.board(),
            "tools": macros.record_tools(),
            "story": macros.entries(self._entries, number),
            "entry": entry,
            "keeping": macros.keeping(self.studio.saving_tools()),
        }

    def _fault(self) -> Markup:
        faulty = ((at, entry) for at, entry in enumerate(self._entries) if entry.fault)
        found = next(faulty, None)
        return macros.fault(*found) if found else watching.macros.faults(self.replay.faults())

    def _luck_bar(self) -> Markup:
        state = self.game.state
        if (chance := state.chance) is None:
            return Markup()
        begun, count = list(chance.read(self.begun)), len(chance.sample(state, Random(0)))
        chips = [
            Chip(value, chance.write([*begun, value]), len(begun) + 1 == count)
            for value in possible_values(chance, state, begun)
        ]
        rest = [*begun, *[UNKNOWN] * (count - len(begun))]
        try:
            label = "Nobody remembers the rest" if begun else "Nobody remembers"
            chips.append(Chip(label, chance.write(chance.check(state, rest)), True))
        except ImpossibleOutcome:
            pass
        label = chance.label(self.game.names)
        label = label[0].upper() + label[1:] + (f" ({len(begun)} of {count})" if count > 1 else "")
        return macros.entry(label, f"{self.studio.revision} {self.begun}", self.begun, chips, ())

    def on_move(self, moves: str) -> None:
        trial, names = self.game.copy(), written_names(self.replay.setup)
        trial.play_all(moves.split(";"))
        turns = trial.history[len(self.game.history) :]
        self._add([f"{names[turn.decision.seat]}: {turn.move}" for turn in turns])

    def on_whole(self, text: str) -> None:
        state = self.game.state
        if chance := state.chance:
            values = chance.check(state, chance.read(text))
            label = chance.label(written_names(self.replay.setup))
            self._add([f"> {label}: {chance.write(values)}"])
        else:
            self.on_move(text)

    def _add(self, lines: list[str]) -> None:
        self.replay.adopt(corrections.extended(self.replay.log, lines))

    def on_select(self, number: str) -> None:
        self._correcting, self._cards.kind = int(number) if number else None, ""

    def on_correct(self, form: Mapping[str, str]) -> None:
        if (number := self._correcting) is not None:
            old, text = self._entries[number].text, form["text"].replace(";", "\n")
            ways = {"replace": text, "insert": f"{text}\n{old}", "delete": ""}
            self.replay.correct(number, ways[form.get("way", "replace")])
            self._correcting = None

    def on_cards(self, form: Mapping[str, str] | str) -> None:
        self._cards.choose(self.replay.setup.rules, self.replay.setup.pack, form)

    def on_define(self, form: Mapping[str, str]) -> None:
        setup = self.replay.setup
        pack = self._cards.defined(setup.rules, setup.pack, form)
        self.replay.adopt(corrections.with_pack(self.replay.log, pack))
        self._cards.kind = ""

    def on_finish(self, _: object) -> None:
        self.studio.redraw(len(self.replay))
        self.studio.on_mode("watch")
