"""Variations and answers that a correction has made illegal."""

import pytest

import kaijulab as kl
from kaijulab.display.viewer import ReplayViewer
from tests.display.page import Page
from tests.replay.test_editing import BATTLE
from tests.replay.test_export import page_of

# Ana opens with 8. Once that is 10, the main line's 12 still beats it, but not the variation.
SPOILABLE = (
    BATTLE.partition("Ana: set electric")[0]
    + """\
Ana: set electric 1 3
Ana: bid
Ben: set fire 3 3
(
  Ben: set fire 2 3
    # Cheaper.
  Ben: bid
)
Ben: bid
  # Kept.
"""
)


@pytest.fixture
def replay():
    replay = kl.Replay.from_text(SPOILABLE)
    replay.correct(0, "set electric 2 3")
    return replay


def variations(replay):
    return [[str(node.move) for node in line] for line in replay.line[3].variations]


def test_a_mended_variation_comes_back_with_its_note(replay):
    (fault,) = replay.faults()
    assert (fault.move, fault.text) == (3, "Ben: set fire 2 3\n# Cheaper.\nBen: bid")
    replay.mend(0, fault.text.replace("2 3", "3 3"))
    assert (replay.faults(), variations(replay)) == ([], [["set fire 3 3", "bid"]])
    assert (replay.line[3].variations[0][0].note, replay.line[4].note) == ("Cheaper.", "Kept.")


def test_a_mend_that_is_illegal_too_is_kept_to_try_again(replay):
    replay.mend(0, "Ben: set fire 1\nBen: bid")
    assert [fault.text for fault in replay.faults()] == ["Ben: set fire 1\nBen: bid"]


@pytest.mark.parametrize("text", ["Ben: pass\n)\nBen: bid\n(", "(\nBen: pass"])
def test_a_mend_cannot_spill_into_the_main_line(replay, text):
    before = replay.to_text()
    with pytest.raises(kl.KaijulabError, match="change the main line"):
        replay.mend(0, text)
    assert replay.to_text() == before


def test_each_of_several_faults_is_deleted_alone():
    text = SPOILABLE.replace("Ana: bid\n", "Ana: bid\n? Well?\n+ pass\n(\nAna: roar\n)\n")
    text = text.replace("  Ben: bid\n", "  ? And now?\n  + roar\n  Ben: bid\n") + "Ana: roar\n"
    texts = ["+ pass", "Ana: roar", "+ roar"]
    for number in range(3):
        replay = kl.Replay.from_text(text, partial=True)
        assert [fault.text for fault in replay.faults()] == texts
        replay.mend(number, "")
        assert [fault.text for fault in replay.faults()] == texts[:number] + texts[number + 1 :]
        assert replay.entries()[-1].text == "Ana: roar"
    with pytest.raises(kl.KaijulabError, match="no fault “2”"):
        replay.mend(2, "")


@pytest.mark.parametrize(("way", "left"), [("cut", [["set fire 2 3"]]), ("delete", [])])
def test_the_recorder_marks_a_spoilt_variation_which_can_be_cut_short_or_deleted(replay, way, left):
    page = Page(ReplayViewer(replay)).send("mode", "record")
    assert "A variation of move 3 cannot be played" in page.text("entry")
    assert "Line 3, “Ben: bid”" in page.send("mend", "0").text("form")
    legal = page.values("value", "form")[0]
    page.send("mended", {"text": "", "legal": legal, "way": way})
    assert (variations(replay), page.text("fault"), page.text("form")) == (left, "", "")
    assert len(page.send("undo").widget.replay.faults()) == 1


def test_a_page_without_variations_leaves_out_spoilt_ones_too(replay, tmp_path):
    assert "Cheaper." in page_of(replay, tmp_path)
    assert "Cheaper." not in page_of(replay, tmp_path, variations=False)
