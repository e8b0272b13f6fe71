"""A distribution as a Plotly bar chart."""

import html
from typing import TYPE_CHECKING, Any

from kaijulab.display.chart import Chart, Figure
from kaijulab.display.timeline import SEAT_COLOURS

if TYPE_CHECKING:
    from kaijulab.odds import Distribution

_CLEAR = "rgba(0, 0, 0, 0)"


def bar_chart(distribution: "Distribution") -> Figure:
    if distribution.remainder:
        summary = f"{float(distribution.remainder):.3%} lies beyond {distribution.horizon}"
    else:
        summary = f"mean {float(distribution.mean):.4g}, standard deviation {distribution.std:.3g}"
    bars = {
        "type": "bar",
        "x": list(distribution),
        "y": [float(chance) for chance in distribution.values()],
        "customdata": [float(distribution.at_least(outcome)) for outcome in distribution],
        "hovertemplate": "%{x}: %{y:.2%}<br>%{x} or more: %{customdata:.2%}<extra></extra>",
        "marker": {"color": SEAT_COLOURS[0]},
    }
    layout = {
        "title": {"text": f"<b>{html.escape(distribution.name)}</b>: exact, {summary}", "x": 0},
        "height": 280,
        "margin": {"l": 50, "r": 12, "t": 40, "b": 30},
        "paper_bgcolor": _CLEAR,
        "plot_bgcolor": _CLEAR,
        "font": {"family": "system-ui, sans-serif", "size": 12},
        "xaxis": {"dtick": 1} if len(distribution) < 25 else {},
        "yaxis": {"tickformat": ".0%", "gridcolor": "rgba(128, 128, 128, 0.22)"},
    }
    return Figure({"data": [bars], "layout": layout})


def mimebundle(distribution: "Distribution") -> dict[str, Any]:
    data, _ = Chart(bar_chart(distribution))._repr_mimebundle_()
    return {**data, "text/plain": repr(distribution)}
