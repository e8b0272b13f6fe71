"""Exact chances of a voyage, a cheat or a challenge, leaving aside cards still to be played."""

from fractions import Fraction
from functools import lru_cache

from kaijulab import odds
from kaijulab.games.arrr import seas
from kaijulab.games.arrr.state import ArrrState, Player
from kaijulab.games.arrr.symbols import Stat

MOST_DICE = 100
"""No real crew comes near it, and it keeps a home-made pack within what `odds` accepts."""

Trial = tuple[int, int, Fraction]
"""One test: the dice thrown, the successes needed, and each die's chance."""


@lru_cache(maxsize=4096)
def reaches(dice: int, needed: int, success: Fraction) -> Fraction:
    return odds.dice_test(min(dice, MOST_DICE), needed, success=success)


@lru_cache(maxsize=256)
def hits(dice: int, success: Fraction) -> tuple[tuple[int, float], ...]:
    """Each number of successes, with its probability."""
    spread = odds.successes(min(dice, MOST_DICE), success)
    return tuple((count, float(chance)) for count, chance in spread.items())


@lru_cache(maxsize=4096)
def passes_all(trials: tuple[Trial, ...], pieces: int, cheat_dice: int) -> Fraction:
    """The chance of passing every test, with one purse of Pieces to cheat in all of them.

    >>> third = Fraction(1, 3)
    >>> print(passes_all(((1, 1, third), (1, 1, third)), pieces=0, cheat_dice=2))
    1/9
    """
    if not trials:
        return Fraction(1)
    dice, needed, success = trials[0]
    total = with_fewer = Fraction()
    for spent in range(pieces + 1):
        with_these = reaches(dice + spent * cheat_dice, needed, success)
        total += (with_these - with_fewer) * passes_all(trials[1:], pieces - spent, cheat_dice)
        with_fewer = with_these
    return total


def purse(player: Player) -> int:
    """The Pieces that a player could cheat with."""
    return player.pieces if player.perks.may_cheat and player.perks.cheat_dice > 0 else 0


def voyage(state: ArrrState, seat: int, card: str, pieces: int = 0) -> Fraction:
    """A seat's chance of conquering a card in the row, cheating with up to `pieces`."""
    player = state.players[seat]
    trials = tuple(
        (player.dice(stat), needed, state.cards.success(stat))
        for stat, needed in seas.tests(state, card, player.perks)
    )
    return passes_all(trials, min(pieces, purse(player)), player.perks.cheat_dice)


def cheat(state: ArrrState, seat: int, pieces: int = 1) -> Fraction:
    """The chance that so many Pieces bring a throw up to its difficulty, or into the lead."""
    bought = pieces * state.players[seat].perks.cheat_dice
    return reaches(bought, state.shortfall(seat), state.cards.success(state.throw_of(seat).stat))


@lru_cache(maxsize=1024)
def contest(dice: int, rival_dice: int, success: Fraction) -> tuple[Fraction, Fraction, Fraction]:
    return odds.challenge(min(dice, MOST_DICE), min(rival_dice, MOST_DICE), success)


def duel(
    state: ArrrState, seat: int, rival: int, stat: Stat, extra: tuple[int, int] = (0, 0)
) -> tuple[Fraction, Fraction]:
    """A seat's chances of winning and of losing a challenge, if each side adds `extra` dice."""
    ours, theirs = state.players[seat], state.players[rival]
    dice = ours.dice(stat, True) + extra[0], theirs.dice(stat, True) + extra[1]
    win, draw, loss = contest(*dice, state.cards.success(stat))
    edge = ours.perks.wins_draws - theirs.perks.wins_draws
    return win + draw * (edge > 0), loss + draw * (edge < 0)


def percent(chance: Fraction) -> str:
    """A chance for the board, where 0% and 100% mean impossible and certain.

    >>> [percent(Fraction(n, 1000)) for n in (0, 1, 555, 999, 1000)]
    ['0%', '<1%', '56%', '>99%', '100%']
    """
    rounded = round(chance * 100)
    if 0 < chance < 1 and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"
