"""Short ways to set up Tokyo Clash, on a map with only the pieces that a test names.

Row F runs from F4 to F10 at two players. The water is at D4, D5, D8, D9, D10, E6, G7, J7 and J8.
"""

import kaijulab as kl

NAMES = ["Ana", "Ben", "Cy", "Di"]


def seat(kaiju, space, hand="", **fields):
    return {"kaiju": kaiju, "space": space, "hand": hand, **fields}


def table(*seats, events=("armored assault", "rush hour"), **position):
    """Ana is King and is to act, unless the position says otherwise."""
    position = {"buildings": "none", "vehicles": "none", **position, "seats": list(seats)}
    options = dict(zip(["first_event", "second_event"], events, strict=True))
    return kl.new_game("tokyo_clash", NAMES[: len(seats)], seed=1, position=position, **options)


def play(game, moves):
    game.play_all(moves.split(";"))
    return game


def legal(game, start=""):
    return [str(move) for move in game.legal_moves() if str(move).startswith(start)]


def ends(game, start):
    """The spaces in which the legal moves that begin so would end."""
    return {move.split()[-1] for move in legal(game, start)}


def refusal(game, move):
    try:
        game.play(move)
    except kl.IllegalMove as error:
        return error.rule.id, error.reason
    raise AssertionError(f"{move} was allowed")


def each(game, field):
    return [getattr(player, field) for player in game.state.players]


def vehicles(game, kind):
    return [vehicle.space for vehicle in game.state.vehicles if vehicle.kind == kind]
