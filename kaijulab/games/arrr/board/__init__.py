"""The Arrr!!! table top: the Seven Seas, a mat for each seat, the dice and the viewer's hand."""

import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from kaijulab.display.board import Board, Panels, Scene
from kaijulab.display.clicks import Click
from kaijulab.display.markup import Macros
from kaijulab.engine import UNKNOWN, KaijulabError
from kaijulab.games.arrr import challenge, dice, forecast, pile, sailing, scoring, seas
from kaijulab.games.arrr.board import clicks
from kaijulab.games.arrr.cards import Captain, Card, CrewCard, EventCard, Exploration, effects_text
from kaijulab.games.arrr.crew import Equipment
from kaijulab.games.arrr.moves import Challenge
from kaijulab.games.arrr.pieces import Crew, Die, Hand, Seas
from kaijulab.games.arrr.state import ArrrState, CardNames, Perks, Throw
from kaijulab.games.arrr.symbols import KIND_NAMES, STATS, Stat
from kaijulab.games.arrr.turn import ChooseAction, Recruitment, cards_to_draw
from kaijulab.games.arrr.windows import React

SHOWN_CHEATS = 2
"""A card's second chance is for up to this many Pieces."""
_EMBLEMS = {"Maps": 0, "Beasts": 1, "Gems": 2, "Crowns": 3}


def _look(name: str) -> int:
    """A number that gives each card its own, unchanging, picture."""
    return _EMBLEMS.get(name, zlib.crc32(name.encode()))


_NAMES = {"STATS": STATS, "KIND_NAMES": KIND_NAMES, "UNKNOWN": UNKNOWN, "NO_CLICK": Click()}
_WORKING = {"forecast": forecast, "pool": dice.pool, "effects_of": pile.effects_of}
_PACKAGE = "kaijulab.games.arrr"
pieces = Macros(_PACKAGE, "pieces.html", look=_look, sentence=effects_text, **_NAMES, **_WORKING)
_table = Macros(_PACKAGE, "table.html")
_bar = Macros(_PACKAGE, "bar.html")


class Spot(NamedTuple):
    """An exploration as it stands in a row."""

    card: Exploration
    tests: tuple[tuple[Stat, int], ...]
    treasure: int
    chances: tuple[str, ...] = ()
    """Without cheating and with it; or, alone, why there is no chance."""
    click: Click = Click()
    is_target: bool = False


class Mat(NamedTuple):
    """All that one seat's mat shows. It is hashable, so an unchanged mat is not drawn again."""

    seat: int
    name: str
    tags: CardNames
    captain: tuple[Captain, bool, Click] | None
    crew: tuple[tuple[CrewCard, bool, Click], ...]
    """Each card, whether it is depleted, and its click."""
    dice: tuple[int, ...]
    printed: tuple[int, ...]
    score: scoring.Score
    pieces: int
    fame: int
    collected: tuple[Exploration, ...]
    permanents: tuple[EventCard, ...]
    backs: tuple[int, int]
    known: CardNames
    """Cards in its hand that the viewer knows of and does not hold."""
    challenge: Click
    to_move: bool


_draw_mat = lru_cache(maxsize=512)(_table.mat)
_draw_row = lru_cache(maxsize=128)(_table.row)
_draw_hand = lru_cache(maxsize=128)(_table.hand)


class ArrrBoard(Board[ArrrState]):
    def panels(self, scene: Scene[ArrrState]) -> Panels:
        state, marked = scene.view.state, scene.selection or ()
        on_click = clicks.clicks(scene.view, marked) if scene.playable else {}
        is_equipping = bool(marked) and isinstance(state.decision, Equipment)
        shown = clicks.as_planned(state, marked) if is_equipping else state
        mats = [_mat(scene, shown, seat, on_click) for seat in range(len(state.players))]
        return {
            "seas": _results(state) if state.is_over else _row(shown, on_click),
            **{f"seats/{mat.seat}": _draw_mat(mat) for mat in mats},
            "bar": _dice_and_choices(scene),
            "tray": _hand(scene, shown, on_click),
        }

    def pick(self, scene: Scene[ArrrState], token: str) -> CardNames:
        return clicks.mark(scene.view, scene.selection or (), token)

    def pause(self, state: ArrrState) -> float:
        """Dice and the pile take time to read, and the rest of a turn does not."""
        if isinstance(state.decision, React):
            return 1.4 if state.pile or state.moment == "after" else 0.6
        return 0.5 if isinstance(state.decision, Equipment) else 1

    def episode(self, state: ArrrState) -> str:
        action = state.action
        if action is None or action.rival is None:
            return ""
        return f"{state.setup.names[action.seat]} against {state.setup.names[action.rival]}"

    def piece(self, piece: object) -> Markup:
        match piece:
            case Seas():
                return _table.lone_row(printed_spots(piece))
            case Exploration():
                return _table.lone_row(printed_spots(Seas([piece])))
            case Crew():
                return _table.lone_crew(piece)
            case Hand():
                return _table.lone_cards([self.piece(card) for card in piece])
            case Die():
                return pieces.faces(piece)
            case Throw():
                return pieces.throw(piece)
            case Card():
                return pieces.card(piece)
        raise KaijulabError(f"A {type(piece).__name__} is not a piece of Arrr!!!.")


BOARD = ArrrBoard()


def printed_spots(row: Seas) -> list[Spot]:
    """A row alone, with its influences but nobody's crew or cards."""
    spots = []
    for place, card in enumerate(row):
        beside = seas.beside(row, place)
        tests = seas.influenced_tests(card, beside, Perks())
        spots.append(Spot(card, tuple(tests), seas.influenced_pieces(card, beside)))
    return spots


def spot(state: ArrrState, card: str, click: Click) -> Spot:
    """A card as it stands for the player whose turn it is."""
    seat, action = state.active, state.action
    player = state.players[seat]
    is_target = bool(action and action.card == card and state.moment not in ("", "choosing"))
    if is_target:
        chances: CardNames = ("under way",)
    elif not player.crew:
        chances = ("no crew",)
    elif not sailing.meets_condition(state, seat, card):
        chances = ("closed",)
    else:
        spends = dict.fromkeys([0, min(SHOWN_CHEATS, forecast.purse(player))])
        chances = tuple(forecast.percent(forecast.voyage(state, seat, card, n)) for n in spends)
    tests, treasure = (
        seas.tests(state, card, player.perks),
        seas.treasure(state, card, player.perks),
    )
    return Spot(state.cards.exploration[card], tuple(tests), treasure, chances, click, is_target)


def _row(state: ArrrState, on_click: Mapping[str, Click]) -> Markup:
    spots = tuple(spot(state, card, on_click.get(card, Click())) for card in state.seas)
    rates = " or ".join(dict.fromkeys(str(state.cards.success(stat)) for stat in STATS))
    cheats = min(SHOWN_CHEATS, forecast.purse(state.players[state.active]))
    return _draw_row(spots, state.horizons, state.setup.names[state.active], cheats, rates)


def _results(state: ArrrState) -> Markup:
    final, teams = scoring.scores(state), dict[int, list[int]]()
    for seat, player in enumerate(state.players):
        teams.setdefault(player.team, []).append(seat)
    ranked = sorted(teams.values(), key=lambda seats: final[seats[0]].rank, reverse=True)
    return _table.results(state.setup.names, ranked, final, scoring.winners(final))


def _mat(
    scene: Scene[ArrrState], state: ArrrState, seat: int, on_click: Mapping[str, Click]
) -> Mat:
    player, cards, viewer = state.players[seat], state.cards, scene.view.seat
    tags = ("you",) * (viewer == seat) + (
        f"team {'AB'[player.team % 2]}",
    ) * state.setup.options.teams

    def standing(card: str) -> tuple[bool, Click]:
        return card in player.depleted, on_click.get(card, Click())

    held = player.crew_held + player.events_held
    return Mat(
        seat,
        state.setup.names[seat],
        tags,
        (cards.captain[player.captain], *standing(player.captain)) if player.captain else None,
        tuple((cards.crew_card[card], *standing(card)) for card in player.crew),
        tuple(player.dice(stat) for stat in STATS),
        player.stats,
        scoring.team_score(state, player.team),
        player.pieces,
        sum(cards.exploration[card].fame for card in player.won),
        tuple(cards.exploration[card] for card in state.collected(seat)),
        tuple(cards.event[card] for card in player.permanents),
        (len(player.crew_held), len(player.events_held)),
        () if viewer == seat or state.is_over else tuple(c for c in held if c != UNKNOWN),
        _challenge_click(scene, seat),
        state.to_move == seat,
    )


def _challenge_click(scene: Scene[ArrrState], rival: int) -> Click:
    state = scene.view.state
    is_choosing = scene.is_asked and isinstance(state.decision, ChooseAction)
    if is_choosing and state.setup.options.mode == "full":
        for direction, seat in challenge.directions(state, state.active).items():
            if seat == rival:
                is_open = direction in challenge.open_to_challenge(state, state.active)
                return Click("move" if is_open else "try", str(Challenge(direction)))
    return Click()


def _dice_and_choices(scene: Scene[ArrrState]) -> Markup:
    state, marked = scene.view.state, scene.selection or ()
    decision, choices = state.decision if scene.is_asked else None, Markup()
    if isinstance(decision, Recruitment | Equipment):
        moves = "; ".join(map(str, clicks.planned_moves(state, marked)))
        if isinstance(decision, Equipment):
            choices = _bar.equip(moves)
        else:
            player = clicks.as_planned(state, marked).players[decision.seat]
            held = len(player.crew_held), len(player.events_held)
            choices = _bar.recruit(moves, marked, *cards_to_draw(*held, state.setup.options.mode))
    elif decision:
        choices = _bar.choices(state, decision, scene.view.legal_moves(), marked)
    return Markup() if state.is_over else _bar.bar(state, choices)


def _hand(scene: Scene[ArrrState], shown: ArrrState, on_click: Mapping[str, Click]) -> Markup:
    """The viewer's cards, with any crew that they plan to dismiss and any Captains on offer."""
    state, seat = scene.view.state, scene.view.seat
    if not isinstance(seat, int) or state.is_over:
        return Markup()
    player, cards = shown.players[seat], state.cards
    dismissed = [card for card in state.players[seat].crew if card not in player.crew]
    offered = [name for name in cards.captain if name in on_click and not player.captain]
    faces: list[Card | str] = [cards.captain[name] for name in offered] or [
        *[cards.crew_card.get(card, "crew") for card in (*dismissed, *player.crew_held)],
        *[cards.event.get(card, "event") for card in player.events_held],
    ]
    is_aiming = isinstance(state.decision, React | ChooseAction)
    clickable = [(face, on_click.get(getattr(face, "name", ""), Click())) for face in faces]
    return _draw_hand(tuple(clickable), is_aiming)
