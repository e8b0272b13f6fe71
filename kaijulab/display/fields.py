"""Form fields made from a Struct: a game's options, a position or a card.

A field's `Meta` gives its `title` and `description`, and `extra={"first": ...}` what a form
starts with.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
import msgspec.inspect as types

_PLAIN: dict[type, type] = {types.BoolType: bool, types.IntType: int, types.StrType: str}


class Field(NamedTuple):
    """One field as a form shows it: a switch, a list of choices or a box."""

    name: str
    title: str
    description: str
    default: object
    choices: Sequence[object]
    kind: type
    """bool, int or str, or else object for what has parts."""
    is_main: bool
    """It is required or has a title of its own, so it is not folded away."""
    first: str

    @property
    def is_required(self) -> bool:
        return self.default is msgspec.NODEFAULT


def fields_of(struct: type) -> list[Field]:
    info: Any = types.type_info(struct)
    return [_field(field) for field in info.fields if field.name != "seats"]


def _field(field: Any) -> Field:
    about = getattr(field.type, "extra_json_schema", None) or {}
    kind = getattr(field.type, "type", field.type)
    if isinstance(kind, types.UnionType):
        kind = getattr(kind.types[0], "type", kind.types[0])
    return Field(
        field.encode_name,
        about.get("title", field.encode_name.replace("_", " ").capitalize()),
        about.get("description", ""),
        field.default if field.required or field.default is not msgspec.NODEFAULT else "",
        # A Literal's values are sorted by `type_info`, so its own order comes from `examples`.
        about.get("examples") or getattr(kind, "values", ()),
        _PLAIN.get(type(kind), object),
        field.required or "title" in about,
        (getattr(field.type, "extra", None) or {}).get("first", ""),
    )


def filled(struct: type, form: Mapping[str, str], prefix: str) -> dict[str, Any]:
    """What a form gives for a Struct's fields, leaving out the boxes that are empty."""
    given = [(each, form.get(f"{prefix}-{each.name}", "").strip()) for each in fields_of(struct)]
    return {each.name: text or False for each, text in given if text or each.kind is bool}
