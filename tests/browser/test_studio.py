"""Annotating, branching, recording and sharing, by clicks in real JupyterLab."""

import shutil

import pytest
from playwright.sync_api import expect

import kaijulab as kl
from kaijulab.bundled import REPLAYS
from tests.browser.keys import press
from tests.browser.lab import Notebook
from tests.browser.test_access import serious_findings
from tests.replay.test_mending import SPOILABLE

pytestmark = pytest.mark.browser
SAO_PAULO = REPLAYS / "rarrr" / "sao-paulo.kaiju"


def button(root, name):
    return root.get_by_role("button", name=name, exact=True)


def downloaded(page, name, folder):
    with page.expect_download() as waiting:
        button(page.locator(".kl"), name).click()
    waiting.value.save_as(folder / waiting.value.suggested_filename)
    return folder / waiting.value.suggested_filename


def test_a_replay_is_annotated_branched_saved_and_shared(lab, tmp_path):
    path = shutil.copy(SAO_PAULO, tmp_path / "mine.kaiju")
    cells = f"import kaijulab as kl\nreplay = kl.load_replay({str(path)!r})\nreplay"
    with lab.open(lab.write(cells, "replay.annotate(0, 'From *Python*')")) as notebook:
        page = notebook.page
        viewer = page.locator(".kl-replay")
        expect(viewer.locator(".kl-comment em")).to_have_text("Python")

        viewer.get_by_role("slider").fill("3")
        button(viewer, "Annotate").click()
        viewer.locator("textarea").press_sequentially("Too\n**cheap** <b>")
        viewer.get_by_label("Doubtful").check()
        viewer.get_by_label("Chapter", exact=True).fill("The opening bid")
        viewer.get_by_label("Question", exact=True).fill("Stop here, or add more?")
        viewer.get_by_role("checkbox", name="boost 1").check()
        viewer.locator("[data-piece='dial 0']").click()
        notebook.screenshot("studio-editor", viewer)
        button(viewer, "Done").click()
        expect(viewer.locator(".kl-comment")).to_have_text("Too cheap <b>")
        expect(viewer.locator("[data-lit]")).to_have_attribute("data-piece", "dial 0")
        expect(viewer.get_by_text("Unsaved changes")).to_be_visible()

        viewer.get_by_role("slider").fill("1")
        button(viewer, "Try a line").click()
        desk = page.locator(".kl-desk")
        notebook.click(desk, desk.get_by_role("button", name="Fire 2"))
        notebook.click(desk, button(desk, "Bid 2"))
        notebook.click(desk, desk.locator(".kl-chips").get_by_text("pass"))
        notebook.screenshot("studio-branch", desk)
        button(desk, "Keep 3 moves").click()
        expect(viewer).to_have_attribute("data-step", "4")
        expect(viewer).to_have_attribute("data-variation", "")
        expect(viewer.locator(".scatterlayer .trace")).to_have_count(18)
        notebook.screenshot("studio-variation", viewer)
        button(viewer, "Promote").click()
        expect(viewer.locator("output")).to_have_text("4 / 4")
        button(viewer, "Undo").click()
        expect(viewer.locator("output")).to_have_text("4 / 17")
        button(viewer, "set electric 1 2 3").click()
        button(viewer, "Delete").click()
        expect(button(viewer, "set electric 1 2 3")).to_have_count(0)

        viewer.get_by_text("Timelines").click()
        viewer.get_by_role("checkbox", name="Points").uncheck()
        viewer.get_by_role("checkbox", name="Rin").uncheck()
        expect(viewer.locator(".scatterlayer .trace")).to_have_count(4)
        viewer.get_by_label("Whose view").select_option("As Rin")
        expect(viewer.locator(".r-mat.seat-0").get_by_label("Toxic 3")).to_have_count(0)
        notebook.screenshot("studio-seat", viewer)

        copy = downloaded(page, "Download", tmp_path / "downloads")
        button(viewer, "Save").click()
        expect(viewer.get_by_text("Unsaved changes")).to_have_count(0)
        button(viewer, "Share").click()
        viewer.get_by_label("Whose view the page has").select_option("See everything")
        expect(viewer.get_by_label("With notes")).to_be_checked()
        notebook.screenshot("studio-share", viewer)
        shared = downloaded(page, "Download the page", tmp_path)

    saved = kl.load_replay(path)
    assert copy.read_text("utf-8") == saved.to_text()
    node = saved.line[3]
    assert (node.note, node.mark, node.chapter) == ("Too\n**cheap** <b>", "?!", "The opening bid")
    assert node.highlights == ("dial 0",)
    assert set(map(str, node.question.answers)) == {"bid", "boost 1"}
    (variation,) = saved.line[2].variations
    assert [str(each.move) for each in variation] == ["set fire 2", "bid", "pass"]
    check_on_a_phone(lab.browser, shared)


def test_a_variation_that_a_correction_spoils_is_mended_by_keyboard(lab):
    cells = f"import kaijulab as kl\nreplay = kl.Replay.from_text({SPOILABLE!r})\nreplay"
    with lab.open(lab.write(cells, "replay.correct(0, 'set electric 2 3')")) as notebook:
        page = notebook.page
        viewer = page.locator(".kl-replay")
        expect(viewer.get_by_role("alert")).to_contain_text(
            "A variation of move 3 cannot be played"
        )
        notebook.screenshot("studio-spoilt", viewer)
        viewer.focus()
        press(page, button(viewer, "Mend…"))
        expect(viewer.locator(".kl-why")).to_contain_text("Line 3, “Ben: bid”")
        expect(viewer).to_have_attribute("data-step", "2")
        notebook.screenshot("studio-mend", viewer)
        page.keyboard.press("Control+Home")
        page.keyboard.press("End")
        for key in "ArrowLeft", "ArrowLeft", "Backspace", "3":
            page.keyboard.press(key)
        press(page, button(viewer, "Mend"))
        expect(viewer.locator(".kl-stranded")).to_have_count(0)
        press(page, viewer.get_by_label("Jump to"), "End")
        expect(viewer.locator(".kl-comment")).to_have_text("Cheaper.")
        press(page, button(viewer, "Annotate"))
        expect(viewer.locator("textarea")).to_be_focused()
        press(page, viewer.locator("[data-piece='dial 1']"))
        press(page, button(viewer, "Done"))
        expect(viewer.locator("textarea")).to_have_count(0)
        expect(viewer.locator("[data-lit]")).to_have_attribute("data-piece", "dial 1")
        expect(viewer).to_be_focused()


def check_on_a_phone(browser, file):
    with browser.new_context(viewport={"width": 400, "height": 800}, offline=True) as context:
        shared = Notebook(context.new_page())
        page = shared.page
        page.goto(file.as_uri())
        viewer = page.locator(".kl-replay")
        expect(viewer.locator(".scatterlayer .trace")).to_have_count(9)
        for _ in range(4):
            viewer.get_by_label("Next move").click()
        expect(viewer).to_have_attribute("data-step", "2")
        question = viewer.locator(".kl-question")
        question.get_by_text("Or choose from a list").click()
        button(question, "boost 2").click()
        expect(question).to_contain_text("Try again")
        button(viewer, "Boost 1").click()
        expect(question).to_contain_text("Right, though")
        shared.screenshot("shared-phone", page.locator("main"))
        button(question, "Go on").click()
        expect(viewer.locator(".kl-comment")).to_have_text("Too cheap <b>")
        viewer.get_by_label("Jump to").select_option("1 · Battle for Sao Paulo")
        expect(viewer).to_have_attribute("data-step", "1")
        assert page.evaluate("document.documentElement.scrollWidth") <= 400
        assert (shared.errors, shared.outside) == ([], [])
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        expect(page.get_by_text("Michael set toxic 1 1 2 2 3")).to_be_visible()
        expect(page.get_by_text("Too cheap <b>")).to_be_visible()


@pytest.mark.slow
def test_the_studios_forms_have_no_serious_accessibility_finding(lab):
    load = f"kl.load_replay({str(REPLAYS / 'rarrr' / 'what-a-city-costs.kaiju')!r})"
    cells = "import kaijulab as kl\nkl.record()", "kl.gallery()", load, load, load
    with lab.open(lab.write(*cells), height=4000) as notebook:
        page = notebook.page
        page.get_by_label("Where the record begins").select_option("position")
        expect(page.locator(".kl-replay:visible")).to_have_count(3, timeout=90_000)
        asking, editing, recording = page.locator(".kl:has(> .kl-replay:visible)").all()
        asking.get_by_label("Jump to").select_option("55")
        button(asking, "Boost 2").click()
        editing.get_by_role("slider").fill("55")
        button(editing, "Annotate").click()
        expect(editing.locator(".kl-answers")).to_be_visible()
        notebook.screenshot("studio-question", asking)
        button(recording, "Edit moves").click()
        expect(page.locator(".kl-entries")).to_be_visible()
        expect(page.locator(".kl-offers")).to_be_visible()
        assert serious_findings(notebook, len(cells)) == []
