"""A numpy simulation of each question in `kaijulab.odds`, with the same name and arguments.

Each also takes `trials` (up to 100,000) and `seed`. Where the exact answer is a
distribution this gives `Trials`, and where it is a probability, an `Estimate`.

>>> estimate = dice_test(dice=5, difficulty=3, pieces=3, seed=1)
>>> estimate.low < 1675 / 2187 < estimate.high
True
"""

from collections.abc import Container, Iterable, Sequence
from math import lcm
from typing import TypedDict, Unpack

import numpy as np

from kaijulab.engine.game import check_seed
from kaijulab.games.rarrr.cards import HAND_SIZE
from kaijulab.odds.bids import DECK, MAX_HAND, Deck, check_limits, unseen_suits
from kaijulab.odds.defeat import FACES, UNSTABLE, Siege, Team
from kaijulab.odds.dice import DICE_PER_PIECE, SUCCESS, all_dice
from kaijulab.odds.dominance import check_deck, unblocked
from kaijulab.odds.estimates import Array, Estimate, Trials
from kaijulab.odds.limits import MAX_NUMBER, Chance, pool, probability, whole
from kaijulab.odds.packs import with_deck, with_die

MAX_TRIALS = 100_000


class Run(TypedDict, total=False):
    trials: int
    seed: int | None


class _Luck:
    def __init__(self, trials: int = 10_000, seed: int | None = None) -> None:
        self.trials, self.seed = whole(trials, "trials", 1, MAX_TRIALS), check_seed(seed)
        self._rng = np.random.default_rng(self.seed)

    def roll(self, dice: int, sides: int) -> Array:
        """A row of dice for each trial."""
        return self._rng.integers(1, sides + 1, (self.trials, dice), np.int32)

    def test(self, dice: int, success: Chance) -> tuple[Array, Array]:
        """Dice, six-sided if `success` allows, and which of them succeed: the high faces do."""
        chance = probability(success, "success")
        sides = lcm(chance.denominator, 6)
        faces = self.roll(dice, sides)
        return faces, faces > int(sides * (1 - chance))

    def shuffle(self, cards: Sequence[int]) -> Array:
        """A shuffled deck for each trial."""
        return self._rng.permuted(np.tile(np.array(cards, np.uint8), (self.trials, 1)), axis=1)


@with_die
def successes(dice: int, success: Chance = SUCCESS, **run: Unpack[Run]) -> Trials:
    luck = _Luck(**run)
    faces, hits = luck.test(pool(whole(dice, "dice")), success)
    return Trials(hits.sum(axis=1), faces, luck.seed)


@with_die
def dice_test(
    dice: int, difficulty: int, pieces: int = 0, success: Chance = SUCCESS, **run: Unpack[Run]
) -> Estimate:
    reward = whole(pieces, "pieces") + 1
    return cheating_points(dice, difficulty, pieces, reward, success, **run).chance(lambda p: p > 0)


@with_die
def cheating_points(
    dice: int,
    difficulty: int,
    pieces: int,
    reward: int,
    success: Chance = SUCCESS,
    worth_it: Container[tuple[int, int]] | None = None,
    **run: Unpack[Run],
) -> Trials:
    """In `raw`, a die that was not bought is 0."""
    luck = _Luck(**run)
    faces, hits = luck.test(all_dice(dice, pieces), success)
    dice, pieces = int(dice), int(pieces)
    needed = whole(difficulty, "difficulty") - hits[:, :dice].sum(axis=1)
    spent, buys = np.zeros(luck.trials, int), np.ones(luck.trials, bool)
    for piece in range(pieces):
        buys &= needed > 0
        if worth_it is not None:
            buys &= np.isin(
                needed, [n for n in np.unique(needed) if (n, pieces - piece) in worth_it]
            )
        bought = slice(dice + DICE_PER_PIECE * piece, dice + DICE_PER_PIECE * (piece + 1))
        needed -= hits[:, bought].sum(axis=1) * buys
        faces[~buys, bought] = 0
        spent += buys
    return Trials(whole(reward, "reward") * (needed <= 0) - spent, faces, luck.seed)


@with_die
def pieces_spent(
    dice: int, difficulty: int, pieces: int, success: Chance = SUCCESS, **run: Unpack[Run]
) -> Trials:
    points = cheating_points(dice, difficulty, pieces, 0, success, **run)
    return points._replace(outcomes=-points.outcomes)


@with_die
def challenge_margin(
    dice: int, rival_dice: int, success: Chance = SUCCESS, **run: Unpack[Run]
) -> Trials:
    luck, dice = _Luck(**run), pool(whole(dice, "dice"))
    faces, hits = luck.test(dice + pool(whole(rival_dice, "rival_dice")), success)
    return Trials(hits[:, :dice].sum(axis=1) - hits[:, dice:].sum(axis=1), faces, luck.seed)


@with_die
def challenge(
    dice: int, rival_dice: int, success: Chance = SUCCESS, **run: Unpack[Run]
) -> tuple[Estimate, Estimate, Estimate]:
    chance = challenge_margin(dice, rival_dice, success, **run).chance
    return chance(lambda by: by > 0), chance(lambda by: by == 0), chance(lambda by: by < 0)


def counterattack_roll(dice: int, bonus: int = 0, sides: int = 4, **run: Unpack[Run]) -> Trials:
    luck = _Luck(**run)
    faces = luck.roll(pool(whole(dice, "dice")), whole(sides, "sides", 1, 20))
    return Trials(faces.sum(axis=1) + whole(bonus, "bonus", -MAX_NUMBER), faces, luck.seed)


def counterattack(
    dice: int, bonus: int, defence: int, sides: int = 4, **run: Unpack[Run]
) -> Estimate:
    defence = whole(defence, "defence", -MAX_NUMBER)
    return counterattack_roll(dice, bonus, sides, **run).chance(lambda total: total >= defence)


@with_deck
def highest_bid(
    limits: Sequence[int],
    rivals: int = 1,
    hand: int = HAND_SIZE,
    deck: Deck = DECK,
    seen: str | Iterable[str] = (),
    **run: Unpack[Run],
) -> Trials:
    """The best of some independent rivals' best bids. In `raw`, a card is 10 × type + value."""
    luck, hand = _Luck(**run), whole(hand, "hand", 0, MAX_HAND)
    suits = unseen_suits(deck, seen, hand)
    cards = [10 * suit + value for suit, values in enumerate(suits) for value in values]
    hands = np.zeros((luck.trials, whole(rivals, "rivals", 0, 5), hand), np.uint8)
    for rival in range(int(rivals)):
        hands[:, rival] = luck.shuffle(cards)[:, :hand]
    levels = np.zeros(hands.shape[:2], int)
    for suit, limit in enumerate(check_limits(limits)):
        values = np.where(hands // 10 == suit, hands % 10, 0)
        laid = np.sort(values)[..., ::-1][..., :limit]
        levels += laid.sum(axis=-1, dtype=int) * np.count_nonzero(laid, axis=-1)
    return Trials(levels.max(axis=1, initial=0), hands, luck.seed)


@with_deck
def best_bid(
    limits: Sequence[int],
    hand: int = HAND_SIZE,
    deck: Deck = DECK,
    seen: str | Iterable[str] = (),
    **run: Unpack[Run],
) -> Trials:
    return highest_bid(limits, 1, hand, deck, seen, **run)


@with_deck
def bid_holds(
    bid: int,
    limits: Sequence[int],
    rivals: int = 1,
    hand: int = HAND_SIZE,
    deck: Deck = DECK,
    seen: str | Iterable[str] = (),
    **run: Unpack[Run],
) -> Estimate:
    bid = whole(bid, "bid")
    return highest_bid(limits, rivals, hand, deck, seen, **run).chance(lambda best: best <= bid)


def _best_of_each(deck: Sequence[int], reveals: Sequence[int], luck: _Luck) -> Trials:
    cards = luck.shuffle(deck)[:, : sum(reveals)]
    piles = np.split(cards, np.cumsum(reveals, dtype=int), axis=1)
    taken = np.sum([pile.max(axis=1, initial=0) for pile in piles], axis=0, dtype=int)
    return Trials(taken, cards, luck.seed)


def trophy(deck: Sequence[int], damage: int, **run: Unpack[Run]) -> Trials:
    return _best_of_each(check_deck(deck), [whole(damage, "damage")], _Luck(**run))


def trophies(
    deck: Sequence[int], hits: Sequence[int], defence: int = 0, **run: Unpack[Run]
) -> Trials:
    deck = check_deck(deck)
    return _best_of_each(deck, unblocked(deck, hits, defence), _Luck(**run))


def rounds_to_defeat(
    team: Team,
    rolls: int = 2,
    damage: int = 1,
    to_all: int = 1,
    horizon: int = 30,
    **run: Unpack[Run],
) -> Trials:
    """A team that outlasts the horizon has the outcome one above it."""
    siege, luck = Siege.of(team, rolls, damage, to_all, horizon), _Luck(**run)
    faces = luck.roll(siege.horizon * siege.rolls, FACES)
    faces = faces.reshape(luck.trials, siege.horizon, siege.rolls)
    lasted = np.zeros(luck.trials, int)
    for kaiju in siege.team:
        dealt = np.isin(faces, list(kaiju)).sum(axis=2) * siege.damage + siege.to_all
        lasted = np.maximum(lasted, np.count_nonzero(dealt.cumsum(axis=1) < UNSTABLE, axis=1))
    return Trials(lasted + 1, faces, luck.seed)
