"""A sensible way to lay cards, for the greedy bot and for the board's one-click deployment."""

from random import Random

from kaijulab.engine import UNKNOWN
from kaijulab.engine.deck import pick_index
from kaijulab.games.roar_of_war.moves import Place
from kaijulab.games.roar_of_war.placing import LayCard
from kaijulab.games.roar_of_war.state import PILES, WarState

_SHORTLIST = 5


def next_card(state: WarState, rng: Random) -> Place:
    """The next card of the row that is being laid.

    The Last Row is the monarch and sturdy cards. Every other row has one animal as bait,
    while they last, and the best attackers are kept back, since later rows bury earlier
    ones. Each is as likely to go on one pile as on another, so a place gives nothing away.
    """
    step = state.decision
    assert isinstance(step, LayCard)
    army, race, stats = state.armies[step.seat], state.race(step.seat), state.cards.fighter
    monarch, legal = race.monarch.name, step.moves(state)
    fighters = [card for card in army.hand if card in stats and card != monarch]
    if step.last_row:
        special = monarch
        shortlist = sorted(fighters, key=lambda card: stats[card].attack - stats[card].defence)
        del shortlist[_SHORTLIST:]
    else:
        special, later_rows = race.animal, (len(army.hand) - 1) // PILES
        shortlist = sorted(fighters, key=lambda card: -stats[card].attack)[later_rows:]
    is_laid = any(pile[-1].card == special for pile in army.piles[: step.pile])
    is_held_back = len(army.hand) > PILES * army.hand.count(special) and not step.last_row
    if not (is_laid or is_held_back) and pick_index(rng, PILES - step.pile) == 0:
        shortlist = [special]
    choices = [Place(card, step.pile) for card in shortlist]
    if UNKNOWN in army.hand or not set(choices) & set(legal):
        choices = [move for move in legal if isinstance(move, Place)]
    return choices[pick_index(rng, len(choices))]


def rows(state: WarState, seat: int, rng: Random) -> list[Place]:
    """All the cards that a seat has still to lay now."""
    state, moves = state.copy(), []
    while isinstance(step := state.decision, LayCard) and step.seat == seat:
        moves.append(next_card(state, rng))
        state.apply(moves[-1])
    return moves
