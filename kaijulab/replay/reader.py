"""Reading a `.kaiju` file, checking every line against the rules."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from kaijulab.engine import IllegalMove, KaijulabError, Move, Outcome, ReplayError, State
from kaijulab.engine.files import MAX_BYTES, TOO_BIG
from kaijulab.engine.rule import TURN_ORDER
from kaijulab.engine.words import cite, fold, nearest, no_such, split_list, unquote
from kaijulab.replay.header import SIGNS, Header, split_field, written_names
from kaijulab.replay.tree import (
    MARKS,
    MAX_DEPTH,
    MAX_HIGHLIGHTS,
    MAX_MOVES,
    TOO_DEEP,
    Log,
    Node,
    Question,
    Stranded,
    tidy_note,
)

TOO_LONG = f"It has more than the limit of {MAX_MOVES:,} moves."
TOO_BRIGHT = f"A move can highlight at most {MAX_HIGHLIGHTS} pieces."
MAX_FAULTS = 200
NOT_MOVES = "#" + SIGNS
_LISTED = 8
_MOVE_LINE = re.compile(rf"^(?:[^\S\n]|~)*+[^\s|{re.escape(NOT_MOVES)}]", re.MULTILINE)
_STRANDED = re.compile(r"^[\s~]+")


def read_log(text: str, source: str, partial: bool = False) -> Log:
    """The log that `text` holds. Raises ReplayError, and nothing else.

    A faulty line is stranded, not refused, if it starts with "~" or the reading is `partial`.
    """
    if len(text) > MAX_BYTES:
        raise ReplayError(TOO_BIG, source)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    lines = text.removeprefix("\ufeff").split("\n")
    header = Header(lines, source)
    start, body = header.start(), lines[header.length :]
    if len(body) > MAX_MOVES and len(_MOVE_LINE.findall("\n".join(body))) > MAX_MOVES:
        raise ReplayError(TOO_LONG, source)
    plain = list(map(unstranded if "~" in text else str.strip, body))
    reader = _Reader(start, header.notes, _forks(plain) if "(" in text or "+" in text else set())
    unread = enumerate(plain)
    for _ in range(MAX_FAULTS + 1):
        try:
            reader.read(unread)
        except KaijulabError as error:
            at = reader.at
            if str(error) == TOO_LONG or not (partial or body[at].lstrip().startswith("~")):
                refusal = ReplayError(str(error), source, header.length + at + 1)
                refusal.add_note("To view the part before it, load the log with partial=True.")
                raise refusal from None
            reader.strand(plain, unread, str(error))
        else:
            return Log(start, reader.line, header.tags)
    raise ReplayError(f"More than the limit of {MAX_FAULTS} parts cannot be played.", source)


def unstranded(line: str) -> str:
    """A line without its indent and any "~"."""
    return _STRANDED.sub("", line).rstrip()


def _forks(body: list[str]) -> set[int]:
    """The lines that may play a move which a variation or an answer then replaces."""
    forks, is_wanted = set(), False
    for at in reversed(range(len(body))):
        first = body[at][:1]
        is_wanted = is_wanted or first in ("(", "+")
        if is_wanted:
            forks.add(at)
            is_wanted = first in NOT_MOVES
    return forks


class _Reader:
    """Plays the lines of a log's body, keeping a stack of the lines of play left open."""

    def __init__(self, start: State, notes: list[str], forks: set[int]) -> None:
        self.state = start.copy()
        self.state.settle()
        self.line = [Node()]
        self.at = 0
        """The line of the body that is at fault, once one is."""
        self._setup = start.setup
        self._names = written_names(start.setup)
        self._seats = {name: seat for seat, name in enumerate(self._names)}
        self._read_move = start.setup.rules.reader(start.setup.pack)
        self._forks = forks
        self._before: State | None = None
        """The state before the last move, where a variation would start."""
        self._outer: list[tuple[State, State | None, list[Node], int]] = []
        self._notes = notes
        self._chapter = ""
        self._heading_at = 0
        self._declines = 0
        """The reactions let by for the sake of this line, which go if it is faulty."""
        self._moves = 0

    def read(self, unread: Iterator[tuple[int, str]]) -> None:
        """Read to the end. Raises KaijulabError."""
        at, read_move = 0, self._move
        readers = dict.fromkeys(NOT_MOVES, self._other) | {">": self._chance}
        try:
            for at, line in unread:
                if line:
                    readers.get(line[0], read_move)(line, at)
            at = self._heading_at
            self._end_of_line()
            if self._outer:
                at = self._outer[-1][3]
                raise KaijulabError("This variation is never closed with “)”.")
        finally:
            self.at = at

    def strand(self, body: list[str], unread: Iterator[tuple[int, str]], reason: str) -> None:
        """Set aside what the fault spoils: an annotation, a variation or the rest of the log."""
        if body[self.at][:1] in "?+*" and self.line:
            self.line[-1].stranded += (Stranded((body[self.at],), reason),)
            return
        del self.line[len(self.line) - self._declines :]
        self._declines = 0
        if self._outer:
            self.state, self._before, self.line, opened = self._outer[0]
            end = _closing(body, opened)
            lines = body[opened : end + 1]
            for _ in islice(unread, max(0, end - self.at)):
                pass
        else:
            self._attach_notes()
            heading = [f"== {self._chapter}"] if self._chapter else []
            faulty = [] if body[self.at][0] == "=" else [body[self.at]]
            notes = [f"# {note}".rstrip() for note in self._notes]
            lines = [*heading, *notes, *faulty, *(line for _, line in unread)]
        self.line[-1].stranded += (Stranded(tuple(filter(None, lines)), reason, not self._outer),)
        self._outer, self._notes, self._chapter = [], [], ""

    def _other(self, line: str, number: int) -> None:
        first = line[0]
        if first == "#":
            self._notes.append(line[1:].removeprefix(" "))
        elif first == "=":
            self._attach_notes()
            title, self._heading_at = " ".join(line.lstrip("=").split()), number
            self._chapter = f"{self._chapter}: {title}" if self._chapter else title
        elif first in "?+*":
            self._annotate(first, " ".join(line[1:].split()))
        elif line == "(":
            self._open(number)
        elif line == ")":
            self._close()
        else:
            raise KaijulabError("A variation's “(” and “)” each need a line of their own.")

    def _annotate(self, sign: str, text: str) -> None:
        if not self.line or (sign != "*" and not self.line[-1].move):
            raise KaijulabError(f"A line that starts with “{sign}” must follow its move.")
        node = self.line[-1]
        if sign == "*":
            pieces = tuple(dict.fromkeys([*node.highlights, *split_list(text)]))
            if len(pieces) > MAX_HIGHLIGHTS:
                raise KaijulabError(TOO_BRIGHT)
            node.highlights = pieces
        elif sign == "?":
            if node.question or not text:
                raise KaijulabError("A move can have one question, written after “?” on one line.")
            node.question = Question(text)
        elif node.question and self._before:
            answer = self._before.check(text, self._before.legal_moves())
            answers = tuple(dict.fromkeys([*node.question.answers, answer]))
            node.question = Question(node.question.prompt, answers)
        else:
            raise KaijulabError("An answer needs a “?” line above it.")

    def _attach_notes(self) -> None:
        """Notes go to the move above, unless they open a chapter or a variation."""
        if self._notes and self.line and not self._chapter:
            node = self.line[-1]
            node.note = tidy_note("\n".join([node.note, *self._notes]))
            self._notes = []

    def _end_of_line(self) -> None:
        if self._chapter:
            raise KaijulabError(f"The heading {cite(self._chapter)} has no move after it.")
        self._attach_notes()

    def _open(self, number: int) -> None:
        self._end_of_line()
        if self._before is None:
            raise KaijulabError("A variation must follow the move that it replaces.")
        if len(self._outer) == MAX_DEPTH:
            raise KaijulabError(TOO_DEEP)
        self._outer.append((self.state, self._before, self.line, number))
        self.state, self._before, self.line = self._before.copy(), None, []

    def _close(self) -> None:
        if not self._outer:
            raise KaijulabError("There is no open variation for this “)” to close.")
        if not self.line:
            raise KaijulabError("A variation needs at least one move.")
        self._end_of_line()
        variation = self.line
        self.state, self._before, self.line, _ = self._outer.pop()
        self.line[-1].variations.append(variation)

    def _move(self, line: str, at: int) -> None:
        name, _, text = line.partition(": ")
        seat = self._seats.get(name)
        if seat is None:
            seat, text = self._typed_seat(line)
        mark = ""
        if line[-1] in "!?":
            text, mark = self._split_mark(text)
        if self._notes:
            self._attach_notes()
        try:
            move = self._read_move(text)
        except IllegalMove as error:
            raise KaijulabError(f"{error} {self._expected(text)}") from None
        state = self.state
        step: Any = state.steps[-1] if state.steps else None
        if not step or step.is_chance or step.seat != seat or not step.allows(state, move):
            self._decline_until_legal(seat, move, at)
        self._play(move, at)
        if mark or self._chapter:
            self.line[-1].mark, self.line[-1].chapter, self._chapter = mark, self._chapter, ""

    def _play(self, move: Move, at: int) -> None:
        self._moves += 1
        if self._moves > MAX_MOVES:
            raise KaijulabError(TOO_LONG)
        state = self.state
        if at in self._forks:
            self._before = state.copy()
        self.line.append(Node(state.steps[-1], move))  # type: ignore[arg-type]
        state.apply(move)

    def _typed_seat(self, line: str) -> tuple[int, str]:
        sides = split_field(line)
        if sides is None:
            raise KaijulabError(
                f"{cite(line)} is not “Name: move”, and a note starts with “#”. "
                f"{self._expected(line)}"
            )
        names = self._setup.names
        folded = list(map(fold, names))
        if fold(unquote(sides[0])) not in folded:
            raise KaijulabError(f"{no_such('player', sides[0], names)} {self._expected(sides[1])}")
        return folded.index(fold(unquote(sides[0]))), sides[1]

    @staticmethod
    def _split_mark(text: str) -> tuple[str, str]:
        move = text.rstrip("!?")
        mark = text[len(move) :]
        if mark not in MARKS:
            raise KaijulabError(no_such("mark", mark, map(cite, MARKS)))
        return move, mark

    def _decline_until_legal(self, seat: int, move: Move, at: int) -> None:
        """Let reactions go by that the log left out. Raises KaijulabError if that is no help."""
        state = self.state
        while True:
            decision = state.decision
            try:
                if decision and seat not in decision.team(state):
                    raise IllegalMove(f"It is not {self._setup.names[seat]}'s turn.", TURN_ORDER)
                state.check(move, state.legal_moves())
            except IllegalMove as error:
                out_of_place = error.rule == TURN_ORDER
                if not (out_of_place and decision and decision.decline):
                    reason = error.reason if out_of_place else error
                    raise KaijulabError(f"{reason} {self._expected(str(move))}") from None
                self._play(decision.decline, at)
                self._declines += 1
            else:
                self._declines = 0
                return

    def _chance(self, line: str, at: int) -> None:
        state = self.state
        steps: list[Any] = state.steps
        while not (steps and steps[-1].is_chance):
            if not (steps and steps[-1].decline):
                raise KaijulabError(f"Nothing is rolled or drawn here. {self._expected('')}")
            self._attach_notes()
            self._play(steps[-1].decline, at)
            self._declines += 1
        chance = steps[-1]
        expected = chance.label(self._names)
        text = line.removeprefix(f"> {expected}: ")
        if len(text) == len(line):
            label, text = split_field(line[1:]) or (line[1:].strip(), "")
            if _bare(label) != _bare(expected):
                raise KaijulabError(f"{cite(label)} is not due. {self._expected('')}")
        values = chance.check(state, chance.read(text))
        self.line[-1].outcomes += (Outcome(chance, values),)
        state.resolve(values)
        self._declines = 0

    def _expected(self, text: str) -> str:
        """What would have been legal, the moves nearest to `text` first."""
        state = self.state
        if chance := state.chance:
            return f"Next should come “> {chance.label(self._names)}: …”."
        if not (decision := state.decision):
            return "No line can follow the end of the game."
        legal = [str(move) for move in state.legal_moves()]
        listed = nearest(text, legal, _LISTED) if len(legal) > _LISTED else legal
        more = f"; and {len(legal) - _LISTED} more" if len(legal) > _LISTED else ""
        choices = f"Legal for {self._setup.names[decision.seat]}: {'; '.join(listed)}{more}."
        if text and len(legal) > 1:
            return f"{choices} The nearest legal move is {cite(nearest(text, listed, 1)[0])}."
        return choices


def _closing(body: list[str], opened: int) -> int:
    """Where the variation that opens at a line closes, or else the last line."""
    depth = 0
    for at in range(opened, len(body)):
        depth += (body[at] == "(") - (body[at] == ")")
        if not depth:
            break
    return at


def _bare(label: str) -> str:
    return fold(label).replace('"', "")
