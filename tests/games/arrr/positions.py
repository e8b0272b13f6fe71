"""Positions with the dice entered by the test, and a terse way to play on from them."""

from random import Random

import pytest

import kaijulab as kl
from kaijulab.games.arrr.dice import Dice
from kaijulab.games.arrr.lessons.tables import faces
from kaijulab.games.arrr.moves import PASS

NAMES = "Ana", "Ben", "Cy", "Dee"


def table(*seats, mode="full", teams=False, **position):
    """A seat is its crew, or a dict of fields. Ana is about to act unless told otherwise."""
    seats = [{"crew": seat} if isinstance(seat, str) else seat for seat in seats]
    seats += [{}] * (2 - len(seats))
    position = {"seas": "Giant Crab", **position, "seats": seats}
    names = NAMES[: len(seats)]
    return kl.new_game("arrr", names, position=position, recording=True, mode=mode, teams=teams)


def own_pack(tmp_path, old, new):
    path = tmp_path / "own.toml"
    path.write_text(table().setup.pack.text.replace(old, new))
    return path


def run(game, script=""):
    """Play moves, and dice written as ">AJ-". Cards are drawn and reactions passed unasked."""
    for word in filter(None, map(str.strip, script.split(";"))):
        _skip(game, word)
        if word.startswith(">"):
            game.enter(faces(word[1:]))
        else:
            game.play(word)
    _skip(game, None)
    return game


def _skip(game, coming):
    while True:
        state = game.state
        if state.chance and not isinstance(state.chance, Dice):
            game.enter(state.chance.sample(state, Random(0)))
        elif coming and state.decision and state.decision.decline == PASS:
            if coming in legal(game):
                return
            game.play(PASS)
        else:
            return


def passed(game):
    """The game once everyone has let things go by."""
    _skip(game, "nothing")
    return game


def legal(game):
    return [str(move) for move in game.legal_moves()]


def refused(game, move):
    """The id of the rule that refuses a move."""
    with pytest.raises(kl.IllegalMove) as caught:
        game.play(move)
    return caught.value.rule.id


def dice_due(game):
    return passed(game).state.chance.dice


def pieces(game):
    return [player.pieces for player in game.state.players]


def hand(game, seat=0):
    player = game.state.players[seat]
    return len(player.crew_held), len(player.events_held)
