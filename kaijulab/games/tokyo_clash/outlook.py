"""A search plays on to a rival's turn, and weighs trophies against the means to win more."""

from kaijulab.bots.outlook import Outlook, Side
from kaijulab.games.tokyo_clash.actions import Act
from kaijulab.games.tokyo_clash.appraisal import Appraiser
from kaijulab.games.tokyo_clash.resolution import Effect
from kaijulab.games.tokyo_clash.scoring import scores, track_of
from kaijulab.games.tokyo_clash.state import ClashState


class _NearSighted(Appraiser):
    """Looks only at the nearest places to attack from, which is several times as quick."""

    def stations(self, effect: Effect) -> set[str]:
        distance = self.state.grid.distance[self.me.space]
        return set(sorted(super().stations(effect), key=lambda at: (distance[at], at))[:2])


class ClashOutlook(Outlook[ClashState]):
    turn = Act
    horizon = "by a rival's next turn"
    weights = {
        "Dominance": 0.488,
        "crown": -0.727,
        "Energy": 0.0645,
        "cards in hand": 0.301,
        "defences in hand": -0.0894,
        "Enhancements": 0.121,
        "best attack in sight": 0.396,
        "hand": 0.0146,
        "lasting": 0.0713,
        "savings": 0.0682,
        "to move": -0.0121,
        "to strike": 0.0137,
    }
    untold = ("crown", "best attack in sight", "hand", "lasting", "savings", "to move", "to strike")
    caution = 1

    def stops(self, root: ClashState, state: ClashState) -> bool:
        step = state.steps[-1]
        # After a pass the round may end at once, and cards in hand would be worth nothing.
        return type(step) is Act and step.seat != root.to_move and not state.passes

    def is_routine(self, state: ClashState) -> bool:
        return state.phase != "actions" or bool(state.decision and state.decision.continues)

    def standing(self, state: ClashState, side: Side) -> tuple[float, ...]:
        (seat,) = side
        player, score = state.players[seat], scores(state)[seat]
        if state.is_over:
            return score.total, *[0] * (len(self.weights) - 1)
        judge, hand = _NearSighted(state, seat), [state.cards.card[name] for name in player.hand]
        goals = judge.goals(player.hand, player.energy)
        attack = judge.outlook(player.space, goals, len(hand) - 1)
        rounds_left = _rounds_left(state)
        return (
            score.total,
            score.is_king * (rounds_left > 0),
            player.energy,
            len(hand),
            sum(bool(card.defence) for card in hand),
            len(player.enhancements),
            attack,
            sum(card.dominance for card in hand if card.cost <= player.energy),
            len(player.enhancements) * rounds_left,
            player.energy * (rounds_left > 0),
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
