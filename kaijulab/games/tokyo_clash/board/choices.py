"""Which space, card or button plays each legal move.

Choosing a card commits to nothing: the map shows what it could do, and one click plays it all.
"""

from typing import NamedTuple

from msgspec import Struct

from kaijulab.display.board import Moves
from kaijulab.engine import UNKNOWN, IllegalMove, Move
from kaijulab.games.tokyo_clash import moves as mv
from kaijulab.games.tokyo_clash import summaries
from kaijulab.games.tokyo_clash.actions import Act
from kaijulab.games.tokyo_clash.attacks import Aim
from kaijulab.games.tokyo_clash.board.previews import Preview, preview
from kaijulab.games.tokyo_clash.damage import ChooseDefence, ChooseTrophy
from kaijulab.games.tokyo_clash.hexes import DIRECTIONS
from kaijulab.games.tokyo_clash.humans import ChooseFacing, ChooseRoute, LoseEnhancement, Steering
from kaijulab.games.tokyo_clash.kinds import titled
from kaijulab.games.tokyo_clash.movement import Travel
from kaijulab.games.tokyo_clash.piles import ChooseRecall, ChooseSifted, LoseCard
from kaijulab.games.tokyo_clash.refresh import ChooseVisit, Tidy
from kaijulab.games.tokyo_clash.state import ClashState
from kaijulab.games.tokyo_clash.throwing import Impact

_WORDS: dict[Move, str] = {
    mv.PASS: "Pass",
    mv.STOP: "Stop",
    mv.STAY: "Stay put",
    mv.SPARE: "Destroy nothing",
    mv.TAKE_HIT: "No defence",
    mv.KEEP: "Keep these and draw",
    mv.RECALL_NOTHING: "None",
}
_CAPTIONS = {
    Travel: "Click a lit space.",
    ChooseDefence: "Click a defence card, or take the hit.",
    ChooseTrophy: "These are worth the same. Click the one to keep.",
    ChooseSifted: "Click the card to keep.",
    ChooseRecall: "Click one of your discards.",
    ChooseVisit: "Click a building. You get its reward, and it stays.",
    ChooseRoute: "You break the tie: click a lit space.",
    ChooseFacing: "Click the space that it turns to face.",
    LoseEnhancement: "Click the Enhancement to lose.",
    LoseCard: "Click the card to lose.",
    Tidy: "Click any cards that you want to discard.",
}


class Selection(Struct, frozen=True):
    place: int | None = None
    """The chosen card's place in the hand."""
    action: str = ""
    """The discard action that it is to pay for, if it is not to be played."""
    thing: str = ""
    """What to throw, when there is a choice."""


class Spot(NamedTuple):
    """A lit space."""

    moves: str
    label: str
    look: str = "go"
    preview: Preview | None = None


class Button(NamedTuple):
    label: str
    attrs: dict[str, str]
    icon: str = ""
    is_main: bool = False


class Choices(Struct):
    caption: str = ""
    spots: dict[str, Spot] = {}
    buttons: list[Button] = []
    footer: list[Button] = []
    """A turn's discard actions and its pass, which stay in one place whatever is chosen."""
    cards: dict[str, str] = {}
    """The move that a click on each card plays."""
    attempt: str = ""
    """With a space after it, what a click on an unlit one tries, so as to be told why not."""
    focus: str = ""
    """The space that the question is about."""


def choices(state: ClashState, selection: Selection) -> Choices:
    """What the seat that is asked can click."""
    decision = state.decision
    if not isinstance(decision, Act):
        return _answers(state, selection.thing)
    offer = Choices("Click a card to play or discard it.")
    if decision.decline:
        offer.caption = "Momentum: click another card, or stop."
    if opening := _opening(state, selection):
        offer = _begin(state, opening, selection.thing)
    for action in state.kaiju(decision.seat).actions:
        attrs = {"data-pick": f"action {action.name}", "data-piece": f"to {action.name}"}
        attrs |= {"title": action.text(), "aria-pressed": _pressed(action.name, selection.action)}
        offer.footer.append(Button(f"Discard to {action.name}", attrs))
    end = decision.decline or mv.PASS
    offer.footer.append(Button(_WORDS[end], {"data-move": str(end), "data-piece": "pass"}))
    return offer


def click(state: ClashState, selection: Selection, token: str) -> Selection | Moves:
    """The selection after a click. Raises IllegalMove to say why it cannot be."""
    what, _, which = token.partition(" ")
    if what == "card":
        return Selection(None if selection.place == int(which) else int(which))
    if what == "thing":
        return Selection(selection.place, selection.action, which)
    if what != "action":
        raise IllegalMove("First click a card that can move or attack.", summaries.ACTION)
    chosen = Selection(selection.place, "" if which == selection.action else which)
    if not (opening := _opening(state, chosen)):
        raise IllegalMove("First click the card to discard.", summaries.DISCARD_ACTION)
    if not chosen.action:
        return chosen
    state.check(opening, state.legal_moves())
    is_aimed = isinstance(_after(state, opening).decision, Travel | Aim)
    return chosen if is_aimed else Moves(str(opening))


def _pressed(name: str, chosen: str) -> str:
    return str(name == chosen).lower()


def _opening(state: ClashState, selection: Selection) -> Move | None:
    """The move that would spend the chosen card."""
    if selection.place is None or not isinstance(state.decision, Act):
        return None
    card = state.players[state.decision.seat].hand[selection.place]
    if card == UNKNOWN:
        return None
    return mv.DiscardTo(card, selection.action) if selection.action else mv.Play(card)


def _after(state: ClashState, move: Move) -> ClashState:
    after = state.copy()
    after.apply(move)
    return after


def _begin(state: ClashState, opening: Move, thing: str) -> Choices:
    try:
        state.check(opening, state.legal_moves())
    except IllegalMove as refusal:
        return Choices(f"{refusal.reason} You may discard it.")
    after = _after(state, opening)
    if isinstance(after.decision, Travel | Aim):
        return _answers(after, thing, f"{opening}; ")
    button = Button(str(opening).replace("play", "Play", 1), {"data-move": str(opening)}, "", True)
    return Choices("Play it, or discard it for an action.", buttons=[button])


def _answers(state: ClashState, thing: str, first: str = "") -> Choices:
    """The answers to any question but a turn's first. Each plays `first` before itself."""
    decision, moves = state.decision, state.legal_moves()
    assert decision is not None
    caption = next((text for kind, text in _CAPTIONS.items() if isinstance(decision, kind)), "")
    offer = Choices(caption or f"{decision.prompt(state)[0].upper()}{decision.prompt(state)[1:]}.")
    shared: dict[str, list[Spot]] = {}
    for move in moves:
        text = f"{first}{move}"
        if move in _WORDS:
            offer.buttons.append(Button(_WORDS[move], {"data-move": text}))
        elif isinstance(move, mv.Walk | mv.Push | mv.Steer | mv.Visit | mv.Face):
            space, spot = _place(state, move, text)
            offer.spots[space] = spot
        elif isinstance(move, mv.Hit | mv.Peek | mv.Destroy):
            space, label, icon = _target(state, move)
            offer.buttons.append(Button(label, {"data-move": text}, icon, True))
            shared.setdefault(space, []).append(Spot(text, label, "hit"))
        elif isinstance(move, mv.Named):
            offer.cards[move.name] = text
    # Where a space holds several targets, only the buttons can tell them apart.
    offer.spots |= {space: spots[0] for space, spots in shared.items() if len(spots) == 1}
    if isinstance(decision, Aim):
        _add_throws(offer, state, [m for m in moves if isinstance(m, mv.Throw)], thing, first)
    elif isinstance(decision, Travel):
        offer.attempt = f"{first}{decision.kind('')}"
        offer.spots[state.players[decision.mover].space] = _stop(state, mv.STAY, f"{first}stay")
        if any(spot.look == "charge" for spot in offer.spots.values()):
            offer.caption += " From a red one, you go on to attack."
    elif isinstance(decision, Steering):
        offer.focus = state.vehicles[decision.at].space
        offer.attempt = "steer " if isinstance(decision, ChooseRoute) else ""
    elif isinstance(decision, Impact):
        offer.focus = decision.space
    return offer


def _place(state: ClashState, move: mv.Named, text: str) -> tuple[str, Spot]:
    decision = state.decision
    if isinstance(decision, ChooseFacing):
        rays = state.grid.rays[state.vehicles[decision.at].space]
        return rays[DIRECTIONS.index(move.name)][0], Spot(text, str(move))
    return move.name, _stop(state, move, text)


def _stop(state: ClashState, move: Move, text: str) -> Spot:
    if isinstance(state.decision, Travel) and isinstance(_after(state, move).decision, Aim):
        return Spot(text, f"{move}, then attack", "charge")
    return Spot(text, str(move))


def _target(state: ClashState, move: mv.Named) -> tuple[str, str, str]:
    """The space of what a move picks out, and the label and icon of its button."""
    decision, seat = state.decision, state.seat_of(move.name)
    if seat is None:
        assert isinstance(decision, Impact)
        return decision.space, f"Destroy {titled(move.name)}", move.name
    space = state.players[seat].space
    if isinstance(move, mv.Peek):
        return space, f"{move.name}'s deck", ""
    strength = decision.strike(state, seat).blow.strength if isinstance(decision, Aim) else 1
    return space, f"Hit {move.name} for {strength}", "attack"


def _add_throws(
    offer: Choices, state: ClashState, throws: list[mv.Throw], thing: str, first: str
) -> None:
    things = list(dict.fromkeys(throw.thing for throw in throws))
    if not things:
        offer.caption = "Click your target."
        return
    thing = thing if thing in things else things[0]
    names = {each: each if each in state.cards.monster else titled(each) for each in things}
    verb = "Hit, or click" if offer.buttons else "Click"
    offer.caption = f"{verb} a lit space to throw {'the ' * (names[thing] != thing)}{names[thing]}."
    offer.attempt = f"{first}throw {thing} to "
    for each in things if len(things) > 1 else ():
        attrs = {"data-pick": f"thing {each}", "aria-pressed": _pressed(each, thing)}
        offer.buttons.append(Button(f"Throw {names[each]}", attrs))
    for throw in throws:
        if throw.thing == thing:
            ahead = preview(state, throw)
            label = f"{names[thing]} to {throw.space}: {ahead.text()}"
            offer.spots[throw.space] = Spot(f"{first}{throw}", label, "go", ahead)
