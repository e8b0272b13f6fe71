"""A pack for its owner to edit, with a guide made from the cards' own types."""

import json
import textwrap
from collections.abc import Iterator
from typing import Any

from msgspec import NODEFAULT, inspect

from kaijulab.engine.packs import load_pack
from kaijulab.engine.rules import Rules
from kaijulab.engine.words import listing


def _range(least: object, most: object) -> str:
    if least is not None and least == most:
        return f"{most} "
    return "" if most is None else f"up to {most} " if least is None else f"{least} to {most} "


def _describe(kind: Any, found: dict[type, inspect.StructType]) -> str:
    """A field's type in words. Each kind of table that it mentions is added to `found`."""
    match kind:
        case inspect.StructType():
            found.setdefault(kind.cls, kind)
            return "effect" if kind.tag else kind.cls.__name__
        case inspect.UnionType():
            parts = (each for each in kind.types if not isinstance(each, inspect.NoneType))
            return listing(dict.fromkeys(_describe(each, found) for each in parts), "or")
        case inspect.CollectionType():
            size = _range(kind.min_length, kind.max_length)
            return f"a list of {size}({_describe(kind.item_type, found)})"
        case inspect.TupleType():
            return f"[{', '.join(_describe(each, found) for each in kind.item_types)}]"
        case inspect.DictType():
            return (
                f"for each ({_describe(kind.key_type, found)}), {_describe(kind.value_type, found)}"
            )
        case inspect.LiteralType():
            return listing(map(json.dumps, kind.values), "or")
        case inspect.IntType():
            return _range(kind.ge, kind.lt - 1 if kind.lt else kind.le).strip() or "a whole number"
        case inspect.BoolType():
            return "true or false"
        case inspect.StrType() if kind.max_length:
            return f"text of up to {kind.max_length} letters"
    return "text"


def _reference(rules: Rules[Any]) -> Iterator[str]:
    found: dict[type, inspect.StructType] = {}
    _describe(inspect.type_info(rules.cards_type), found)
    done = 0
    while done < len(found):
        table = list(found.values())[done]
        name = f'{table.tag_field} = "{table.tag}"' if table.tag else table.cls.__name__
        about = " ".join((table.cls.__doc__ or "").partition("\n\n")[0].split())
        yield ""
        yield f"{name}. {about}" if done else "The file as a whole."
        for field in table.fields:
            usual = "" if field.default is NODEFAULT else json.dumps(field.default, default=str)
            optional = "" if field.required else f"; {usual} if left out" if usual else "; optional"
            kind = _describe(field.type, found)
            yield f"  {field.encode_name}: {kind}{optional.replace('null', 'none')}"
        done += 1


def commented_pack(rules: Rules[Any]) -> str:
    """The shipped pack, between instructions and a list of every field that it may have."""
    top = [
        f"Your own cards for {rules.title}, starting from the stand-in ones.",
        "1. Edit this file in any text editor. Every field and effect is listed at its end.",
        "2. Open it with “Use your own” on the start form, which checks it.",
        "   Or run: kaijulab check THIS-FILE.toml",
        f'   and in Python: kl.play("{rules.name}", pack="THIS-FILE.toml")',
        "",
    ]

    def comment(lines: list[str]) -> str:
        wrapped = (textwrap.wrap(line, 98, subsequent_indent="      ") or [""] for line in lines)
        return "".join(f"# {line}".rstrip() + "\n" for lines in wrapped for line in lines)

    end = ["WHAT A PACK MAY HOLD", *_reference(rules)]
    return f"{comment(top)}{load_pack(rules, None).text}\n{comment(end)}"
