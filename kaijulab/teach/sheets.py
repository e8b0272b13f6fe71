"""Learners' answers as tables: one learner's CSV file, and a class's files read together."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from kaijulab.engine import KaijulabError
from kaijulab.engine.files import StrPath, read_text
from kaijulab.engine.words import fold, listing
from kaijulab.teach.progress import Record, Result

if TYPE_CHECKING:
    import pandas as pd


class Row(msgspec.Struct, frozen=True):
    nickname: str
    lesson: str
    question: str
    kind: str
    attempt: int
    result: Result
    answer: str
    hints: int
    time: str


COLUMNS = Row.__struct_fields__
_GUARD = "'"
_SAFE = re.compile(r"[^\W\d_].*|-?(?:0|[1-9]\d{0,9})|", re.DOTALL)
"""Cells that a spreadsheet leaves alone. It would run =1+1, and make a date of 1/3."""


def rows_of(lesson: str, record: Record) -> list[Row]:
    tries: Counter[str] = Counter()
    rows = []
    for attempt in record.attempts:
        tries[attempt.question] += 1
        fields = msgspec.structs.asdict(attempt)
        rows.append(Row(record.nickname, lesson, attempt=tries[attempt.question], **fields))
    return rows


def frame(rows: Iterable[Row]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame([msgspec.structs.astuple(row) for row in rows], columns=COLUMNS)


def to_csv(rows: Iterable[Row]) -> str:
    """The rows as a file's text. The byte-order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for row in rows:
        *cells, time = map(str, msgspec.structs.astuple(row))
        writer.writerow([*(c if _SAFE.fullmatch(c) else _GUARD + c for c in cells), time])
    return "\ufeff" + text.getvalue()


def _tables(text: str) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each line under a header, as its number, the header and its cells."""
    for delimiter in ",;\t":
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True
        )
        header: list[str] = []
        for cells in reader:
            if set(map(fold, cells)) >= set(COLUMNS):
                header = list(map(fold, cells))
            elif header and any(map(str.strip, cells)):
                yield reader.line_num, header, cells
        if header:
            return
    raise KaijulabError(f"It is not a file of answers: no row has the columns {listing(COLUMNS)}.")


def read_csv(text: str) -> list[Row]:
    """The rows of an answers file, even if a spreadsheet has saved it. Raises KaijulabError."""
    rows = []
    try:
        for line, header, cells in _tables(text):
            fields = {
                k: v.strip().removeprefix(_GUARD) for k, v in zip(header, cells, strict=False)
            }
            fields["result"] = fold(fields.get("result", ""))
            try:
                rows.append(msgspec.convert(fields, Row, strict=False))
            except msgspec.ValidationError as error:
                raise KaijulabError(f"Line {line}: {str(error).replace('`$.', '`')}.") from None
    except csv.Error as error:
        raise KaijulabError(f"It cannot be read as CSV: {error}.") from None
    return rows


def collect(*places: StrPath) -> "pd.DataFrame":
    """The answers in these CSV files, or folders of them. A row handed in twice counts once.

    Raises KaijulabError, naming the file and line.
    """
    rows: list[Row] = []
    for place in map(Path, places):
        files = sorted(place.glob("*.[cC][sS][vV]")) if place.is_dir() else [place]
        if not files:
            raise KaijulabError(f"{place} has no .csv files.")
        for file in files:
            try:
                rows += read_csv(read_text(file))
            except KaijulabError as error:
                raise KaijulabError(f"{file}: {error}") from None
    return frame(dict.fromkeys(rows))
