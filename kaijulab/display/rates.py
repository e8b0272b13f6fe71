"""Win rates and win chances as Plotly figures."""

import html
from typing import TYPE_CHECKING, Any

from kaijulab.display.chart import Figure
from kaijulab.display.coach import curves
from kaijulab.display.timeline import SEAT_COLOURS
from kaijulab.engine import KaijulabError

if TYPE_CHECKING:
    import pandas as pd

    from kaijulab.replay.review import Review

_CLEAR = "rgba(0, 0, 0, 0)"
_GRID = "rgba(128, 128, 128, 0.22)"
_SHARES = {"range": [-0.02, 1.02], "tickformat": ".0%", "gridcolor": _GRID, "zerolinecolor": _GRID}
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")


def _figure(data: list[dict[str, Any]], title: str, **layout: Any) -> Figure:
    look = {"paper_bgcolor": _CLEAR, "plot_bgcolor": _CLEAR, "title": {"text": title, "x": 0}}
    font = {"family": "system-ui, sans-serif", "size": 12}
    margin = {"l": 50, "r": 16, "t": 40, "b": 40}
    return Figure({"data": data, "layout": {**look, "font": font, "margin": margin, **layout}})


def _label(column: object, value: object) -> str:
    if column == "went_first":
        return "went first" if value else "went later"
    return f"seat {value}" if column == "seat" else html.escape(str(value))


def rate_chart(summary: "pd.DataFrame") -> Figure:
    """Each row of a simulation's summary as a dot on its interval."""
    summary = summary[summary["games"] > 0]
    if summary.empty:
        raise KaijulabError("No game finished, so there is no win rate to chart.")
    keys = summary.index.to_frame()
    labels = [": ".join(_label(*part) for part in key.items()) for key in keys.to_dict("records")]
    rates, lows, highs = summary["win_rate"], summary["low"], summary["high"]
    spans = {"array": list(highs - rates), "arrayminus": list(rates - lows)}
    dots = {
        "type": "scatter",
        "mode": "markers+text",
        "x": list(rates),
        "y": labels,
        "text": [f"{rate:.0%}" for rate in rates],
        "textposition": "top center",
        "cliponaxis": False,
        "marker": {"size": 11, "color": SEAT_COLOURS[0]},
        "error_x": {**spans, "color": SEAT_COLOURS[0], "thickness": 2, "width": 5},
        "customdata": list(zip(lows, highs, strict=True)),
        "hovertemplate": "%{x:.1%} (%{customdata[0]:.1%} to %{customdata[1]:.1%})<extra></extra>",
    }
    rows = {"type": "category", "range": [len(labels) - 0.5, -0.7], "automargin": True}
    title = f"<b>Win rate</b> in {summary['games'].max():,} games, 95% intervals"
    size = {"height": 90 + 48 * len(labels), "dragmode": False}
    return _figure([dots], title, xaxis=_SHARES, yaxis={**rows, "showgrid": False}, **size)


def chance_chart(review: "Review") -> Figure:
    lines = [
        {
            "type": "scatter",
            "mode": "lines",
            "name": html.escape(curve.name, quote=False),
            "x": list(curve.chances),
            "y": list(curve.chances.values()),
            "line": {"color": SEAT_COLOURS[curve.seat], "dash": _DASHES[curve.seat]},
        }
        for curve in curves(review)
    ]
    moves = {"title": {"text": "Move"}, "showgrid": False, "zeroline": False}
    look = {"height": 300, "hovermode": "x", "showlegend": True}
    return _figure(lines, "<b>Chance to win</b>", xaxis=moves, yaxis=_SHARES, **look)
