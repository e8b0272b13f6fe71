"""Positions for the tests. Seats lead the Orcs, Elves, Humans and Dwarves, in that order."""

import pytest

import kaijulab as kl
from kaijulab.games.roar_of_war import card

NAMES = "Ana", "Ben", "Cy", "Dee"
RACES = "orcs", "elves", "humans", "dwarves"
MONARCHS = "Orc King", "Elf Queen", "Human Queen", "Dwarf King"


def table(*seats, turn="Ana", token="", **options):
    """A game in which dice and draws are entered. A seat is its piles, or its fields."""
    described = [
        {"race": race, **({"piles": seat} if isinstance(seat, str) else seat)}
        for race, seat in zip(RACES, seats, strict=False)
    ]
    position = {"seats": described, "turn": turn, "token": token}
    names = NAMES[: len(seats)]
    return kl.new_game("roar_of_war", names, position=position, recording=True, **options)


def duel(attacker, defender, ana=None, ben=None):
    """Ana's card is about to attack Ben's. Each lies on a monarch, in pile 1."""
    seats = []
    for name, fields in (attacker, ana), (defender, ben):
        race = card(name).race.lower()
        piles = f"{MONARCHS[RACES.index(race)]}, {name}; -; -; -"
        seats.append({"race": race, "piles": piles, **(fields or {})})
    game = table(*seats)
    return game, f"attack {seats[1]['race']} 1 with {seats[0]['race']} 1"


def fight(attacker, defender, then="", ana=None, ben=None):
    game, attack = duel(attacker, defender, ana, ben)
    return play(game, f"{attack}; {then}")


def play(game, line):
    """Play moves with ";" between them. One that starts with ">" is a roll or a draw."""
    for move in filter(None, map(str.strip, line.split(";"))):
        if move.startswith(">"):
            game.enter(move[1:])
        else:
            game.play(move)
    return game


def legal(game):
    return set(map(str, game.legal_moves()))


def piles(game, seat):
    return [[laid.card for laid in pile] for pile in game.state.armies[seat].piles]


def tokens(game):
    return tuple(army.tokens for army in game.state.armies)


def refused(game, move):
    """The id of the rule that a move breaks."""
    with pytest.raises(kl.IllegalMove) as caught:
        game.play(move)
    return caught.value.rule.id
