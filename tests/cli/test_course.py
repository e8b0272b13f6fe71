"""The working copy of the course, and finding a lesson in it."""

import pytest

import kaijulab as kl
from kaijulab import bundled
from kaijulab.cli.course import copy_course
from kaijulab.cli.serve import find_notebook


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Sets the notebooks that the installed kaijulab has."""
    monkeypatch.setattr(bundled, "NOTEBOOKS", tmp_path / "shipped")
    bundled.NOTEBOOKS.mkdir()

    def ship(**notebooks):
        for name, text in notebooks.items():
            (bundled.NOTEBOOKS / f"{name}.ipynb").write_text(text)

    return ship


def test_an_update_reaches_every_file_but_those_that_were_edited(ship, tmp_path, capsys):
    course = tmp_path / "course"
    ship(plain="1", edited="1", mine="1", deleted="1")
    copy_course(course)
    assert (course / "replays" / "rarrr" / "sao-paulo.kaiju").exists()
    for name in "edited", "mine":
        (course / f"{name}.ipynb").write_text("my work")
    (course / "deleted.ipynb").unlink()
    ship(plain="2", edited="2", new="2")
    for _ in range(2):
        capsys.readouterr()
        copy_course(course)
        assert {path.stem: path.read_text() for path in course.glob("*.ipynb")} == {
            "plain": "2",
            "edited": "my work",
            "mine": "my work",
            "deleted": "1",
            "new": "2",
        }
        said = capsys.readouterr().out
        assert "edited.ipynb" in said
        assert "mine.ipynb" not in said


def test_a_file_that_was_there_first_is_kept(ship, tmp_path):
    ship(start="theirs")
    (tmp_path / "start.ipynb").write_text("mine")
    copy_course(tmp_path)
    assert (tmp_path / "start.ipynb").read_text() == "mine"


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(kl.KaijulabError, match=r"cannot be copied to .*file"):
        copy_course(tmp_path / "file")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("start", "start.ipynb"),
        ("Three Dice", "probability/1-three-dice.ipynb"),
        ("rarrr/sets", "rarrr/3-sets.ipynb"),
        ("rarrr", "rarrr/1-first-game.ipynb"),
        ("notebooks\\rarrr\\4-battle.ipynb", "rarrr/4-battle.ipynb"),
    ],
)
def test_a_lesson_is_found_by_any_of_its_names(typed, found):
    assert find_notebook(bundled.NOTEBOOKS, typed) == found


@pytest.mark.parametrize("typed", ["first-game", "nothing"])
def test_a_name_that_is_unknown_or_shared_lists_the_choices(typed):
    with pytest.raises(kl.KaijulabError, match="rarrr/first-game"):
        find_notebook(bundled.NOTEBOOKS, typed)
