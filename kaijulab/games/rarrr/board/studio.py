"""Where a RARRR!! position is entered on the board, and how a question is answered there."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from kaijulab.display.board import Moves, Scene
from kaijulab.display.studio.hook import Studio
from kaijulab.display.studio.places import Form, Place, Seat, Slot, Switch, key, number, pieces
from kaijulab.engine import UNKNOWN, IllegalMove, KaijulabError, Move, Setup
from kaijulab.engine.piles import without_any
from kaijulab.engine.words import find, fold
from kaijulab.games.rarrr import board, summaries
from kaijulab.games.rarrr.cards import (
    CITIES_PER_ROUND,
    HAND_SIZE,
    POWER,
    ROUNDS,
    Cards,
    read_cards,
    shelved,
    write_cards,
)
from kaijulab.games.rarrr.moves import Boost
from kaijulab.games.rarrr.state import Options, Player, RarrrState

_WORD = re.compile(r"[^\s,-]+")


class Syllables(Slot):
    """The part of a monster that is among this slot's options."""

    def read(self, text: str) -> list[str]:
        return [card for word in _WORD.findall(text) if (card := find(word, self.options))]

    def put(self, form: Form, cards: Sequence[str]) -> Form:
        words = _WORD.findall(form.get(self.key, ""))
        return {self.key: " ".join([*(x for x in words if not find(x, self.options)), *cards])}


class Power(Slot):
    def read(self, text: str) -> list[str]:
        try:
            return shelved(read_cards(text))
        except KaijulabError:
            return []

    def write(self, cards: Sequence[str]) -> str:
        return write_cards(cards)


class Boosts(Slot):
    def read(self, text: str) -> list[str]:
        return re.findall("[0-9]", text)

    def write(self, cards: Sequence[str]) -> str:
        return " ".join(sorted(cards))


class LaidSet(Slot):
    """The face-up cards and the Boost of the set whose type is this slot's title."""

    def _split(self, text: str) -> tuple[list[str], str, str]:
        """The other sets, this one's face-up part and its face-down part."""
        sets = [each.strip() for each in fold(text).split(";") if each.strip()]
        own = next((each for each in sets if each.startswith(self.title.lower())), "")
        face_up, word, face_down = own.partition(" face")
        return [each for each in sets if each != own], face_up, word + face_down

    def read(self, text: str) -> list[str]:
        values, _, boost = self._split(text)[1].partition("boost")
        cards = [f"{self.title.lower()} {value}" for value in re.findall("[1-9]", values)]
        return cards + [f"boost {value}" for value in re.findall("[1-9]", boost)]

    def put(self, form: Form, cards: Sequence[str]) -> Form:
        others, _, face_down = self._split(form.get(self.key, ""))
        face_up = [card for card in cards if card in POWER]
        boost = [card for card in cards if card not in POWER][-1:]
        own = [" ".join([write_cards(face_up), *boost]) + face_down] if face_up else []
        # Cards are laid from, and go back to, the unknown ones in hand.
        hand = Power("", self.key.replace("sets", "hand"), ())
        held, laid = hand.held(form), len(face_up) - sum(x in POWER for x in self.held(form))
        left = [*without_any(held, [UNKNOWN] * laid), *[UNKNOWN] * -laid]
        kept = hand.put(form, left) if UNKNOWN in held else {}
        return {**kept, self.key: "; ".join(others + own)}


def _face(card: str) -> Markup:
    return board.pieces.card(card) if card in POWER else board.pieces.boost(card.split()[-1])


class RarrrStudio(Studio[RarrrState]):
    def places(
        self, setup: Setup[Cards, Options], form: Form, state: RarrrState | None
    ) -> Iterator[Place]:
        cards = setup.pack.cards
        row = Slot(
            "Face up", "table-cities", sorted(cards.city), most=CITIES_PER_ROUND, box="cities"
        )
        battle = Slot("Being fought for", "table-contested", row.held(form) or row.options)
        yield Place(None, "Cities", '[data-panel="cities"]', row, battle)
        angriest = Seat("Angriest Monster", "table-angriest", setup.names)
        round_ = number("Round", "table-round", range(1, ROUNDS + 1), 1)
        yield Place(None, "Round", pieces("angriest"), round_, angriest)
        for seat in range(len(setup.names)):
            yield from _seat(cards, seat)

    def guess(self, scene: Scene[RarrrState], token: str) -> Any:
        what, _, which = token.partition(" ")
        player = _asked(scene)
        if what == "boost" and not (scene.selection and scene.selection.cards):
            return Moves(str(Boost(player.boosts[int(which)])))
        selection = super().guess(scene, token)
        if selection.hiding or len(selection.moves(player)) > 2:
            raise IllegalMove("The question asks for one move: one set.", summaries.SET_POWER)
        return selection

    def guessed(self, scene: Scene[RarrrState]) -> Move | None:
        is_begun = scene.selection and scene.selection.cards
        return scene.selection.moves(_asked(scene))[0] if is_begun else None


def _asked(scene: Scene[RarrrState]) -> Player:
    return scene.view.state.players[scene.view.to_move or 0]


def _seat(cards: Cards, seat: int) -> Iterator[Place]:
    def face(name: str) -> Markup:
        drawn = board.pieces.syllable(cards.syllables[name])
        return Markup('<span style="font-size:.8em">{}</span>').format(drawn)

    header = f"{pieces(f'seat {seat}')} > header"
    for title, on, choices, count in (
        ("Monster", header, cards.monsters, 1),
        ("Katakana", f"{header} .r-limits", cards.katakana, 2),
    ):
        field, names = key(seat, "monster"), sorted(card.syllable for card in choices)
        slot = Syllables(title, field, names, most=count, least=count, box=title, face=face)
        yield Place(seat, title, on, slot)
    power = shelved(set(cards.power_deck.bag))
    hand = Power("Hand", key(seat, "hand"), [*power, UNKNOWN], most=HAND_SIZE, face=_face)
    yield Place(seat, "Hand", pieces(f"hand {seat}", f"seat {seat}"), hand)
    boosts = [*map(str, cards.boosts)]
    sets = [
        LaidSet(
            kind.capitalize(),
            key(seat, "sets"),
            [*(x for x in power if POWER[x][0] == kind), *(f"boost {x}" for x in boosts)],
            most=HAND_SIZE,
            face=_face,
        )
        for kind in cards.power
    ]
    passed = Switch("Has passed", key(seat, "passed"))
    yield Place(seat, "Bid", pieces(f"dial {seat}", f"sets {seat}"), passed, *sets)
    left = Boosts("Boosts left", key(seat, "boosts"), boosts, most=4, default=boosts, face=_face)
    yield Place(seat, "Boosts", pieces(f"boosts {seat}"), left)
    won = Slot(
        "Cities won", key(seat, "won"), sorted(cards.city), most=len(cards.city), box="cities"
    )
    yield Place(seat, "Cities won", pieces(f"points {seat}"), won)


STUDIO = RarrrStudio()
