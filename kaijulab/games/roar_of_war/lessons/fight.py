"""One fight: the attack, the counterattack and its dice, and the token when both survive."""

from fractions import Fraction

from kaijulab.games.roar_of_war import Hand
from kaijulab.games.roar_of_war import summaries as rule
from kaijulab.games.roar_of_war.effects import fight_of
from kaijulab.games.roar_of_war.forecast import duel
from kaijulab.games.roar_of_war.lessons.sandboxes import Pairing
from kaijulab.games.roar_of_war.lessons.tables import (
    CARDS,
    Table,
    counter_roll,
    table,
    turn_is_over,
)
from kaijulab.teach import Option, Puzzle, Question, Sandbox, Slide, Tip, Walkthrough

THREE_FIGHTS = Walkthrough(
    id="three-fights",
    title="When the attack falls short",
    teaches=[rule.COUNTER],
    game=table(
        "Orc King, Grunt; Ironhide, Shaman; Ogre, Impaler; Drummer, Raider",
        "Enchanter, Herald; Elf Queen, Ranger; Herald, Sentinel; Marksman, Archer",
        luck=[counter_roll(0, 2), counter_roll(1, 1)],
    ),
    slides=[
        Slide(
            "",
            "Under attack and defence, each fighter shows a **counterattack**: a number, dice, or "
            "both. It is used only when an attack on that card falls short.",
            "seat 0",
        ),
        Slide(
            "attack elves 1 with orcs 1",
            "Your Grunt's 5 falls short of the Herald's 6. The Herald counters with 5, which "
            "equals the Grunt's **defence**, so it is your card that falls.",
            "counter step",
        ),
        Slide(
            "attack orcs 2 with elves 2",
            "Ben's Ranger falls short too. Your Shaman's counterattack is **4+d4**: you roll a 2 "
            "on a four-sided die, for 6. That beats the Ranger's 5.",
            "counter step",
        ),
        Slide(
            "attack elves 3 with orcs 3",
            "Your Impaler falls short of the Sentinel. Ben's 2 + 1 falls short of the Impaler. "
            "Both cards survive.",
            "attack step, counter step",
        ),
        Slide(
            "",
            "So compare the two blows: attack 4 against counterattack 3. Ben hit less hard, and "
            "takes a **damage token**.",
            "token step, tokens 1",
        ),
    ],
)

WHO = Question(
    id="who",
    title="Who takes the token?",
    teaches=[rule.STANDOFF],
    ask="Your Drummer attacks Ben's Miner. Neither card will fall. Who takes a damage token?",
    show=table(
        "Orc King, Drummer; Shaman, Grunt; Impaler; -",
        {"race": "dwarves", "piles": "Axeman, Miner (seen); Dwarf King, Goat; Warden; -"},
    ),
    lit="orcs 1, dwarves 1",
    then="attack dwarves 1 with orcs 1",
    options=[
        Option("You", False, "Compare your attack with the Miner's counterattack, not its attack."),
        Option("Ben", False, "Defence plays no part now. Compare attack with counterattack."),
        Option("Both", True),
        Option("Nobody", False, "When both cards survive, somebody always takes a token."),
    ],
    because="Attack 4 equals counterattack 4.",
)

ANY_TWO = Sandbox(
    id="any-two",
    title="Any two cards",
    task="Choose an attacker and a defender. If dice are rolled, click the roll that you want.",
    start=Pairing(),
    draw=Pairing.draw,
    press=Pairing.press,
    aims={
        "Win with nothing to spare": lambda pair: pair.fight.attack == pair.fight.defence,
        "Lose the attacker to the dice": lambda pair: (
            pair.fight.result == "attacker falls" and bool(pair.fight.dice)
        ),
        "Give both players a token": lambda pair: all(pair.fight.tokens),
    },
)

RISK = Question(
    id="risk",
    title="How risky is it?",
    teaches=[rule.DICE],
    ask="Your Grunt attacks the Elf Queen and falls short. She rolls two four-sided dice. "
    "What is the chance that the Grunt falls?",
    show=Hand("Grunt, Elf Queen"),
    answer=duel(CARDS.fighter["Grunt"], CARDS.fighter["Elf Queen"]).falls,
    mistakes=[
        (Fraction(4, 7), "The totals 2 to 8 are not equally likely. Count the 16 pairs of faces."),
        (Fraction(6, 16), "That counts 6 or more. A total of 5 is enough too."),
        (Fraction(4, 16), "That is exactly 5. Any higher total also does it."),
    ],
    nudge="There are 16 pairs of faces. How many add up to 5 or more?",
    because="Of the 16 rolls, 4 make 5, 3 make 6, 2 make 7 and 1 makes 8. That is 10.",
)


def _cost(game: Table) -> str:
    fight = fight_of(game.state)
    if fight.result == "attacker falls":
        return f"A counterattack of {fight.counterattack} felled your {fight.cards[0]}."
    return f"Your attack of {fight.attack} did not beat the counterattack of {fight.counterattack}."


WEAR_DOWN = Puzzle(
    id="wear-down",
    title="Make the best of it",
    task="You must attack, and none of your attacks can win. **Give Ben a token** without "
    "taking one or losing a card.",
    game=table(
        "Orc King, Shaman; Grunt, Impaler; Brute, Ironhide; -",
        {
            "race": "dwarves",
            "piles": "Axeman, Brewer (seen); Dwarf King, Miner (seen); Warden, Gunner (seen); -",
        },
    ),
    until=turn_is_over,
    goal=lambda game: fight_of(game.state).tokens == (False, True),
    missed=_cost,
    hints=[
        Tip("The token goes to whoever hits less hard. Look at their counterattacks.", "seat 1"),
        Tip("The Gunner counters with only 2.", "dwarves 3"),
    ],
    solution=[
        Slide("attack dwarves 3 with orcs 2", "Attack 4 beats counterattack 2.", "token step")
    ],
)

ACTIVITIES = [THREE_FIGHTS, WHO, ANY_TWO, RISK, WEAR_DOWN]
