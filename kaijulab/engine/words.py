"""Reading what people type, and writing lists and numbers for them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

_PLAIN = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "‐": "-", "\u200b": None}
    | dict.fromkeys(map(chr, range(0x300, 0x370)))
)
_SIMPLE_NAME = re.compile(r"""\w[\w .'’-]*""")
QUOTED = r'"(?:[^"]|"")*"'
_ITEM = re.compile(rf"\s*({QUOTED}|“[^”]*”)\s*(?:,|$)|([^,]+)(?:,|$)")


def fold(text: str) -> str:
    """The form in which two spellings of one thing are equal.

    >>> fold("  São   PAULO ")
    'sao paulo'
    """
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text).translate(_PLAIN)
    return " ".join(text.casefold().split())


def find(text: str, choices: Iterable[str]) -> str | None:
    """The choice that `text` spells, if any."""
    wanted = fold(text)
    for choice in choices:
        if _fold_name(choice) == wanted:
            return choice
    return None


_fold_name = lru_cache(maxsize=4096)(fold)


def quote(name: str) -> str:
    '''A name as a log writes it: in quotes if it has punctuation that a log uses.

    >>> print(quote("Ana"), quote('Ben, "the Bold"'))
    Ana "Ben, ""the Bold"""
    '''
    return name if _SIMPLE_NAME.fullmatch(name) else '"' + name.replace('"', '""') + '"'


def unquote(text: str) -> str:
    text = text.strip()
    if len(text) > 1 and text[0] + text[-1] in ('""', "“”"):
        return text[1:-1].replace('""', '"')
    return text


def split_list(text: str) -> list[str]:
    """The items of a comma-separated list, in which quotes protect a comma.

    >>> split_list('Ana, "Ben, Jr",')
    ['Ana', 'Ben, Jr']
    """
    if '"' not in text and "“" not in text:
        if "," not in text and (item := text.strip()):
            return [item]
        return [*filter(None, map(str.strip, text.split(",")))]
    items = (unquote(quoted or bare) for quoted, bare in _ITEM.findall(text))
    return [item for item in items if item]


def listing(items: Iterable[object], last: str = "and") -> str:
    """Items as a sentence lists them.

    >>> listing([2, 3, 4], "or")
    '2, 3 or 4'
    """
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def plural(count: int, noun: str, nouns: str = "") -> str:
    """A count with its noun.

    >>> plural(1, "card"), plural(2, "city", "cities")
    ('1 card', '2 cities')
    """
    return f"{count} {noun if count == 1 else nouns or noun + 's'}"


def sentence(text: str) -> str:
    """Words with a capital and a full stop.

    >>> sentence("draw a UFO")
    'Draw a UFO.'
    """
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def cite(text: object, most: int = 60) -> str:
    """A user's text for use in a message, cut short if it is long."""
    text = str(text)
    return f"“{text if len(text) <= most else text[:most] + '…'}”"


def nearest(text: str, choices: Sequence[str], most: int) -> list[str]:
    """Up to `most` choices, the most like `text` first."""
    folded = {fold(choice): choice for choice in choices}
    return [folded[key] for key in difflib.get_close_matches(fold(text[:200]), folded, most, 0)]


def no_such(what: str, text: object, choices: Iterable[object]) -> str:
    """The message for a name that is not among the valid ones, which it lists."""
    valid = listing(choices, "or")
    return f"There is no {what} {cite(text)}. " + (f"Choose {valid}." if valid else "It has none.")
