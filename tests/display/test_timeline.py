"""Bands, marks, targets and the table's own lines, on a made-up game of four moves."""

from types import SimpleNamespace

import plotly.graph_objects as go
import pytest

from kaijulab.display.timeline import timeline
from kaijulab.engine import Measure, Rules
from kaijulab.engine.rules import Band


class Race(Rules):
    measures = (
        Measure("rain", "Weather", of_table="Rain"),
        Measure("wind", "Weather", of_table="Wind"),
        Measure(
            "heat", "Heat", bands=(Band("cool", 0, 3), Band("hot", 4, 9)), mark="stall", height=3
        ),
    )

    def measure(self, state):
        return {"rain": [state.move], "wind": [5], "heat": [state.move * 2, 1]}

    def marks(self, state):
        return {"heat": [state.move // 2, 0]}

    def targets(self, state):
        return {"rain": 7}

    def stage(self, state):
        return "Lap"


@pytest.fixture
def figure():
    setup = SimpleNamespace(rules=Race(), names=("Ana", "Ben"))
    states = [SimpleNamespace(setup=setup, move=move) for move in range(5)]
    return go.Figure(timeline(states, Race.measures))


def test_the_tables_lines_share_a_row_and_only_seats_are_in_the_legend(figure):
    lines = {trace.name: trace for trace in figure.data}
    assert (lines["Rain"].y, lines["Wind"].y) == ((0, 1, 2, 3, 4), (5,) * 5)
    assert [lines[name].yaxis for name in ("Rain", "Wind", "Ana")] == ["y", "y", "y2"]
    assert [trace.name for trace in figure.data if trace.showlegend] == ["Ana", "Ben"]
    assert figure.layout.yaxis.domain[0] == 0.75


def test_a_mark_sits_on_its_line_wherever_the_count_rises(figure):
    marks = [(t.name, t.x, t.y) for t in figure.data if t.mode == "markers"]
    assert marks == [("Ana: stall", (2, 4), (4, 8))]


def test_bands_and_the_target_are_drawn_in_their_own_rows(figure):
    bands = [(shape.yref, shape.y0, shape.y1) for shape in figure.layout.shapes]
    assert bands == [("y2", -0.5, 3.5), ("y2", 3.5, 9.5)]
    assert [(t.yaxis, t.y) for t in figure.data if t.name == "Target"] == [("y", (7, 7))]
