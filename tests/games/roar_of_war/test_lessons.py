"""The lessons' computed answers agree with their own prose, and the sandboxes with the rules."""

from fractions import Fraction

import pytest

import kaijulab as kl
from kaijulab.games.roar_of_war.lessons import deployment, fight, hunt, tokens
from kaijulab.games.roar_of_war.lessons.sandboxes import Clock, Pairing
from kaijulab.teach import played


def test_the_answers_are_those_that_the_explanations_work_out():
    questions = deployment.FOUR, fight.RISK, hunt.WHERE, hunt.CHANCE
    assert [q.answer for q in questions] == [9, Fraction(10, 16), Fraction(1, 2), Fraction(3, 5)]
    assert played(fight.WHO.show, fight.WHO.then).state.fight.tokens == (True, True)
    assert played(tokens.BOTH.show, tokens.BOTH.then).winners == (0,)


def test_the_clock_sandbox_follows_the_rulebooks_example():
    assert [len(turns) for turns in Clock(2, 11).rounds()] == [2, 3, 3, 3]
    assert [Clock(2, turns).holder for turns in (1, 2, 5, 8, 11)] == [0, 1, 0, 1, None]
    with pytest.raises(kl.IllegalMove, match="hands are empty"):
        Clock(2, 11).press("turn")


def test_the_fight_sandbox_takes_monarchs_animals_and_the_other_sides_race():
    royal = Pairing().press("0 Orc King").press("1 Dwarves").press("1 Dwarf King").press("roll 4")
    assert (royal.fight.counterattack, royal.fight.tokens) == (6, (True, True))
    assert Pairing().press("1 Deer").fight.result == "animal"
    assert Pairing().press("0 Elves").cards == ("Champion", "Ogre")
    with pytest.raises(kl.IllegalMove, match="cannot attack"):
        Pairing().press("0 Direwolf")
