"""The Roar of War table top: a mat for each army, the arena, and the viewer's own cards."""

from functools import lru_cache
from random import Random

from markupsafe import Markup

from kaijulab.display.board import Board, Moves, Panels, Scene
from kaijulab.display.clicks import Click
from kaijulab.display.markup import Macros
from kaijulab.engine import UNKNOWN, IllegalMove
from kaijulab.engine.rule import TURN_ORDER
from kaijulab.games.roar_of_war import formation
from kaijulab.games.roar_of_war.board import mats
from kaijulab.games.roar_of_war.board.mats import Bout, Extras
from kaijulab.games.roar_of_war.board.selection import Aim, Row
from kaijulab.games.roar_of_war.cards import Card
from kaijulab.games.roar_of_war.combat import MOST_TOKENS, Spot
from kaijulab.games.roar_of_war.fight import React
from kaijulab.games.roar_of_war.forecast import against_pile
from kaijulab.games.roar_of_war.losses import PickDiscard
from kaijulab.games.roar_of_war.moves import HOLD, PASS, Attack, Discard, Lead, Play
from kaijulab.games.roar_of_war.opening import ChooseRace
from kaijulab.games.roar_of_war.pieces import Dice, Hand
from kaijulab.games.roar_of_war.placing import LayCard
from kaijulab.games.roar_of_war.state import REINFORCEMENTS, WarState
from kaijulab.games.roar_of_war.turns import TakeTurn, turns_to_reinforcement

AID_OFF = "no memory aid"
"""The switch that leaves remembering, and the odds, to the player."""

_PACKAGE = "kaijulab.games.roar_of_war"
pieces = Macros(_PACKAGE, "pieces.html", Click=Click, MOST_TOKENS=MOST_TOKENS, WAVES=REINFORCEMENTS)
_table = Macros(_PACKAGE, "table.html")
_tray = Macros(_PACKAGE, "tray.html")

_draw_mat = lru_cache(maxsize=512)(_table.mat)
draw_bout = lru_cache(maxsize=128)(_table.bout)
_draw_clock = lru_cache(maxsize=128)(_table.clock)


class WarBoard(Board[WarState]):
    def panels(self, scene: Scene[WarState]) -> Panels:
        state, viewer = scene.view.state, scene.view.seat
        extras, remembers = _extras(scene), AID_OFF not in scene.switches
        armies = {
            f"war/{seat}": _draw_mat(mats.mat(state, viewer, seat, extras, remembers))
            for seat in range(len(state.armies))
        }
        names = state.setup.names
        if state.fight:
            arena = draw_bout(Bout.of(state, state.fight))
        else:
            has_begun = any(army.discards for army in state.armies) or state.round > 1
            arena = _table.lull(names, () if has_begun else state.rolls)
        return {
            **armies,
            "war/arena/clock": _draw_clock(
                state.round, turns_to_reinforcement(state), state.is_over
            ),
            "war/arena/bout": arena,
            "tray": _own_cards(scene),
        }

    def pick(self, scene: Scene[WarState], token: str) -> Row | Aim | Moves:
        state = scene.view.state
        decision = state.decision if scene.is_asked else None
        if isinstance(decision, LayCard) and token == "sensible":
            # Fresh luck each time, or a rival could learn where this button hides the monarch.
            return Moves("; ".join(map(str, formation.rows(state, decision.seat, Random()))))
        if isinstance(decision, LayCard):
            row: Row = scene.selection or Row()
            return row.click(state, decision, token)
        if isinstance(decision, TakeTurn):
            aim: Aim = scene.selection or Aim()
            return aim.click(state, decision.seat, token)
        raise IllegalMove(f"Not now: the game waits for {state.status()}.", TURN_ORDER)

    def pause(self, state: WarState) -> float:
        """A finished fight stays up for long enough to be read."""
        if state.fight is None:
            return 1
        return 3 if state.fight.result else 0.8

    def episode(self, state: WarState) -> str:
        names = state.setup.names
        return " attacks ".join(names[seat] for seat in state.fight.seats) if state.fight else ""

    def piece(self, piece: object) -> Markup:
        if isinstance(piece, Dice):
            return _table.lone_dice(piece)
        return _table.lone_cards(piece if isinstance(piece, Hand) else [piece])


BOARD = WarBoard()


def _extras(scene: Scene[WarState]) -> dict[Spot, Extras]:
    """What a click on each pile would do, and what the player's half-made move puts on it."""
    state = scene.view.state
    decision = state.decision if scene.is_asked else None
    if isinstance(decision, LayCard):
        row: Row = scene.selection or Row()
        return {
            spot: Extras(
                Click("pick", f"slot {spot.pile}"),
                chosen=state.cards.card.get(row.cards[spot.pile] or ""),
                is_next=spot.pile == row.next_pile(decision),
            )
            for spot in state.race(decision.seat).spots[decision.pile :]
        }
    if isinstance(decision, PickDiscard):
        exposed = state.exposed(decision.victim)
        return {
            spot: Extras(
                Click(
                    "move" if spot in exposed else "try", str(Discard(spot)), None, spot in exposed
                )
            )
            for seat in state.survivors
            for spot in state.race(seat).spots
        }
    if not isinstance(decision, TakeTurn):
        return {}
    aim: Aim = scene.selection or Aim()
    clicks = aim.on_piles(state, decision.seat, scene.view.legal_moves())
    is_aided = aim.source and not aim.card and AID_OFF not in scene.switches
    attacker = state.cards.fighter.get(state.pile(aim.source)[-1].card) if aim.source else None
    extras = {}
    for spot, click in clicks.items():
        extras[spot] = Extras(click)
        if is_aided and attacker and click.kind == "move":
            chances = against_pile(state, attacker, spot)
            extras[spot] = Extras(click, (round(chances.wins * 100), round(chances.falls * 100)))
    return extras


def _own_cards(scene: Scene[WarState]) -> Markup:
    """The tray at the viewer's edge of the table."""
    state, seat = scene.view.state, scene.view.seat
    if not isinstance(seat, int) or state.is_over:
        return Markup()
    decision, cards = state.decision if scene.is_asked else None, state.cards.card
    if isinstance(decision, ChooseRace) or seat >= len(state.races):
        offers = [
            (race, cards[race.monarch.name], state.cards.power(race.army), str(Lead(race.name)))
            for race in state.cards.races
        ]
        return _tray.races(offers, state.races, decision is not None)
    if isinstance(decision, LayCard) or state.round == 0:
        return _reserves(scene, seat, decision if isinstance(decision, LayCard) else None)
    legal, aim = scene.view.legal_moves() if decision else (), scene.selection or Aim()
    held = [
        (cards.get(name), aim.on_strategy(name, legal) if decision and name != UNKNOWN else Click())
        for member in state.side(seat)
        for name in state.armies[member].strategy
    ]
    if not (held or scene.playable):
        return Markup()
    can_turn_on_partner = aim.source and any(
        isinstance(move, Attack)
        and move.source == aim.source
        and state.are_allies(seat, state.owner(move.target))
        for move in legal
    )
    # Unrecorded cards have no face to click, so what they might do is offered in words.
    own = {name for member in state.side(seat) for name in state.armies[member].strategy}
    unseen = [
        move
        for move in legal
        if (isinstance(move, Play) and move.card not in own)
        or (isinstance(move, Discard) and move.spot in aim.sources(legal))
    ]
    return _tray.orders(
        _instruction(scene, aim) if decision else ("", "Your Strategy cards"),
        held,
        buttons=[move for move in (HOLD, PASS) if move in legal],
        others=unseen,
        at_partner=aim.at_partner if can_turn_on_partner else None,
        switch=AID_OFF if scene.playable else "",
        is_aided=AID_OFF not in scene.switches,
    )


def _reserves(scene: Scene[WarState], seat: int, step: LayCard | None) -> Markup:
    state = scene.view.state
    row: Row = scene.selection or Row()
    hand = state.armies[seat].hand
    left = row.left(hand)
    held: list[tuple[str, Card | None, int]] = [
        (name, state.cards.card.get(name), left[name])
        for name in (*state.race(seat).kinds, UNKNOWN)
        if name in hand
    ]
    is_full = step is not None and row.next_pile(step) is None
    return _tray.reserves(held, step, state.round, row.moves() if is_full else "")


def _instruction(scene: Scene[WarState], aim: Aim) -> tuple[str, str]:
    """What to click, and a word of explanation."""
    state, legal = scene.view.state, scene.view.legal_moves()
    decision = state.decision
    if isinstance(decision, PickDiscard):
        return f"Click a top card of {state.setup.names[decision.victim]}.", "It is discarded."
    if isinstance(decision, React):
        if len(legal) == 1:
            return "", "None of your Strategy cards fits this moment."
        return "Click a Strategy card,", "or hold to keep them."
    if aim.card and aim.sources(legal):
        return "Click the pile to move it to." if aim.source else "Click the card to move.", ""
    if aim.card:
        return f"Click a target for {aim.card}.", ""
    if aim.source:
        return "Now click the card to attack.", ""
    if PASS in legal:
        return "No rival's card can be attacked.", ""
    if aim.sources(legal) and any(isinstance(move, Discard) for move in legal):
        return "Click an attacker,", "or an animal of yours to discard."
    if aim.sources(legal):
        return "Click one of your top cards", "to attack with it."
    return "Click an animal to discard.", "You have no attacker."
