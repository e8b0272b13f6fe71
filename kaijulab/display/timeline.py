"""A game's measures, move by move, as the description of a Plotly figure."""

import html
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from kaijulab.engine import State

SEAT_COLOURS = ("#1f78c8", "#e06c00", "#0f9478", "#cf4f9b", "#7c6bd6", "#8f8500")
"""The same as the `seat-N` classes in the widgets' CSS."""
_SYMBOLS = ("circle", "square", "triangle-up", "diamond", "x", "star")
_GRID = "rgba(128, 128, 128, 0.22)"
_CLEAR = "rgba(0, 0, 0, 0)"


def timeline(states: Sequence[State], row_height: int = 130) -> dict[str, Any]:
    """One row per measure and one line per seat, over bands for the stages of the game."""
    setup = states[0].setup
    rules, rows = setup.rules, len(setup.rules.measures)
    measured = [rules.measure(state) for state in states]
    gap = 20 / (rows * row_height)
    layout: dict[str, Any] = {
        "height": rows * row_height + 66,
        "margin": {"l": 40, "r": 12, "t": 26, "b": 40, "autoexpand": False},
        "paper_bgcolor": _CLEAR,
        "plot_bgcolor": _CLEAR,
        "font": {"family": "system-ui, sans-serif", "size": 12},
        "hovermode": "x unified",
        "hoverlabel": {"bgcolor": "#fff", "font": {"color": "#222"}},
        "legend": {
            "orientation": "h",
            "x": 1,
            "xanchor": "right",
            "y": 1 - gap,
            "yanchor": "bottom",
        },
        "xaxis": {
            "anchor": f"y{rows}" if rows > 1 else "y",
            "range": [-len(states) / 100, len(states) * 1.01 - 1],
            "showgrid": False,
            "zeroline": False,
            "tickformat": "d",
            "unifiedhovertitle": {"text": "Move %{x}"},
            **({"dtick": 1} if len(states) < 12 else {}),
        },
        "annotations": [],
        "shapes": [],
    }
    data = []
    for row, measure in enumerate(rules.measures):
        axis, top = str(row + 1) if row else "", 1 - row / rows - gap
        layout[f"yaxis{axis}"] = {
            "domain": [round(1 - (row + 1) / rows, 6), top],
            "rangemode": "tozero",
            "ticklabelstandoff": 3,
            "gridcolor": _GRID,
            "zerolinecolor": _GRID,
            "nticks": 4 if row_height < 100 else 5,
            "tickformat": "d",
        }
        title = _label(f"<b>{measure.title}</b>", xref="paper", x=0, xanchor="left", y=top)
        layout["annotations"].append({**title, "yanchor": "bottom"})
        data += [
            {
                "type": "scatter",
                "mode": "lines+markers",
                "name": html.escape(name, quote=False),
                "y": [values[measure.name][seat] for values in measured],
                "yaxis": f"y{axis}",
                "legendgroup": str(seat),
                "showlegend": row == 0,
                "line": {"color": SEAT_COLOURS[seat], "width": 1.8, "shape": "hv"},
                "marker": {"symbol": _SYMBOLS[seat], "size": 7, "maxdisplayed": 9 + seat},
                "cliponaxis": False,
            }
            for seat, name in enumerate(setup.names)
        ]
    _add_stages(layout, [rules.stage(state) for state in states])
    return {"data": data, "layout": layout}


def _label(text: str, **place: Any) -> dict[str, Any]:
    return {"text": text, "showarrow": False, "yref": "paper", **place}


def _add_stages(layout: dict[str, Any], stages: Sequence[str]) -> None:
    start = 0
    for number, (stage, moves) in enumerate(groupby(stages)):
        end = min(start + len(list(moves)), len(stages) - 1)
        if number % 2:
            band = {"type": "rect", "x0": start, "x1": end, "yref": "paper", "y0": 0, "y1": 1}
            fill = {"fillcolor": "rgba(128, 128, 128, 0.1)", "line": {"width": 0}, "layer": "below"}
            layout["shapes"].append({**band, **fill})
        if end - start > len(stages) / 14:
            label = _label(stage, x=(start + end) / 2, y=0, yanchor="top", yshift=-18)
            layout["annotations"].append({**label, "font": {"size": 11}, "name": "stage"})
        start = end
