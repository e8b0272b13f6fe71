"""Collections, the final score, teams and the easier modes."""

from kaijulab.games.arrr import summaries as rule
from kaijulab.games.arrr.lessons.sandboxes import Chest
from kaijulab.games.arrr.lessons.tables import cards, table, target
from kaijulab.games.arrr.scoring import score
from kaijulab.teach import Option, Puzzle, Question, Sandbox, Slide, Tip

CHEST = Sandbox(
    id="chest",
    title="Fill a chest",
    task="Click cards to put them in your chest, and see what they score at the end.",
    start=Chest(),
    draw=Chest.draw,
    press=Chest.press,
    aims={
        "8 points from collections alone": lambda c: (c.score.total, c.score.fame) == (8, 0),
        "Exactly 9 points": lambda chest: chest.score.total == 9,
    },
)

TOTAL = Question(
    id="total",
    title="Count it up",
    teaches=[rule.SCORE],
    ask="The game ends with these cards and **4 Pieces** in your chest. What do you score?",
    show=cards("Quiet Lagoon, Torn Map, Star Map, Black Pearl"),
    answer=score(pieces=4, fame=3, collections=[2, 1]),
    mistakes=[
        (4 + 3 + 3, "Two cards of one collection score 4, not 2."),
        (4 + 3 + 8, "Only cards of the **same** collection count together."),
        (3 + 4 + 1, "Each Piece in your chest is a point too."),
        (12 + 8, "The Pieces on a card were paid when you won it. Count only your 4."),
    ],
    nudge="Add your Pieces, the fame, and 1, 4 or 8 for each collection.",
    because="4 Pieces + 3 fame + 4 for two Maps + 1 for one Gem.",
)

LAST_TURN = Puzzle(
    id="last-turn",
    title="The last turn",
    teaches=[rule.TIES],
    task="Ben has 14 points, with 7 fame. You have 8, and the game ends after this action. "
    "**Choose the only voyage that could win.**",
    game=table(
        {
            "crew": "Smugglers, Code Book, Sextant, Cutlass",
            "pieces": 4,
            "won": "Star Map, Secret Map",
        },
        {"pieces": 7, "won": "Volcano Isle"},
        [(0, "WJ-AWNC")],
        seas="Riddle Rock, Giant Crab, Torn Map, Spice Trader",
        deck="0",
    ),
    until=lambda game: game.state.action is not None,
    goal=lambda game: target(game) == "Torn Map",
    missed=lambda game: (
        "Its 6 points would only tie, and a tie goes to more fame: Ben's 7 beats your 5."
        if target(game) == "Riddle Rock"
        else "That cannot bring the 7 points that you need."
    ),
    hints=[
        Tip("A tie goes to more fame, so you need 7 points, not 6.", "chest 0, chest 1"),
        Tip("You hold two Maps. What does a third add, and what Pieces come with it?", "Torn Map"),
    ],
    solution=[
        Slide("sail Torn Map", "The third Map adds 4, and the Spice Trader makes its Pieces 3.")
    ],
)

LEVEL = Question(
    id="level",
    title="Level on points",
    teaches=[rule.TIES, rule.SHARED],
    ask="Ana has 6 Pieces, 4 fame and two Gems. Ben has 10 Pieces and 4 fame. Who wins?",
    options=[
        Option("Ana", False, "They are level on 14, and her Gems do not count as fame."),
        Option("Ben", True),
        Option("They share it", False, "That needs level points, fame **and** Pieces."),
    ],
    because="Level on 14 points and on 4 fame, so more Pieces decides.",
)

PARTNERS = Question(
    id="partners",
    title="Partners",
    teaches=[rule.TEAMS, rule.PARTNERS],
    ask="In a game of teams, you hold two of these Crowns and your partner the third. "
    "What does the collection score for your team?",
    show=cards("Coral Crown, Sunken Crown, Cursed Crown"),
    answer=score(collections=[3]),
    mistakes=[
        (score(collections=[2, 1]), "Partners put their cards together before scoring."),
        (3, "Cards of one collection are worth more together."),
    ],
    nudge="A collection scores 1, 4 or 8.",
    because="The team holds all three.",
)

MODES = Question(
    id="modes",
    title="Teaching a friend",
    teaches=[rule.MODES],
    ask="Your first game was in **Swabber** mode, with only crew and explorations. "
    "The next step up, **Avast ye!**, lets you meddle in rivals' voyages. What does it add?",
    options=[
        Option("Events", True),
        Option("Challenges", False, "Those wait for the full game."),
        Option("Captains", False, "Those wait for the full game, with challenges."),
    ],
    because="The full game then adds Captains and challenges.",
)

ACTIVITIES = [CHEST, TOTAL, LAST_TURN, LEVEL, PARTNERS, MODES]
