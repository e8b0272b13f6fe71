"""The table top: the human sheet, one kaiju's mat at full size, and the whole team in small."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from kaijulab.display.board import Board, Panels, Scene
from kaijulab.display.markup import Macros
from kaijulab.engine import Decision
from kaijulab.games.kaijus_from_space.board.clicks import Attributes, Clicks
from kaijulab.games.kaijus_from_space.board.prompts import prompt
from kaijulab.games.kaijus_from_space.cards import Champion, Dial, Plot, Sheet, Stack, Text
from kaijulab.games.kaijus_from_space.casting import Choice
from kaijulab.games.kaijus_from_space.choices import PickStack
from kaijulab.games.kaijus_from_space.dials import HUMANS, reading
from kaijulab.games.kaijus_from_space.kaiju_turn import Act, can_act
from kaijulab.games.kaijus_from_space.moves import USE_PASSIVE, Order
from kaijulab.games.kaijus_from_space.pieces import DamageDial, Die, HumanDial, KaijuMat
from kaijulab.games.kaijus_from_space.state import FOREVER, KaijuState

_PACKAGE = __name__.rpartition(".")[0]
_dials = Macros(_PACKAGE, "dials.html", reading=reading)
_cards = Macros(_PACKAGE, "cards.html")
_table = Macros(_PACKAGE, "table.html")
_draw_mat = lru_cache(maxsize=512)(_table.mat)
_draw_teammate = lru_cache(maxsize=512)(_table.teammate)
_draw_human = lru_cache(maxsize=256)(_table.human)

_CALLS = {"next": "Go next", "target": "Choose", "first": "First"}


class Controls(NamedTuple):
    """What a click does on each part of a mat. It is hashable, so that mats can be cached."""

    skills: tuple[tuple[str, Attributes], ...] = ()
    backs: tuple[tuple[str, Attributes], ...] = ()
    """The stacks whose backs are being looked at."""
    passive: Attributes = ()


class KaijuBoard(Board[KaijuState]):
    def panels(self, scene: Scene[KaijuState]) -> Panels:
        state, clicks = scene.view.state, Clicks(scene)
        panels: Panels = {f"humans/{dial}": _human(state, dial, clicks) for dial in HUMANS}
        panels["humans/battle"] = _battle(state, clicks)
        # A real table that is being recorded has no mats until they have been dealt.
        mats = [KaijuMat.of(state, seat) for seat in state.seats if state.kaijus[seat].stacks]
        panels |= {f"{row}/{seat}": "" for row in ("mats", "team") for seat in state.seats}
        focus = _focus(scene)
        for mat in mats:
            seat, landings = mat.seat, tuple(clicks.landings[mat.seat])
            if seat == focus:
                controls = _controls(state, mat, clicks)
                panels[f"mats/{seat}"] = _draw_mat(mat, controls, landings, "is-focus")
            else:
                panels[f"mats/{seat}"] = _draw_mat(mat, Controls(), (), "is-behind")
            verb = clicks.verb_for(mat.sheet.name)
            panels[f"team/{seat}"] = _draw_teammate(
                mat,
                _standing(state, seat),
                _badges(state, seat),
                _CALLS.get(verb, ""),
                clicks.on(Order(verb, mat.sheet.name)),
                landings,
                seat == focus,
            )
        panels["ask"] = _ask(scene, clicks)
        return panels

    def pause(self, state: KaijuState) -> float:
        """The city's rolls need longer to take in than a teammate's move."""
        return 1.8 if state.is_human_turn else 1

    def piece(self, piece: object) -> Markup:
        match piece:
            case KaijuMat():
                return _draw_mat(piece, Controls(), (), "is-alone")
            case HumanDial():
                return _draw_human(piece, (), (), (), False)
            case DamageDial():
                return _dials.lone(piece)
            case Dial():
                return _dials.lone(DamageDial(piece))
            case Die():
                return _cards.die(piece.roll)
        kinds = {Sheet: "sheet", Stack: "stack", Champion: "champion", Plot: "plot", Text: "text"}
        name = next(name for kind, name in kinds.items() if isinstance(piece, kind))
        return getattr(_cards, name)(piece)  # type: ignore[no-any-return]


BOARD = KaijuBoard()


def _own_question(decision: Decision[KaijuState] | None) -> int | None:
    """The seat that must answer alone, if one must."""
    if isinstance(decision, Act) or (isinstance(decision, Choice) and not decision.is_shared):
        return decision.seat
    return None


def _focus(scene: Scene[KaijuState]) -> int:
    """Whose mat is at full size: a player's own, or else that of whoever is acting."""
    state, viewer = scene.view.state, scene.view.seat
    if scene.playable and isinstance(viewer, int):
        return viewer
    asked = _own_question(state.decision)
    return state.actor if asked is None else asked


def _controls(state: KaijuState, mat: KaijuMat, clicks: Clicks) -> Controls:
    cards = [card for stack in mat.stacks for card in (*stack.skills, stack.back)]
    is_offered = isinstance(state.decision, PickStack) and state.decision.seat == mat.seat
    backs = [each.name for each in mat.stacks if is_offered and each.name not in mat.unleashed]
    return Controls(
        tuple((card.name, clicks.or_why_not(card.move)) for card in cards),
        tuple((name, clicks.on(Order("unleash", name))) for name in backs),
        clicks.on(USE_PASSIVE),
    )


def _standing(state: KaijuState, seat: int) -> str:
    kaiju = state.kaijus[seat]
    if kaiju.stunned_until:
        return "stunned"
    if state.is_over or state.is_human_turn:
        return ""
    if kaiju.skills_left > 1 and can_act(state, seat):
        return f"{kaiju.skills_left} skills"
    return "ready" if can_act(state, seat) else "done"


def _badges(state: KaijuState, seat: int) -> tuple[tuple[str, str], ...]:
    """The effects that a kaiju is under for a while, each with the card that it came from."""
    every = [each for kind in state.auras.values() for each in kind]
    own = [each for each in every if each.seat == seat and each.until != FOREVER]
    return tuple((each.aura.badge(), each.source) for each in own)


def _human(state: KaijuState, dial: str, clicks: Clicks) -> Markup:
    rolls = [
        (f"{state.clock // 2 - (not state.is_human_turn)}.{at}", roll)
        for at, (source, roll) in enumerate(state.dice)
        if source == dial
    ]
    is_shielded = any(getattr(each.aura, "dial", "") == dial for each in state.in_force("shield"))
    return _draw_human(
        HumanDial.of(state, dial),
        tuple(rolls),
        clicks.on(Order("target", dial)),
        tuple(clicks.landings[dial]),
        is_shielded,
    )


def _battle(state: KaijuState, clicks: Clicks) -> Markup:
    champions = [
        (state.cards.champion[name], clicks.on(Order(clicks.verb_for(name), name)))
        for name in state.champions
    ]
    plot, side = state.last_plot or ("", "device")
    half = state.cards.plot[plot].half(side) if plot else None
    rolls = [(source, roll) for source, roll in state.dice if source not in HUMANS]
    return _table.battle(state.tokens, state.target, champions, half, side, rolls)


def _ask(scene: Scene[KaijuState], clicks: Clicks) -> Markup:
    state = scene.view.state
    if state.is_over:
        return _table.result(state.tokens, state.target, state.round)
    if scene.is_asked:
        return _table.ask(*prompt(state, clicks))
    return _table.ask("", ()) if scene.playable else Markup()
