"""Setting up a position directly, for a lesson, a test or the start of a log."""

import re
from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta, Struct

from kaijulab.engine import UNKNOWN, KaijulabError, Setup, SetupError
from kaijulab.engine.words import cite, find, fold, nearest, no_such, plural, split_list, unquote
from kaijulab.games.arrr import crew
from kaijulab.games.arrr.cards import Cards
from kaijulab.games.arrr.opening import appoint, empty_table
from kaijulab.games.arrr.perks import Perk
from kaijulab.games.arrr.state import ArrrState, CardNames, Options
from kaijulab.games.arrr.symbols import DECKS, OPENING_PIECES, SPARE_SEAS, TURNS_EACH, DeckName
from kaijulab.games.arrr.turn import BeginTurn


class SeatPosition(Struct, frozen=True):
    captain: Annotated[str, Meta(title="Captain")] = ""
    crew: Annotated[str, Meta(title="Crew", description="Boarders, Cannon")] = ""
    depleted: str = ""
    hand: Annotated[
        str, Meta(title="Hand", description="Cannon, unknown crew x2, unknown event")
    ] = ""
    pieces: Annotated[int, Meta(ge=0, le=60, title="Pieces of Eight")] = OPENING_PIECES
    won: Annotated[str, Meta(description="Explorations")] = ""
    permanents: str = ""


class Position(Struct, frozen=True):
    seats: tuple[SeatPosition, ...]
    turn: Annotated[str, Meta(title="Turn", description="The player to move")] = ""
    phase: Literal["recruit", "equip", "action"] = "action"
    seas: Annotated[str, Meta(title="Seven Seas", description="The row, oldest first")] = ""
    deck: Annotated[str, Meta(description="The explorations to come, or their number")] = ""
    """The explorations still to come, or their number. By default, enough for five turns each."""
    discards: str = ""


_UNKNOWNS = re.compile(rf"{UNKNOWN} (crew|event)s?(?: ?[x×] ?([0-9]{{1,3}}))?")


def set_up(setup: Setup[Cards, Options]) -> ArrrState:
    """The state that `setup.position` describes. Raises SetupError."""
    position: Position = setup.position
    if len(position.seats) != len(setup.names):
        given = plural(len(position.seats), "seat")
        raise SetupError(f"The position has {given}, but there are {len(setup.names)} players.")
    table = _Table(empty_table(setup))
    state = table.state
    state.seas = table.take(position.seas, state.cards.exploration, "exploration")
    if len(state.seas) > (most := len(setup.names) + SPARE_SEAS):
        raise SetupError(f"The Seven Seas hold at most {most} cards, not {len(state.seas)}.")
    for card in table.take(position.discards, state.cards.deck_of, "crew card or event"):
        state.discards[state.cards.deck_of[card]] += (card,)
    for seat, described in enumerate(position.seats):
        try:
            table.seat_player(seat, described)
        except KaijulabError as error:
            raise SetupError(f"Position of {setup.names[seat]}: {error}") from None
    table.fill_deck(position.deck)
    _resume(state, position)
    return state


class _Table:
    """Hands out the pack's cards, each at most once."""

    def __init__(self, state: ArrrState) -> None:
        self.state = state
        self.used: set[str] = set()

    def take(self, text: str, names: Collection[str], what: str) -> CardNames:
        return tuple(self._take_one(item, names, what) for item in split_list(text))

    def _take_one(self, text: str, names: Collection[str], what: str) -> str:
        cards = self.state.cards
        card = cards.spelling.get(fold(text), "")
        if card not in names:
            (closest,) = nearest(text, list(names), 1)
            raise SetupError(f"The pack has no {what} {cite(text)}. The nearest is {closest}.")
        if card in self.used:
            raise SetupError(f"The card {card} is used twice.")
        self.used.add(card)
        if card in cards.deck_of:
            self._draw(cards.deck_of[card], (card,))
        return card

    def _draw(self, deck: DeckName, cards: CardNames) -> None:
        state = self.state
        if deck == "event" and state.setup.options.mode == "swabber":
            raise SetupError("Swabber mode has no events.")
        if len(cards) > len(state.decks[deck]):
            raise SetupError(f"That is more {deck} cards than the pack has.")
        state.decks[deck] = state.decks[deck].draw(cards)

    def seat_player(self, seat: int, described: SeatPosition) -> None:
        state = self.state
        player, cards = state.players[seat], state.cards
        if described.captain:
            if state.setup.options.mode != "full":
                raise SetupError("Only the full mode has Captains.")
            appoint(state, seat, self._take_one(described.captain, cards.captain, "Captain"))
        for card in self.take(described.crew, cards.crew_card, "crew card"):
            if not crew.fits(state, player.crew, card):
                raise SetupError(f"{card} does not fit: 4 cards, one First Mate and one Pack.")
            crew.join(state, seat, card)
        own = [*player.crew, *filter(None, [player.captain])]
        for text in split_list(described.depleted):
            if not (found := find(text, own)):
                raise SetupError(no_such("equipped card", text, own))
            player.depleted += (found,) * (found not in player.depleted)
        self._fill_hand(seat, described.hand)
        player.pieces = described.pieces
        player.won = self.take(described.won, cards.exploration, "exploration")
        player.permanents = self.take(described.permanents, cards.event, "event")
        for card in player.permanents:
            if not cards.event[card].permanent:
                raise SetupError(f"{card} is not a permanent event.")
            for perk in cards.event[card].does:
                assert isinstance(perk, Perk)
                perk.grant(player, lasts=True)

    def _fill_hand(self, seat: int, text: str) -> None:
        deck_of = self.state.cards.deck_of
        hand: dict[DeckName, CardNames] = dict.fromkeys(DECKS, ())
        for item in split_list(text):
            if unknowns := _UNKNOWNS.fullmatch(fold(item)):
                deck: DeckName = "crew" if unknowns[1] == "crew" else "event"
                self._draw(deck, cards := (UNKNOWN,) * int(unknowns[2] or 1))
                hand[deck] += cards
            elif fold(item).startswith(UNKNOWN):
                raise SetupError("Say which back it has: “unknown crew” or “unknown event x2”.")
            else:
                card = self._take_one(item, deck_of, "crew card or event")
                hand[deck_of[card]] += (card,)
        for deck, cards in hand.items():
            self.state.players[seat].hold(deck, tuple(sorted(cards)))

    def fill_deck(self, text: str) -> None:
        state = self.state
        most, exploration = TURNS_EACH * len(state.players) - 1, state.cards.exploration
        is_count = text.isdecimal() and len(text) < 10
        if not is_count:
            state.charted = tuple(sorted(self.take(text, exploration, "exploration")))
        state.uncharted = tuple(card for card in exploration if card not in self.used)
        state.blind = int(text) if is_count else 0 if text else min(most, len(state.uncharted))
        if state.horizons > most or state.blind > len(state.uncharted):
            limit = min(most, len(state.charted) + len(state.uncharted))
            raise SetupError(f"The deck can have at most {limit} cards here, not {state.horizons}.")


def _resume(state: ArrrState, position: Position) -> None:
    names, text = state.setup.names, position.turn or "0"
    if name := find(position.turn, names) or find(unquote(position.turn), names):
        seat = names.index(name)
    elif text in map(str, range(len(names))):
        seat = int(text)
    else:
        raise SetupError(no_such("player", text, names))
    depleted = state.players[seat].depleted
    state.then(BeginTurn(seat))
    state.settle()
    if position.phase != "recruit":
        state.steps.pop()
        state.phase, state.players[seat].depleted = position.phase, depleted
    if position.phase == "action":
        state.steps.pop()
        state.moment = "choosing"
