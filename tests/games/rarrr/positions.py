"""Short ways to set up a RARRR!! battle."""

import kaijulab as kl

NAMES = ["Ana", "Ben", "Cy", "Di"]
# Limits, as electric/toxic/radioactive/fire: 3/6/2/1, 4/1/5/2, 4/3/1/4 and 2/1/5/4.
MONSTERS = ["A He Fu", "Ga Re Yu", "Za To Mi", "Ryu Ri No"]
CITIES = "Sao Paulo, Paris, Lagos"


def table(*seats, options=(), **position):
    """A game from each seat's hand, or from a dict of its fields."""
    described = [
        {"monster": monster, **({"hand": seat} if isinstance(seat, str) else seat)}
        for monster, seat in zip(MONSTERS, seats, strict=False)
    ]
    position = {"cities": CITIES, **position, "seats": described}
    switches = dict.fromkeys(options, True)
    return kl.new_game("rarrr", NAMES[: len(seats)], seed=1, position=position, **switches)


def battle(*seats, **more):
    """The same, with Sao Paulo contested and Ana to open."""
    return table(*seats, **{"contested": "Sao Paulo", **more})


def play(game, moves):
    game.play_all(moves.split(";"))
    return game


def legal(game):
    return [str(move) for move in game.legal_moves()]


def refusal(game, move):
    try:
        game.play(move)
    except kl.IllegalMove as error:
        return error.rule.id, error.reason
    raise AssertionError(f"{move} was allowed")
