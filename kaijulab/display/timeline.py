"""A game's measures, move by move, as the description of a Plotly figure."""

import html
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from kaijulab.engine import KaijulabError, Measure, State, Viewer
from kaijulab.engine.words import find, no_such

if TYPE_CHECKING:
    from kaijulab.replay import Replay

SEAT_COLOURS = ("#1f78c8", "#e06c00", "#0f9478", "#cf4f9b", "#7c6bd6", "#8f8500")
"""The same as the `seat-N` classes in the widgets' CSS."""
_SYMBOLS = ("circle", "square", "triangle-up", "diamond", "x", "star")
_TABLE_LINES = (("#7d8597", "solid", "━━"), ("#c2452d", "dot", "•••"), ("#3a9a9a", "dash", "╍╍"))
"""Colour, dash and key for the table's own lines in a row."""
_BAND_COLOURS = ("rgba(60, 170, 110, 0.13)", "rgba(242, 183, 5, 0.2)", "rgba(220, 60, 40, 0.18)")
_GRID = "rgba(128, 128, 128, 0.22)"
_CLEAR = "rgba(0, 0, 0, 0)"


def figure_of(
    replay: "Replay",
    viewer: Viewer,
    names: Sequence[str] | None,
    seats: Sequence[Viewer] | None,
    versus: "Replay | None",
) -> dict[str, Any]:
    """The figure for `Replay.timeline`."""
    setup = replay.setup
    known, all_seats = {each.name: each for each in setup.rules.measures}, range(len(setup.names))
    for name in names or ():
        if not find(name, known):
            raise KaijulabError(no_such("measure", name, known))
    if wrong := [seat for seat in seats or () if seat not in all_seats]:
        raise KaijulabError(no_such("seat", wrong[0], all_seats))
    measures = [each for each in known.values() if names is None or find(each.name, names)]
    if not measures:
        raise KaijulabError("A timeline needs at least one measure.")
    figure = timeline(list(replay.states(viewer)), measures)
    if versus is not None:
        if (versus.setup.rules, len(versus.setup.names)) != (setup.rules, len(setup.names)):
            raise KaijulabError("Lines of play to compare need the same game and player count.")
        other = [setup.rules.measure(state) for state in versus.states(viewer)]
        figure["data"] += overlay(figure, other)
        last = max(len(replay), len(versus))
        figure["layout"]["xaxis"]["range"] = _span(last + 1)
    if seats is not None:
        shown = {"", *map(str, seats)}
        figure["data"] = [line for line in figure["data"] if line.get("legendgroup", "") in shown]
    if noted := [move for move, node in enumerate(replay.line) if node.note and move]:
        figure["layout"]["annotations"] += [_note_mark(replay, move) for move in noted]
    return figure


def overlay(
    figure: Mapping[str, Any], moves: Sequence[Mapping[str, Sequence[float | None]]], first: int = 0
) -> list[dict[str, Any]]:
    """A broad, pale twin of each of a figure's lines, for other measurements from move `first`."""
    return [
        {
            **line,
            "name": f"{line['name']}, other line",
            "mode": "lines",
            "x0": first,
            "y": [move[line["meta"]["measure"]][line["meta"]["line"]] for move in moves],
            "line": {**line["line"], "width": 7, "dash": "solid"},
            "opacity": 0.35,
            "showlegend": False,
        }
        for line in figure["data"]
        if "meta" in line
    ]


def _note_mark(replay: "Replay", move: int) -> dict[str, Any]:
    note = html.escape(textwrap.shorten(replay.line[move].note, 300), quote=False)
    hover = "<br>".join(textwrap.wrap(note, 50, break_long_words=False))
    look = {"font": {"size": 11, "color": "#c99700"}, "hovertext": hover, "name": "note"}
    return _label("▲", x=move, y=0, yanchor="top", yshift=4, **look)


def _span(moves: int) -> list[float]:
    return [-moves / 100, moves * 1.01 - 1]


def timeline(
    states: Sequence[State], measures: Sequence[Measure], row_height: int = 130
) -> dict[str, Any]:
    """A row for each title among the measures, over stripes for the stages of the game.

    `row_height` is the pixels per measure, which the rows share out.
    """
    rules = states[0].setup.rules
    rows = rows_of(measures)
    measured = [rules.measure(state) for state in states]
    plot_height = len(measures) * row_height
    gap = 20 / plot_height
    layout: dict[str, Any] = {
        "height": plot_height + 70,
        "margin": {"l": 40, "r": 12, "t": 26, "b": 44, "autoexpand": False},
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
            "anchor": f"y{len(rows)}" if len(rows) > 1 else "y",
            "range": _span(len(states)),
            "showgrid": False,
            "zeroline": False,
            "tickformat": "d",
            "ticklabelstandoff": 8,
            "unifiedhovertitle": {"text": "Move %{x}"},
            **({"dtick": 1} if len(states) < 12 else {}),
        },
        "annotations": [],
        "shapes": [],
    }
    data: list[dict[str, Any]] = []
    first_of_seats = next((each for each in measures if not each.of_table), None)
    heights = [row[0].height for row in rows]
    for number, row in enumerate(rows):
        axis = f"y{number + 1}" if number else "y"
        top = sum(heights[number:]) / sum(heights) - gap
        layout[axis.replace("y", "yaxis")] = {
            "domain": [sum(heights[number + 1 :]) / sum(heights), top],
            "rangemode": "tozero",
            "ticklabelstandoff": 3,
            "gridcolor": _GRID,
            "zerolinecolor": _GRID,
            "nticks": 4 if row_height < 100 else 5,
            "tickformat": "d",
        }
        keys = []
        for place, measure in enumerate(row):
            lines = _lines(
                measure, place, states[0].setup.names, is_first=measure is first_of_seats
            )
            for at, values in enumerate(_by_line(measured, measure)):
                lines[at].update(y=values, yaxis=axis, meta={"measure": measure.name, "line": at})
            data += lines
            if measure.of_table and len(row) > 1:
                colour, _, glyph = _TABLE_LINES[place % len(_TABLE_LINES)]
                keys.append(f'<span style="color:{colour}">{glyph}</span> {measure.of_table}')
            elif place:
                keys.append(f"┈ {measure.name}")
            if measure.mark:
                counts = _by_line([rules.marks(state) for state in states], measure)
                data += _marks(measure, lines, counts)
                keys.append(f"✶ {measure.mark}")
            _add_bands(layout, axis, measure)
            if (target := rules.targets(states[-1]).get(measure.name)) is not None:
                data.append(_target(target, axis, len(states) - 1))
                keys.append(f"┄ target: {target}")
        text = "   ".join([f"<b>{row[0].title}</b>", *keys])
        title = _label(text, xref="paper", x=0, xanchor="left", y=1, yanchor="bottom")
        layout["annotations"].append({**title, "yref": f"{axis} domain"})
    _add_stages(layout, [rules.stage(state) for state in states])
    return {"data": data, "layout": layout}


def rows_of(measures: Sequence[Measure]) -> list[list[Measure]]:
    return [list(row) for _, row in groupby(measures, lambda measure: measure.title)]


def _by_line(
    moves: Sequence[Mapping[str, Sequence[float | None]]], measure: Measure
) -> list[list[Any]]:
    return [list(line) for line in zip(*(move[measure.name] for move in moves), strict=True)]


def _lines(
    measure: Measure, place: int, names: Sequence[str], is_first: bool
) -> list[dict[str, Any]]:
    """The look of a measure's lines. `place` is its place in its row."""
    shared = {"type": "scatter", "cliponaxis": False}
    if measure.of_table:
        colour, dash, _ = _TABLE_LINES[place % len(_TABLE_LINES)]
        line = {"color": colour, "width": 2.2, "shape": "hv", "dash": dash}
        return [
            {**shared, "mode": "lines", "name": measure.of_table, "showlegend": False, "line": line}
        ]
    dash = "dot" if place else "solid"
    return [
        {
            **shared,
            "mode": "lines" if place else "lines+markers",
            "name": html.escape(name, quote=False),
            "legendgroup": str(seat),
            "showlegend": is_first,
            "line": {"color": SEAT_COLOURS[seat], "width": 1.8, "shape": "hv", "dash": dash},
            "marker": {"symbol": _SYMBOLS[seat], "size": 7, "maxdisplayed": 9 + seat},
        }
        for seat, name in enumerate(names)
    ]


def _marks(
    measure: Measure, lines: Sequence[dict[str, Any]], counts: Sequence[Sequence[int]]
) -> Iterator[dict[str, Any]]:
    """A star on a line at each move that raised its count."""
    for line, count in zip(lines, counts, strict=True):
        if moves := [move for move in range(1, len(count)) if count[move] > count[move - 1]]:
            look = {"symbol": "hexagram", "size": 15, "line": {"color": "#222", "width": 1}}
            yield {
                "type": "scatter",
                "mode": "markers",
                "name": f"{line['name']}: {measure.mark}",
                "x": moves,
                "y": [line["y"][move] for move in moves],
                "yaxis": line["yaxis"],
                "legendgroup": line.get("legendgroup", ""),
                "showlegend": False,
                "marker": {**look, "color": line["line"]["color"]},
                "cliponaxis": False,
            }


def _target(value: int, axis: str, moves: int) -> dict[str, Any]:
    return {
        "type": "scatter",
        "mode": "lines",
        "name": "Target",
        "x": [0, moves],
        "y": [value, value],
        "yaxis": axis,
        "showlegend": False,
        "hoverinfo": "skip",
        "line": {"color": "#c99700", "width": 2, "dash": "dash"},
    }


def _add_bands(layout: dict[str, Any], axis: str, measure: Measure) -> None:
    if not measure.bands:
        return
    for number, band in enumerate(measure.bands):
        # Half a step of room keeps a line at a band's end inside that band.
        place = {"xref": "paper", "x0": 0, "x1": 1, "y0": band.low - 0.5, "y1": band.high + 0.5}
        colour = _BAND_COLOURS[round(2 * number / max(1, len(measure.bands) - 1))]
        fill = {"fillcolor": colour, "line": {"width": 0}, "layer": "below"}
        layout["shapes"].append({"type": "rect", "yref": axis, **place, **fill})
        label = _label(band.label, xref="paper", x=0, xanchor="left", yref=axis, y=band.high + 0.5)
        layout["annotations"].append({**label, "yanchor": "top", "font": {"size": 10}})
    ticks = [band.low for band in measure.bands]
    layout[axis.replace("y", "yaxis")].update(tickvals=ticks, showgrid=False)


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
            label = _label(stage, x=(start + end) / 2, y=0, yanchor="top", yshift=-24)
            layout["annotations"].append({**label, "font": {"size": 11}, "name": "stage"})
        start = end
