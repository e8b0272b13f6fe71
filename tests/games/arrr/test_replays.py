"""The shipped replays still play out as their notes say."""

from pathlib import Path

import pytest

import kaijulab as kl

FOLDER = Path(__file__).parents[3] / "replays" / "arrr"


@pytest.mark.parametrize(
    ("name", "scores"), [("three-crowns", (24, 27)), ("one-piece-to-spare", (26, 26))]
)
def test_an_annotated_game_ends_as_told(name, scores):
    replay = kl.load_replay(FOLDER / f"{name}.kaiju")
    game = replay.game_at(len(replay))
    assert (game.scores, game.winners) == (scores, (1,))


def test_the_rulebooks_examples_have_its_numbers():
    replay = kl.load_replay(FOLDER / "rulebook-examples.kaiju")
    game = replay.game_at(len(replay))
    gozer, inigo, *_ = game.state.players
    assert (gozer.stats, len(gozer.events_held), len(inigo.events_held)) == ((3, 1, 5, 4), 4, 3)
    assert [line for line in game.narration() if "difficulty" in line] == [
        "Wits test, difficulty 2 + 1 = 3.",
        "Navigation test, difficulty 5.",
    ]
