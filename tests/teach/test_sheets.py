"""Learners' CSV files, and the teacher's view of them."""

import csv
import io

import pytest

import kaijulab as kl
from kaijulab import teach
from tests.display.page import Page
from tests.teach.test_tools import THIRD, pages


def handed_in(nickname, *answers):
    lesson, page = pages(THIRD)
    for answer in answers:
        page.send("answer", {"answer": answer})
    return Page(lesson.recap()).send("download", {"nickname": nickname}).sent[0]["text"]


@pytest.mark.parametrize("nickname", ["=1+1", "@Ana", "+44", "007", "'Ana", 'Zoë, "Z"', "小明"])
def test_a_nickname_stays_text_in_a_spreadsheet_and_comes_back_whole(nickname, tmp_path):
    text = handed_in(nickname, "1/3")
    _, row = csv.reader(io.StringIO(text))
    assert row[0][0].isalpha() or row[0][0] == "'"
    assert row[6] == "'1/3"
    (tmp_path / "one.csv").write_text(text, "utf-8")
    answers = teach.collect(tmp_path)
    assert answers.iloc[0].tolist()[:7] == [
        nickname,
        "test/lesson",
        "third",
        "question",
        1,
        "right",
        "1/3",
    ]


def test_a_download_needs_a_nickname():
    lesson, page = pages(THIRD)
    page.send("answer", {"answer": "1/3"})
    assert "Type a nickname" in Page(lesson.recap()).send("download", {"nickname": " "}).text()


def test_a_file_that_a_spreadsheet_saved_again_reads_the_same(tmp_path):
    text = handed_in("Ana", "1/6", "1/3")
    header, *rows = text.lstrip("\ufeff").replace(",", ";").splitlines()
    (tmp_path / "clean.csv").write_text(text, "utf-8")
    (tmp_path / "again.CSV").write_text(
        "\n".join(["Class 4;;", header.title(), ";;;", *rows]), "utf-8"
    )
    assert teach.collect(tmp_path / "again.CSV").equals(teach.collect(tmp_path / "clean.csv"))
    assert len(teach.collect(tmp_path)) == 2


def test_a_faulty_file_is_named_with_its_line(tmp_path):
    (tmp_path / "ana.csv").write_text(
        handed_in("Ana", "1/6", "1/3").replace("right", "yes"), "utf-8"
    )
    with pytest.raises(kl.KaijulabError, match=r"ana\.csv: Line 3: .*result"):
        teach.collect(tmp_path)


def test_the_gradebook_shows_tries_the_commonest_mistake_and_refused_files():
    page = Page(teach.Gradebook())
    files = {
        "a.csv": handed_in("<i>Ana</i>", "1/6", "1/3"),
        "notes.csv": "just,some\nother,file",
        "b.csv": handed_in("Ben", "1/2", "1/6"),
    }
    for name, text in files.items():
        page.send("upload", name, buffers=[text.encode()])
    shown = page.text()
    assert "notes.csv was not added. It is not a file of answers" in shown
    assert "<i>Ana</i>✓ 2 tries Ben✗ 2 tries Commonest mistake1/6 ×2" in shown
    assert len(page.widget.answers()) == 4
