"""Templates. Everything that they print is escaped unless it is already Markup."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import jinja2
from markdown_it import MarkdownIt
from markupsafe import Markup

from kaijulab.display.clicks import pressable
from kaijulab.engine.words import listing, plural

# No raw HTML, and no images, which would make a shared log fetch from its author's server.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("image")


def markdown(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text))


@lru_cache(maxsize=4096)
def _once(macro: Callable[..., Markup], *arguments: object, **named: object) -> Markup:
    """Call a macro, or reuse what it gave for these arguments before."""
    return macro(*arguments, **named)


@cache
def _environment(package: str) -> jinja2.Environment:
    packages = dict.fromkeys([package, "kaijulab.display"])
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([jinja2.PackageLoader(name) for name in packages]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        listing=listing, plural=plural, markdown=markdown, pressable=pressable
    )
    environment.globals.update(zip=zip, once=_once)
    return environment


class Macros:
    """The macros of one template in a package's `templates` folder, as functions."""

    def __init__(self, package: str, template: str, **names: Any) -> None:
        environment = _environment(package)
        environment.globals.update(names)
        self._module = environment.get_template(template).module

    def __getattr__(self, name: str) -> Callable[..., Markup]:
        macro: Callable[..., Markup] = getattr(self._module, name)
        return macro
