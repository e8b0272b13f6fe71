"""Learners' answers as tables: one learner's CSV file, and a class's files read together."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from kaijulab.engine import KaijulabError
from kaijulab.engine.files import StrPath, read_bytes
from kaijulab.engine.words import fold, listing
from kaijulab.teach import tables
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
    return tables.to_csv([COLUMNS, *map(msgspec.structs.astuple, rows)])


def is_header(line: tables.Line) -> bool:
    return set(map(fold, line.cells)) >= set(COLUMNS)


def read_answers(name: str, data: bytes) -> list[Row]:
    """The rows of an answers file, even if a spreadsheet has saved it. Raises KaijulabError."""
    rows: list[Row] = []
    header: list[str] = []
    for line in chain(*tables.read_tables(name, data).values()):
        if is_header(line):
            header = list(map(fold, line.cells))
        elif header:
            fields = dict(zip_longest(header, line.cells, fillvalue=""))
            fields["result"] = fold(fields["result"])
            try:
                rows.append(msgspec.convert(fields, Row, strict=False))
            except msgspec.ValidationError as error:
                cause = str(error).replace("`$.", "`")
                raise KaijulabError(f"Line {line.number}: {cause}.") from None
    if not header:
        raise KaijulabError(
            f"It is not a file of answers: no row has the columns {listing(COLUMNS)}."
        )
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
                rows += read_answers(file.name, read_bytes(file))
            except KaijulabError as error:
                raise KaijulabError(f"{file}: {error}") from None
    return frame(dict.fromkeys(rows))
