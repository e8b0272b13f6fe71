"""Five minutes: the table, one test, one cheat, and the end of a real game."""

from kaijulab.engine import View
from kaijulab.games.arrr import summaries as rule
from kaijulab.games.arrr.crew import Equipment, TakeDamage
from kaijulab.games.arrr.lessons.tables import cards, crew, has_acted, has_conquered, row, table
from kaijulab.games.arrr.state import ArrrState
from kaijulab.games.arrr.turn import ChooseAction, Recruitment
from kaijulab.games.arrr.windows import CheatOrStop
from kaijulab.teach import GuidedGame, Puzzle, Question, Slide, Tip, Walkthrough, played

_BEN = {"crew": "Smugglers, Figurehead"}

TOUR = Walkthrough(
    id="tour",
    title="Look round the table",
    teaches=[rule.TEST, rule.CONQUER],
    game=table(
        {"crew": "Boarders, Cannon, Sea Chart"},
        _BEN,
        [(0, "AWJ-NAC")],
        "swabber",
        seas="Star Map, Spice Trader, Quiet Lagoon",
    ),
    slides=[
        Slide(
            "",
            "You are **Ana**, a pirate, and these are the **Seven Seas**. Each card pays fame "
            "(a star) or Pieces of Eight (a coin), and both are points.",
            "seas",
        ),
        Slide(
            "",
            "To win a card you pass its **test**. The Spice Trader's sword and 3 mean: "
            "get 3 successes in Attack.",
            "Spice Trader",
        ),
        Slide(
            "",
            "Your **crew** gives you dice. Boarders have 4 Attack and the Cannon has 3, "
            "so you would throw 7.",
            "crew 0, dice 0",
        ),
        Slide(
            "sail Spice Trader",
            "A die succeeds if it shows the test's symbol or the **jolly**, the skull. "
            "Two swords and a jolly make 3: the card is yours, with 1 fame and 4 Pieces.",
            "throw, chest 0",
        ),
    ],
)

_CREW = crew("Riggers, Sea Chart, Parrot, Figurehead")

DICE = Question(
    id="dice",
    title="How many dice?",
    teaches=[rule.TEST],
    ask="This crew sails for the Coral Maze, a test of Navigation (the blue wheel). "
    "How many dice does it throw?",
    show=[cards("Riggers, Sea Chart, Parrot, Figurehead"), row("Coral Maze")],
    answer=_CREW.stats[1],
    mistakes=[
        (3, "That is the difficulty: the successes that you need. The dice come from the crew."),
        (4, "Add up the Navigation of **every** card, not just the best one."),
        (sum(_CREW.stats), "Only Navigation counts in this test."),
    ],
    nudge="Add up the numbers beside the blue wheels on the four crew cards.",
    because="Riggers 4, Sea Chart 2 and Figurehead 1. The Parrot has no Navigation.",
)

CHEAT = Puzzle(
    id="cheat",
    title="One short",
    teaches=[rule.CHEAT],
    task="You needed 3 successes and threw 2. But you are a pirate. **Conquer the Coral Maze.**",
    game=played(
        table(
            {"crew": "Riggers, Sea Chart", "pieces": 3},
            _BEN,
            [(0, "NA-JWC"), (0, "W-"), (0, "AN")],
            "swabber",
            seas="Coral Maze, Giant Crab",
        ),
        "sail Coral Maze",
    ),
    until=has_acted,
    goal=has_conquered,
    missed=lambda game: "Stopping fails the test, and the card was worth more than a cheat costs.",
    hints=[
        Tip("A Piece buys two more dice, and you keep the successes that you have.", "chest 0"),
        Tip("If the first **Cheat** misses, you may pay again.", "choices"),
    ],
    solution=[
        Slide("cheat", "One Piece buys two dice. Both miss.", "throw"),
        Slide("cheat", "A second Piece brings the third success: 5 points for 2.", "chest 0"),
    ],
)


def coach(view: View[ArrrState]) -> Tip:
    state = view.state
    if state.is_over:
        won = state.setup.rules.winners(state) == (0,)
        opening = "**You win!**" if won else "**That is the game.**"
        return Tip(f"{opening} It ended when the deck ran out. A whole game is five turns each.")
    if not view.is_asked:
        return Tip("Ben's turn. A card that he conquers is gone for you.", "seat 1")
    match state.decision:
        case Recruitment():
            return Tip(
                "A turn starts with **recruitment**. Discard any cards that you do not want, "
                "and draw back up to four.",
                "choices",
            )
        case Equipment():
            return Tip(
                "Now **equip** up to four cards, and watch the chances under the Seven Seas "
                "change. Aim for one card, then click **Ready**.",
                "crew 0",
            )
        case ChooseAction():
            return Tip(
                "Take one **action**. Click a card with a good chance to sail for it, "
                "or **Pillage** for a sure 2 Pieces.",
                "seas",
            )
        case CheatOrStop():
            return Tip(
                f"You are {state.shortfall(0)} short. Each cheat costs a point, "
                "so weigh its chance against what the card pays.",
                "throw",
            )
        case TakeDamage():
            return Tip("Failing here does **damage**. Click a crew card to lose.", "crew 0")
    return Tip("A card gives you a choice. Click what is lit in green, or a button.")


GAME = GuidedGame(
    id="game",
    title="Play the last three turns",
    teaches=[rule.TURN, rule.PILLAGE, rule.END],
    game=table(
        {"crew": "Cutlass", "hand": "Riggers, Cannon, Sea Chart, Parrot", "pieces": 3},
        {"crew": "Figurehead", "hand": "Castaways, Disguise, Harpoon, War Drum", "pieces": 3},
        mode="swabber",
        seed=11,
        phase="recruit",
        seas="Coral Maze, Fishing Village, Torn Map",
        deck="Spice Trader, Quiet Lagoon, Star Map, Giant Crab, Black Pearl",
    ),
    coach=coach,
)

ACTIVITIES = [TOUR, DICE, CHEAT, GAME]
