"""Setting up, recruiting, equipping, and tests that go wrong."""

from fractions import Fraction

from kaijulab.games import new_game
from kaijulab.games.arrr import summaries as rule
from kaijulab.games.arrr.lessons.sandboxes import Hiring
from kaijulab.games.arrr.lessons.tables import CARDS, Table, cards, table
from kaijulab.games.arrr.pieces import Die
from kaijulab.games.arrr.sailing import meets_condition
from kaijulab.games.arrr.turn import cards_to_draw
from kaijulab.teach import Option, Puzzle, Question, Sandbox, Slide, Tip, Walkthrough
from kaijulab.teach.activity import NAMES

SETTING_UP = Walkthrough(
    id="setting-up",
    title="A new game",
    teaches=[rule.START, rule.DECK, rule.FIRST],
    game=new_game("arrr", NAMES[:2], seed=0),
    slides=[
        Slide("", "You start with six red **crew** cards and two blue **events**.", "hand"),
        Slide(
            "",
            "You also have 2 Pieces and a purple **Captain**: point at one to read it. "
            "Whoever throws the most jollies goes first.",
            "seat 0",
        ),
        Slide(
            "",
            "Two players use 11 explorations. Two are dealt and one more comes after each turn, "
            "so the 9 in the deck make ten turns: the last finds it empty.",
            "deck",
        ),
    ],
)

BIG_HAND = Question(
    id="big-hand",
    title="A big hand",
    teaches=[rule.RECRUIT],
    ask="Recruitment draws you up to 6 cards. Gozer holds these 8 and discards none. "
    "How many does he hold afterwards?",
    show=cards("Cannon, Sextant, Parrot, Riggers, Fog Bank, Flotsam, Siesta, Parley"),
    answer=8 + sum(cards_to_draw(4, 4)),
    mistakes=[(6, "Six is where drawing stops. Nothing makes you discard down to it.")],
    nudge="He draws only if he has fewer than 6.",
    because="He draws nothing and keeps all 8.",
)

WHICH_DECK = Question(
    id="which-deck",
    title="Which deck?",
    teaches=[rule.RECRUIT, rule.RESHUFFLE],
    ask="A draw may not take you past 3 cards of its deck. Inigo holds these six and "
    "discards the Parrot. What does he draw?",
    show=cards("Cannon, Sextant, Parrot, Riggers, Fog Bank, Flotsam"),
    options=[
        Option("A crew card", False, "He still holds 3 crew cards, so that would be a fourth."),
        Option("An event", True),
        Option("Either, as he likes", False, "Count the crew cards that he has left."),
        Option("Nothing", False, "With 5 cards he must draw."),
    ],
    because="He must get back to 6, and he already holds 3 crew cards.",
)

HIRING = Sandbox(
    id="hiring",
    title="Hire a crew",
    teaches=[rule.EQUIP],
    task="Click cards to equip them, and again to dismiss them. Try two Packs, or a fifth card.",
    start=Hiring(),
    draw=Hiring.draw,
    press=Hiring.press,
    aims={
        "12 Attack dice": lambda hired: hired.stats[0] == 12,
        "At least 3 dice in every stat": lambda hired: min(hired.stats) >= 3,
    },
)

ONE_DIE = Question(
    id="one-die",
    title="One die",
    teaches=[rule.DIE],
    ask="The rulebook does not list the die's faces, so this kit uses these six: the four stats, "
    "the jolly and a blank. What is the chance that one die succeeds in a Wits test?",
    show=Die(CARDS.die),
    answer=CARDS.success("wits"),
    mistakes=[
        (Fraction(1, 6), "That is the Wits face alone. The jolly succeeds too."),
        (Fraction(2, 5), "The blank is a face too, so there are six."),
    ],
    nudge="Count the faces that succeed, out of six.",
    because="Wits and the jolly are 2 faces of 6. So expect to need **three dice per success**.",
)


def _is_fit_for_the_kraken(game: Table) -> bool:
    return meets_condition(game.state, 0, "Kraken") and game.state.players[0].dice("attack") >= 10


def _why_unfit(game: Table) -> str:
    if not meets_condition(game.state, 0, "Kraken"):
        return "The Kraken is closed to a crew with less than 2 Courage."
    return f"That crew throws only {game.state.players[0].dice('attack')} Attack dice."


REFIT = Puzzle(
    id="refit",
    title="Refit for the Kraken",
    teaches=[rule.CONDITION],
    task="**Get a crew that may sail for the Kraken with 10 Attack dice**, then click **Ready**.",
    game=table(
        {"crew": "Smugglers, Cannon, Harpoon", "hand": "Boarders, Cutlass, Black Flag, Disguise"},
        {"crew": "Riggers"},
        phase="equip",
        seas="Star Map, Kraken",
    ),
    until=lambda game: game.state.phase == "action",
    goal=_is_fit_for_the_kraken,
    missed=_why_unfit,
    hints=[
        Tip("The Kraken has a condition: 2 Courage (hearts) in your crew.", "Kraken"),
        Tip("You may have only one Pack. Dismiss the Smugglers to make room.", "Smugglers"),
    ],
    solution=[
        Slide("dismiss Smugglers; equip Boarders", "One Pack replaces the other.", "crew 0"),
        Slide("equip Cutlass; ready", "The Cutlass makes 11 Attack and 2 Courage.", "dice 0"),
    ],
)

FAILURE = Walkthrough(
    id="failure",
    title="A voyage that fails",
    teaches=[rule.SEVERAL, rule.FAIL, rule.AFTERMATH, rule.HORIZON],
    game=table(
        {"crew": "Corsairs, Sextant, Harpoon, Parrot", "pieces": 1},
        {"crew": "Castaways"},
        [(0, "NJ-AWN"), (0, "C-AWN")],
        seas="Haunted Wreck, Torn Map, Gold Galleon, Giant Crab",
        deck="Star Map",
    ),
    slides=[
        Slide("", "The Gold Galleon has **two tests**: Navigation, then Attack.", "Gold Galleon"),
        Slide(
            "sail Gold Galleon",
            "Ana passes the first with a success to spare, but the second starts from nothing.",
            "throw",
        ),
        Slide("stop", "She saves her Piece and fails. The penalty is 1 **damage**.", "crew 0"),
        Slide(
            "dismiss Parrot",
            "She chooses to lose the Parrot. The Galleon stays, and both tests are to do again.",
            "Gold Galleon",
        ),
        Slide(
            "",
            "Her turn ended with a **new horizon**, beside the deck. Two players have room for "
            "four cards, so the oldest, the Haunted Wreck, has gone.",
            "Star Map",
        ),
    ],
)

ACTIVITIES = [SETTING_UP, BIG_HAND, WHICH_DECK, HIRING, ONE_DIE, REFIT, FAILURE]
