"""Writes docs/api.md from the signatures and docstrings.

uv run python -m tests.api_reference
"""

import importlib
import inspect
import pkgutil
import re
from pathlib import Path

import griffe

import kaijulab as kl

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "api.md"
INTRODUCTION = (
    "# API reference\n\n[Python and commands](python.md) is the introduction. This page is written "
    "from the code's docstrings by `uv run python -m tests.api_reference`. Names that it leaves "
    "out may change.\n"
)
RESULTS = [
    "kaijulab.bots.results.Results",
    "kaijulab.replay.review.Review",
    "kaijulab.replay.review_mistakes.Mistake",
    "kaijulab.replay.review_chances.TurningPoint",
    "kaijulab.replay.review_chances.Split",
]
LEFT_OUT = {
    "kaijulab": {"State"},
    "kaijulab.bots": {"bot_name", "seat_bot", "simulate", "Bot", "BOTS"},
    "Game": {"watch", "unwatch", "scripted", "revision", "start", "opening", "sampled"},
    "View": {"of"},
    "Replay": {"of", "watch", "unwatch", "revision", "log", "watchers", "adopt"},
    "Results": {"of", "series"},
    "Review": {"check_current", "stages"},
}
"""What the package's own layers call, and users do not."""


def signature(thing, with_fields):
    """Without types, and with each default as its value if that is short."""
    if not (thing.is_function or (thing.is_class and with_fields)):
        return thing.name
    parts = []
    for each in inspect.signature(pkgutil.resolve_name(thing.path)).parameters.values():
        if each.kind == each.KEYWORD_ONLY and not any(part[0] == "*" for part in parts):
            parts.append("*")
        shown = str(each.replace(annotation=each.empty))
        is_plain = len(shown) < 30 and "<" not in shown
        parts += [shown if is_plain else f"{each.name}=…"] * (each.name != "self")
    return f"{thing.name}({', '.join(parts)})"


def prose(thing):
    """A docstring as one paragraph, without its examples."""
    text = thing.docstring.value if thing.docstring else ""
    return " ".join(re.split(r"(?m)^>>>", text)[0].split())


def entry(thing, with_fields=False):
    assert prose(thing), f"{thing.path} needs a docstring"
    return f"- **`{signature(thing, with_fields)}`** {prose(thing)}"


def members(kind):
    """Those that a name does not explain have a docstring, and get a line each."""
    hidden = LEFT_OUT.get(kind.name, set())
    own = [each for name, each in kind.members.items() if name[0] != "_" and name not in hidden]
    plain = ", ".join(f"`{signature(each, False)}`" for each in own if not prose(each))
    told = sorted(filter(prose, own), key=lambda each: each.is_function)
    return [f"  - {plain}"] * bool(plain) + [f"  {entry(each)}" for each in told]


def section(title, about, things, with_members=True):
    lines = [f"## {title}", "", about, ""]
    for thing in things:
        lines.append(entry(thing, with_fields=not with_members))
        lines += members(thing) if thing.is_class and with_members else []
    return "\n".join(lines) + "\n"


def reference():
    found = griffe.load("kaijulab", search_paths=[ROOT]).modules_collection

    def module(name, with_members=True):
        names = set(importlib.import_module(name).__all__) - LEFT_OUT.get(name, set()) - {"RULES"}
        things = sorted((found[name][each] for each in names), key=lambda x: (x.is_class, x.name))
        return section(f"`{name}`", prose(found[name]), things, with_members)

    results = "What `simulate` and `replay.review` give.", [found[name] for name in RESULTS]
    sections = [
        module("kaijulab"),
        module("kaijulab.bots"),
        section("Simulations and reviews", *results),
        module("kaijulab.odds"),
        module("kaijulab.teach", with_members=False),
        *[module(f"kaijulab.games.{game}", with_members=False) for game in kl.GAMES],
    ]
    return "\n".join([INTRODUCTION, *sections])


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
