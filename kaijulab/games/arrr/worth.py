"""What the greedy bot thinks that things are worth, in points."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from operator import add

from msgspec import Struct

from kaijulab.engine import Pack
from kaijulab.games.arrr import challenge, crew, forecast, sailing, seas
from kaijulab.games.arrr.cards import Cards, CrewCard
from kaijulab.games.arrr.effects import Damage, Lose, MoreDice
from kaijulab.games.arrr.moves import Claim
from kaijulab.games.arrr.scoring import COLLECTION_POINTS
from kaijulab.games.arrr.state import ArrrState, CardNames
from kaijulab.games.arrr.symbols import CREW_SIZE, MOST_SEIZED, PLACE, STATS, Stat

CREW_CARD = 1.0
"""An equipped card, to a player who has a turn still to come."""
_MOST_CHEATS = 6
_MOST_CANDIDATES = 10


class Venture(Struct, frozen=True, gc=False, cache_hash=True):
    """Tests, each as its dice, difficulty and winning faces, and what hangs on them."""

    tests: tuple[tuple[int, int, int], ...]
    faces: int
    cheat_dice: int
    prize: float
    forfeit: float

    def with_tests(self, tests: Iterable[tuple[int, int, int]]) -> "Venture":
        return Venture(tuple(tests), self.faces, self.cheat_dice, self.prize, self.forfeit)


@lru_cache(maxsize=20_000)
def venture_worth(venture: Venture, pieces: int) -> float:
    """The expected points before the first throw, for someone who cheats only when it pays."""
    if not venture.tests:
        return venture.prize
    (dice, needed, winning), *later = venture.tests
    # Once thrown, tests that began differently are alike, and share what is worked out.
    return _after_throwing(venture.with_tests([(0, 0, winning), *later]), dice, needed, pieces)


def _after_throwing(venture: Venture, dice: int, needed: int, pieces: int) -> float:
    spread = _hits(dice, venture.tests[0][2], venture.faces)
    passed = _short_by(venture, 0, pieces)
    return sum(
        [p * (_short_by(venture, needed - n, pieces) if n < needed else passed) for n, p in spread]
    )


@lru_cache(maxsize=256)
def _hits(dice: int, winning: int, faces: int) -> tuple[tuple[int, float], ...]:
    return forecast.hits(dice, Fraction(winning, faces))


@lru_cache(maxsize=20_000)
def _short_by(venture: Venture, needed: int, pieces: int) -> float:
    if not needed:
        return venture_worth(venture.with_tests(venture.tests[1:]), pieces)
    return max(-venture.forfeit, _cheating(venture, needed, pieces))


def _cheating(venture: Venture, needed: int, pieces: int) -> float:
    if needed > pieces * venture.cheat_dice:
        return float("-inf")
    return _after_throwing(venture, venture.cheat_dice, needed, pieces - 1) - 1


def plays_again(state: ArrrState, seat: int) -> bool:
    """Whether a seat has a turn after this one."""
    return ((seat - state.active) % len(state.players) or len(state.players)) <= state.horizons


def card_points(state: ArrrState, seat: int, card: str) -> float:
    """What an exploration card adds to a seat's score, whether or not it is there yet."""
    exploration, team = state.cards.exploration, state.players[seat].team
    if not (collection := exploration[card].collection):
        return exploration[card].fame
    won = [each for player in state.players if player.team == team for each in player.won]
    held = sum(exploration[each].collection == collection for each in won if each != card)
    hope = 1.0 if held < 2 and plays_again(state, seat) else 0
    return COLLECTION_POINTS[held + 1] - COLLECTION_POINTS[held] + hope


def _voyage(state: ArrrState, seat: int, card: str) -> Venture:
    """A voyage still to be `_manned`: for its dice, each test has its stat's place in STATS."""
    player, printed = state.players[seat], state.cards.exploration[card]
    perks, future = player.perks, plays_again(state, seat)
    prize = card_points(state, seat, card) + seas.treasure(state, card, perks)
    forfeit = -float(perks.consolation)
    for effect in printed.penalty:
        if isinstance(effect, Damage):
            forfeit += max(0, effect.points - perks.armour) * CREW_CARD * future
        elif isinstance(effect, Lose):
            forfeit += effect.pieces
    tests = tuple(
        (PLACE[stat], needed, state.cards.winning_faces[stat])
        for stat, needed in seas.tests(state, card, perks)
    )
    return Venture(tests, len(state.cards.die), perks.cheat_dice, prize, forfeit)


def _manned(voyage: Venture, pools: Sequence[int]) -> Venture:
    return voyage.with_tests([(pools[at], needed, faces) for at, needed, faces in voyage.tests])


def _pools(state: ArrrState, seat: int) -> list[int]:
    """The dice that a seat could throw in each stat, with the help of its abilities."""
    return [*map(add, map(state.players[seat].dice, STATS), _helping(state, seat))]


def _helping(state: ArrrState, seat: int) -> Sequence[int]:
    """The dice that a seat's abilities could add to a throw, in each stat."""
    player, bonuses = state.players[seat], _bonuses(state.setup.pack)
    dice: Sequence[int] = (0, 0, 0, 0)
    for card in player.crew:
        if card in bonuses and card not in player.depleted:
            dice = [*map(add, dice, bonuses[card])]
    return dice


@lru_cache(maxsize=16)
def _bonuses(pack: Pack[Cards]) -> dict[str, tuple[int, ...]]:
    return {card.name: _bonus(card) for card in pack.cards.crew if any(_bonus(card))}


def _bonus(card: CrewCard) -> tuple[int, ...]:
    more = [effect for effect in card.does if isinstance(effect, MoreDice)]
    return tuple(sum(each.dice for each in more if each.stat in (None, stat)) for stat in STATS)


def _pieces(state: ArrrState, seat: int) -> int:
    return min(forecast.purse(state.players[seat]), _MOST_CHEATS)


def _charts(state: ArrrState, seat: int) -> dict[str, Venture]:
    return {card: _voyage(state, seat, card) for card in state.seas}


def voyages(
    state: ArrrState, seat: int, charts: dict[str, Venture] | None = None
) -> dict[str, float]:
    """Each card that a seat may sail for, with the points to expect.

    `charts` may come from a state that differs only in the seat's crew.
    """
    pools, pieces = _pools(state, seat), _pieces(state, seat)
    return {
        card: venture_worth(_manned(voyage, pools), pieces)
        for card, voyage in (charts or _charts(state, seat)).items()
        if sailing.may_sail(state, seat, card)
    }


def best_alone(state: ArrrState, seat: int, charts: dict[str, Venture] | None = None) -> float:
    """The better of sailing and pillaging."""
    return max([state.players[seat].perks.pillage, *voyages(state, seat, charts).values()])


def cheating_pays(state: ArrrState, seat: int) -> bool:
    assert state.action is not None
    if state.action.kind == "sail":
        venture = _manned(_voyage(state, seat, state.action.card), _pools(state, seat))
        venture = venture.with_tests(venture.tests[len(state.throws) - 1 :])
    else:
        # The rival may cheat back, so a lead is not yet a win.
        pot = 0.7 * sum(stake_points(state, seat, each.pieces, each.card) for each in state.stakes)
        test = 0, 0, state.cards.winning_faces[state.throw_of(seat).stat]
        bought = state.players[seat].perks.cheat_dice
        venture = Venture((test,), len(state.cards.die), bought, pot, 0)
    return _cheating(venture, state.shortfall(seat), _pieces(state, seat)) > -venture.forfeit


def stake_points(state: ArrrState, seat: int, pieces: int, card: str) -> float:
    return card_points(state, seat, card) if card else pieces


def swing(state: ArrrState, taker: int, owner: int, pieces: int, card: str) -> float:
    """What taking a stake is worth: its points, and a share of what its owner loses."""
    loss = stake_points(state, owner, pieces, card)
    return stake_points(state, taker, pieces, card) + loss / _rival_teams(state)


def _rival_teams(state: ArrrState) -> int:
    return len({player.team for player in state.players}) - 1


def best_claim(state: ArrrState, taker: int, owner: int) -> tuple[float, Claim]:
    claims = [claim for claim in challenge.claims(state, owner) if isinstance(claim, Claim)]
    worths = [(swing(state, taker, owner, each.pieces, each.card), each) for each in claims]
    return max(worths, key=lambda pair: pair[0], default=(0, Claim()))


def fight(state: ArrrState, seat: int, rival: int, stat: Stat, claim: Claim) -> float:
    """What an accepted challenge for `claim` is worth to the challenger."""
    risk, counter = best_claim(state, rival, seat)

    def extra(side: int, staked: Claim) -> int:
        spare = max(0, min(2, forecast.purse(state.players[side]) - staked.pieces))
        return spare * state.players[side].perks.cheat_dice + _helping(state, side)[PLACE[stat]]

    win, loss = forecast.duel(state, seat, rival, stat, (extra(seat, counter), extra(rival, claim)))
    return float(win) * swing(state, seat, rival, claim.pieces, claim.card) - float(loss) * risk


def refusal(state: ArrrState, seat: int, rival: int) -> float:
    """What a refused challenge is worth to the challenger."""
    taken = min(MOST_SEIZED, len(state.players[rival].crew)) * CREW_CARD
    harm = 1.2 * plays_again(state, rival) / _rival_teams(state)
    return 1 + taken * (harm + 0.4 * plays_again(state, seat))


def challenge_worth(state: ArrrState, seat: int, rival: int) -> float:
    """The rival takes whichever answer gives less away."""
    _, claim = best_claim(state, seat, rival)
    fought = max(fight(state, seat, rival, stat, claim) for stat in STATS)
    return min(fought, refusal(state, seat, rival))


@lru_cache(maxsize=512)
def strength(card: CrewCard) -> float:
    return sum(card.stats) + 0.7 * max(_bonus(card)) + 0.8 * bool(card.does)


def _line_ups(state: ArrrState, kept: CardNames, spare: Sequence[str]) -> Iterator[CardNames]:
    """The largest legal crews that have all of `kept` and any of `spare`."""
    kind = state.cards.kind_of
    for size in range(CREW_SIZE - len(kept), -1, -1):
        found = False
        for added in combinations(spare, size):
            kinds = [kind[card] for card in kept + added]
            if kinds.count("mate") < 2 and kinds.count("pack") < 2:
                found = True
                yield kept + added
        if found:
            return


def best_crew(state: ArrrState, seat: int, may_dismiss: bool = True) -> CardNames:
    """The crew, from those equipped and in hand, that does best in the row as it is."""
    player, crew_card = state.players[seat], state.cards.crew_card
    kept = () if may_dismiss else player.crew
    spare = [card for card in player.crew + player.crew_held if card in crew_card]
    spare = sorted(set(spare) - set(kept), key=lambda card: (-strength(crew_card[card]), card))
    line_ups = list(_line_ups(state, kept, spare[:_MOST_CANDIDATES]))
    if len(line_ups) == 1:
        return line_ups[0]
    trial, future, charts = state.copy(), plays_again(state, seat), _charts(state, seat)
    # Keeping a card that is already equipped breaks ties, so that a plan holds as it is laid.
    keeping = {c: strength(crew_card[c]) + 0.1 * (c in player.crew) for c in (*kept, *spare)}

    def worth(line_up: CardNames) -> float:
        crew.line_up(trial, seat, line_up)
        lasting = sum(map(keeping.__getitem__, line_up))
        return best_alone(trial, seat, charts) + lasting * (0.15 if future else 0.02)

    return max(line_ups, key=worth)
