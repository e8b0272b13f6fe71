"""Finding the monarch by what has been seen, and games for three and four."""

from fractions import Fraction

from kaijulab.games.roar_of_war import Hand
from kaijulab.games.roar_of_war import summaries as rule
from kaijulab.games.roar_of_war.combat import Spot
from kaijulab.games.roar_of_war.forecast import against_pile
from kaijulab.games.roar_of_war.knowledge import monarch_chance
from kaijulab.games.roar_of_war.lessons.tables import CARDS, has_won, table, turn_is_over
from kaijulab.teach import Puzzle, Question, Slide, Tip, Walkthrough

_SEARCH = table(
    "Orc King, Grunt; Shaman, Raider; Drummer; -",
    "Sentinel, Archer; Elf Queen, Deer, Enchanter; Herald (seen); -, Ranger",
)

WHERE = Question(
    id="where",
    title="Where is the Queen?",
    ask="A gold edge marks a Last Row card. Pile 4 has lost its own, and you have seen pile 3's. "
    "If Ben hid his Queen at random, what is the chance that she is in pile 1?",
    show=_SEARCH,
    lit="elves 1",
    answer=monarch_chance(_SEARCH.seen_by(0).state, Spot("Elves", 0)),
    mistakes=[
        (Fraction(1, 4), "That was so at the start. Two piles are now ruled out."),
        (Fraction(1, 3), "Both pile 3 and pile 4 are ruled out."),
        (Fraction(1, 6), "Six cards are unseen, but she can be only in the Last Row."),
    ],
    nudge="Count the Last Row cards that you have not seen.",
    because="Two Last Row cards are unseen, and either is as likely to be her.",
)

CHANCE = Question(
    id="chance",
    title="Count the unseen cards",
    ask="Discards are public, so you know that these are Ben's six unseen cards. Your Grunt, "
    "with attack 5, attacks a card **above** the Last Row. What is the chance of discarding it?",
    show=Hand("Elf Queen, Archer, Ranger, Enchanter, Sentinel, Deer"),
    answer=against_pile(_SEARCH.seen_by(0).state, CARDS.fighter["Grunt"], Spot("Elves", 0)).wins,
    mistakes=[
        (Fraction(3, 6), "The Queen is in the Last Row, so this card cannot be her."),
        (Fraction(2, 5), "Count the Deer, and a defence of exactly 5."),
        (Fraction(2, 6), "Leave out the Queen. Count the Deer, and a defence of exactly 5."),
    ],
    nudge="Which cards could it be, and which of those fall to a 5?",
    because="It is one of five cards, and the Archer, the Ranger and the Deer fall. "
    "The table's memory aid makes this same count.",
)

DIG = Puzzle(
    id="dig",
    title="Dig her out",
    task="You have never seen the Queen, but you can tell where she is. **Win this turn.**",
    game=table(
        {"piles": "Orc King, Grunt; Shaman, Raider; Drummer; -", "strategy": "Frenzy"},
        "Sentinel (seen), Marksman; -, Deer; Elf Queen, Archer (seen); Herald (seen), Ranger",
    ),
    until=turn_is_over,
    goal=has_won,
    missed=lambda game: (
        "It takes two attacks on the one pile whose Last Row card is unseen, "
        "and the second must be a 6."
    ),
    hints=[
        Tip("Look at the bottom tabs. Only one Last Row card is still unknown.", "elves 3"),
        Tip("Two cards are in that pile, so play Frenzy before you attack.", "Frenzy"),
    ],
    solution=[
        Slide("play Frenzy", "Frenzy buys a second attack for a token.", "tokens 0"),
        Slide("attack elves 3 with orcs 2", "The Archer falls, and the Queen is bare.", "elves 3"),
        Slide("attack elves 3 with orcs 2", "The same Raider attacks again.", "attack step"),
    ],
)

THREE = Walkthrough(
    id="three",
    title="A knockout among three",
    teaches=[rule.KNOCKED_OUT],
    game=table(
        "Orc King, Grunt; Shaman, Ogre; Drummer; -",
        "Herald, Archer; Elf Queen (seen); Sentinel, Deer, Ranger; Enchanter",
        "Squire, Lancer; Guard; Human Queen, Horse; -",
    ),
    slides=[
        Slide(
            "",
            "With three or four players you may attack any rival, and everyone sees each fight. "
            "Ben's Queen has been found.",
            "elves 2",
        ),
        Slide(
            "attack elves 2 with orcs 2",
            "She falls, and Ben is out with all his cards. The turn skips him and goes to Cy.",
            "seat 1",
        ),
        Slide(
            "attack orcs 2 with humans 1; hold",
            "A knockout wins nothing yet: only the last monarch does. And Cy, who watched that "
            "fight, knows just which card beats your Ogre.",
            "fight",
        ),
    ],
)

TEAM = Walkthrough(
    id="team",
    title="Two against two",
    teaches=[rule.TEAMS, rule.BORROWING, rule.LONE],
    game=table(
        "Orc King, Shaman; Impaler, Direwolf; Drummer; -",
        "Herald, Archer; Elf Queen (seen); Sentinel; -",
        "Squire, Lancer; Guard; Human Queen, Horse; -",
        "Dwarf King, Goat; Axeman, Gunner; Warden; -",
        teams=True,
    ),
    slides=[
        Slide(
            "",
            "Cy is your **partner**, so you see each other's cards. Turns go round as usual, "
            "which makes them alternate between the teams.",
            "seat 2",
        ),
        Slide(
            "attack elves 2 with humans 1",
            "None of your cards can beat the Queen, so you **borrow** Cy's Lancer. It is Cy's to "
            "lose, but the Strategy card for the empty pile is yours.",
            "humans 1, strategy",
        ),
        Slide(
            "attack humans 1 with dwarves 2; hold",
            "Ben is out, and his cards with him. Dee now plays **both** of that team's turns. "
            "You and Cy win together if the Dwarf King falls too.",
            "seat 3",
        ),
    ],
)

TOGETHER = Puzzle(
    id="together",
    title="Win together",
    teaches=[rule.PARTNERS],
    task="Only the Dwarf King stands in your team's way. **Win this turn,** with Cy's help.",
    game=table(
        "Orc King, Grunt; Impaler, Raider; Drummer; -",
        {"out": True},
        {"piles": "Squire, Lancer; Guard; Human Queen, Knight; -", "strategy": "Discipline"},
        "Dwarf King (seen); Axeman, Gunner; Warden; -",
        teams=True,
    ),
    until=turn_is_over,
    goal=has_won,
    missed=lambda game: "It takes an attack of 8: your team's best card, and Discipline.",
    hints=[
        Tip("Click one of Cy's cards to borrow it.", "humans 1"),
        Tip("Cy's Strategy card is in your tray. Play it once the fight begins.", "Discipline"),
    ],
    solution=[
        Slide("attack dwarves 1 with humans 1", "Cy's Lancer is 1 short.", "attack step"),
        Slide("play Discipline", "Cy's Discipline makes it 8.", "attack step"),
    ],
)

ACTIVITIES = [WHERE, CHANCE, DIG, THREE, TEAM, TOGETHER]
