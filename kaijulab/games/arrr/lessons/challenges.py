"""Challenges: stakes, refusal, and choosing a fight."""

from fractions import Fraction

from kaijulab import odds
from kaijulab.games.arrr import summaries as rule
from kaijulab.games.arrr.lessons.tables import Table, faces, has_declared, table
from kaijulab.games.arrr.state import Throw
from kaijulab.teach import Option, Puzzle, Question, Slide, Tip, Walkthrough, played

DUEL = Walkthrough(
    id="duel",
    title="A challenge",
    teaches=[rule.CHALLENGE, rule.STAKES, rule.DUEL_ORDER],
    game=table(
        {"crew": "Boarders, Cutlass", "pieces": 4},
        {"crew": "Card Sharps, Harpoon", "pieces": 5},
        [(0, "AW-JNC"), (1, "A-WN"), (1, "JA"), (0, "AJ")],
        seas="Riddle Rock, Star Map",
    ),
    slides=[
        Slide(
            "", "The third action is to rob a rival. Ana has 6 Attack, and Ben 4.", "dice 0, dice 1"
        ),
        Slide(
            "challenge left; name attack; claim 4 pieces",
            "She names the stat, and what she will take if she wins: 4 Pieces, the most allowed.",
            "throw",
        ),
        Slide(
            "accept; claim 3 pieces",
            "Ben accepts and names 3 of hers. Both stakes leave the chests, which leaves each "
            "1 Piece to cheat with. They throw: 2 successes to 1.",
            "stakes, chest 0, chest 1",
        ),
        Slide("cheat", "Ben is behind, so he cheats. Now he leads, 3 to 2.", "throw"),
        Slide(
            "cheat", "Ana cheats back. Ben cannot pay again, so she takes both stakes.", "chest 0"
        ),
    ],
)

DRAW = Question(
    id="draw",
    title="Level",
    teaches=[rule.STAKES],
    ask="Each side of a challenge has just one stand-in die, which succeeds 1 time in 3, and "
    "nobody cheats. What is the chance of a draw, which returns both stakes?",
    show=[Throw("attack", faces("J")), Throw("attack", faces("A"))],
    answer=odds.challenge(1, 1).draw,
    mistakes=[
        (Fraction(1, 9), "That is both succeeding, as shown. Both missing is a draw too."),
        (Fraction(4, 9), "That is both missing. Both succeeding is a draw too."),
        (Fraction(1, 3), "Win, draw and loss are not equally likely."),
    ],
    nudge="Add the chance that both succeed to the chance that both miss.",
    because="1/3 × 1/3 + 2/3 × 2/3. Small pools draw often.",
)

REFUSAL = Question(
    id="refusal",
    title="Saying no",
    teaches=[rule.REFUSE],
    ask="You have claimed 4 Pieces, and Ben **refuses**. What do you think that costs him?",
    show=played(
        table(
            {"crew": "Boarders, Cannon"},
            {"crew": "Smugglers, Code Book, Parrot", "pieces": 5},
            seas="Riddle Rock, Star Map",
        ),
        "challenge left; name attack; claim 4 pieces",
    ),
    then="refuse; take Smugglers; take Code Book",
    lit="seat 1",
    options=[
        Option("The 4 Pieces", False, "A stake changes hands only after dice are thrown."),
        Option("One Piece", False, "You do get a Piece, but from the reserve, not from him."),
        Option("Two crew cards", True),
        Option("Nothing", False, "Then nobody would ever accept."),
    ],
    because="They go to your hand, and you take a Piece from the reserve.",
)


def _is_the_best_fight(game: Table) -> bool:
    action = game.state.action
    return bool(
        action and action.claim and (action.stat, action.claim.card) == ("wits", "Ruby Eye")
    )


def _why_not(game: Table) -> str:
    action = game.state.action
    if action is None or action.kind != "challenge":
        return "Click **Challenge** on Ben's mat."
    if action.stat != "wits":
        return "What counts is your lead over Ben, not your own best stat."
    return "Look for the card that joins the two that you hold."


PICK_A_FIGHT = Puzzle(
    id="pick-a-fight",
    title="Pick your fight",
    teaches=[rule.FAME],
    task="**Challenge Ben in your most likely stat, for the stake that gains you most.** "
    "A collection scores 1, 4 or 8 for one, two or three cards.",
    game=table(
        {"crew": "Card Sharps, Cannon, Cutlass, Parrot", "won": "Black Pearl, Ice Diamond"},
        {
            "crew": "Boarders, Harpoon, Sextant, Black Flag",
            "pieces": 3,
            "won": "Ruby Eye, Torn Map, Maelstrom",
        },
        seas="Volcano Isle, Star Map",
    ),
    until=has_declared,
    goal=_is_the_best_fight,
    missed=_why_not,
    hints=[
        Tip("Click **Challenge**, and compare the two crews stat by stat.", "dice 0, dice 1"),
        Tip("His 8 fame cannot be stolen, but his Gem can.", "collections 0, collections 1"),
    ],
    solution=[
        Slide("challenge left; name wits", "Wits is 5 dice to 0. Attack is only 7 to 6.", "dice 1"),
        Slide("claim Ruby Eye", "A third Gem turns your 4 points into 8.", "collections 0"),
    ],
)

ACTIVITIES = [DUEL, DRAW, REFUSAL, PICK_A_FIGHT]
