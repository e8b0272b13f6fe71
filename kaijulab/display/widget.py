"""The anywidget base classes. All share one front-end bundle, which picks its job by `kind`."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from kaijulab.bundled import WIDGETS
from kaijulab.display.board import Panels, shell
from kaijulab.engine import IllegalMove, KaijulabError

SCRIPT = (WIDGETS / "dist" / "kaijulab.js").read_text("utf-8")
STYLE = (WIDGETS / "dist" / "kaijulab.css").read_text("utf-8")

Message = Mapping[str, Any]


@cache
def _plotly_js() -> bytes:
    from plotly.offline import get_plotlyjs

    return str(get_plotlyjs()).encode()


class Widget(anywidget.AnyWidget):
    """Any of our widgets. Each can supply plotly.js, which a page asks for once."""

    _esm = SCRIPT
    _css = STYLE
    kind = traitlets.Unicode().tag(sync=True)
    game_style = traitlets.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(self._on_message)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: open this notebook in JupyterLab and run it>"

    def _on_message(self, _: object, message: Message, buffers: Sequence[memoryview]) -> None:
        if message.get("type") == "plotly":
            self.send({"type": "plotly"}, [_plotly_js()])
        else:
            self.receive(message, buffers)

    def receive(self, message: Message, buffers: Sequence[memoryview] = ()) -> None:
        """Handle a message from the page."""

    def fallback(self) -> Markup:
        """Static HTML for viewers that cannot run widgets."""
        return Markup()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options)  # type: ignore[misc]
        if markup := self.fallback():
            data["text/html"] = str(shell.styled(Markup(STYLE + self.game_style), markup))
        return data, metadata


def nest(panels: Panels) -> dict[str, Any]:
    """Panels as the tree that their names describe."""
    tree: dict[str, Any] = {}
    for name, markup in panels.items():
        *groups, leaf = name.split("/")
        branch = tree
        for group in groups:
            branch = branch.setdefault(group, {})
        branch[leaf] = Markup(markup)
    return tree


class PanelWidget(Widget):
    """Named panels of markup that Python renders. Only those that change are sent again.

    A click on `data-action="x"` calls the method `on_x` with the click's value: a form's
    fields, a chosen file's name and bytes, or else the element's `data-value`.
    """

    frame = traitlets.Dict().tag(sync=True)
    root_class = "kl-board"
    needs_kernel = True

    def __init__(self, **traits: Any) -> None:
        self.revision = 0
        """A click is dropped unless it was made on a frame of this revision."""
        self.notice = Markup()
        self._handling = False
        frame = {"serial": 0, "panels": self.panels(), **self._facts()}
        super().__init__(kind="panels", frame=frame, **traits)

    def panels(self) -> Panels:
        raise NotImplementedError

    def facts(self) -> dict[str, Any]:
        """What the page needs besides markup: `tick` seconds to wait, and pieces to light."""
        return {}

    def _facts(self) -> dict[str, Any]:
        known = {"revision": self.revision, "root": self.root_class, "live": self.needs_kernel}
        return {**known, "tick": None, "lit": [], **self.facts()}

    def repaint(self) -> None:
        """Send the panels that have changed. While a click is handled, that waits for its end."""
        if self._handling:
            return
        old, new = self.frame["panels"], self.panels()
        facts = {"serial": self.frame["serial"] + 1, **self._facts()}
        # Changing the trait in place keeps it whole for a reloaded page without sending it.
        self.frame.update(facts, panels=new)
        changed = {name: markup for name, markup in new.items() if old.get(name) != markup}
        self.send({"type": "patch", **facts, "names": list(new), "panels": changed})

    def receive(self, message: Message, buffers: Sequence[memoryview] = ()) -> None:
        if message.get("type") == "hello":
            current = message.get("serial") == self.frame["serial"]
            self.send({"type": "here"} if current else {"type": "frame", **self.frame})
        elif message.get("revision") == self.revision:
            value = message.get("value")
            self.act(message["action"], (value, bytes(buffers[0])) if buffers else value)
        else:
            self.send({"type": "here"})

    def act(self, action: str, value: Any = None) -> None:
        """Do what a click does. Whatever goes wrong is shown, as the page would hide it."""
        if action != "tick":
            self.notice = Markup()
        self._handling = True
        try:
            getattr(self, f"on_{action}")(value)
        except IllegalMove as error:
            self.notice = shell.notice(error.reason, error.rule)
        except KaijulabError as error:
            self.notice = shell.notice(str(error))
        except Exception as error:
            self.notice = shell.notice(f"Something went wrong: {type(error).__name__}: {error}")
        finally:
            self._handling = False
        self.repaint()

    def on_dismiss(self, _: object) -> None:
        """Any action clears the notice, so this one has nothing more to do."""

    def download(self, name: str, text: str) -> None:
        """Have the browser save a file."""
        self.send({"type": "download", "name": name, "text": text})

    def fallback(self) -> Markup:
        return shell.frame(self.root_class, nest(self.frame["panels"]))


class Picture(PanelWidget):
    """Panels that never change."""

    needs_kernel = False

    def __init__(self, panels: Panels, root_class: str, game_style: str = "") -> None:
        self._panels, self.root_class = panels, root_class
        super().__init__(game_style=game_style)

    def panels(self) -> Panels:
        return self._panels
