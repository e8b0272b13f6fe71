"""Logs in format 1, which every later version must open whole. Never edit them."""

from pathlib import Path

import pytest

import kaijulab as kl

FOLDER = Path(__file__).parent / "format-1"


def lines(text):
    return [line.strip() for line in text.splitlines() if line.strip()]


@pytest.mark.parametrize("game", kl.GAMES)
def test_a_format_1_log_opens_whole_and_plays_to_its_end(game):
    path = FOLDER / f"{game}.kaiju"
    replay, text = kl.load_replay(path), path.read_text("utf-8")
    assert replay.game_at(len(replay)).is_over
    notes = [line for line in lines(text) if line.startswith("#")]
    assert notes
    assert [line for line in lines(replay.to_text()) if line.startswith("#")] == notes
