"""One trial's dice or cards, from its row of a simulation's `raw`."""

from collections.abc import Sequence
from itertools import islice

from markupsafe import Markup

from kaijulab.display.markup import Macros
from kaijulab.games.rarrr import PowerSet
from kaijulab.games.rarrr.board import pieces
from kaijulab.games.rarrr.cards import KINDS
from kaijulab.odds.defeat import UNSTABLE, Team
from kaijulab.odds.dice import DICE_PER_PIECE
from kaijulab.odds.estimates import Array

_macros = Macros("kaijulab.probability", "pictures.html")
_HITS = (5, 6)


def pool(faces: Array) -> Markup:
    return _macros.throws([("", faces.tolist())], _HITS)


def cheats(dice: int, faces: Array) -> Markup:
    bought = [pair for pair in faces[dice:].reshape(-1, DICE_PER_PIECE).tolist() if pair[0]]
    paid = [(f"Piece {number}", pair) for number, pair in enumerate(bought, 1)]
    return _macros.throws([("", faces[:dice].tolist()), *paid], _HITS)


def duel(dice: int, faces: Array) -> Markup:
    return _macros.throws([("You", faces[:dice].tolist()), ("Rival", faces[dice:].tolist())], _HITS)


def counterattack(bonus: int, faces: Array) -> Markup:
    return _macros.counterattack(bonus, faces.tolist())


def _best_sets(limits: Sequence[int], hand: list[int]) -> list[PowerSet]:
    values = [
        sorted(card % 10 for card in hand if card // 10 == suit) for suit in range(len(KINDS))
    ]
    laid = zip(KINDS, values, limits, strict=True)
    return [PowerSet(kind, tuple(held[-limit:])) for kind, held, limit in laid if held and limit]


def bids(limits: Sequence[int], hands: Array) -> Markup:
    """The sets of the strongest hand, and what the others could bid."""
    bids = [_best_sets(limits, hand) for hand in hands.tolist()]
    best, *others = sorted(bids, key=lambda sets: -sum(each.power for each in sets))
    spare = hands.shape[1] - sum(each.size for each in best)
    rest = [sum(each.power for each in sets) for sets in others]
    return _macros.bid([(each, pieces.set_cards(each)) for each in best], spare, rest)


def reveals(sizes: Sequence[int], cards: Array) -> Markup:
    shown = iter(cards.tolist())
    return _macros.reveals([list(islice(shown, size)) for size in sizes])


def siege(team: Team, rounds: int, faces: Array) -> Markup:
    rolled = faces[:rounds].ravel().tolist()
    damage = [rounds + sum(face in kaiju for face in rolled) for kaiju in team]
    return _macros.siege(faces[:rounds].tolist(), zip(team, damage, strict=True), UNSTABLE)
