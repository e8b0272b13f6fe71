"""The table's markup, driven as a page would drive it."""

from random import Random

import pytest

import kaijulab as kl
from kaijulab.bundled import REPLAYS
from kaijulab.display.board import sketch
from kaijulab.games.kaijus_from_space import Die
from tests.display.page import Page, elements, text_of
from tests.games.kaijus_from_space.positions import (
    CARDS,
    dials,
    holding,
    humans,
    run,
    seat,
    table,
)


def opened(game, seats=None):
    game.recording = False
    return Page(kl.play(game, seats or ["you"] * len(game.names), pace=1))


def forecasts(page, move):
    """The words that pointing at a move shows, by panel."""
    found = {}
    for name, markup in page.widget.frame["panels"].items():
        _, is_there, rest = markup.partition(f'class="k-forecast" data-layer="{move}">')
        if is_there:
            found[name.removeprefix("table/")] = text_of(rest.partition("</span>")[0])
    return found


@pytest.mark.parametrize("players", [3, pytest.param(5, marks=pytest.mark.slow)])
def test_every_choice_can_be_clicked_and_nothing_else_is_played(players):
    asked = set()
    for seed in range(3):
        game, rng = kl.new_game("kaijus_from_space", players, seed), Random(seed)
        page = opened(game)
        while not game.is_over:
            lines = page.values("data-move")
            firsts, legal = (
                {line.split("; ")[0] for line in lines},
                set(map(str, game.legal_moves())),
            )
            assert firsts == legal
            for line in page.values("data-try"):
                with pytest.raises(kl.IllegalMove):
                    game.play_all(line.split("; "))
            asked.add(type(game.state.decision).__name__)
            keen = [line for line in lines if not line.endswith(("pass", "end turn"))]
            page.click(rng.choice(keen or lines))
            assert not page.text("notice")
    assert asked >= {"WhoActs", "Act", "PickKaiju", "PickDial", "PickStack", "YesOrNo"}


def test_pointing_at_a_skill_shows_where_the_dials_would_land():
    page = opened(table(seat("base 5", "Wrecker", dial="base A"), city=8))
    assert forecasts(page, "play Topple") == {
        "humans/city": "→ 1, token!",
        "team/0": "→ charged 0",
    }


def test_a_preview_says_maybe_when_it_depends_on_a_roll_or_a_choice():
    page = opened(table(holding("Lucky Bolt"), defenders=4))
    assert forecasts(page, "play Lucky Bolt") == {
        "humans/city": "maybe 3",
        "humans/defenders": "maybe 7",
    }


def test_a_preview_warns_of_a_meltdown():
    page = opened(table(holding("Aftershock"), seat("unstable 5")))
    assert forecasts(page, "play Aftershock")["team/1"] == "→ unstable 0, meltdown!"


def test_a_locked_skill_says_why():
    page = opened(table(seat("base 0", "Storm")))
    page.send("move", next(line for line in page.values("data-try") if "Static Zap" in line))
    assert "Static Zap is locked while Ana's dial is at base 0." in page.text("notice")


def test_the_backs_of_stacks_are_hidden_until_an_offer_to_unleash():
    page = opened(table(holding("Big Pose")))
    assert "Encore" not in page.markup()
    assert "Encore" in page.click("next Zephyr; play Big Pose").text("mats/0")


def test_a_person_in_a_later_seat_is_asked_by_name_and_cannot_play_a_bots_skills():
    page = opened(table(seat("base 0", "Storm"), seat("base 0", "Wrecker")), ["greedy", "you"])
    assert "Ben, your turn" in page.text("status")
    assert [line for line in page.values("data-move") if "Zephyr" in line] == ["next Zephyr"]


def test_a_dial_keeps_turning_forwards_through_a_meltdown_and_a_token():
    def steps(piece):
        return [each["style"] for each in elements(sketch(piece).markup) if "style" in each]

    game = table(holding("Aftershock"), seat("unstable 5"), city=9)
    view = run(game, "Ana plays Aftershock; > Sandbag; target Zephyr").public_view()
    assert (steps(view.kaijus[1].dial), steps(view.city)) == (["--k-steps:18"], ["--k-steps:11"])


@pytest.mark.parametrize(
    ("piece", "words"),
    [
        (CARDS.sheet["Voltail"], "Class 5, threat 6 You deal +1 to the city."),
        (CARDS.dial["charged A"], "charged"),
        (CARDS.stack["Wrecker"], "Deal 7 to the city."),
        (CARDS.skill["Sinkhole"], "Overdrive: Deal 4 to the city."),
        (CARDS.champion["Padlock"], "Passive: No kaiju can unleash."),
        (CARDS.plot["Night Shift"], "Deal 3 to the defenders."),
        (table(city=7).public_view().city, "3 to a token"),
        (table().public_view().kaijus[1], "You cannot be stunned."),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_piece_draws_itself(piece, words):
    assert words in text_of(piece._repr_mimebundle_()["text/html"])


def test_a_die_draws_its_pips():
    assert sketch(Die(5)).markup.count("<circle") == 5


def test_a_table_that_is_being_recorded_draws_before_the_deal():
    game = kl.new_game("kaijus_from_space", recording=True)
    assert "Tokens 0/4" in text_of(game._repr_mimebundle_()["text/html"])


def test_names_stay_text():
    page = opened(kl.new_game("kaijus_from_space", ['<b a="1">', "Ben"], seed=1))
    assert not page.values("a")
    assert '<b a="1">' in page.text("team/0")


@pytest.mark.parametrize(
    ("name", "kaijus", "city_and_defenders"),
    [
        ("six-damage", ["base 0", "base 2", "unstable 0"], (0, 6)),
        ("eight-or-seven", ["base 4", "base 0"], (8, 0)),
        ("human-turn", ["base 4", "base 4", "base 4"], (1, 8)),
        ("meltdown", ["unstable 2", "charged 5", "base 4"], (0, 2)),
    ],
)
def test_an_example_replay_ends_as_its_notes_say(name, kaijus, city_and_defenders):
    replay = kl.load_replay(REPLAYS / "kaijus_from_space" / f"{name}.kaiju")
    game = replay.game_at(len(replay))
    assert (dials(game), humans(game)) == (kaijus, city_and_defenders)


def test_the_timelines_follow_damage_meltdowns_and_tokens():
    replay = kl.load_replay(REPLAYS / "kaijus_from_space" / "meltdown.kaiju")
    frame = replay.to_frame()
    bens = frame[(frame.measure == "damage") & (frame.seat == 1)]
    assert list(bens.value) == [17, 13, 14, 14, 14, 11]
    rules, last = replay.setup.rules, list(replay.states())[-1]
    assert (rules.marks(last), rules.targets(last)) == ({"damage": [0, 1, 0]}, {"tokens": 6})
