"""Animals, the third damage token, and Strategy cards."""

from kaijulab.games.roar_of_war import Hand
from kaijulab.games.roar_of_war import summaries as rule
from kaijulab.games.roar_of_war.lessons.tables import (
    Table,
    counter_roll,
    has_won,
    table,
    turn_is_over,
)
from kaijulab.teach import Option, Puzzle, Question, Slide, Tip, Walkthrough

BAIT = Walkthrough(
    id="bait",
    title="Take the bait",
    teaches=[rule.ANIMALS, rule.TOKEN_LIMITS],
    game=table(
        {
            "piles": "Shaman, Ogre; Orc King; Drummer, Direwolf; Impaler, Grunt",
            "hand": "Raider x3, Brute",
            "tokens": 2,
        },
        {
            "piles": "Herald, Deer; Ranger, Archer; Elf Queen, Sentinel; Enchanter",
            "hand": "Archer x2, Deer x2",
        },
    ),
    slides=[
        Slide(
            "",
            "Each army has four **animals**, like your Direwolf. They cannot attack. "
            "You also have two damage tokens already.",
            "orcs 3, tokens 0",
        ),
        Slide(
            "attack elves 1 with orcs 1",
            "Your Ogre finds a Deer. An animal is always discarded, but its **attacker** takes a "
            "token. That is your third.",
            "token step, tokens 0",
        ),
        Slide(
            "",
            "Ben caused it, so he picks one of your top cards without turning any up. He cannot "
            "pick pile 2, because the Last Row is still protected.",
            "orcs 1, orcs 3, orcs 4",
        ),
        Slide(
            "discard orcs 1",
            "He remembers where the Ogre is. It is discarded, and your tokens go back to none.",
            "orcs 1, tokens 0",
        ),
    ],
)

ZOO = Question(
    id="zoo",
    title="Nothing but animals",
    teaches=[rule.NO_ATTACKER],
    ask="It is your turn, and these are all your top cards. What happens?",
    show=Hand("Direwolf, Direwolf, Direwolf"),
    options=[
        Option("You pass", False, "A turn without an attacker is not free."),
        Option("You take a token", False, "Tokens come from fights and Strategy cards."),
        Option("You discard one of them", True),
        Option("Ben picks one to discard", False, "A rival picks only for your third token."),
    ],
    because="You choose which, so uncover a good attacker for next time.",
)


def _no_third_token(game: Table) -> str:
    if game.state.armies[1].tokens:
        return "Ben still has two tokens. Find a fight in which he hits less hard than you."
    return "You gave Ben his third token. Any top card could then be picked, even the King."


BY_TOKENS = Puzzle(
    id="by-tokens",
    title="A King too tough to beat",
    teaches=[rule.THIRD_TOKEN],
    task="The Last Rows are open, but nothing of yours can reach the Dwarf King's defence of 8. "
    "**Win this turn** all the same.",
    game=table(
        "Orc King, Raider; Grunt, Shaman; Brute, Direwolf; -",
        {
            "race": "dwarves",
            "piles": "Axeman, Brewer (seen); Dwarf King (seen); Warden, Gunner (seen); -",
            "tokens": 2,
        },
        luck=[counter_roll(1, 4)],
    ),
    until=turn_is_over,
    goal=has_won,
    missed=_no_third_token,
    hints=[
        Tip("Ben has two tokens. A third lets you pick any top card.", "tokens 1"),
        Tip("Defeating the Gunner gives no token. Attack it with a weak card.", "dwarves 3"),
    ],
    solution=[
        Slide("attack dwarves 3 with orcs 2", "Both survive, and 3 beats 2.", "token step"),
        Slide("discard dwarves 2", "A pick ignores defence.", "dwarves 2"),
    ],
)

BOTH = Question(
    id="both",
    title="Three tokens each",
    teaches=[rule.TOKEN_ORDER],
    ask="Both monarchs are on top, and both players have two tokens. Your Drummer attacks the "
    "Miner, which gives each of you a third. Who wins?",
    show=table(
        {"piles": "Orc King (seen); Shaman, Drummer; -; -", "tokens": 2},
        {"race": "dwarves", "piles": "Dwarf King (seen); Axeman, Miner (seen); -; -", "tokens": 2},
    ),
    then="attack dwarves 2 with orcs 2; discard dwarves 1",
    options=[
        Option("You", True),
        Option("Ben", False, "The defender picks second."),
        Option("It is a draw", False, "The picks are made one after the other."),
    ],
    because="The attacker picks first, and then Ben is out.",
)

TRICKS = Walkthrough(
    id="tricks",
    title="Three moments for a card",
    teaches=[rule.STRATEGY, rule.TIMING],
    game=table(
        {
            "piles": "Orc King, Grunt; Shaman, Impaler; Drummer, Direwolf; Ironhide",
            "strategy": "War Cry, Bloodlust, Thick Skin",
        },
        {
            "race": "humans",
            "piles": "Wizard, Pikeman; Human Queen, Horse; Guard, Knight; Squire",
            "strategy": "Close Ranks",
        },
        luck=[counter_roll(1, 3)],
    ),
    slides=[
        Slide("", "Each **Strategy card** says when it is played. It is used once.", "strategy"),
        Slide(
            "play War Cry on humans",
            "War Cry is played **on your turn**. It gives Ben a token, and you still attack.",
            "tokens 1",
        ),
        Slide(
            "attack humans 1 with orcs 1; play Bloodlust",
            "Others wait until **both fighters are turned up**. The attacker goes first: "
            "Bloodlust lifts your 5 to 7, enough for the Pikeman's 6.",
            "attack step",
        ),
        Slide(
            "play Close Ranks; hold",
            "Ben answers, and his defence is 8. Once neither side plays a card, he rolls. "
            "His 3 + 3 would fell your Grunt.",
            "counter step",
        ),
        Slide(
            "play Thick Skin",
            "**After the roll** there is one more chance. Thick Skin makes your defence 8, so both "
            "survive, and your 7 against his 6 gives Ben another token.",
            "counter step, token step",
        ),
    ],
)

CLEAR = Puzzle(
    id="clear",
    title="Earn a new card",
    teaches=[rule.CLEARING, rule.RESHUFFLE],
    task="Emptying a rival's pile earns a Strategy card. Your deck has run out, but that is no "
    "obstacle. **Empty a pile this turn.**",
    game=table(
        {
            "piles": "Orc King, Grunt; Shaman, Impaler; Drummer, Direwolf; -",
            "strategy": "Bloodlust",
            "used": "rest",
        },
        "Herald, Archer (seen); Elf Queen, Ranger; Sentinel (seen); -",
    ),
    until=turn_is_over,
    goal=lambda game: not game.state.armies[1].piles[2],
    missed=lambda game: "Only pile 3 can be emptied, and that takes an attack of 7.",
    hints=[
        Tip("A pile is empty only when its Last Row card has gone too.", "elves 3"),
        Tip("Attack first. You are asked for Bloodlust once the cards are up.", "Bloodlust"),
    ],
    solution=[
        Slide("attack elves 3 with orcs 1", "The Grunt is 2 short of the Sentinel.", "attack step"),
        Slide(
            "play Bloodlust",
            "Now 7 equals 7. Your 12 used cards are shuffled, and you draw one.",
            "strategy",
        ),
    ],
)

ACTIVITIES = [BAIT, ZOO, BY_TOKENS, BOTH, TRICKS, CLEAR]
