"""The strip under the table: what is being asked, and the answers that are on no piece."""

from typing import NamedTuple

from kaijulab.engine.words import sentence
from kaijulab.games.kaijus_from_space import choices
from kaijulab.games.kaijus_from_space.board.clicks import Attributes, Clicks
from kaijulab.games.kaijus_from_space.casting import OrderPassives
from kaijulab.games.kaijus_from_space.damage import OrderHits, OrderModifiers
from kaijulab.games.kaijus_from_space.escalation import PickRoller
from kaijulab.games.kaijus_from_space.events import working
from kaijulab.games.kaijus_from_space.kaiju_turn import Act
from kaijulab.games.kaijus_from_space.moves import END_TURN, GO_ON, NO, PASS, SKIP, YES, Order
from kaijulab.games.kaijus_from_space.rounds import WhoActs
from kaijulab.games.kaijus_from_space.state import KaijuState
from kaijulab.games.kaijus_from_space.wording import clause


class Prompt(NamedTuple):
    text: str
    buttons: tuple[tuple[str, Attributes], ...]


def prompt(state: KaijuState, clicks: Clicks) -> Prompt:
    text, answers = _asking(state)
    answers |= {SKIP: "Skip"}
    buttons = [(label, clicks.on(move)) for move, label in answers.items() if move in clicks]
    return Prompt(text, tuple(buttons))


def _asking(state: KaijuState) -> tuple[str, dict[Order, str]]:
    match decision := state.decision:
        case WhoActs(ready=ready) if len(ready) > 1:
            text = "Click one of your skills, or the ally who should go next."
            return text, {PASS: "Pass", END_TURN: "Everyone passes"}
        case WhoActs(ready=ready):
            return "Click one of your skills." if ready else "", {END_TURN: "End the turn"}
        case Act():
            return "Click one of your skills.", {PASS: "Pass"}
        case choices.YesOrNo():
            text = sentence(f"if {decision.condition}, {clause(decision.effects)}")
            return f"{text} Is it so? (Bots say {decision.default(state)}.)", {YES: "Yes", NO: "No"}
        case choices.PickOption(options=options):
            return "", {Order("choose", each.kind): sentence(each.text())[:-1] for each in options}
        case choices.PickKaiju(effect=effect):
            return f"Click a kaiju. {sentence(effect.text())}", {}
        case choices.PickDial(points=points):
            return f"Click the dial that takes {points}.", {}
        case choices.PickChampion():
            return "Click a champion to destroy it.", {}
        case choices.PickStack():
            return "These are the backs of your stacks. Click one to flip it.", {}
        case PickRoller():
            return "Click the kaiju that rolls.", {}
        case OrderModifiers(hit=hit, done=done, left=left):
            labels = {
                Order("apply", str(each)): f"{str(each).replace('x', '×')} from {each.source}"
                for each in left
            }
            return f"The hit is {working(hit.points, done)}. What comes next?", labels
        case OrderHits(volley=volley):
            return f"Click who takes {volley.points} from {volley.source} first.", {}
        case OrderPassives():
            return "Click the kaiju or champion whose passive comes first.", {}
    return "", {GO_ON: "Go on"}
