"""The games, each loaded when it is first asked for."""

import pkgutil
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from kaijulab.engine import Game, Pack, Rules, SetupError, make_setup
from kaijulab.engine.files import StrPath
from kaijulab.engine.words import fold, no_such

REGISTRY = {
    "rarrr": "kaijulab.games.rarrr:RULES",
    "kaijus_from_space": "kaijulab.games.kaijus_from_space:RULES",
    "arrr": "kaijulab.games.arrr:RULES",
    "tokyo_clash": "kaijulab.games.tokyo_clash:RULES",
    "roar_of_war": "kaijulab.games.roar_of_war:RULES",
}
_load = cache(pkgutil.resolve_name)


def rules_of(game: str) -> Rules[Any]:
    """The rules of a game, by name. Raises SetupError."""
    name = fold(str(game)).rstrip("!").replace(" ", "_")
    if name not in REGISTRY:
        raise SetupError(no_such("game", game, REGISTRY))
    rules: Rules[Any] = _load(REGISTRY[name])
    return rules


def new_game(
    game: str,
    players: int | Sequence[str] | None = None,
    seed: int | None = None,
    *,
    pack: Pack[Any] | StrPath | None = None,
    position: Mapping[str, Any] | None = None,
    recording: bool = False,
    **options: object,
) -> Game[Any]:
    """Start a game, for a number of players or for a list of their names.

    `pack` is a TOML file of cards, and `position` a place to start from. With `recording`,
    dice and cards wait for `Game.enter`. Other keywords are the game's options.
    Raises SetupError or PackError.

    >>> game = new_game("rarrr", players=["Ana", "Ben"], seed=7)
    >>> game.to_move, len(game.legal_moves())
    (0, 3)
    """
    rules = rules_of(game)
    setup = make_setup(rules, players, options, pack, position)
    return Game(rules.start(setup), seed, recording=recording)
