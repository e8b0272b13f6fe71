"""A search plays on to the seat's next turn, and weighs trophies against the means to win more."""

from kaijulab.bots.outlook import Outlook, Side
from kaijulab.games.tokyo_clash.actions import Act
from kaijulab.games.tokyo_clash.appraisal import Appraiser
from kaijulab.games.tokyo_clash.scoring import scores, track_of
from kaijulab.games.tokyo_clash.state import ClashState


class ClashOutlook(Outlook[ClashState]):
    horizon = "by the next turn"
    weights = {
        "Dominance": 0.455,
        "crown": -0.643,
        "Energy": 0.143,
        "cards in hand": 0.276,
        "defences in hand": -0.0709,
        "Enhancements": -0.0165,
        "best attack in sight": 0.369,
        "hand": 0.0213,
        "lasting": 0.102,
        "to move": -0.0112,
        "to strike": 0.0118,
    }
    untold = ("hand", "lasting", "to move", "to strike")
    caution = 1.3

    def stops(self, root: ClashState, state: ClashState) -> bool:
        step = state.steps[-1]
        return type(step) is Act and step.seat != root.to_move

    def is_routine(self, state: ClashState) -> bool:
        return state.phase != "actions" or bool(state.decision and state.decision.continues)

    def standing(self, state: ClashState, side: Side) -> tuple[float, ...]:
        (seat,) = side
        player, score = state.players[seat], scores(state)[seat]
        if state.is_over:
            return score.total, *[0] * (len(self.weights) - 1)
        judge, hand = Appraiser(state, seat), [state.cards.card[name] for name in player.hand]
        goals = judge.goals(player.hand, player.energy)
        attack = judge.outlook(player.space, goals, len(hand) - 1)
        rounds_left = _rounds_left(state)
        return (
            score.total,
            score.is_king * (rounds_left > 0),
            player.energy * (1 if rounds_left else 0.3),
            len(hand),
            sum(bool(card.defence) for card in hand),
            len(player.enhancements),
            attack,
            sum(card.dominance for card in hand if card.cost <= player.energy),
            len(player.enhancements) * rounds_left,
            state.to_move == seat,
            (state.to_move == seat) * attack,
        )

    def sharpness(self, state: ClashState) -> float:
        in_hand = sum(len(player.hand) for player in state.players) / len(state.players)
        return float((0.15 + _rounds_left(state) + in_hand / 6) ** -0.5)


def _rounds_left(state: ClashState) -> float:
    """About how many rounds will follow this one, as the marker and the buildings close in."""
    track = track_of(state)
    return 0 if track.is_last_round else 1 + max(0, track.gap) / 4


OUTLOOK = ClashOutlook()
