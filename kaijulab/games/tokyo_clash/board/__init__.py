"""The Tokyo Clash table top: the city on one side; mats, the latest hit and a hand on the other."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from kaijulab.display.board import Board, Moves, Panels, Scene
from kaijulab.display.clicks import not_your_turn
from kaijulab.display.markup import Macros
from kaijulab.engine import UNKNOWN, IllegalMove
from kaijulab.engine.rule import TURN_ORDER
from kaijulab.games.tokyo_clash import kinds, scoring
from kaijulab.games.tokyo_clash.actions import Act
from kaijulab.games.tokyo_clash.board import atlas
from kaijulab.games.tokyo_clash.board.choices import Choices, Selection, choices, click
from kaijulab.games.tokyo_clash.board.faces import face_of
from kaijulab.games.tokyo_clash.cards import Card, Kaiju
from kaijulab.games.tokyo_clash.damage import ChooseDefence
from kaijulab.games.tokyo_clash.humans import event_text
from kaijulab.games.tokyo_clash.moves import Defend
from kaijulab.games.tokyo_clash.pieces import CityMap, Hand
from kaijulab.games.tokyo_clash.piles import LoseCard
from kaijulab.games.tokyo_clash.refresh import Tidy
from kaijulab.games.tokyo_clash.rounds import ChooseKaiju
from kaijulab.games.tokyo_clash.state import ClashState

_PACKAGE = "kaijulab.games.tokyo_clash"
TEMPLATE_NAMES = {"atlas": atlas, "kinds": kinds, "face_of": face_of, "event_text": event_text}
_cards = Macros(_PACKAGE, "cards.html", **TEMPLATE_NAMES)
_map, _table, _tray = (Macros(_PACKAGE, f"{name}.html") for name in ("map", "table", "tray"))


class Mat(NamedTuple):
    """All that one seat's mat shows. It is hashable, so an unchanged mat is not drawn again."""

    seat: int
    name: str
    kaiju: Kaiju | None
    energy: int
    most_energy: int
    heads: int | None
    score: scoring.Score
    hand_size: int
    known: tuple[Card, ...]
    """The cards in a rival's hand that the viewer knows of."""
    deck_size: int
    top: Card | None
    discards: tuple[str, ...]
    enhancements: tuple[Card, ...]
    to_move: bool


_draw_mat = lru_cache(maxsize=512)(_table.mat)
_draw_track = lru_cache(maxsize=64)(_table.track)
_draw_events = lru_cache(maxsize=32)(_table.events)
_draw_ground = lru_cache(maxsize=32)(_map.ground)
_draw_pieces = lru_cache(maxsize=32)(_map.pieces)


class ClashBoard(Board[ClashState]):
    def panels(self, scene: Scene[ClashState]) -> Panels:
        state = scene.view.state
        selection = scene.selection or Selection()
        offer = choices(state, selection) if scene.view.is_asked else Choices()
        mats = [_mat(scene, seat, score) for seat, score in enumerate(scoring.scores(state))]
        ground, pieces = _city(state)
        # The hand comes before the map, so that Tab leads from a card to where it can go.
        panels = {
            **{f"tc-mats/{mat.seat}": _draw_mat(mat) for mat in mats},
            "tc-hit": _table.results(mats, scoring.ranking(state))
            if state.is_over
            else _table.hit(state),
            "tc-tray": _own_cards(scene, selection, offer),
            "tc-city/tc-track": _draw_track(scoring.track_of(state)),
            "tc-city/tc-map/tc-ground": ground,
            "tc-city/tc-map/tc-pieces": pieces,
            "tc-city/tc-map/tc-spots": _map.spots(state.grid, offer, scene.is_asked),
            "tc-city/tc-events": _draw_events(state.setup.pack, state.setup.options.events),
        }
        return {f"tokyo/{name}": markup for name, markup in panels.items()}

    def pick(self, scene: Scene[ClashState], token: str) -> Selection | Moves:
        state = scene.view.state
        if not scene.is_asked:
            raise not_your_turn(state)
        if not (isinstance(state.decision, Act) or token.startswith("thing ")):
            raise IllegalMove(f"Not yet: it is for {state.status()}.", TURN_ORDER)
        return click(state, scene.selection or Selection(), token)

    def pause(self, state: ClashState) -> float:
        return 1.2 if state.phase == "actions" else 0.5

    def episode(self, state: ClashState) -> str:
        blow, names = state.blow, state.setup.names
        return f"{names[blow.attacker]} hits {names[blow.target]}" if blow else ""

    def piece(self, piece: object) -> Markup:
        match piece:
            case Card():
                return _cards.hand([piece])
            case Hand():
                return _cards.hand(piece.cards)
            case Kaiju():
                return _cards.kaiju(piece)
            case CityMap():
                return _map.alone(*_city(piece.state))
        return _table.track(piece, is_alone=True)


BOARD = ClashBoard()


def _city(state: ClashState) -> tuple[Markup, Markup]:
    grid, lines = state.grid, atlas.firing_lines(state)
    return (
        _draw_ground(grid, state.water, atlas.rails(state)),
        _draw_pieces(grid, atlas.pieces(state), state.rubble, state.trails, lines),
    )


def _mat(scene: Scene[ClashState], seat: int, score: scoring.Score) -> Mat:
    state = scene.view.state
    player, card = state.players[seat], state.cards.card
    shows_hand = scene.view.seat != seat and not state.is_over
    return Mat(
        seat,
        state.setup.names[seat],
        state.cards.monster.get(player.kaiju),
        player.energy,
        state.cards.most_energy,
        player.heads if player.kaiju and state.perk(seat, "head-meter") else None,
        score,
        len(player.hand),
        tuple(card[name] for name in player.hand if shows_hand and name != UNKNOWN),
        len(player.deck),
        card.get(player.deck.top[0].card) if player.deck.top else None,
        player.discards,
        tuple(card[name] for name in player.enhancements),
        state.to_move == seat,
    )


def _own_cards(scene: Scene[ClashState], selection: Selection, offer: Choices) -> Markup:
    """The tray at the viewer's edge of the table."""
    state, seat = scene.view.state, scene.view.seat
    if not isinstance(seat, int) or state.is_over:
        return Markup()
    decision, card = state.decision if scene.is_asked else None, state.cards.card
    if isinstance(decision, ChooseKaiju):
        return _tray.line_up([(state.cards.monster[k], move) for k, move in offer.cards.items()])
    if decision and offer.cards and not isinstance(decision, ChooseDefence | Tidy | LoseCard):
        laid_out = [(card[name], {"data-move": move}, "") for name, move in offer.cards.items()]
        return _tray.cards(laid_out, offer, "is-brief" if len(laid_out) > 6 else "")
    legal = {str(move) for move in scene.view.legal_moves()}
    hand = []
    for place, name in enumerate(state.players[seat].hand):
        attrs, look = {}, ""
        if not scene.playable or name == UNKNOWN:
            pass
        elif name in offer.cards:
            attrs = {"data-move": offer.cards[name]}
        elif isinstance(decision, ChooseDefence):
            attrs, look = {"data-try": str(Defend(name))}, "is-idle"
        else:
            is_chosen = str(place == selection.place).lower()
            attrs = {"data-pick": f"card {place}", "aria-pressed": is_chosen}
            if isinstance(decision, Act):
                look = "is-ready" if f"play {name}" in legal else "is-idle"
        hand.append((card.get(name), attrs, look))
    return _tray.cards(hand, offer if decision else Choices(), "is-asked" if offer.footer else "")
