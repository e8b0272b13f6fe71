"""A class's own dice: the tally, and sheets as people really save them."""

import csv
import io
from datetime import datetime

import openpyxl
import pytest

from kaijulab import odds, teach
from tests.display.page import Page
from tests.teach.test_sheets import handed_in

THREE_DICE = teach.Experiment(
    id="dice",
    title="Dice",
    how="Roll.",
    exact=odds.successes(3),
    event=lambda hits: hits >= 1,
    event_name="a pass",
)
CLEAN = "Name,Guess,Result\nZoë,70%,1\nBen,0.5,0\nCy,1/4,3\n"
ROWS = [("Zoë", 0.7, 1), ("Ben", 0.5, 0), ("Cy", 0.25, 3)]


@pytest.fixture
def page():
    return Page(teach.Lesson("test", [THREE_DICE])["dice"])


def upload(page, content, name="class.csv"):
    return page.send(
        "upload", name, buffers=[content.encode() if isinstance(content, str) else content]
    )


def counted(page):
    frame = page.widget.data()
    results = frame.dropna(subset="result")
    return results.result.repeat(results["count"]).tolist(), frame.guess.dropna().tolist()


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.create_sheet("Empty")
    book.active["E2"].number_format = "0%"
    book.save(file)
    return file.getvalue()


FORMS = workbook(
    ("ID", "Start time", "Email", "Name", "Your guess", "How many successes?", "Total points"),
    *[(at, datetime(2027, 1, 4, 9), "anonymous", *row, 0) for at, row in enumerate(ROWS, 1)],
)
SAVED = {
    "clean.csv": CLEAN.encode(),
    "excel-utf8.csv": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "excel-german.csv": b"Name;Guess;Result\r\nZo\xeb;70 %;1,00\r\nBen;0,5;0\r\nCy;0,25;3\r\n;;",
    "unicode-text.txt": CLEAN.replace(",", "\t").encode("utf-16"),
    "forms.xlsx": FORMS,
    "google.csv": '"Timestamp","Your name","What is the chance? (%)","What did you roll?"\n'
    '"2027/01/04 9:01:02 AM","Zoë","70","1"\n"2027/01/04 9:01:09 AM","Ben","50"," 0"\n'
    '"2027/01/04 9:02:00 AM","Cy","1 in 4","3.0"'.encode(),
    "no-heading.csv": "Zoë, 70%, 1\nBen, 50%, 0\nCy, 25%, 3".encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(page, name):
    upload(page, SAVED[name], name)
    assert counted(page) == ([1, 0, 3], [0.7, 0.5, 0.25])
    assert page.widget.data().name[0] == "Zoë"
    assert "Not counted" not in page.text()
    assert "not added" not in page.text()


@pytest.mark.parametrize(
    ("text", "role", "expected"),
    [
        ("1 0 2\n3", "result", ([1, 0, 2, 3], [])),
        ("1,0,2,3", "result", ([1, 0, 2, 3], [])),
        ("1, 0; 2\t3", "result", ([1, 0, 2, 3], [])),
        ("Successes\tCount\n0\t2\n1\t0\n2\t1", "result", ([0, 0, 2], [])),
        ("Pair,Roll 1,Roll 2\n1,0,3\n2,1,", "result", ([0, 3, 1], [])),
        ("0,33\n70\n1/2", "guess", ([], [0.33, 0.7, 0.5])),
        ("60, 70%, 0.8", "guess", ([], [0.6, 0.7, 0.8])),
    ],
)
def test_pasted_numbers_are_read_as_they_were_meant(page, text, role, expected):
    assert counted(page.send("paste", {"text": text, "role": role})) == expected


def test_every_unusable_row_is_reported_by_its_number_and_the_rest_count(page):
    upload(page, "Class 7B,,\nName,Guess,Result\nAna,60,2\n\nBen,120,4\nCy,,\nDi,50,<b>two</b>\n")
    assert counted(page) == ([2], [0.6, 0.5])
    assert (
        "Row 1: it has no result or guess. Row 5: A probability is from 0 to 1, and “120” is not. "
        "Row 5: “4” cannot happen. Row 6: it has no result or guess. Row 7: “<b>two</b>” is not a"
    ) in page.text()


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.csv", b"only words", "It has no numbers"),
        ("old.xlsx", b"\xd0\xcf\x11\xe0", "cannot be read as an Excel workbook"),
        ("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "It is not a table"),
        ("huge.csv", b"1\n" * 2_500_001, "larger than the limit"),
        ("long.csv", b"1\n" * 50_001, "The limit is 50,000 rows"),
    ],
    ids=lambda each: each[:12] if isinstance(each, str) else "",
)
def test_a_file_that_cannot_be_used_says_why_and_loses_nothing(page, name, content, cause):
    upload(page.send("tally", "2"), content, name)
    assert f"{name} was not added." in page.text()
    assert cause in page.text()
    assert counted(page) == ([2], [])


def test_a_file_of_answers_is_sent_to_the_gradebook(page):
    assert "belong in the gradebook" in upload(page, handed_in("Ana", "1/3")).text()


def test_many_files_add_up_but_a_sheet_fetched_again_counts_once(page):
    for name, text in [("a.csv", "1\n2"), ("b.csv", "1\n2"), ("a.csv", "1\n2\n3"), ("b.csv", "0")]:
        upload(page, text, name)
    assert sorted(counted(page)[0]) == [0, 1, 1, 2, 2, 3]
    assert sorted(counted(page.send("remove", "0"))[0]) == [0, 1, 2, 3]


def test_the_teacher_can_say_what_each_column_holds(page):
    upload(page, "Wer,Tipp,Wurf\nAna,70,1\nBen,55,2")
    assert counted(page) == ([1, 2], [])
    page.send("roles", {"sheet": "0", "0": "name", "1": "guess", "2": "result"})
    assert counted(page) == ([1, 2], [0.7, 0.55])


def test_a_tally_can_be_undone_and_is_compared_only_when_asked(page):
    for outcome in "0" * 9 + "1" * 13 + "2" * 8 + "3":
        page.send("tally", outcome)
    assert "70% 21 of 30 95% interval 52.1% to 83.3%" in page.click("undo").text()
    assert "70.4%" not in page.text()
    assert "70.4%, is inside it. This fits." in page.click("reveal").text()


def test_a_tally_and_its_sheets_outlive_the_kernel(page):
    upload(page.send("tally", "2"), CLEAN)
    again = Page(teach.Lesson("test", [THREE_DICE])["dice"]).send("tally", "0")
    assert "1 click and 1 sheet" in again.text("offer")
    assert counted(again.send("resume", "yes")) == ([2, 0, 1, 0, 3], [0.7, 0.5, 0.25])


def test_a_download_keeps_names_as_text_and_can_be_added_again(page):
    upload(page.send("tally", "2"), CLEAN.replace("Ben", "=1+1"))
    text = page.click("download").sent[-2]["text"]
    assert [row[0] for row in csv.reader(io.StringIO(text))].count("'=1+1") == 2
    other = upload(Page(teach.Lesson("other", [THREE_DICE])["dice"]), text)
    assert other.widget.data().equals(page.widget.data())
