"""Five minutes: the table, one trophy, one throw, and the last round of a real game."""

from kaijulab.engine import View
from kaijulab.games.tokyo_clash import summaries as rule
from kaijulab.games.tokyo_clash.actions import Act
from kaijulab.games.tokyo_clash.attacks import Aim, can_grab
from kaijulab.games.tokyo_clash.damage import ChooseDefence
from kaijulab.games.tokyo_clash.lessons.tables import ana, cards, kaiju, table, turn_is_over
from kaijulab.games.tokyo_clash.refresh import Tidy
from kaijulab.games.tokyo_clash.state import ClashState
from kaijulab.teach import GuidedGame, Puzzle, Question, Slide, Tip, Walkthrough

TOUR = Walkthrough(
    id="tour",
    title="Look round the table",
    teaches=[rule.ACTION, rule.WINNING],
    game=table(
        kaiju("Godzilla", "F4", "Stomp, Tail Slide, Heat Ray"),
        kaiju("Megalon", "H6", "Burrow, Leap", top="Burrow, Napalm Bomb"),
        buildings="tower F7, offices E7, houses G9",
        vehicles="tank F5, train D7",
        king="Ben",
        turn="Ana",
    ),
    slides=[
        Slide(
            "",
            "You are **Ana**, playing Godzilla: the blue figure at F4. Ben's Megalon is at H6. "
            "You take turns to play one card each.",
            "F4, seat 0",
        ),
        Slide(
            "",
            "The gold number on a card is its cost in **Energy**. You have only 2, "
            "and you get more by wrecking the city.",
            "hand, energy 0",
        ),
        Slide(
            "play Stomp; move F5",
            "Stomp is free, and moves you to the Tank. It has **Momentum**, so you go again.",
            "F5",
        ),
        Slide(
            "play Tail Slide; throw tank to F7",
            "An attack card can **throw** what shares your space. The Tank hits the Tower, "
            "and the two pay 1 + 4 Energy.",
            "F7, energy 0",
        ),
        Slide(
            "pass; play Heat Ray; hit Megalon; no defence",
            "Ben passes, and you **hit** him for 2. That turns up two cards of his deck, and you "
            "keep the better as a **trophy**. Hurting the King also takes the crown.",
            "hit, crown",
        ),
        Slide(
            "",
            "The purple number is **Dominance**: 2 for your trophy and 2 for the crown. "
            "The most Dominance wins, when this track ends the game.",
            "dominance 0, track",
        ),
    ],
)

_REVEALED = cards("Burrow, Undermine, Leap")
_VALUES = [card.dominance for card in _REVEALED.cards if card]

TROPHY = Question(
    id="trophy",
    title="What is a hit worth?",
    teaches=[rule.TROPHY],
    ask="You hit Ben for 3, and these three cards come off his deck. "
    "How much Dominance do your trophies gain?",
    show=_REVEALED,
    answer=max(_VALUES),
    mistakes=[
        (sum(_VALUES), "You keep only one card, however hard you hit."),
        (1, "Leap is worth 1, but you keep the best card."),
    ],
    nudge="Dominance is the purple number at the foot of a card.",
    because="You keep Undermine. A harder hit gives more cards to choose from, not more trophies.",
)

THROW = Puzzle(
    id="first-throw",
    title="Throw a Train",
    teaches=[rule.THROW_VEHICLE],
    task="A Train shares your space. **End this turn with 7 Energy:** click Tail Slide, "
    "point at the lit spaces to see what each would do, and click one.",
    game=table(
        kaiju("Godzilla", "F5", "Tail Slide"),
        kaiju("Megalon", "J8"),
        buildings="tower F8, houses G5, offices C6",
        vehicles="train F5",
    ),
    until=turn_is_over,
    goal=lambda game: ana(game).energy >= 7,
    missed=lambda game: f"You have {ana(game).energy} Energy. Another landing pays more.",
    hints=[
        Tip("The card takes your 2 Energy and the Train gives 3. You need 4 more.", "Tail Slide"),
        Tip("A Tower is worth 4, and one stands three spaces east.", "F8"),
    ],
    solution=[Slide("play Tail Slide; throw train to F8", "2 − 2 + 3 + 4 = 7.", "F8, energy 0")],
)


def coach(view: View[ClashState]) -> Tip:
    state = view.state
    decision, me = state.decision, state.players[0]
    if decision is None:
        won = state.setup.rules.winners(state) == (0,)
        return Tip(
            ("**You win!** " if won else "**That is the game.** Try to land the last hit. ")
            + "A whole game is about six such rounds, with a fresh hand for each."
        )
    if not view.is_asked:
        return Tip("Ben's move. The column beside the board tells what he does.", "seat 1")
    if isinstance(decision, ChooseDefence):
        return Tip("Ben is hitting you. A blue **defence** card takes its number off.", "hand")
    if isinstance(decision, Tidy):
        return Tip(
            "You both passed, so hands are refilled. This is the last round, so just click "
            "**Keep these and draw**."
        )
    if isinstance(decision, Aim):
        return Tip("A **hit** may win a trophy, and a **throw** wins Energy. Choose one.")
    if not isinstance(decision, Act):
        return Tip(f"Now {decision.prompt(state)}.")
    attacks = [
        name
        for name in me.hand
        if any(effect.needs_target for effect in state.cards.card[name].effects)
    ]
    if not attacks:
        return Tip("Your attacks are spent. **Pass**, and keep any defence card for Ben.", "pass")
    is_dear = [state.cards.card[name].cost > me.energy for name in attacks]
    if all(is_dear) and not can_grab(state, 0):
        return Tip(
            "You cannot pay for an attack. Move to a Vehicle, or to Ben, and **Discard to throw** "
            "it at a building. Or **Pass**.",
            "hand, energy 0",
        )
    if any(is_dear) and can_grab(state, 0):
        return Tip(
            "You are short of Energy, but something shares your space. Click a card, and throw "
            "it at a building. **Discard to throw** is free.",
            "hand, energy 0",
        )
    return Tip(
        "Click a card to see where it can go. To hit Ben, share his space, or be in a straight "
        "line within a card's Range. Hurting the King takes the crown, which is worth 2.",
        "hand",
    )


GAME = GuidedGame(
    id="game",
    title="Play the last round",
    teaches=[rule.CROWN],
    game=table(
        kaiju(
            "Godzilla",
            "F5",
            "Stomp, Tail Slide, Mega Heat Ray, Shoulder Charge, Scaled Hide",
            trophies="Undermine, Leap",
        ),
        kaiju(
            "Megalon",
            "F9",
            "Burrow, Piercing Drill, Beetle Shell",
            top="Napalm Bomb, Burrow, Cyclone Attack, Undermine",
            trophies="Heat Ray, Power Up",
        ),
        buildings="tower F7, offices E7, power plant H7, houses G8, offices D6",
        vehicles="train F5, tank I6",
        round=6,
        fallen=4,
        king="Ben",
        turn="Ana",
    ),
    coach=coach,
)

ACTIVITIES = [TOUR, TROPHY, THROW, GAME]
