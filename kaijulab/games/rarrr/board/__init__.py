"""The RARRR!! table top: cities, a mat for each seat, and the viewer's own cards."""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from kaijulab.display.board import Board, Panels, Scene
from kaijulab.display.markup import Macros
from kaijulab.engine import UNKNOWN, IllegalMove, sees
from kaijulab.engine.rule import TURN_ORDER
from kaijulab.games.rarrr import scoring
from kaijulab.games.rarrr.battle import BidOrPass, ChooseCity, Recover
from kaijulab.games.rarrr.board.selection import Selection
from kaijulab.games.rarrr.cards import KINDS, POWER, City, Syllable, shelved
from kaijulab.games.rarrr.draft import Pick
from kaijulab.games.rarrr.monsters import ChooseKatakana, ChooseName, spellings, with_katakana
from kaijulab.games.rarrr.moves import Contest, Draft, Keep, TakeBack
from kaijulab.games.rarrr.pieces import Dial, Hand, Monster, PowerSet
from kaijulab.games.rarrr.state import RarrrState


def _look(name: str) -> int:
    """A number that gives each monster and skyline its own, unchanging, shape."""
    return zlib.crc32(name.encode())


@lru_cache(maxsize=256)
def _skyline(name: str) -> str:
    heights = [6 + (_look(f"{name}{block}") >> 7) % 24 for block in range(12)]
    return "M0 30" + "".join(f"V{30 - height}h{7 + height % 4}" for height in heights) + "V30z"


_NAMES = {"KINDS": KINDS, "POWER": POWER, "UNKNOWN": UNKNOWN, "Dial": Dial}
_MOVES = {"Contest": Contest, "Draft": Draft, "TakeBack": TakeBack}
_PACKAGE = "kaijulab.games.rarrr"
pieces = Macros(_PACKAGE, "pieces.html", look=_look, skyline=_skyline, **_NAMES, **_MOVES)
_table = Macros(_PACKAGE, "table.html")
_tray = Macros(_PACKAGE, "tray.html")


class CityCard(NamedTuple):
    city: City
    group: int
    """Which of the group colours and symbols it has."""


class Mat(NamedTuple):
    """All that one seat's mat shows. It is hashable, so an unchanged mat is not drawn again."""

    seat: int
    name: str
    is_viewer: bool
    monster: Monster
    limits: tuple[int, ...]
    points: int
    cities: tuple[CityCard, ...]
    boosts: tuple[int, ...]
    held: tuple[str | Syllable, ...]
    """The hand or the picks, as far as the viewer knows them."""
    offer: tuple[str | Syllable, ...]
    sets: tuple[PowerSet, ...]
    level: int | None
    standing: str
    is_angriest: bool
    to_move: bool


class Suit(NamedTuple):
    """The viewer's cards of one type, each with its place in the hand."""

    kind: str
    cards: list[tuple[int, str]]
    limit: int
    closed: str


_draw_mat = lru_cache(maxsize=512)(_table.mat)
_draw_cities = lru_cache(maxsize=64)(_table.cities)


class RarrrBoard(Board[RarrrState]):
    def panels(self, scene: Scene[RarrrState]) -> Panels:
        state = scene.view.state
        scores = scoring.scores(state)
        mats = [_mat(scene, seat, score.total) for seat, score in enumerate(scores)]
        if state.is_over:
            top = _table.results(mats, scores, scoring.winners(scores))
        else:
            choosing = scene.is_asked and isinstance(state.decision, ChooseCity)
            click = "move" if choosing else "try" if scene.playable else ""
            cities = city_cards(state, state.cities)
            top = _draw_cities(cities, state.contested, state.setup.options, click)
        seats = {f"seats/{mat.seat}": _draw_mat(mat) for mat in mats}
        return {"cities": top, **seats, "tray": _own_cards(scene)}

    def pick(self, scene: Scene[RarrrState], token: str) -> Selection:
        state = scene.view.state
        if not (scene.is_asked and isinstance(state.decision, BidOrPass)):
            reason = f"Cards are laid on your turn in a battle. Wait for {state.status()}."
            raise IllegalMove(reason, TURN_ORDER)
        selection: Selection = scene.selection or Selection()
        return selection.click(state, state.decision.seat, token)

    def episode(self, state: RarrrState) -> str:
        return f"Battle for {state.contested}" if state.contested else ""

    def piece(self, piece: object) -> Markup:
        match piece:
            case Hand():
                return _table.lone_hand(piece)
            case Monster():
                return _table.lone_monster(piece)
            case Dial():
                return pieces.dial(piece, whole=True)
        return pieces.power_set(piece)


BOARD = RarrrBoard()


def city_cards(state: RarrrState, names: Iterable[str]) -> tuple[CityCard, ...]:
    cities = [state.cards.city[name] for name in names]
    return tuple(CityCard(city, state.cards.groups.index(city.group) % 6) for city in cities)


def _faces(state: RarrrState, cards: Sequence[str]) -> tuple[str | Syllable, ...]:
    return tuple(state.cards.syllables.get(card, card) for card in shelved(cards))


def _mat(scene: Scene[RarrrState], seat: int, points: int) -> Mat:
    state, viewer = scene.view.state, scene.view.seat
    player = state.players[seat]
    held = player.picks if player.offer else player.hand
    if not sees(viewer, seat):
        # Cards that were seen to go back stay in view. In a draft all hold alike, so none show.
        held = (*player.shown, *player.hand[len(player.shown) :])
    is_viewer, level = viewer == seat, player.level
    if is_viewer and scene.selection:
        level = scene.selection.level(player)
    standing = "passed" if player.passed else "leads" if state.leader == seat else ""
    return Mat(
        seat,
        state.setup.names[seat],
        is_viewer,
        player.monster,
        state.limits(seat),
        points,
        city_cards(state, player.cities),
        player.boosts,
        () if is_viewer or state.is_over else _faces(state, held),
        _faces(state, player.offer) if viewer is None else (),
        player.sets,
        level if state.phase == "battle" else None,
        standing,
        state.angriest == seat and not state.is_over,
        state.to_move == seat,
    )


def _suits(state: RarrrState, seat: int, cards: Sequence[str], all_kinds: bool) -> list[Suit]:
    spent = {laid.kind for laid in state.players[seat].sets}
    suits = [
        Suit(
            kind,
            [(at, card) for at, card in enumerate(cards) if card.startswith(kind)],
            limit,
            "laid" if kind in spent else "" if limit else "none",
        )
        for kind, limit in zip((*KINDS, UNKNOWN), (*state.limits(seat), 0), strict=True)
    ]
    return [suit for suit in suits if suit.cards or (all_kinds and suit.kind != UNKNOWN)]


def _own_cards(scene: Scene[RarrrState]) -> Markup:
    """The tray at the viewer's edge of the table, where their choices are made."""
    state, seat = scene.view.state, scene.view.seat
    if not isinstance(seat, int) or state.is_over:
        return Markup()
    player = state.players[seat]
    decision = state.decision if scene.is_asked else None
    if isinstance(decision, ChooseKatakana):
        pairs = [move for move in scene.view.legal_moves() if isinstance(move, Keep)][:6]
        return _tray.keep([(m, with_katakana(state, player.monster, m.cards)) for m in pairs])
    if isinstance(decision, ChooseName):
        return _tray.name(spellings(player.monster))
    left = state.setup.names[(seat + 1) % len(state.players)]
    if state.round == 0:
        held = player.picks if player.offer else player.hand
        offer, picks = _faces(state, player.offer), _faces(state, held)
        return _tray.katakana(player.monster, offer, picks, isinstance(decision, Pick), left)
    if state.phase == "draft":
        suits = _suits(state, seat, sorted(player.picks), all_kinds=True)
        return _tray.draft(shelved(player.offer), suits, isinstance(decision, Pick), left)
    suits = _suits(state, seat, player.hand, all_kinds=False)
    if isinstance(decision, Recover):
        return _tray.recover(player, suits, decision.cards)
    selection = scene.selection or Selection()
    return _tray.battle(
        player,
        suits,
        selection,
        lead=state.lead,
        decision=decision if isinstance(decision, BidOrPass) else None,
        playable=scene.playable,
        face_down=state.setup.options.face_down,
    )
