"""A search plays out the turn, and then weighs the chests against the crews that can fill them."""

from kaijulab.bots.outlook import Outlook, Side
from kaijulab.games.arrr import worth
from kaijulab.games.arrr.crew import Equipment
from kaijulab.games.arrr.scoring import team_score
from kaijulab.games.arrr.state import ArrrState
from kaijulab.games.arrr.turn import Recruitment


class ArrrOutlook(Outlook[ArrrState]):
    turn = Recruitment
    horizon = "by the end of the turn"
    weights = {
        "points": 0.592,
        "Pieces to cheat with": 0.149,
        "unfinished collections": 0.141,
        "reserves": 0.00699,
        "crew strength × turns left": 0.0138,
        "turns": 2.46,
        "to move": 0.113,
    }
    untold = ("Pieces to cheat with", "reserves", "turns", "to move")

    def stops(self, root: ArrrState, state: ArrrState) -> bool:
        return type(state.steps[-1]) is Recruitment

    def is_routine(self, state: ArrrState) -> bool:
        return isinstance(state.decision, Recruitment | Equipment)

    def sides(self, state: ArrrState) -> list[Side]:
        teams = [player.team for player in state.players]
        return [tuple(s for s, its in enumerate(teams) if its == team) for team in set(teams)]

    def standing(self, state: ArrrState, side: Side) -> list[float]:
        points = team_score(state, state.players[side[0]].team).total
        return [points, *map(sum, zip(*[_means(state, seat) for seat in side], strict=True))]

    def sharpness(self, state: ArrrState) -> float:
        return float((1 + (state.horizons + 1) / len(state.players)) ** -0.5)


def _means(state: ArrrState, seat: int) -> tuple[float, ...]:
    """What a player has for earning more, which is worthless once their turns are over."""
    player, cards, seats = state.players[seat], state.cards, len(state.players)
    wait = (seat - state.active) % seats
    turns = 0 if state.is_over else len(range(wait, state.horizons + 1, seats))
    plays = turns > 0
    crew = sum(worth.strength(cards.crew_card[card]) for card in player.crew)
    reserves = sum(worth.strength(cards.crew_card[card]) for card in player.crew_held)
    collections = [cards.exploration[card].collection for card in player.won]
    return (
        plays * min(player.pieces, 4),
        plays * sum(collections.count(each) < 3 for each in collections if each),
        plays * reserves,
        turns * crew,
        turns,
        seat == state.active,
    )


OUTLOOK = ArrrOutlook()
