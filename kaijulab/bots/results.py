"""What `simulate` gives: a pandas table that can also sum itself up and play a game again."""

import numbers
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal, get_args

import pandas as pd
from msgspec.structs import replace

from kaijulab.bots.seats import Bot, bot_name
from kaijulab.bots.simulation import Record, Series
from kaijulab.engine import KaijulabError
from kaijulab.engine.words import cite, no_such
from kaijulab.odds.estimates import Trials, wilson

if TYPE_CHECKING:
    import plotly.graph_objects as go

    from kaijulab.replay import Replay

By = Literal["seat", "bot", "went_first"]
_TYPES = {
    "game": "int64",
    "seat": "int64",
    "bot": "str",
    "won": "bool",
    "score": "int64",
    "finished": "bool",
    "moves": "int64",
    "seed": "int64",
    "went_first": "bool",
}
_SUMMARY = ["games", "unfinished", "wins", "win_rate", "low", "high", "score", "score_margin"]


def _labels(bots: Sequence[str | Bot]) -> dict[int, str]:
    """A name for each bot, by its id, which tells apart two functions of one name."""
    labels: dict[int, str] = {}
    for bot in bots:
        name = bot_name(bot)
        namesakes = [other for other in bots if bot_name(other) == name]
        is_alone = all(other == bot for other in namesakes)
        labels[id(bot)] = name if is_alone else f"{name} {namesakes.index(bot) + 1}"
    return labels


class Results(pd.DataFrame):
    """A row per game and seat.

    `won` is true for every sharer of a win. `finished` is false for a game that was stopped
    at the cap on moves, which nobody won.
    """

    _metadata = ["series"]
    series: Series

    @property
    def _constructor(self) -> "type[Results]":
        return Results

    @classmethod
    def of(cls, series: Series, records: Iterable[Record]) -> "Results":
        labels = _labels(series.bots)
        rows = (
            (game, at, labels[id(bot)], at in winners, scores[at], over, moves, seed, at == first)
            for game, seed, over, moves, winners, scores, first in sorted(records)
            for at, bot in enumerate(series.seats(game))
        )
        results = cls(pd.DataFrame(rows, columns=list(_TYPES)).astype(_TYPES))
        results.series = series
        return results

    def summary(self, by: By | None = None) -> pd.DataFrame:
        """Win rates in the finished games, with 95% intervals from `low` to `high`.

        By default a row is a seat, or a bot if they changed seats. A row that covers several
        seats wins a game if any of them does. The mean score is good to ± `score_margin`.
        """
        is_seated = bool((self.groupby("seat")["bot"].nunique() == 1).all())
        by = by or ("seat" if is_seated else "bot")
        if by not in get_args(By):
            raise KaijulabError(no_such("way to sum up by", by, get_args(By)))
        keys = ["seat", "bot"] if by == "seat" and is_seated else [by]
        games = pd.DataFrame(self).groupby([*keys, "game"])
        each = games.agg({"won": "max", "score": "mean", "finished": "max"}).reset_index()
        rows = [(*key, *_summed(group)) for key, group in each.groupby(keys)]
        return pd.DataFrame(rows, columns=keys + _SUMMARY).set_index(keys)

    def chart(self, by: By | None = None) -> "go.Figure":
        """The summary's win rates and their intervals, as a Plotly figure."""
        from kaijulab.display.rates import rate_chart

        return rate_chart(self.summary(by))

    def replay(self, game: int) -> "Replay":
        """The game with this number, played again. Raises KaijulabError."""
        if not hasattr(self, "series"):
            raise KaijulabError("These rows were combined. Ask the table that simulate gave.")
        rows = self[self["game"] == game] if isinstance(game, numbers.Integral) else self[:0]
        if rows.empty:
            raise KaijulabError(f"There is no game {cite(game)} in these results.")
        bots, labels, start = self.series.seats(game), _labels(self.series.bots), self.series.start
        names = tuple(f"{labels[id(b)].strip('<>')[:26]} {at}" for at, b in enumerate(bots, 1))
        start = start.copy()
        start.setup = replace(start.setup, names=tuple(name.capitalize() for name in names))
        played = replace(self.series, start=start).play(int(game))
        again = {(seat, len(played.history), score) for seat, score in enumerate(played.scores)}
        if not again.issuperset(zip(rows["seat"], rows["moves"], rows["score"], strict=True)):
            raise KaijulabError(
                f"Game {game} went differently this time, so a bot has luck or a memory of its "
                "own. Give its function an rng parameter, and take all of its luck from that."
            )
        return played.replay()


def _summed(games: pd.DataFrame) -> tuple[float, ...]:
    finished = games[games["finished"]]
    count, wins = len(finished), int(finished["won"].sum())
    if not count:
        return 0, len(games), 0, *[float("nan")] * 5
    scores = finished["score"].to_numpy()
    score = Trials(scores, scores, seed=0).mean
    rate = wins / count, *wilson(wins, count)
    return count, len(games) - count, wins, *rate, score.value, score.high - score.value
