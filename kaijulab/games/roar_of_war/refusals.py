"""Why an attack, a discard or a pass is refused. Each tells only what its seat knows."""

from kaijulab.engine import IllegalMove
from kaijulab.games.roar_of_war import summaries as rule
from kaijulab.games.roar_of_war.combat import Spot
from kaijulab.games.roar_of_war.moves import Attack
from kaijulab.games.roar_of_war.state import REINFORCEMENTS, WarState


def _name(state: WarState, spot: Spot) -> str:
    return f"{state.setup.names[state.owner(spot)]}'s pile {spot.pile + 1}"


def not_exposed(state: WarState, spot: Spot) -> IllegalMove:
    if not state.pile(spot):
        return IllegalMove(f"{_name(state, spot)} is empty.", rule.ATTACK)
    left = REINFORCEMENTS + 1 - state.round
    wait = "the last reinforcement" if left == 1 else f"{left} more reinforcements"
    reason = f"The card on {_name(state, spot)} is in the Last Row, and safe until after {wait}."
    return IllegalMove(reason, rule.LAST_ROW)


def attacker(state: WarState, seat: int, spot: Spot) -> IllegalMove | None:
    """Why a seat cannot attack with the top card of a pile, if it cannot."""
    owner = state.owner(spot) if spot.race in state.races else None
    if owner is None or not state.are_allies(seat, owner):
        return IllegalMove(f"You lead the {state.races[seat]}, not the {spot.race}.", rule.ATTACK)
    if state.armies[owner].is_out:
        return IllegalMove(f"{state.setup.names[owner]} is out.", rule.PARTNERS)
    if not state.pile(spot):
        return IllegalMove(f"{_name(state, spot)} is empty.", rule.ATTACK)
    if state.pile(spot)[-1].card == (animal := state.race(owner).animal):
        return IllegalMove(f"{animal} is an animal, so it cannot attack.", rule.ANIMALS)
    return None


def attack(state: WarState, seat: int, move: Attack) -> IllegalMove:
    if refused := attacker(state, seat, move.source):
        return refused
    target = move.target
    if target.race not in state.races:
        return IllegalMove(f"Nobody leads the {target.race}.", rule.ATTACK)
    owner = state.owner(target)
    if state.armies[owner].is_out:
        return IllegalMove(f"{state.setup.names[owner]} is out.", rule.KNOCKED_OUT)
    if owner == seat or target.race == move.source.race:
        return IllegalMove("Neither you nor an army can attack its own cards.", rule.ATTACK)
    if target not in state.exposed(owner):
        return not_exposed(state, target)
    return IllegalMove(f"The card on {_name(state, move.source)} must be an animal.", rule.ANIMALS)


def own_discard(state: WarState, seat: int, spot: Spot) -> IllegalMove:
    if spot.race != state.races[seat]:
        return IllegalMove("A rival's card is picked only for a third token.", rule.THIRD_TOKEN)
    if not state.pile(spot):
        return IllegalMove(f"{_name(state, spot)} is empty.", rule.NO_ATTACKER)
    return IllegalMove("You have a top card that can attack.", rule.NO_ATTACKER)


def token_discard(state: WarState, victim: int, spot: Spot) -> IllegalMove:
    if spot.race != state.races[victim]:
        reason = f"The three tokens are {state.setup.names[victim]}'s, so the card must be too."
        return IllegalMove(reason, rule.THIRD_TOKEN)
    broken = rule.TOKEN_LIMITS if state.pile(spot) else rule.THIRD_TOKEN
    return IllegalMove(not_exposed(state, spot).reason, broken)
