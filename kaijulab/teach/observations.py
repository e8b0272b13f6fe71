"""A class's results and guesses, read from whatever tables they were gathered in."""

import re
from collections.abc import Container, Iterator, Sequence
from fractions import Fraction
from itertools import takewhile
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from kaijulab.engine import KaijulabError
from kaijulab.engine.words import cite, fold
from kaijulab.teach import sheets
from kaijulab.teach.numbers import read_number, read_probability
from kaijulab.teach.tables import Line

Role = Literal["unused", "name", "guess", "count", "result"]
"""What a column holds. A count says how many times its row's result came up."""
ROLES: tuple[Role, ...] = get_args(Role)
MAX_COUNT = 1_000_000

_HEADINGS: dict[Role, str] = {
    "unused": r"^(id|no\.?|#|row|trial|class|group|pair|team|year|table|(total )?(points|score))$"
    r"|^(points|feedback) - |timestamp|\btime$|\bdate\b|e-?mail|\bid$",
    "name": r"name|^(student|pupil|learner)( number)?$",
    "guess": r"guess|estimat|predict|probab|chance|likely|percent|%",
    "count": r"^(count|frequency|tally|times|throws|observed|how often)$",
    "result": r"result|outcome|success|roll|total|dice|\bdie\b|highest|spent|margin|power",
}


class Observation(NamedTuple):
    name: str
    result: int | None = None
    times: int = 1
    guess: Fraction | None = None


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[-−+]?[.,]?\d[\d\s.,;/%−-]*", text))


def _heading(text: str) -> Role | None:
    return next((role for role, words in _HEADINGS.items() if re.search(words, fold(text))), None)


def _whole(text: str, allowed: Container[int], otherwise: str) -> int:
    number = read_number(text, "3")
    if number.denominator > 1 or int(number) not in allowed:
        raise KaijulabError(f"{cite(text)} {otherwise}.")
    return int(number)


def _guess(text: str) -> Fraction:
    is_percentage = re.fullmatch(r"[\d.,]+", text) and 1 < read_number(text) <= 100
    return read_probability(f"{text}%" if is_percentage else text)


def _values(cell: str, role: Role) -> list[str]:
    """A cell may list several. A guess can have a decimal comma or spaces of its own."""
    if role == "result" and _is_number(cell) and not re.fullmatch(r"\d+,00?", cell):
        return re.findall(r"[^\s,;]+", cell)
    return re.split(r"\s*;\s*|,\s+", cell) if role == "guess" else [cell]


class Sheet(Struct):
    """A table that was added, and what each of its columns is taken to hold."""

    name: str
    header: Line
    """Numbered 0, with no cells, if there is none."""
    lines: list[Line]
    roles: list[Role]

    @classmethod
    def of(cls, name: str, lines: Sequence[Line], outcomes: Container[int], bare: Role) -> "Sheet":
        """Columns are known by their headings, or else by their cells. Raises KaijulabError.

        Numbers under no heading at all have the role `bare`.
        """
        top = list(takewhile(lambda line: not any(map(_is_number, line.cells)), lines))
        if len(top) == len(lines):
            raise KaijulabError("It has no numbers.")
        if any(map(sheets.is_header, top)):
            raise KaijulabError("It holds a lesson's answers, which belong in the gradebook.")
        known = (line for line in reversed(top) if sum(bool(_heading(c)) for c in line.cells))
        header = max(
            known, key=lambda line: len(line.cells), default=top[0] if top else Line(0, [])
        )
        lines = [line for line in lines if line.cells != header.cells]
        roles: list[Role] = []
        for column in range(max(len(line.cells) for line in lines)):
            heading = "".join(header.cells[column : column + 1])
            cells = [cell for line in lines[:200] for cell in line.cells[column:][:1] if cell]
            numbers = [cell for cell in cells if _is_number(cell)]
            fitting = [cell for cell in numbers if re.fullmatch(r"-?\d{1,6}", cell)]
            if role := _heading(heading):
                roles.append(role)
            elif 2 * len(numbers) < len(cells) or not cells:
                roles.append("name" if cells and not heading and "name" not in roles else "unused")
            elif "%" in numbers[0]:
                roles.append("guess")
            elif not header.cells:
                roles.append(bare)
            else:
                fits = 2 * sum(int(cell) in outcomes for cell in fitting) > len(cells)
                roles.append("result" if fits else "unused")
        return cls(name, header, lines, roles)

    def heading(self, column: int) -> str:
        return "".join(self.header.cells[column : column + 1]) or f"Column {column + 1}"

    def read(self, outcomes: Container[int]) -> Iterator[Observation | str]:
        """Each result and guess, or else why a row or one of its cells was not used."""
        for number, cells in self.lines:
            filled = [(role, cell) for role, cell in zip(self.roles, cells, strict=False) if cell]
            name = next((cell for role, cell in filled if role == "name"), "")
            count = next((cell for role, cell in filled if role == "count"), None)
            values = [
                (role, value)
                for role, cell in filled
                if role in ("result", "guess")
                for value in _values(cell, role)
            ]
            if not values or number < self.header.number:
                yield f"Row {number}: it has no result or guess."
                continue
            for role, value in values:
                try:
                    if role == "guess":
                        yield Observation(name, guess=_guess(value))
                        continue
                    times = 1
                    if "count" in self.roles:
                        times = _whole(count or "", range(MAX_COUNT + 1), "is not a count")
                    yield Observation(name, _whole(value, outcomes, "cannot happen"), times)
                except KaijulabError as error:
                    yield f"Row {number}: {error}"
