"""Seeds, the class's files, the handouts and the offline page, in a real browser."""

import pytest
from playwright.sync_api import expect

from kaijulab import teach
from kaijulab.teach.lessons import lessons_of
from tests.browser.demos import estimate_and_interval, press, run_demo
from tests.browser.lab import Notebook

pytestmark = pytest.mark.browser

LESSONS = pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[] if name.endswith("favourite") else [pytest.mark.slow])
        for name in lessons_of("probability")
    ],
)
OPEN = 'from kaijulab import teach\nlesson = teach.open_lesson("three-dice")\n'


def test_a_typed_seed_repeats_a_run(lab):
    with lab.open(lab.write(OPEN + 'lesson["one-test"]')) as notebook:
        root = notebook.page.locator(".kl-activity")
        root.get_by_role("button", name="Lock it in").click()
        runs = []
        for seed in "7", "8", "7":
            root.get_by_label("Seed").fill(seed)
            press(root, "× 10,000", 10_000)
            runs.append(root.locator("[data-part=running]").inner_html())
        assert runs[0] == runs[2] != runs[1]
        value, low, high = estimate_and_interval(root)
        assert high - low == pytest.approx(3.92 * (value * (100 - value) / 10_000) ** 0.5, abs=0.21)


def test_a_teacher_gathers_the_classs_data_and_takes_the_handouts(lab):
    form = "Timestamp,Your name,Your guess,How many successes?\n" + "".join(
        f"2027/01/04 9:0{at % 10},Student {at},{40 + 2 * at},{at % 3}\n" for at in range(28)
    )
    with lab.open(lab.write(OPEN + 'lesson["class-dice"]', "lesson.handouts()")) as notebook:
        page = notebook.page
        root = page.locator(".kl-activity")
        root.get_by_text("Paste or upload").click()
        root.get_by_role("textbox").fill("1 0 3\n7")
        notebook.click(root, root.get_by_role("button", name="Add", exact=True))
        expect(root.get_by_role("textbox")).to_be_empty()
        expect(root).to_contain_text("Row 2: “7” cannot happen.")
        file = {"name": "form.csv", "mimeType": "text/csv", "buffer": form.encode()}
        root.locator("input[type=file]").set_input_files(file)
        expect(root.locator(".kl-findings")).to_contain_text("20 of 31")
        notebook.click(root, "[data-action=reveal]")
        root.get_by_text("form.csv").click()
        notebook.screenshot("probability-class-data", root)
        root.get_by_label("How many successes?").select_option("unused")
        expect(root.locator(".kl-findings")).to_contain_text("2 of 3")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download the page for phones").click()
        assert download.value.suggested_filename == "three-dice.html"
        page.get_by_role("button", name="Print the answer key").click()
        expect(page.frame_locator("iframe.kl-print").locator("h2")).to_have_count(3)


@LESSONS
def test_an_exported_lesson_works_offline_on_a_phone(lab, name, tmp_path):
    lesson, file = teach.open_lesson(name), tmp_path / "lesson.html"
    file.write_text(lesson.to_html(), "utf-8")
    phone = lab.browser.new_context(viewport={"width": 380, "height": 740}, offline=True)
    opened = Notebook(phone.new_page())
    page = opened.page
    page.goto(file.as_uri())
    for root, activity in zip(
        page.locator("section").all(), lesson.activities.values(), strict=True
    ):
        if activity.kind == "demo":
            run_demo(root, activity, lambda moment: None)
            expect(root).to_contain_text("draws each outcome from the exact distribution")
        else:
            root.locator("summary").first.click()
            expect(root.locator(".kl-feedback, .kl-plot svg").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 380
    expect(page.locator("main")).not_to_contain_text("Teacher's notes")
    opened.screenshot(f"{name.replace('/', '-')}-phone", page.locator("main"))
    assert (opened.errors, opened.outside) == ([], [])
    phone.close()


@LESSONS
def test_each_variant_of_a_worksheet_prints_on_one_page(lab, name):
    page = lab.browser.new_page()
    page.set_content(teach.open_lesson(name).worksheet(variants=5))
    for paper in "A4", "Letter":
        assert page.pdf(format=paper).count(b"/Type /Page\n") == 5
    page.close()
