"""A stand-in for the browser: it reads a widget's markup and sends the messages a click would."""

from html.parser import HTMLParser


class _Reader(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.elements, self.words = [], []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.elements.append({"tag": tag, **dict(attributes)})

    def handle_data(self, data):
        self.words.append(data)


def elements(markup):
    return _Reader(markup).elements


def text_of(markup):
    return " ".join("".join(_Reader(str(markup).replace("</p>", " </p>")).words).split())


class Page:
    def __init__(self, widget):
        self.widget, self.sent = widget, []
        widget.send = lambda message, buffers=None: self.sent.append(message)

    def markup(self, panel=""):
        panels = self.widget.frame["panels"]
        return " ".join(markup for name, markup in panels.items() if panel in name)

    def text(self, panel=""):
        return text_of(self.markup(panel))

    def values(self, attribute, panel=""):
        return [found[attribute] for found in elements(self.markup(panel)) if attribute in found]

    def send(self, action, value="", revision=None, buffers=()):
        revision = self.widget.frame["revision"] if revision is None else revision
        message = {"type": "act", "action": action, "value": value, "revision": revision}
        self.widget.receive(message, buffers)
        return self

    def click(self, *tokens):
        """Click what has this `data-move`, `data-pick` or `data-action`, which must be there."""
        for token in tokens:
            if token in self.values("data-pick"):
                self.send("pick", token)
            elif token in self.values("data-move"):
                self.send("move", token)
            else:
                assert token in self.values("data-action"), f"Nothing to click for {token}"
                self.send(token)
        return self
