"""What a Piece buys, when to stop paying, and how neighbours change a card."""

from fractions import Fraction

from kaijulab import odds
from kaijulab.games.arrr import seas
from kaijulab.games.arrr import summaries as rule
from kaijulab.games.arrr.lessons.sandboxes import Chart, Trial
from kaijulab.games.arrr.lessons.tables import Table, cards, faces, has_acted, table
from kaijulab.games.arrr.moves import CHEAT
from kaijulab.games.arrr.state import Perks, Throw
from kaijulab.games.arrr.turn import ChooseAction
from kaijulab.teach import Puzzle, Question, Sandbox, Slide, Tip, played

ONE_PIECE = Question(
    id="one-piece",
    title="What one Piece buys",
    teaches=[rule.CHEAT],
    ask="You are one success short, and pay a Piece for two more dice. Each stand-in die "
    "succeeds 1 time in 3. What is the chance that you pass?",
    show=Throw("wits", faces("WA-JC"), difficulty=3),
    answer=odds.dice_test(dice=2, difficulty=1),
    mistakes=[
        (Fraction(2, 3), "Adding 1/3 and 1/3 counts twice the throws in which both succeed."),
        (Fraction(1, 9), "That is the chance that **both** succeed. One is enough."),
        (Fraction(4, 9), "That is the chance that both miss, or that exactly one succeeds."),
        (Fraction(1, 3), "That is one die, and you have two."),
    ],
    nudge="Work out the chance that both dice miss, and take it from 1.",
    because="Both miss with chance 2/3 × 2/3 = 4/9. Every other throw passes.",
)

TRIAL = Sandbox(
    id="trial",
    title="Dice against Pieces",
    task="A Wits test of difficulty 3, with three Pieces in your chest. The bars are the exact "
    "chances before you throw, with the stand-in die.",
    start=Trial(),
    draw=Trial.draw,
    press=Trial.press,
    aims={
        "Rescue a throw by cheating": lambda trial: trial.has_passed and trial.spent > 0,
        "Find enough dice to pass half the time honestly": lambda trial: trial.chances[0] > 0.5,
    },
)


def _cheats(game: Table) -> int:
    return sum(turn.move == CHEAT for turn in game.history)


STOPPING = Puzzle(
    id="stopping",
    title="Good money after bad",
    teaches=[rule.CHEAT_WHEN],
    task="The Maelstrom pays 9 points, and you have thrown 1 success of 5. "
    "**Make the choice that keeps the most points on average.**",
    game=played(
        table(
            {"crew": "Riggers, Sextant", "pieces": 3},
            {"crew": "Castaways"},
            [(0, "AW-NCA-")],
            seas="Maelstrom, Giant Crab",
            deck="0",
        ),
        "sail Maelstrom",
    ),
    until=lambda game: has_acted(game) or _cheats(game) > 0,
    goal=lambda game: _cheats(game) == 0,
    missed=lambda game: (
        f"Even all three Pieces pass only {float(odds.dice_test(6, 4)):.0%} of the time. "
        "That is worth less than the first Piece costs."
    ),
    hints=[
        Tip("Every Piece that you spend is a point lost, pass or fail.", "chest 0"),
        Tip("You need four more successes, and all three Pieces buy only six dice.", "throw"),
    ],
    solution=[
        Slide(
            "stop",
            "Two dice cannot bring four successes. Even all three Pieces give only a 10% chance "
            "of 9 points, which is worth 0.9.",
            "chest 0",
        )
    ],
)

_ROW = "Navy Fort, Giant Crab, Ruby Eye, Riddle Rock"

NEIGHBOURS = Question(
    id="neighbours",
    title="Bad neighbours",
    teaches=[rule.INFLUENCE],
    ask="The arrow at the foot of a card is its **influence** on the cards it touches. These "
    "four are as printed. Pushed together in this order, how hard is the Giant Crab's test?",
    show=cards(_ROW),
    answer=seas.tests(table({}, {}, seas=_ROW).state, "Giant Crab", Perks())[0][1],
    mistakes=[
        (3, "That is the printed number. Both of its neighbours have an Attack influence."),
        (4, "Both neighbours count, and only they do: Riddle Rock is too far away."),
    ],
    nudge="Add the Attack influences on its left and its right to its own 3.",
    because="3, plus 1 from the Navy Fort and 1 from the Ruby Eye.",
)

CHART = Sandbox(
    id="chart",
    title="Rearrange the sea",
    task="Click a card to swap it with the next. Can the Fishing Village ever drop to 0?",
    start=Chart(("Riddle Rock", "Fishing Village", "Giant Crab", "Navy Fort", "Volcano Isle")),
    draw=Chart.draw,
    press=Chart.press,
    aims={
        "The Giant Crab needs only 2": lambda chart: chart.spots["Giant Crab"].tests[0][1] == 2,
        "The Giant Crab pays 5 Pieces": lambda chart: chart.spots["Giant Crab"].treasure == 5,
    },
)


def _fort(game: Table) -> int:
    return seas.tests(game.state, "Navy Fort", Perks())[0][1]


LOOKOUT = Puzzle(
    id="lookout",
    title="A better approach",
    task="Lookout Lou can swap two neighbours. **Click him, and bring the Navy Fort down to 3.**",
    game=table(
        {"crew": "Lookout Lou, Boarders, Cannon, Cutlass"},
        {"crew": "Castaways"},
        seas="Star Map, Navy Fort, Ruby Eye, Riddle Rock",
    ),
    until=lambda game: (
        game.state.action is not None
        or (len(game.history) > 0 and isinstance(game.state.decision, ChooseAction))
    ),
    goal=lambda game: game.state.action is None and _fort(game) == 3,
    missed=lambda game: (
        "Use Lookout Lou before you act."
        if game.state.action
        else f"The Navy Fort now needs {_fort(game)}."
    ),
    hints=[
        Tip("One card makes Attack harder, and another makes it easier.", "Ruby Eye, Riddle Rock"),
        Tip("The Navy Fort itself need not move.", "Ruby Eye"),
    ],
    solution=[
        Slide("use Lookout Lou", "Using an ability depletes its card for this turn.", "crew 0"),
        Slide("swap Ruby Eye", "The +1 moves away and the −1 arrives: 5 becomes 3.", "Navy Fort"),
    ],
)

ACTIVITIES = [ONE_PIECE, TRIAL, STOPPING, NEIGHBOURS, CHART, LOOKOUT]
