"""People and bots sharing one game and one screen."""

from collections.abc import Iterator, Sequence
from typing import Any

from kaijulab.bots import Bot, bot_name, seat_bot
from kaijulab.bots.seats import Searcher
from kaijulab.engine import PUBLIC, Game, Move, SetupError, Viewer
from kaijulab.engine.words import plural

PERSON = "you"


def default_seats(players: int) -> list[str]:
    return [PERSON, *["greedy"] * (players - 1)]


def default_names(seats: Sequence[str | Bot]) -> list[str]:
    """Names that say who plays each seat, with the seat's number where two would clash.

    >>> default_names(["you", "greedy", "greedy"])
    ['Player', 'Greedy 2', 'Greedy 3']
    """
    kinds = ["Player" if s == PERSON else bot_name(s).strip("<>")[:24].capitalize() for s in seats]
    return [f"{k} {at}" if kinds.count(k) > 1 else k for at, k in enumerate(kinds, 1)]


class Session:
    """Decides whose cards are on screen, and which moves need no click."""

    def __init__(self, game: Game[Any], seats: Sequence[str | Bot]) -> None:
        if len(seats) != len(game.names):
            given = plural(len(seats), "seat")
            raise SetupError(f"The game has {len(game.names)} players, but {given} are filled.")
        self.game, self.seats = game, tuple(seats)
        self.people = [seat for seat, kind in enumerate(seats) if kind == PERSON]
        self._bots = {
            seat: seat_bot(game.setup.rules, kind, f"{game.seed} {seat}", also=[PERSON])
            for seat, kind in enumerate(seats)
            if kind != PERSON
        }
        self._at_screen: Viewer = self.people[0] if len(self.people) == 1 else PUBLIC

    @property
    def asked(self) -> int | None:
        """The person who must answer now, if any. A team's question goes to a person in it."""
        decision = self.game.state.decision
        team = decision.team(self.game.state) if decision else ()
        people = [seat for seat in team if seat in self.people]
        return min(people, key=lambda seat: seat != self._at_screen, default=None)

    @property
    def is_covered(self) -> bool:
        """The next person has to take the screen before their cards are shown."""
        return self._is_away and self.only_option() is None

    @property
    def _is_away(self) -> bool:
        return self.game.setup.rules.has_secrets and self.asked not in (None, self._at_screen)

    @property
    def viewer(self) -> Viewer:
        if self.people and not self.game.setup.rules.has_secrets:
            return self.people[0] if self.asked is None else self.asked
        return PUBLIC if self.is_covered else self._at_screen

    def uncover(self) -> None:
        if self.asked is not None:
            self._at_screen = self.asked

    def only_option(self) -> Move | None:
        """The asked person's one legal move, unless playing it unasked would give a hand away."""
        moves = self.game.legal_moves()
        if self.asked is None or len(moves) > 1:
            return None
        telling = self._is_away and len(self.game.public_view().state.legal_moves()) > 1
        return None if telling else moves[0]

    @property
    def is_bots_turn(self) -> bool:
        return self.game.state.decision is not None and self.asked is None

    @property
    def can_advance(self) -> bool:
        return self.is_bots_turn or self.only_option() is not None

    def thoughts(self) -> Iterator[Move | None] | None:
        """The work towards the next move, if it is a search bot's."""
        decision = self.game.state.decision
        bot = self._bots[decision.seat] if decision and self.is_bots_turn else None
        return bot.thoughts(self.game) if isinstance(bot, Searcher) else None

    def advance(self) -> None:
        """Play one move that needs no click."""
        seat = self.game.to_move
        assert seat is not None
        self.game.play(self.only_option() or self._bots[seat](self.game))

    @property
    def is_unseen(self) -> bool:
        """A bot's move is not worth a pause: it is a secret pick or the end of an action."""
        decision = self.game.state.decision
        return bool(
            decision and self.asked is None and (decision.simultaneous or decision.continues)
        )

    @property
    def was_silent(self) -> bool:
        """The last move let a reaction go by, and nothing came of it."""
        turns = self.game.history[-1:]
        return any(turn.move == turn.decision.decline and not turn.events for turn in turns)

    def last_choice(self) -> int | None:
        """How many moves came before the last real choice of the person at the screen."""
        viewer = self.viewer
        is_private = viewer != PUBLIC and self.game.setup.rules.has_secrets
        people = [viewer] if is_private else self.people
        chose = False
        for number in range(len(self.game.history) - 1, -1, -1):
            turn = self.game.history[number]
            chose = chose or (
                not turn.forced and not set(people).isdisjoint(turn.decision.team(self.game.state))
            )
            if chose and not turn.decision.continues:
                return number
        return None

    def undo(self) -> None:
        if (number := self.last_choice()) is not None:
            # From behind the cover, nobody's cards may appear until they have asked.
            self._at_screen = self.viewer
            self.game.undo(len(self.game.history) - number)
