"""Equipped cards: laying them, and losing them."""

from collections.abc import Sequence
from operator import add, sub

from kaijulab.engine import Decision, Emit, IllegalMove, Move
from kaijulab.engine.piles import without
from kaijulab.engine.remarks import Aside, Did
from kaijulab.engine.words import plural
from kaijulab.games.arrr import summaries
from kaijulab.games.arrr.knowledge import could_hold, release
from kaijulab.games.arrr.moves import READY, Dismiss, Equip
from kaijulab.games.arrr.state import ArrrState
from kaijulab.games.arrr.symbols import CREW_SIZE, KIND_NAMES


def fits(state: ArrrState, crew: Sequence[str], card: str) -> bool:
    """Whether a card could join `crew`: four in all, one First Mate and one Pack."""
    kind = state.cards.kind_of
    return len(crew) < CREW_SIZE and (kind[card] == "item" or kind[card] not in map(kind.get, crew))


def no_room(state: ArrrState, crew: Sequence[str], card: str) -> IllegalMove:
    """Why a card does not fit."""
    kind = state.cards.kind_of
    other = next((each for each in crew if kind[each] == kind[card] != "item"), None)
    if other:
        reason = f"{other} is already your {KIND_NAMES[kind[card]]}: dismiss that card first."
    else:
        reason = f"You already have {CREW_SIZE} cards equipped: dismiss one first."
    return IllegalMove(reason, summaries.EQUIP)


def join(state: ArrrState, seat: int, card: str) -> None:
    player = state.players[seat]
    player.crew += (card,)
    player.stats = tuple(map(add, player.stats, state.cards.crew_card[card].stats))


def leave(state: ArrrState, seat: int, card: str) -> None:
    player = state.players[seat]
    player.crew = without(player.crew, card)
    player.stats = tuple(map(sub, player.stats, state.cards.crew_card[card].stats))
    if card in player.depleted:
        player.depleted = without(player.depleted, card)


def line_up(state: ArrrState, seat: int, cards: tuple[str, ...]) -> None:
    """Suppose that a seat had this crew. The cards come from nowhere, so use it on a copy."""
    player = state.players[seat]
    stats = [state.cards.crew_card[card].stats for card in cards]
    player.crew, player.stats = cards, tuple(map(sum, zip((0, 0, 0, 0), *stats, strict=True)))


def dismiss(state: ArrrState, seat: int, card: str) -> None:
    leave(state, seat, card)
    state.discards["crew"] += (card,)


class Equipment(Decision[ArrrState], frozen=True):
    """The second phase. Cards are dismissed before any is laid."""

    may_dismiss: bool = True

    def prompt(self, state: ArrrState) -> str:
        return "equip crew"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        crew = state.players[self.seat].crew
        held = could_hold(state, self.seat, "crew") if len(crew) < CREW_SIZE else ()
        laid = [Equip(card) for card in held if fits(state, crew, card)]
        return (*laid, *map(Dismiss, crew if self.may_dismiss else ()), READY)

    def allows(self, state: ArrrState, move: Move) -> bool:
        crew = state.players[self.seat].crew
        if isinstance(move, Equip):
            is_held = move.card in could_hold(state, self.seat, "crew")
            return is_held and fits(state, crew, move.card)
        return (
            self.may_dismiss and move.card in crew if isinstance(move, Dismiss) else move == READY
        )

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        seat = self.seat
        if isinstance(move, Equip):
            release(state, seat, "crew", move.card)
            join(state, seat, move.card)
            emit(Aside(seat, "equips {}", (move.card,)))
            state.steps.append(MoreEquipment(seat, may_dismiss=False))
        elif isinstance(move, Dismiss):
            dismiss(state, seat, move.card)
            emit(Aside(seat, "dismisses {}", (move.card,)))
            state.steps.append(MoreEquipment(seat))
        else:
            state.phase, state.moment = "action", "choosing"

    def refusal(self, state: ArrrState, move: Move) -> IllegalMove:
        crew = state.players[self.seat].crew
        match move:
            case Equip(card) if card in could_hold(state, self.seat, "crew"):
                return no_room(state, crew, card)
            case Equip(card):
                return IllegalMove(f"{card} is not in your hand.", summaries.EQUIP)
            case Dismiss(card) if card in crew:
                return IllegalMove("Dismiss cards before you lay any.", summaries.EQUIP)
            case Dismiss(card):
                return IllegalMove(f"{card} is not in your crew.", summaries.EQUIP)
        return super().refusal(state, move)


class MoreEquipment(Equipment, frozen=True):
    continues = True


def lose(state: ArrrState, seat: int, card: str, emit: Emit) -> None:
    dismiss(state, seat, card)
    state.players[seat].damage += 1
    emit(Did(seat, "loses {}", (card,)))


def damage(state: ArrrState, seat: int, points: int, emit: Emit) -> None:
    """The victim chooses the cards, unless it takes them all."""
    crew = state.players[seat].crew
    if points >= len(crew):
        for card in crew:
            lose(state, seat, card, emit)
    elif points > 0:
        state.steps.append(TakeDamage(seat, points))


class TakeDamage(Decision[ArrrState], frozen=True):
    points: int

    def prompt(self, state: ArrrState) -> str:
        return f"lose {plural(self.points, 'equipped card')}"

    def moves(self, state: ArrrState) -> tuple[Move, ...]:
        return tuple(map(Dismiss, state.players[self.seat].crew))

    def apply(self, state: ArrrState, move: Move, emit: Emit) -> None:
        assert isinstance(move, Dismiss)
        lose(state, self.seat, move.card, emit)
        damage(state, self.seat, self.points - 1, emit)

    def refusal(self, state: ArrrState, move: Move) -> IllegalMove:
        if isinstance(move, Dismiss):
            return IllegalMove(f"{move.card} is not in your crew.", summaries.FAIL)
        return super().refusal(state, move)
