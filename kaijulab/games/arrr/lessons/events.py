"""Events, abilities and Captains, and the pile on which they meet."""

from kaijulab.games.arrr import summaries as rule
from kaijulab.games.arrr.lessons.tables import cards, has_acted, has_conquered, table
from kaijulab.teach import Option, Puzzle, Question, Slide, Tip, Walkthrough, played

PILE = Walkthrough(
    id="pile",
    title="Answer and counter-answer",
    teaches=[rule.EVENTS, rule.PILE, rule.WINDOWS],
    seat=None,
    game=table(
        {"crew": "Riggers, Sextant", "hand": "False Alarm, Flotsam"},
        {"crew": "Castaways", "hand": "Fog Bank, Parley, Gun Drill"},
        [(0, "NAJ-W")],
        seas="Coral Maze, Giant Crab",
    ),
    slides=[
        Slide(
            "sail Coral Maze",
            "Ana sets sail with 7 dice. Before she throws, everyone may play **events** on her.",
            "throw",
        ),
        Slide(
            "play Fog Bank",
            "Ben plays Fog Bank. It waits on the **pile**, in case anyone answers.",
            "pile",
        ),
        Slide("play False Alarm", "Ana answers with a card that would cancel it.", "pile"),
        Slide("play Parley", "Ben answers her answer. The **last** card resolves first.", "pile"),
        Slide(
            "pass; pass",
            "Parley cancels False Alarm, so nothing stops Fog Bank. Ana is down to 5 dice.",
            "throw",
        ),
    ],
)

TIMING = Question(
    id="timing",
    title="Too late?",
    teaches=[rule.DICE_TIMING, rule.FLASH],
    ask="A challenge has been accepted and both sides have thrown. You are behind. "
    "Which of these can you still play?",
    show=cards("Fog Bank, Second Wind, Rogue Wave, Gun Drill"),
    options=[
        Option("Fog Bank", False, "Dice can be taken away only before they are thrown."),
        Option("Second Wind", True),
        Option(
            "Rogue Wave", False, "The bolt marks a flash: it is played as an action is declared."
        ),
        Option(
            "Gun Drill", False, "The anchor means that it lasts, but it is played before you act."
        ),
    ],
    because="Extra dice can wait until you know that you need them.",
)

RESCUE = Puzzle(
    id="rescue",
    title="No Pieces, no problem",
    teaches=[rule.ABILITY],
    task="You are short, with nothing to cheat with. **Conquer the Coral Maze, and keep your "
    "event for later.** A turning arrow marks a crew card's ability.",
    game=played(
        table(
            {"crew": "Pilot Pia, Riggers", "hand": "Sleight of Hand", "pieces": 0},
            {"crew": "Castaways"},
            [(0, "NA-JWCA"), (0, "WN")],
            seas="Coral Maze, Giant Crab",
        ),
        "sail Coral Maze",
    ),
    until=lambda game: has_acted(game) or game.state.shortfall(0) <= 0,
    goal=lambda game: has_conquered(game) and bool(game.state.players[0].events_held),
    missed=lambda game: (
        "That passes, but an event is gone for good, and an ability comes back every turn."
        if has_conquered(game)
        else "You stopped with help still to hand."
    ),
    hints=[
        Tip("Two cards are green, so both can be used now.", "crew 0, hand"),
        Tip(
            "Click Pilot Pia on your mat. The event will still be there if she misses.", "Pilot Pia"
        ),
    ],
    solution=[
        Slide(
            "use Pilot Pia", "She is depleted until your next turn, but keeps her stats.", "crew 0"
        )
    ],
)

OVERBOARD = Question(
    id="overboard",
    title="Answering an ability",
    teaches=[rule.LOCK],
    ask="You use Pilot Pia for two more dice, and Ben answers with Overboard. What happens?",
    show=cards("Pilot Pia, Overboard"),
    options=[
        Option("I get the dice, then lose her", False, "The last card played resolves first."),
        Option("I lose her, and get no dice", True),
        Option("Nothing: she is already depleted", False, "She is depleted only as it resolves."),
    ],
    because="Overboard resolves first, so there is no Pilot Pia left to deplete.",
)

CAPTAIN = Question(
    id="captain",
    title="The Captain",
    teaches=[rule.CAPTAIN],
    ask="Your Captain is Old Salt, and the Cannon is your whole crew. "
    "You take 2 damage. What do you lose?",
    show=cards("Old Salt, Cannon"),
    options=[
        Option("Both", False, "A Captain is not one of the crew."),
        Option("The Cannon", True),
        Option("The Cannon and a card from my hand", False, "Damage takes only equipped cards."),
    ],
    because="Nothing can touch a Captain, not even Overboard.",
)

ACTIVITIES = [PILE, TIMING, RESCUE, OVERBOARD, CAPTAIN]
