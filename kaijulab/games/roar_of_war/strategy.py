"""Which Strategy cards can be played, and playing one."""

from kaijulab.engine import Emit, IllegalMove
from kaijulab.engine.rule import TURN_ORDER
from kaijulab.games.roar_of_war import events, refusals
from kaijulab.games.roar_of_war import summaries as rule
from kaijulab.games.roar_of_war.cards import Strategy
from kaijulab.games.roar_of_war.combat import Moment, Spot
from kaijulab.games.roar_of_war.effects import Use
from kaijulab.games.roar_of_war.moves import Play
from kaijulab.games.roar_of_war.state import PILES, WarState


def plays(state: WarState, seat: int, moment: Moment) -> list[Play]:
    """Every way for a seat to play one of its side's Strategy cards at this moment."""
    found: list[Play] = []
    for name in _held(state, seat):
        card = state.cards.strategy[name]
        if card.when == moment and not _obstacle(state, seat, card):
            found += _aimed(state, seat, card)
    return found


def _held(state: WarState, seat: int) -> dict[str, None]:
    """The different Strategy cards that a seat's side holds, or could if some are unrecorded."""
    held: tuple[str, ...] = ()
    for member in state.side(seat):
        army = state.armies[member]
        held += army.deck.could_be(army.strategy)
    return dict.fromkeys(held)


def _obstacle(state: WarState, seat: int, card: Strategy) -> str | None:
    for effect in card.effects:
        if reason := effect.obstacle(state, seat):
            return reason
    return None


def _aimed(state: WarState, seat: int, card: Strategy) -> list[Play]:
    name, aim = card.name, card.aim
    if aim == "rival":
        return [Play(name, state.races[rival]) for rival in state.rivals(seat)]
    if aim == "pile":
        return [Play(name, *spot) for rival in state.rivals(seat) for spot in state.exposed(rival)]
    if aim == "march":
        return [
            Play(name, state.races[seat], start, end)
            for start, pile in enumerate(state.armies[seat].piles)
            if pile and not pile[-1].last_row
            for end in range(PILES)
            if end != start
        ]
    return [Play(name)]


def play(state: WarState, use: Use, emit: Emit) -> None:
    name = use.move.card
    card, owner = state.cards.strategy[name], state.races.index(state.cards.card[name].race)
    army = state.armies[owner]
    army.deck, army.strategy = army.deck.play_from(army.strategy, name)
    army.used += (name,)
    emit(events.Played(use.seat, name, card.text, owner, use.rival if card.aim else None))
    for effect in card.effects:
        effect.apply(state, use, emit)


def refusal(state: WarState, seat: int, moment: Moment, move: Play) -> IllegalMove:
    card, race = state.cards.strategy[move.card], state.cards.card[move.card].race
    if move.card not in _held(state, seat):
        owner = state.races.index(race) if race in state.races else seat
        if owner != seat and state.are_allies(seat, owner) and state.armies[owner].is_out:
            return IllegalMove(f"{state.setup.names[owner]} is out.", rule.PARTNERS)
        return IllegalMove(f"You do not hold {card.name}.", rule.STRATEGY)
    if card.when != moment:
        # In a fight its moment may be still to come, so a log may have left out a “hold”.
        broken = rule.TIMING if moment == "turn" else TURN_ORDER
        return IllegalMove(f"{card.name} is played {card.moment}.", broken)
    if reason := _obstacle(state, seat, card):
        return IllegalMove(f"{card.name} cannot be played: {reason}.", rule.STRATEGY)
    is_rival = move.race in [state.races[rival] for rival in state.rivals(seat)]
    if card.aim == "pile" and is_rival and move.pile is not None and move.to is None:
        return refusals.not_exposed(state, Spot(move.spot.race, move.pile))
    ways = _aimed(state, seat, card)
    how = f"Play it like this: “{ways[0]}”." if ways else "There is nothing to play it on."
    return IllegalMove(f"{card.name} says: {card.text} {how}", rule.STRATEGY)
