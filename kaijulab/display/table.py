"""The table that people play at by clicking."""

import numbers
from collections.abc import Mapping, Sequence
from typing import Any

from anywidget import WidgetTrait
from markupsafe import Markup

from kaijulab.bots import Bot, bot_name
from kaijulab.display import autosave
from kaijulab.display.board import (
    Panels,
    Scene,
    board_of,
    shell,
    status,
    story,
    style_of,
    table_top,
)
from kaijulab.display.clicks import not_your_turn
from kaijulab.display.coach import Coach
from kaijulab.display.jobs import Job
from kaijulab.display.picking import Picking
from kaijulab.display.session import PERSON, Session, default_names, default_seats
from kaijulab.display.viewer import ReplayViewer
from kaijulab.display.widget import PanelWidget
from kaijulab.engine import Game, KaijulabError, Move, SetupError
from kaijulab.engine.words import cite
from kaijulab.games import new_game, rules_of
from kaijulab.replay.review import Review

PACES = {"steady": 0.9, "quick": 0.25, "instant": 0.0}


class Playable(Picking, PanelWidget):
    """A board that takes moves from its people and lets its bots answer."""

    def __init__(self, game: Game[Any], seats: Sequence[str | Bot], pace: float) -> None:
        if not isinstance(pace, numbers.Real) or not 0 <= pace <= 60:
            raise SetupError(f"pace must be from 0 to 60 seconds, not {cite(pace)}.")
        self.pace: float = float(pace)
        self.revision = 0
        self._thinking: Job[Move] | None = None
        self._sit(Session(game, seats))
        super().__init__(game_style=style_of(game.setup.rules.package))

    @property
    def game(self) -> Game[Any]:
        """The live game: a move played on it from Python shows here, and bots answer it."""
        return self.session.game

    def _sit(self, session: Session) -> None:
        """Take up a game, in place of any other."""
        if hasattr(self, "session"):
            self.game.unwatch(self._on_change)
        self.session = session
        self._stop_thinking()
        self._selection = None
        self._stalled = False
        self._fresh_from = len(self.game.history)
        self._run_on()
        self._length = len(self.game.history)
        self.revision += 1
        self.game.watch(self._on_change)

    def scene(self) -> Scene[Any]:
        viewer = self.session.viewer
        view = self.game.seen_by(viewer)
        return Scene(view, isinstance(viewer, int), self._selection, self._switches)

    def panels(self) -> Panels:
        scene, session = self.scene(), self.session
        only, decision = session.only_option(), self.game.state.decision
        decline = decision.decline if decision else None
        cover = shell.cover(self.game.names, session.asked, decline) if session.is_covered else ""
        aside = f"Only one option: {only}" if only else "Thinking…" if self._thinking else ""
        return {
            "status": status(scene, aside),
            **table_top(scene),
            "table/cover": cover,
            "table/notice": self.notice,
            "story": story(self.game, session.viewer, self._fresh_from),
        }

    def facts(self) -> dict[str, Any]:
        is_busy = self._thinking and not self._thinking.is_done
        if self._stalled or is_busy or not self._may_advance():
            return {}
        return {"tick": self.pace * board_of(self.game.setup.rules.package).pause(self.game.state)}

    def _may_advance(self) -> bool:
        return self.session.can_advance

    def _advance(self) -> bool:
        """Play one move that needs no click, unless its bot is still thinking."""
        if not self._thinking and (thoughts := self.session.thoughts()):
            self._thinking = Job(thoughts, lambda: self.act("tick"))
        if not self._thinking:
            self.session.advance()
        elif self._thinking.is_done:
            job, self._thinking = self._thinking, None
            self.game.play(job.result())
        return not self._thinking

    def _stop_thinking(self) -> None:
        """Drop whatever was being worked out for a position that has gone."""
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def _on_change(self) -> None:
        self._stop_thinking()
        self.revision += 1
        self._selection, self._stalled = None, False
        went_on, self._length = len(self.game.history) > self._length, len(self.game.history)
        if not self._handling:
            self.act("python_move", went_on)

    def on_python_move(self, went_on: bool) -> None:
        """A cell cannot wait for the page's ticks, so the bots answer it at once."""
        self._fresh_from = len(self.game.history)
        while went_on and self.session.people and self.session.is_bots_turn:
            self.session.advance()

    def _run_on(self) -> None:
        self._stalled = True  # It stays so if a bot fails, or the page would ask it for ever.
        session = self.session
        is_instant = self.pace == 0 and session.people
        while (is_instant or session.is_unseen or session.was_silent) and self._may_advance():
            if not self._advance():
                break
        self._stalled = False

    def on_move(self, moves: str) -> None:
        if (self.session.asked is None or self.session.is_covered) and not self.game.is_over:
            raise not_your_turn(self.game.state)
        first = len(self.game.history) + 1
        self.game.play_all(moves.split(";"))
        self._fresh_from = first
        self._run_on()

    def on_tick(self, _: object) -> None:
        if self._may_advance():
            self._stalled = True
            if self._advance():
                self._run_on()
            self._stalled = False

    def on_decline(self, _: object) -> None:
        """Let a reaction go by from behind the cover, without taking the screen."""
        decision = self.game.state.decision
        if self.session.is_covered and decision and decision.decline:
            self.game.play(decision.decline)
            self._fresh_from = len(self.game.history)
            self._run_on()

    def on_uncover(self, _: object) -> None:
        self.session.uncover()
        self.revision += 1

    def on_undo(self, _: object) -> None:
        self.session.undo()
        self._fresh_from = len(self.game.history) + 1


class Table(Playable):
    """A whole game, with undo, hints, a review, the rules, a log to download and an autosave."""

    studio = WidgetTrait().tag(sync=True)
    """The viewer under the table, once "Watch the replay" has opened one."""

    def __init__(self, game: Game[Any], seats: Sequence[str | Bot], pace: float) -> None:
        self.autosave_path = autosave.new_path(game.setup.rules.name)
        self._seat_names = [bot_name(seat) for seat in seats]
        self._sheet = Markup()
        self._offer: autosave.Saved | None = None
        self._save_failed = False
        self.coach = Coach(self.repaint)
        super().__init__(game, seats, pace)
        self._saved_revision = self.game.revision

    def offer_resume(self) -> None:
        """Offer the latest game that had these seats, if it is unfinished."""
        saves = autosave.recent(self.game.setup.rules.name)
        latest = next((saved for saved in saves if saved.seats == self._seat_names), None)
        if latest and not latest.game.is_over:
            self._offer = latest
            self.repaint()

    def panels(self) -> Panels:
        if self.coach.is_reviewing:
            return {"review": self.coach.review_markup(), "notice": self.notice}
        pace = next((name for name, pace in PACES.items() if pace == self.pace), f"{self.pace:g} s")
        tools = shell.tools(
            can_undo=self.session.last_choice() is not None,
            pace=pace if len(self.session.people) < len(self.game.names) else "",
            is_over=self.game.is_over,
            can_hint=self._can_hint(),
            has_review=self.coach.is_retrying,
        )
        panels = super().panels()
        return {
            "offer": shell.resume(self._offer) if self._offer else "",
            "status": panels.pop("status"),
            "tools": tools,
            **panels,
            "hint": self.coach.hint_markup(self.game.setup.rules),
            "sheet": self._sheet,
        }

    def _may_advance(self) -> bool:
        return not self.coach.is_reviewing and super()._may_advance()

    def _stop_thinking(self) -> None:
        super()._stop_thinking()
        self.coach.drop_hint()

    def _can_hint(self) -> bool:
        session = self.session
        return session.asked is not None and not session.is_covered and not session.only_option()

    def act(self, action: str, value: Any = None) -> None:
        if action != "tick":
            self._sheet = Markup()
        super().act(action, value)
        autosave.soon(self._autosave)

    def _autosave(self) -> None:
        game = self.game
        if game.revision == self._saved_revision or game.sampled or not self.session.people:
            return
        # Until a person has chosen something, a save would only bury the game before it.
        if self.session.last_choice() is None and not self.autosave_path.exists():
            return
        self._saved_revision = game.revision
        try:
            autosave.save(self.autosave_path, self._log_text())
        except OSError as error:
            if not self._save_failed:
                self._save_failed = True
                self.notice = shell.notice(f"Autosave failed ({error}). Use Save log instead.")
                self.repaint()

    def _log_text(self) -> str:
        return autosave.log_of(self.game, self._seat_names).to_text()

    def on_move(self, moves: str) -> None:
        super().on_move(moves)
        self._offer = None

    def on_resume(self, accepted: str) -> None:
        saved, self._offer = self._offer, None
        if saved and accepted:
            self.resume(saved)

    def resume(self, saved: autosave.Saved) -> None:
        """Carry on an autosaved game. Its file moves, so that no two tables write to one."""
        if saved.path.exists():
            self.autosave_path = saved.path.rename(autosave.new_path(self.game.setup.rules.name))
        self._saved_revision = -1
        self._sit(Session(saved.game, self.session.seats))

    def on_pace(self, _: object) -> None:
        self.pace = next((pace for pace in PACES.values() if pace < self.pace), PACES["steady"])

    def on_rules(self, _: object) -> None:
        self._sheet = shell.rules(self.game.setup.rules)

    def on_save(self, confirmed: str) -> None:
        if self.game.is_over or confirmed:
            self.download(self.autosave_path.name, self._log_text())
        else:
            self._sheet = shell.spoiler()

    def on_replay(self, _: object) -> None:
        if not self.game.is_over:
            raise KaijulabError("The replay shows every hand, so it waits for the game to end.")
        replay, old = self.game.replay(), self.studio
        if old is None or old.first_text != replay.to_text():
            self.studio = ReplayViewer(replay)
            if old:
                old.close()

    def on_hint(self, _: object) -> None:
        if not self.coach.drop_hint() and self._can_hint():
            self.coach.start_hint(self.game, self.session.viewer)

    def on_review(self, _: object) -> None:
        if not self.game.is_over:
            raise KaijulabError("The review shows every hand, so it waits for the game to end.")
        self.coach.start_review(self.game.replay())

    def on_flip_review(self, _: object) -> None:
        self.coach.flip_review()

    def on_save_review(self, _: object) -> None:
        name = f"{self.game.setup.rules.name}-reviewed.kaiju"
        self.download(name, self.coach.reviewed_log())

    def on_retry(self, move: str) -> None:
        """Sit down where a mistake was made, in a game of its own with its own autosave."""
        game, seats = self.coach.retry(int(move))
        self._autosave()
        self.autosave_path = autosave.new_path(game.setup.rules.name)
        self._seat_names, self._saved_revision, self._offer = seats, game.revision, None
        self._sit(Session(game, seats))


def review_table(review: Review) -> Table:
    """A review, with the table at which its mistakes can be tried again."""
    game = review.replay.game_at(len(review.replay))
    table = Table(game, [PERSON] * len(game.names), PACES["steady"])
    table.coach.show_review(review)
    return table


def open_table(
    game: str | Game[Any],
    seats: Sequence[str | Bot] | None,
    names: Sequence[str] | None,
    pace: float,
    setup: Mapping[str, Any],
) -> Table:
    """The table for `kaijulab.play`."""
    if isinstance(seats, str) or not isinstance(seats, Sequence | None):
        raise SetupError('seats must be a list with one entry per player, like ["you", "greedy"].')
    if isinstance(game, Game):
        if names or setup:
            raise SetupError("A game that has started keeps its own names, seed and options.")
        return Table(game, _seats(seats, len(game.names)), pace)
    if "players" in setup:
        raise SetupError('Give the players as seats, like seats=["you", "greedy"], and as names.')
    if names is None:
        position = setup.get("position") or {}
        seats = _seats(seats, len(position.get("seats", ())) or rules_of(game).players[0])
        names = default_names(seats)
    started = new_game(game, names, **setup)
    table = Table(started, _seats(seats, len(started.names)), pace)
    table.offer_resume()
    return table


def _seats(seats: Sequence[str | Bot] | None, players: int) -> Sequence[str | Bot]:
    return default_seats(players) if seats is None else seats
