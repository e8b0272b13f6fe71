"""Tables as spreadsheets and forms save them, and CSV that is safe to open in one."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from kaijulab.engine import KaijulabError
from kaijulab.engine.files import MAX_BYTES, TOO_BIG

MAX_ROWS = 50_000
MAX_COLUMNS = 200
_GUARD = "'"
_SAFE = re.compile(r"[^\W\d_].*|-?(?:0|[1-9]\d{0,9})|\d+(?:\.\d+)?%|[\d-]{10} [\d:]{8}|", re.DOTALL)
"""Cells that a spreadsheet leaves alone. It would run =1+1, and make a date of 1/3."""


class Line(NamedTuple):
    """A row that is not blank. Its number is the one that a spreadsheet shows."""

    number: int
    cells: list[str]


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """The rows as a file's text. The byte-order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    guarded = ((c if _SAFE.fullmatch(c) else _GUARD + c for c in map(str, row)) for row in rows)
    csv.writer(text).writerows(guarded)
    return "\ufeff" + text.getvalue()


def _lines(rows: Iterable[Iterable[str]]) -> list[Line]:
    lines = []
    for number, row in enumerate(rows, 1):
        cells = [cell.strip().removeprefix(_GUARD) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            lines.append(Line(number, cells))
        if len(lines) > MAX_ROWS or len(cells) > MAX_COLUMNS:
            raise KaijulabError(f"The limit is {MAX_ROWS:,} rows of {MAX_COLUMNS} columns.")
    return lines


def parse(text: str) -> list[Line]:
    """Text whose cells are parted by tabs, semicolons or commas. Raises KaijulabError.

    >>> parse("Name;Guess\\n\\nAna;0,5")[1]
    Line(number=3, cells=['Ana', '0,5'])
    """
    if len(text) > MAX_BYTES:
        raise KaijulabError(TOO_BIG)
    # A comma in quotes, or between two digits, is no sign of how the cells are parted.
    top = re.sub(r'"[^"]*"|(?<=\d),(?=\d)', "", text[:2000]).strip().splitlines()[:3]
    delimiter = max("\t;,", key=lambda mark: sum(mark in line for line in top))
    source = io.StringIO(text, newline="")
    try:
        return _lines(csv.reader(source, delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise KaijulabError(f"It cannot be read as CSV: {error}.") from None


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value * 100:.12g}%" if "%" in cell.number_format else f"{value:.12g}"
    return "" if value is None else str(value)


def _workbook(data: bytes) -> dict[str, list[Line]]:
    import openpyxl

    if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).filelist) > MAX_BYTES:
        raise KaijulabError(f"{TOO_BIG} That counts the workbook unpacked.")
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    tables = {}
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # Some tools save a wrong size.
        rows = islice(sheet.iter_rows(), 1 << 20)
        tables[sheet.title] = _lines(map(_shown, row) for row in rows)
    return tables


def read_tables(name: str, data: bytes) -> dict[str, list[Line]]:
    """A CSV file, or each sheet of an .xlsx file, by name. Raises KaijulabError."""
    if len(data) > MAX_BYTES:
        raise KaijulabError(TOO_BIG)
    if name.lower().endswith(".xlsx"):
        try:
            return {f"{name}, {title}": lines for title, lines in _workbook(data).items() if lines}
        except KaijulabError:
            raise
        except Exception as error:  # openpyxl has no error class of its own for a broken file.
            raise KaijulabError(f"It cannot be read as an Excel workbook: {error}.") from None
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None or "\0" in str(text):
        raise KaijulabError("It is not a table. Save it as CSV or .xlsx.")
    return {name: parse(str(text))}
