"""Laying out an army, the roll to start, and reinforcements on the Turn Token's clock."""

from kaijulab.engine import Outcome
from kaijulab.games.roar_of_war import reinforcement_turns
from kaijulab.games.roar_of_war import summaries as rule
from kaijulab.games.roar_of_war.draws import DrawStrategy
from kaijulab.games.roar_of_war.lessons.sandboxes import Clock
from kaijulab.games.roar_of_war.lessons.tables import CARDS, Table, defence, laying, on_king, table
from kaijulab.games.roar_of_war.opening import RollToStart
from kaijulab.teach import Option, Puzzle, Question, Sandbox, Slide, Tip, Walkthrough

_LAST_ROW = laying("Shaman", "Orc King", "Drummer", "Impaler")
_COVER = laying("Raider", "Ironhide", "Direwolf", "Grunt")
_ELVES = laying("Herald", "Sentinel", "Ranger", "Elf Queen", "Archer", "Deer", "Ranger", "Herald")

SETTING_UP = Walkthrough(
    id="setting-up",
    title="Set up a game",
    teaches=[rule.ARMY, rule.FIRST, rule.TIED_ROLL],
    game=table(
        {},
        {},
        luck=[
            Outcome(DrawStrategy(0, 2), ("Bloodlust", "Snarl")),
            Outcome(DrawStrategy(1, 2), ("Mist", "Volley")),
            Outcome(RollToStart(0), ("4", "2")),
            Outcome(RollToStart(1), ("1", "3")),
        ],
    ),
    slides=[
        Slide(
            "",
            "An army is 24 cards: a monarch, four animals and 19 fighters. Nothing is shuffled. "
            "You choose where each one goes.",
            "hand",
        ),
        Slide(
            _LAST_ROW,
            "First lay four cards face down as your **Last Row**. Your King must be one of them.",
            "orcs 2",
        ),
        Slide(_COVER, "Then cover each with one more. These four will fight first.", "seat 0"),
        Slide(
            _ELVES,
            "Ben does the same in secret. Each of you draws two **Strategy cards**, and keeps 16 "
            "army cards in hand for later.",
            "strategy, lists 0",
        ),
        Slide(
            "",
            "Both roll two dice. Your 6 beats Ben's 4, so you take the **Turn Token** and start.",
            "fight, turn token",
        ),
    ],
)


def _best_attack(game: Table) -> int:
    return max(CARDS.power((pile[-1].card,))[0] for pile in game.state.armies[0].piles)


def _weak_spot(game: Table) -> str:
    if defence(on_king(game)) < 7:
        return f"Your King's cover, {on_king(game)}, has no defence of 7."
    return f"Your King is well covered, but your best attack on top is {_best_attack(game)}."


DEPLOY = Puzzle(
    id="deploy",
    title="Deploy your army",
    teaches=[rule.DEPLOY],
    task="Lay both rows, so that the card on your King has **defence 7 or more** and another "
    "top card has **attack 6 or more**.",
    game=table({}, {}),
    until=lambda game: len(game.state.armies[0].hand) == 16,
    goal=lambda game: defence(on_king(game)) >= 7 and _best_attack(game) >= 6,
    missed=_weak_spot,
    hints=[
        Tip("Click four cards, the King among them, then **Lay these**. Then four more.", "hand"),
        Tip("Keep an Ironhide and a Raider for the second row.", "hand"),
    ],
    solution=[
        Slide(_LAST_ROW, "The King goes in pile 2, with three sturdy cards beside him.", "orcs 2"),
        Slide(_COVER, "The Ironhide shields him, and the Raider can attack.", "orcs 1, orcs 2"),
    ],
)

CLOCK = Sandbox(
    id="clock",
    title="Run the clock",
    teaches=[rule.CLOCK],
    task="Everyone reinforces when the Turn Token's holder is about to play **for the second "
    "time** in a round. Take turns, and count how long each round lasts.",
    start=Clock(),
    draw=Clock.draw,
    press=Clock.press,
    aims={
        "Pass the token to Ben": lambda clock: clock.holder == 1,
        "Empty the hands": lambda clock: clock.in_hand == 0,
        "Give it to Cy in a game for three": lambda clock: clock.holder == 2,
    },
)

FOUR = Question(
    id="four",
    title="The clock for four",
    ask="With four players, the first reinforcement comes after turn 4. "
    "After which turn does the second come?",
    show=Clock(players=4, turns=4).picture(),
    answer=reinforcement_turns(4)[1],
    mistakes=[
        (8, "After turn 8 it is Ana who is up again, and she no longer holds the token."),
        (5, "Ben is up after turn 5, but that is only his first turn of the round."),
        (10, "Turn 10 is Ben's second of the round. The cards arrive just before it."),
    ],
    nudge="Ana still plays next. Count on until Ben is up for the second time.",
    because="Ana, Ben, Cy, Dee and Ana play turns 5 to 9, and then Ben is up again.",
)

PROTECTED = Question(
    id="protected",
    title="What can be attacked?",
    teaches=[rule.LAST_ROW, rule.NO_TARGET],
    ask="Ben's piles 2 and 4 are down to their Last Row cards, and everyone still has four "
    "cards in hand. What is true of those two cards?",
    show=table(
        {"piles": "Shaman, Ogre; Orc King, Grunt; Drummer; Impaler", "hand": "Raider x3, Brute"},
        {
            "piles": "Herald, Archer; Ranger; Elf Queen, Deer; Sentinel",
            "hand": "Archer x2, Deer x2",
        },
    ),
    lit="elves 2, elves 4",
    options=[
        Option("They can be attacked", False, "Not until every card has been placed."),
        Option("They can attack, but not be attacked", True),
        Option("They take no part yet", False, "An uncovered Last Row card is free to attack."),
    ],
    because="The lock stays until the hands are empty. A counterattack can still fell them.",
)

REINFORCE = Puzzle(
    id="reinforce",
    title="The last reinforcement",
    teaches=[rule.REINFORCE],
    task="Ben's strongest cards left have attack 7. **Reinforce** so that no attack of his can "
    "beat the card on your King.",
    game=table(
        {
            "piles": "Shaman, Grunt; Impaler; Orc King; -",
            "hand": "Berserker, Drummer, Ironhide, Direwolf",
            "played": True,
        },
        {
            "piles": "Herald, Marksman (seen); Ranger; Elf Queen, Deer; Sentinel",
            "hand": "Archer x2, Duellist, Deer",
        },
    ),
    until=lambda game: not game.state.armies[0].hand,
    goal=lambda game: defence(on_king(game)) > 7,
    missed=lambda game: (
        f"An attack of 7 defeats the {on_king(game)} on your King. Remember that equal is enough."
    ),
    hints=[
        Tip("Every pile gets one card, from left to right. Your King is in pile 3.", "orcs 3"),
        Tip("Defence 7 is not enough. Make the card with 8 your third click.", "hand"),
    ],
    solution=[
        Slide(
            laying("Drummer", "Berserker", "Ironhide", "Direwolf"),
            "Only the Ironhide's 8 stops a 7. Even the empty pile gets a card.",
            "orcs 3",
        )
    ],
)

ACTIVITIES = [SETTING_UP, DEPLOY, CLOCK, FOUR, PROTECTED, REINFORCE]
