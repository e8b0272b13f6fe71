"""Annotations, variations, corrections and new cards, from Python."""

import pickle
from random import Random

import pytest
from msgspec.structs import replace

import kaijulab as kl
from kaijulab.bots.simulation import play_out
from kaijulab.bundled import REPLAYS

BATTLE = """\
format: 1
game: rarrr
players: Ana, Ben

position:
  contested: Sao Paulo
seat Ana:
  monster: A He Fu
  hand: electric 1 2 3, toxic 3, fire 2
seat Ben:
  monster: Ga Re Yu
  hand: unknown x5

Ana: set electric 1 3
  # Eight.
Ana: bid
== The answer
Ben: set fire 2 3 !
  # Ten.
  ? What beats 8?
  + set fire 2 3
  + Set  Electric 3 3
  * dial 1, hand 0
(
  Ben: pass
    # Too meek.
)
Ben: bid
Ana: set toxic 3
  # Eleven.
Ana: bid
"""


@pytest.fixture
def replay():
    return kl.Replay.from_text(BATTLE)


def moves(line):
    return [str(node.move) for node in line if node.move]


def content(line):
    """A line's nodes, but for the order within a deal, which a log need not keep."""
    return [
        (
            replace(node, outcomes=(), variations=[]),
            [sorted(outcome.values) for outcome in node.outcomes],
            [content(each) for each in node.variations],
        )
        for node in line
    ]


def reloaded(replay):
    again = kl.Replay.from_text(replay.to_text())
    assert content(again.line) == content(replay.line)
    return again


def test_a_question_and_highlights_are_read_and_saved(replay):
    node = reloaded(replay).line[3]
    assert node.question.prompt == "What beats 8?"
    assert list(map(str, node.question.answers)) == ["set fire 2 3", "set electric 3 3"]
    assert node.highlights == ("dial 1", "hand 0")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("+ set fire 2 3", "+ bid", 21, "8"),
        ("  ? What beats 8?\n", "", 20, "needs a “\\?” line"),
        ("+ set fire 2 3", "? Again", 21, "one question"),
        ("Ana: set toxic 3", "Ana: set toxic 2", 29, "nearest legal move is “set toxic 3”"),
    ],
)
def test_a_faulty_line_is_refused_with_its_number(old, new, line, cause):
    with pytest.raises(kl.ReplayError, match=cause) as caught:
        kl.Replay.from_text(BATTLE.replace(old, new))
    assert caught.value.line == line


def test_a_refused_annotation_changes_nothing(replay):
    with pytest.raises(kl.IllegalMove):
        replay.annotate(1, note="New", question="Which?", answers=["set fire 3"])
    assert (replay.line[1].note, replay.line[1].question, replay.unsaved) == ("Eight.", None, False)


def test_a_move_in_a_variation_is_reached_by_its_path(replay):
    last = replay.add_variation(1, ["set electric 1 2 3", "bid"])
    replay.annotate(last, "Eighteen.")
    assert last == (1, 0, 2)
    assert replay.line[1].variations[0][1].note == "Eighteen."
    assert replay.game_at(last).state.lead == 18
    with pytest.raises(kl.KaijulabError, match="no variation “1”"):
        replay.annotate((1, 1, 1), "Nowhere")


def test_playing_on_follows_what_is_there_then_branches_or_extends(replay):
    assert replay.play_on(0, ["set electric 1 3", "boost 1", "bid"]) == (2, 0, 3)
    assert replay.play_on(1, ["boost 1", "bid", "pass"]) == (2, 0, 4)
    assert replay.play_on(6, "pass") == 7
    assert [moves(each) for each in reloaded(replay).line[2].variations] == [
        ["boost 1", "bid", "pass"]
    ]


def test_promoting_twice_restores_the_log_and_deleting_removes_one_line(replay):
    before = replay.to_text()
    replay.promote_variation(3)
    assert moves(reloaded(replay).line) == ["set electric 1 3", "bid", "pass"]
    assert replay.line[3].variations[0][2].note == "Eleven."
    replay.promote_variation(3)
    assert replay.to_text() == before
    replay.delete_variation(3)
    assert (len(replay), replay.line[3].variations) == (6, [])


def test_variations_cannot_be_nested_past_the_limit(replay):
    place = 1
    for _ in range(20):
        place = replay.add_variation(place, "pass")
    with pytest.raises(kl.KaijulabError, match="limit of 20"):
        replay.add_variation(place, "pass")
    reloaded(replay)


def test_a_correction_keeps_what_follows_and_marks_what_became_illegal(replay):
    replay.correct(0, "set electric 1 2 3")
    entries = reloaded(replay).entries()
    # Ben's 10 is short of 18, but he might have added to it. Calling the bid is what is illegal.
    assert [entry.is_stranded for entry in entries] == [False] * 3 + [True] * 3
    assert [entry.text for entry in entries if entry.fault] == ["Ben: bid"]
    assert "# Eleven." in replay.to_text()
    replay.correct(0, "Ana: set electric 1 3")
    assert replay.line == kl.Replay.from_text(BATTLE).line


def test_an_illegal_correction_is_refused(replay):
    with pytest.raises(kl.KaijulabError, match="lacks"):
        replay.correct(0, "set fire 3")
    assert replay.line == kl.Replay.from_text(BATTLE).line


def test_a_variation_that_became_illegal_strands_nothing_else(replay):
    replay.add_variation(5, ["set fire 2", "boost 1", "bid"], "Kept")
    replay.correct(2, "set fire 3 3")
    assert len(reloaded(replay)) == 5
    replay.correct(4, "set toxic 3\nboost 2")
    assert len(replay) == 7
    assert not any(entry.is_stranded for entry in replay.entries())
    assert "# Kept" in replay.to_text()


def test_the_part_before_a_fault_can_be_viewed_and_the_rest_is_saved(tmp_path):
    path = tmp_path / "typed.kaiju"
    path.write_text(BATTLE.replace("Ben: set fire 2 3 !", "Ben: sat fire 2 3 !"), "utf-8")
    kl.load_replay(path, partial=True).save(path)
    replay = kl.load_replay(path)
    assert len(replay) == 2
    replay.correct(2, "set fire 2 3 !")
    assert replay.line == kl.Replay.from_text(BATTLE).line


def test_a_faulty_line_declines_no_reaction():
    replay = kl.Replay.from_text(f"{BATTLE}Ben: pass\n> Cities: Rome", partial=True)
    assert moves(replay.line)[-1] == "pass"


def test_a_new_card_is_embedded_and_the_pack_is_still_called_a_stand_in(replay):
    replay.define_card("cities", like="Lima", name="Sao Paulo", points=9)
    replay.play_on(6, ["pass", "take nothing"])
    again = kl.Replay.from_text(replay.to_text())
    assert again.game_at(8).scores == (9, 0)
    assert (again.setup.pack.shipped_as, again.setup.pack.has_stand_ins) == (None, True)


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("towns", {"name": "Ely"}, "Choose monsters, katakana or cities"),
        ("cities", {"name": "Ely"}, "“Ely”.*points"),
        ("cities", {"points": 3}, "needs its name"),
        ("cities", {"name": "Ely", "like": "Oz"}, "no card to copy “Oz”"),
    ],
)
def test_a_faulty_card_is_refused(replay, kind, fields, cause):
    with pytest.raises(kl.PackError, match=cause):
        replay.define_card(kind, **fields)
    assert replay.setup.pack.shipped_as


def test_a_timeline_has_the_chosen_lines_and_overlays_another(replay):
    replay.add_variation(1, ["set electric 1 2 3", "bid"])
    figure = replay.timeline(measures="power bid", seats="ana", versus=replay.variation(1))
    assert [list(line.y) for line in figure.data] == [[0, 8, 8, 8, 8, 11, 11], [0, 18, 18]]
    assert [mark.x for mark in figure.layout.annotations if mark.name == "note"] == [1, 3, 5]
    with pytest.raises(kl.KaijulabError, match="no measure “energy”"):
        replay.timeline(measures=["energy"])


def test_a_replay_can_be_pickled(replay):
    assert pickle.loads(pickle.dumps(replay)).line == replay.line


AWKWARD = ["~ a", "(", "? b", "+ c", "* d", "== e", '"f", g', "“h”", "怪獣: i", "# j\n\n  k"]


def edit_at_random(replay, rng):
    move = rng.randrange(1, len(replay))
    game = replay.game_at(move - 1, seed=1)
    legal = game.legal_moves()
    note, prompt, piece, chapter = rng.sample(AWKWARD, 4)
    replay.annotate(move, note, "!?", chapter, [piece], prompt, rng.sample(legal, 1))
    line = []
    while len(line) < 4 and not game.is_over:
        line.append(rng.choice(game.legal_moves()))
        game.play(line[-1])
    place = replay.play_on(move - 1, line, seed=1)
    replay.annotate(place, rng.choice(AWKWARD))
    if isinstance(place, tuple) and rng.random() < 0.2 and move > len(replay) / 2:
        replay.promote_variation(place[:-2], place[-2])


@pytest.mark.parametrize("name", kl.GAMES)
def test_any_edits_round_trip_and_a_deleted_entry_loses_no_note(name):
    game, rng = kl.new_game(name, 2, seed=5), Random(name)
    play_out(game, ["random"] * 2)
    replay = game.replay()
    for _ in range(6):
        edit_at_random(replay, rng)
        reloaded(replay)
    notes = replay.to_text().count("# ")
    for _ in range(3):
        replay.correct(rng.randrange(len(replay.entries())), "")
        assert reloaded(replay).to_text().count("# ") == notes


@pytest.mark.parametrize("name", kl.GAMES)
def test_any_mangled_log_gives_a_replay_that_round_trips_or_a_replay_error(name):
    rng = Random(name)
    path = min((REPLAYS / name).glob("*.kaiju"), key=lambda path: path.stat().st_size)
    clean, loaded = path.read_text("utf-8").splitlines(), 0
    for _ in range(80):
        lines = clean.copy()
        for _ in range(rng.randint(1, 3)):
            at, other = rng.randrange(len(lines)), rng.choice(clean)
            cut = rng.randrange(len(other) + 1)
            junk = rng.choice([*AWKWARD, ")", "~", "~ (", "+", ">", "="])
            lines[at : at + rng.randint(0, 1)] = rng.choice(
                [[], [other], [junk], [other[:cut]], [f"~ {other}"], [other[:cut] + junk]]
            )
        try:
            replay = kl.Replay.from_text("\n".join(lines), partial=rng.random() < 0.7)
        except kl.ReplayError:
            continue
        loaded += 1
        assert kl.Replay.from_text(replay.to_text()).to_text() == replay.to_text()
        replay.entries()
    assert 10 < loaded < 80
