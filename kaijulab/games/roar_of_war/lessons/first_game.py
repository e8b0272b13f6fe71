"""Five minutes: the table, one comparison, one winning blow, and the end of a real game."""

from kaijulab.engine import View
from kaijulab.games.roar_of_war import Hand
from kaijulab.games.roar_of_war import summaries as rule
from kaijulab.games.roar_of_war.fight import React
from kaijulab.games.roar_of_war.lessons.tables import has_won, table, turn_is_over
from kaijulab.games.roar_of_war.losses import PickDiscard
from kaijulab.games.roar_of_war.placing import LayCard
from kaijulab.games.roar_of_war.state import WarState
from kaijulab.games.roar_of_war.turns import attackers
from kaijulab.teach import GuidedGame, Option, Puzzle, Question, Slide, Tip, Walkthrough

TOUR = Walkthrough(
    id="tour",
    title="Look round the table",
    teaches=[rule.ATTACK],
    game=table(
        "Orc King, Grunt; Shaman, Ogre; Drummer, Ironhide; Impaler, Raider",
        "Herald, Archer; Elf Queen, Ranger; Sentinel, Herald; Enchanter, Marksman",
    ),
    slides=[
        Slide(
            "",
            "You are **Ana**, and your Orcs lie in four piles. Ben sees only their backs. The "
            "tabs beside a pile are the cards under it: the crown is your **King**.",
            "orcs 1",
        ),
        Slide(
            "",
            "Ben's **Queen** is at the bottom of one of his piles. Defeat her and you win.",
            "seat 1",
        ),
        Slide(
            "attack elves 1 with orcs 2",
            "On your turn, one of your top cards attacks one of his. Your Ogre's **attack** of 7 "
            "reaches the Archer's **defence** of 4, so the Archer is discarded.",
            "attack step",
        ),
        Slide(
            "attack orcs 3 with elves 4",
            "Ben's attack of 7 falls short of your Ironhide's 8, so the Ironhide strikes back. "
            "Its **counterattack** of 5 reaches the Marksman's defence of 3.",
            "counter step",
        ),
        Slide(
            "",
            "Survivors go back face down, so remember them. An eye marks a card that everyone "
            "has seen, and a crown on a card's back gives the chance that it is the Queen.",
            "orcs 2, elves 1",
        ),
    ],
)

EQUAL = Question(
    id="equal",
    title="Five against five",
    teaches=[rule.STRIKE],
    ask="Your Grunt attacks Ben's Ranger. The sword is attack and the shield is defence. "
    "What happens?",
    show=Hand("Grunt, Ranger"),
    options=[
        Option("The Ranger is discarded", True),
        Option("The Ranger strikes back", False, "It does so only if the attack is lower."),
        Option("Both are discarded", False, "The defender's own attack plays no part."),
    ],
    because="Attack 5 equals defence 5, and equal is enough.",
)

BLOW = Puzzle(
    id="blow",
    title="Strike the winning blow",
    teaches=[rule.MONARCH],
    task="You have found Ben's Queen. **Win now:** click one of your top cards, then its target.",
    game=table(
        "Orc King, Grunt; Drummer, Shaman; Impaler, Raider; Ironhide, Direwolf",
        "Herald, Archer; Elf Queen (seen); Sentinel, Ranger; -",
    ),
    until=turn_is_over,
    goal=has_won,
    missed=lambda game: "The Queen still stands. It takes an attack of 6 or more on pile 2.",
    hints=[
        Tip("The blue shield shows the Queen's defence.", "elves 2"),
        Tip("One of your top cards has an attack of 6.", "orcs 3"),
    ],
    solution=[Slide("attack elves 2 with orcs 3", "The Raider's 6 equals her 6.", "attack step")],
)


def coach(view: View[WarState]) -> Tip:
    state = view.state
    decision = state.decision
    if decision is None:
        won = state.setup.rules.winners(state) == (0,)
        return Tip(
            ("**You win!** " if won else "**Your King has fallen.** Try digging down one pile. ")
            + "In a whole game you arrange all 24 cards yourself."
        )
    if not view.is_asked:
        return Tip("Ben is thinking. Each fight is worked out beside the piles.", "fight")
    if isinstance(decision, LayCard):
        return Tip(
            "**Reinforcements!** Click a card for each pile and then **Lay these**, or click "
            "**Reinforce for me**. Your King likes a high defence above him.",
            "hand",
        )
    if isinstance(decision, PickDiscard):
        return Tip("Ben has three **damage tokens**, so you pick a card for him to lose.", "seat 1")
    if isinstance(decision, React):
        return Tip(
            "A **Strategy card** can turn a fight. Play one if it changes the result, or **Hold**.",
            "strategy",
        )
    if not attackers(state, 0):
        return Tip("Animals cannot attack, and you have nothing else. Discard one.", "seat 0")
    if state.is_protected:
        return Tip(
            "Click a card with a high attack, then a target. The bottom cards, the **Last Row**, "
            "are safe until the last reinforcement, which is close.",
            "seat 0",
        )
    return Tip(
        "Hunt the Queen: she is the bottom card of a pile, so attack the short ones. "
        "Once you click an attacker, your chances appear under each target.",
        "seat 1",
    )


GAME = GuidedGame(
    id="game",
    title="Finish a battle",
    teaches=[rule.SEEING],
    game=table(
        {
            "piles": "Drummer, Grunt; Orc King, Ironhide, Grunt; Impaler, Raider; Shaman, Brute",
            "hand": "Ogre, Raider, Ironhide, Brute",
            "strategy": "Bloodlust",
        },
        {
            "piles": "Herald (seen), Archer; Ranger, Deer; Elf Queen, Enchanter, Windrunner; -",
            "hand": "Ranger, Archer, Herald, Deer",
        },
    ),
    coach=coach,
)

ACTIVITIES = [TOUR, EQUAL, BLOW, GAME]
