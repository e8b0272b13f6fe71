from statistics import fmean

import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.replay.review_chances import Chances, steps_of
from tests.bots.test_search import last_city
from tests.games.rarrr.positions import play


def thrown_away(ben="fire 1"):
    """Ana could bid 27 for the last city, against one card, and passes."""
    return play(last_city("electric 3 3 3", ben), f"pass; set {ben}; bid").replay()


@pytest.fixture
def review():
    return thrown_away().review(0.1)


def test_a_thrown_game_is_a_blunder_and_a_turning_point_with_no_luck_in_it(review):
    (mistake,) = review.mistakes
    assert (mistake.move, mistake.seat, str(mistake.played), mistake.mark) == (1, 0, "pass", "??")
    assert mistake.loss > 0.85
    review.replay.game_at(0).play_all(mistake.better)
    assert [(point.move, point.is_luck) for point in review.turning_points] == [(1, False)]
    ana, ben = review.splits
    assert (ana.luck, ana.result, ben.luck, ben.result) == (0, 0, 0, 1)
    assert ana.decisions < -0.85 < 0.85 < ben.decisions
    assert review.to_frame().query("move == 3").win_chance.tolist() == [0, 1]
    assert [(line.name, line.y[-1]) for line in review.timeline().data] == [("Ana", 0), ("Ben", 1)]


def test_a_move_is_judged_alike_whatever_the_rival_really_held():
    assert thrown_away("fire 1").review(0.1).mistakes == thrown_away("toxic 3").review(0.1).mistakes


def test_a_sound_bid_that_meets_a_perfect_hand_is_no_mistake():
    game = last_city("electric 3 3 3", "radioactive 3 3 3 3")
    review = (
        play(game, "set electric 3 3 3; bid; set radioactive 3 3 3 3; bid").replay().review(0.1)
    )
    assert review.mistakes == []
    assert review.ratings[0][0].value < 0.15


def test_moves_from_unrecorded_cards_are_left_unjudged():
    review = play(last_city("unknown x3", "fire 1"), "pass").replay().review(0.05)
    assert (review.mistakes, review.unjudged) == ([], [1])


@pytest.mark.slow
def test_a_greedy_team_ends_where_luck_puts_it_and_a_random_one_does_worse():
    def decisions(bot):
        for seed in range(20):
            game = kl.new_game("kaijus_from_space", 2, seed)
            play_out(game, [bot] * 2)
            chances = Chances(steps_of(game.replay().log))
            list(chances.work(3000, seed))
            yield chances.splits()[0].decisions

    # A team starts at about even chances, which random play all but always throws away.
    assert fmean(decisions("random")) < -0.3
    assert abs(fmean(decisions("greedy"))) < 0.2


def test_saving_keeps_peoples_notes_and_does_not_pile_up_its_own(review, tmp_path):
    review.replay.annotate(1, note="I was thinking of dinner.")
    review.replay.add_variation(1, ["set electric 3", "boost 1"], "Or this?")
    once = review.annotate().to_text()
    saved = kl.load_replay(review.save(tmp_path / "game.kaiju"))
    assert saved.to_text() == once
    assert saved.line[1].note.startswith("I was thinking of dinner.\n\nCoach (computed): ")
    assert saved.line[1].mark == "??"
    own, better = saved.line[1].variations
    assert own[0].note == "Or this?"
    assert [node.move for node in better] == list(review.mistakes[0].better)
    assert "by luck" in saved.line[-1].note


def test_a_review_is_not_written_into_a_game_that_has_changed(review):
    review.replay.line.pop()
    with pytest.raises(kl.KaijulabError, match="Review it again"):
        review.annotate()


@pytest.mark.parametrize("effort", [0, -1, 21, "lots", float("nan")])
def test_a_bad_effort_is_refused(effort):
    with pytest.raises(kl.KaijulabError, match="effort must be"):
        thrown_away().review(effort)


def test_a_game_with_no_moves_has_an_empty_review():
    review = kl.new_game("arrr", 2, 1).replay().review(0.001)
    assert (review.mistakes, review.turning_points, list(review.ratings)) == ([], [], [0])
    assert "No one move swung" in review._repr_mimebundle_()["text/html"]


@pytest.mark.slow
@pytest.mark.parametrize("name", kl.GAMES)
def test_a_careless_game_of_each_kind_is_reviewed_and_saved(name):
    game = kl.new_game(name, 2, 1)
    play_out(game, ["random", "greedy"])
    review = game.replay().review(0.05)
    assert [split.result for split in review.splits] == [s in game.winners for s in range(2)]
    assert review.splits[0].decisions < 0
    saved = kl.Replay.from_text(review.annotate().to_text())
    assert [at for at, node in enumerate(saved.line) if node.variations] == [
        mistake.move for mistake in review.mistakes
    ]
