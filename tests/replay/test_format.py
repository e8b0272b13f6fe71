"""Reading and writing `.kaiju` logs."""

from random import Random

import pytest

import kaijulab as kl
from kaijulab.bots.simulation import play_out

TYPED = """\
format: 1
game: rarrr
players: Ana, Ben
pack: stand-in 1
options: resistance

position:
  cities: Sao Paulo, Paris

seat Ana:
  monster: A He Fu
  hand: electric 1 3, toxic 2

seat Ben:
  monster: Ga Re Yu
  hand: unknown x4

# Before anything.

== The only battle
Ana: contest Sao Paulo
Ana: set electric 1 3 !?
  # A cheap opener.
  #
  # Ben must spend real cards.
(
  Ana: pass
    # Too timid.
  Ben: pass
  (
    Ben: set fire 1
  )
)
(
  Ana: set toxic 2
)
Ana: bid
Ben: pass
"""


def test_a_typed_log_gives_its_moves_notes_marks_and_variations():
    replay = kl.Replay.from_text(TYPED)
    assert [str(node.move) for node in replay.line[1:]] == [
        "contest Sao Paulo",
        "set electric 1 3",
        "bid",
        "pass",
    ]
    opener = replay.line[2]
    assert (opener.mark, opener.note) == ("!?", "A cheap opener.\n\nBen must spend real cards.")
    assert (replay.line[0].note, replay.line[1].chapter) == ("Before anything.", "The only battle")
    timid, other = opener.variations
    assert (timid[0].note, str(timid[1].variations[0][0].move)) == ("Too timid.", "set fire 1")
    assert str(other[0].move) == "set toxic 2"
    assert replay.game_at(4).scores == (4, 0)
    assert replay.to_text() == TYPED


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "  \n\n").replace("#  \n\n", "#\n"),
        lambda text: "\n".join(line.strip() for line in text.split("\n")),
        lambda text: text.replace("Ana: ", "ANA :\t").replace("Ben: ", "“ben”:"),
        lambda text: text.replace("contest Sao Paulo", "Contest  SÃO\u00a0PAULO"),
        lambda text: text.replace("1 3 !?", "3 1!?").replace("options: r", "Options : R"),
        lambda text: text.replace("pack: stand-in 1\n", "").rstrip(),
    ],
)
def test_how_a_log_is_typed_makes_no_difference(retype):
    assert kl.Replay.from_text(retype(TYPED).encode()).to_text() == TYPED


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 2", 1, "format “2”, and this kaijulab reads format 1"),
        ("format: 1\n", "", None, "needs a “format:” line"),
        ("format: 1", "<html>", 1, "starts with “format: 1”"),
        ("game: rarrr", "game: chess", 2, "Choose rarrr"),
        ("Ana, Ben\n", "Ana\n", 3, "2, 3, 4, 5 or 6 players"),
        ("stand-in 1", "stand-in 9", 4, "no pack “stand-in 9”"),
        ("options: resistance", "options: flying", 5, "Choose bonus_scoring"),
        ("options: resistance", "optons: resistance", 5, "“optons” is neither a player"),
        ("options: resistance", "game: rarrr", 5, "given twice"),
        ("toxic 2\n\n", "toxic 9\n\n", 7, "Position of Ana: No “toxic 9”"),
        ("seat Ben", "seat Bob", 7, "no player “Bob”"),
        (
            "contest Sao Paulo",
            "contest Rome",
            21,
            "Legal for Ana: contest Sao Paulo; contest Paris",
        ),
        ("contest Sao Paulo", "contest San Paolo", 21, "The nearest is Sao Paulo"),
        ("1 3 !?", "1 1", 22, "hand lacks electric 1.*Legal for Ana: .*set electric 1 3"),
        ("1 3 !?", "1 3 !!!", 22, "no mark “!!!”"),
        ("Ana: bid", "Ben: bid", 37, "not Ben's turn.*Legal for Ana: .*bid"),
        ("Ana: bid", "Anna: bid", 37, "no player “Anna”. Choose Ana or Ben"),
        ("Ana: bid", "Ana: bide", 37, "written like “bid”"),
        ("Ana: bid", "Ana bids", 37, "not “Name: move”"),
        ("Ana: bid", "> Cities: Rome", 37, "Nothing is rolled or drawn here"),
        ("Ben: set fire 1", "Ben: set fire 1 1 1", 31, "2 Fire icons"),
        ("  Ana: set toxic 2\n", "", 35, "at least one move"),
        ("Ana: bid\n", "Ana: bid\n)\n", 38, "no open variation"),
        ("Ana: bid\nBen: pass", "Ana: bid\n(\nAna: bid", 38, "never closed"),
        ("== The only battle", "(", 20, "must follow the move"),
        ("Ana: bid\nBen: pass\n", "== Later", 37, "no move after it"),
    ],
)
def test_a_faulty_log_names_file_line_and_cause(tmp_path, old, new, line, cause):
    assert old in TYPED
    path = tmp_path / "mine.kaiju"
    path.write_text(TYPED.replace(old, new), "utf-8")
    with pytest.raises(kl.ReplayError, match=cause) as caught:
        kl.load_replay(path)
    assert caught.value.line == line
    assert str(caught.value).startswith(f"{path}, line {line}:" if line else f"{path}:")


def finished(names, seed=1, **options):
    game = kl.new_game("rarrr", names, seed, **options)
    play_out(game, ["random"] * len(game.names))
    return game


def test_a_missing_or_wrong_deal_says_what_is_due():
    lines = finished(["Ana", "Ben"]).replay().to_text().split("\n")
    deal = next(at for at, line in enumerate(lines) if line.startswith("> Power cards for Ben"))
    for wrong, cause in [
        ([], "Next should come “> Power cards for Ben: …”"),
        (["> Cities: Rome"], "“Cities” is not due"),
        (["> Power cards for Ben: fire 1 2"], "needs 12 cards, not 2"),
        (["> Power cards for Ben: fire 3 3 3 3 3 3 3, unknown x5"], "No “fire 3” is left"),
    ]:
        with pytest.raises(kl.ReplayError, match=cause) as caught:
            kl.Replay.from_text("\n".join(lines[:deal] + wrong + lines[deal + 1 :]))
        assert caught.value.line == deal + 1


def test_taking_nothing_may_be_left_out():
    text = finished(3).replay().to_text()
    lines = text.rstrip().split("\n")
    shorter = [line for line in lines[:-1] if not line.endswith("take nothing")]
    assert len(shorter) < len(lines) - 3
    assert kl.Replay.from_text("\n".join([*shorter, lines[-1]])).to_text() == text


@pytest.mark.parametrize(
    "names",
    [
        ["Dr. No: II", 'Ben, "the Bold"', "# hash", "> gt", "(", "== x"],
        ["game", "Position", "seat Ana", "hand", "| bar", "title: x"],
        ["ゴジラ", "Даша", "محمد", "🦖", "O’Neil", "“Q”"],
        ["1", "0", "Ana!", "?", '"', "<b>&amp;"],
    ],
)
@pytest.mark.parametrize("from_position", [False, True])
def test_any_name_round_trips(names, from_position):
    monsters = ["A He Fu", "Ga Re Yu", "Za To Mi", "Ryu Ri No", "Go De Ro", "Ki Su Be"]
    seats = [{"monster": monster, "hand": "unknown x2"} for monster in monsters]
    position = {"round": 3, "cities": "Rome", "angriest": names[1], "seats": seats}
    game = finished(names, position=position if from_position else None)
    loaded = kl.Replay.from_text(game.replay().to_text().encode())
    assert loaded.game_at(len(loaded)).state == game.state


@pytest.mark.parametrize(
    "note", ["# hash\n\n    indented", "Ana: pass\n(\n)\n> x\n== y\n| z", "“<b>” & 🦖\t!"]
)
def test_any_note_round_trips(note):
    replay = finished(2).replay()
    for move in 0, 1, len(replay):
        replay.annotate(move, note)
    replay.annotate(2, note, mark="??", chapter="== (Round: #1)")
    replay.add_variation(1, [replay.game_at(0).legal_moves()[0]], note)
    loaded = kl.Replay.from_text(replay.to_text())
    assert loaded.to_text() == replay.to_text()
    assert loaded.line[1].note == loaded.line[1].variations[0][0].note == note


def test_mangled_logs_load_and_round_trip_or_raise_a_replay_error():
    sources = [TYPED, finished(3, face_down=True).replay().to_text()[:4000]]
    junk = [*'\n\n:,#>=()|"!? 0137\0é', "unknown", "Ana", "position:", "seat ", "9" * 5000, ""]
    loaded = 0
    for seed in range(3000):
        rng = Random(seed)
        text = rng.choice(sources)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(junk) + text[at + rng.choice([0, 0, 1, 5, 40]) :]
        try:
            replay = kl.Replay.from_text(text)
        except kl.ReplayError:
            continue
        loaded += 1
        assert kl.Replay.from_text(replay.to_text()).to_text() == replay.to_text()
    assert loaded > 50


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (TYPED.encode() + b"#" * 5_000_000, "limit of 5 MB"),
        (TYPED.encode() + b"Ana: pass\n" * 50_000, "limit of 50,000 moves"),
        (TYPED.encode() + b"(\nBen: pass\n" * 21, "limit of 20"),
        (TYPED.replace("timid", "timidé").encode("cp1252"), "Line 28 is not UTF-8"),
        (b"", "needs a “format:” line"),
    ],
    ids=["size", "moves", "depth", "encoding", "empty"],
)
def test_what_is_past_a_limit_is_refused_by_name(content, cause):
    with pytest.raises(kl.ReplayError, match=cause):
        kl.Replay.from_text(content)


def test_variations_may_nest_20_deep():
    text = TYPED + "(\nBen: pass\n" * 20 + ")\n" * 20
    assert kl.Replay.from_text(text).to_text().count("(") == TYPED.count("(") + 20
