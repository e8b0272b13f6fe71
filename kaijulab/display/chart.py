"""Plotly figures that share one copy of plotly.js per page."""

import json
from typing import Any

import plotly.graph_objects as go
import traitlets

from kaijulab.display.widget import Widget


class Chart(Widget):
    """Shows any Plotly figure."""

    figure = traitlets.Dict().tag(sync=True)

    def __init__(self, figure: go.Figure) -> None:
        super().__init__(kind="chart", figure=json.loads(figure.to_json()))


class Figure(go.Figure):  # type: ignore[misc]
    """An ordinary Plotly figure, except that a notebook shows it through `Chart`."""

    def __init__(self, *figure: Any, **parts: Any) -> None:
        if figure and isinstance(figure[0], dict):
            layout = {"template": {}, **figure[0].get("layout", {})}
            figure = ({**figure[0], "layout": layout}, *figure[1:])
        super().__init__(*figure, **parts)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        display(Chart(self))  # type: ignore[no-untyped-call]
