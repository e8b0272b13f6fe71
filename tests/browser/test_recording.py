"""Recording a real table from a position that is entered on the board, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import kaijulab as kl
from tests.browser.keys import press
from tests.browser.test_studio import button, downloaded

pytestmark = pytest.mark.browser


class Board:
    """A person who clicks a place on the board, and then the cards that go there."""

    def __init__(self, notebook):
        self.notebook, self.root = notebook, notebook.page.locator(".kl-preparing")

    def click(self, selector):
        piece = self.root.locator("[data-panel=preview]").locator(selector).first
        # Another piece may lie over it, as a kaiju does over its hex.
        piece.click(force=True)
        place = piece.locator("xpath=ancestor-or-self::*[@data-place][1]")
        expect(place).to_have_attribute("data-open", "")
        return self

    def choose(self, slot, *cards):
        for card in cards:
            group = self.root.get_by_role("group", name=slot, exact=True)
            self.notebook.click(self.root, button(group, card))
        return self


def test_last_nights_battle_is_recorded_with_cards_from_no_pack(lab, tmp_path):
    with lab.open(lab.write("import kaijulab as kl\nkl.record()")) as notebook:
        page = notebook.page
        form = page.locator(".kl-preparing")
        form.get_by_label("Number of players").select_option("3")
        form.get_by_label("Where the record begins").select_option("position")

        def define(kind, *rows):
            """Type each row's cells, with Tab between them."""
            button(form, "Missing card…").click()
            form.get_by_label("Define missing").select_option(kind)
            expect(form.locator(".kl-grid")).to_have_attribute("data-key", kind)
            for number, row in enumerate(rows, 1):
                form.locator(".kl-grid tr").nth(number).locator("input").first.focus()
                for cell in row.split(","):
                    page.keyboard.type(cell)
                    page.keyboard.press("Tab")
            notebook.screenshot(f"record-{kind}", form)
            button(form, "Add to the pack").click()
            expect(form.locator(".kl-grid")).to_have_count(0)

        define("monsters", "Vo,,2,0,0,2", "Qui,,0,3,1", "Xe,,1,1,1,1")
        define("katakana", "Lu,,1", "Pa,,,2", "Wo,,,,2", "Ne,,,,,3", "Fi,,2", "Ce,,,1")
        define("cities", "Reykjavík,6,europe,fire")
        board = Board(notebook)
        for seat, name in enumerate(["Ana", "Björn", "Cy"], 1):
            form.get_by_label(f"Name of player {seat}").fill(name)
        board.click("[data-panel=cities]").choose("Face up", "Reykjavík", "Lima")
        button(form, "Start recording").click()
        expect(form.get_by_role("alert")).to_contain_text(
            "First choose the monster and katakana of Ana."
        )
        notebook.click(form, button(form, "Dismiss"))
        for seat, monster in enumerate(["Vo Lu Pa", "Qui Wo Ne", "Xe Fi Ce"]):
            base, *katakana = monster.split()
            board.click(f".r-mat.seat-{seat} .r-portrait").choose("Monster", base)
            notebook.screenshot("record-monster", form)
            board.choose("Katakana", *katakana)
        hand = "electric 2", "electric 3", "electric 3", "toxic 1", "fire 2"
        board.click("[data-piece='hand 0']").choose("Hand", "Clear", *hand)
        expect(form.locator(".r-mat.seat-0").get_by_label("Toxic 1")).to_be_visible()
        notebook.screenshot("record-position", form)
        button(form, "Start recording").click()

        desk = page.locator(".kl-desk")
        notebook.click(desk, "[data-move='contest Reykjavík']")
        notebook.click(desk, desk.get_by_role("button", name="Electric 2"))
        notebook.click(desk, button(desk, "Bid 2"))
        for chip in "set …", "fire …", "2", "3":
            notebook.click(desk, button(desk.locator(".kl-chips"), chip))
        notebook.screenshot("record-chips", desk)
        notebook.click(desk, button(desk, "Enter"))
        desk.get_by_label("Björn's move").fill("bid; pass; set fire 3")
        page.keyboard.press("Enter")
        expect(desk.locator(".kl-notice")).to_be_visible()
        desk.get_by_label("Björn's move").fill("bid; pass")
        page.keyboard.press("Enter")
        expect(desk.get_by_label("Ana's move")).to_be_focused()
        page.keyboard.type("pass; take back electric 2\n")

        button(desk, "Ana: set electric 2").click()
        desk.get_by_label("Correct this entry").fill("set electric 3 3")
        button(desk, "Replace").click()
        # Ana's 12 now beats Björn's 10, so he cannot have called his bid.
        expect(desk.locator(".is-illegal")).to_have_text("✕ Björn: bid")
        notebook.screenshot("record-illegal", desk)
        button(desk, "Björn: set fire 2 3").click()
        desk.get_by_label("Correct this entry").fill("set fire 2 3 3")
        page.keyboard.press("Enter")
        expect(desk.locator(".is-illegal")).to_have_text("✕ Ana: take back electric 2")
        button(desk, "Correct it").click()
        desk.get_by_label("Correct this entry").fill("take back electric 3")
        page.keyboard.press("Enter")
        expect(desk.locator(".is-illegal")).to_have_count(0)
        notebook.click(desk, button(desk, "Take nothing"))
        button(desk, "Watch it").click()
        expect(page.locator(".kl-replay")).to_have_attribute("data-step", "9")
        notebook.screenshot("record-watch", page.locator(".kl-replay"))
        replay = kl.load_replay(downloaded(page, "Download", tmp_path))

        notebook.run_cell(0)
        button(page.locator(".kl"), "Restore it").click()
        expect(button(desk, "Ana: take back electric 3")).to_be_visible()

    assert replay.game_at(9).scores == (0, 6, 0)
    values = replay.to_frame().groupby(["measure", "seat"]).value
    assert values.max()["power bid"].tolist() == [12, 24, 0]
    assert values.count()["power in hand"].tolist() == [10, 0, 0]


def kaijus_from_space(board):
    chosen = ("Voltail", "base B", "Wrecker", "Storm"), ("Craggle", "base A", "Moods", "Hunter")
    for seat, (kaiju, dial, *stacks) in enumerate(chosen):
        board.click(f".k-teammate.seat-{seat} b").choose("Kaiju", kaiju)
        board.click(f".k-mat.seat-{seat} .k-skill").choose("Stacks", *stacks)
        board.click(f"[data-piece='dial {seat}']").choose("Position", "3").choose("Dial", dial)
    board.click("[data-piece=city]").choose("Position", "7")
    return "city: 7", "kaiju: Craggle\n  dial: base A\n  stacks: Moods, Hunter\n  at: 3"


def arrr(board):
    board.click("[data-piece=seas]").choose("Oldest first", "Navy Fort", "Giant Crab")
    board.click(".seat-1 .a-backs").choose("Hand", "unknown crew", "unknown crew", "Riggers")
    board.click("[data-piece='chest 0']").choose("Pieces of Eight", "9")
    board.click(".seat-0 .a-slot").choose("Crew", "Boarders", "Cannon")
    board.notebook.click(board.root, button(board.root, "Depleted"))
    board.choose("Depleted", "Cannon")
    own = "crew: Boarders, Cannon\n  depleted: Cannon\n  pieces: 9"
    return "seas: Navy Fort, Giant Crab", "hand: unknown crew x2, Riggers", own


def tokyo_clash(board):
    board.click(".seat-1 .tc-who").choose("Kaiju", "Mothra")
    board.click(".seat-0 .tc-who").choose("Kaiju", "Godzilla")
    board.click("[data-piece='piles 0'] .tc-count").choose("Hand", "Tail Slide")
    board.click("[data-piece=F7]").choose("Building", "bunker")
    board.click("[data-piece=G8]").choose("Kaiju", "Player 2")
    board.click("[data-piece='event 2']").choose("Event 2", "air strikes")
    return (
        "second_event = air strikes",
        "bunker F7",
        "kaiju: Mothra\n  space: G8",
        "hand: unknown x4, Tail Slide",
    )


def roar_of_war(board):
    board.click(".w-mat.seat-0 header b").choose("Race", "Orcs")
    board.click(".w-mat.seat-1 header b").choose("Race", "Elves")
    board.click("[data-piece=clock]").choose("Cards in each hand", "4")
    board.click("[data-piece='tokens 1']").choose("Damage tokens", "2")
    board.click(".seat-0 .w-pile:nth-child(2)").choose("Bottom up", "Clear", "Orc King", "Impaler")
    return "piles: unknown, unknown; Orc King, Impaler; unknown", "hand: unknown x4\n  tokens: 2"


@pytest.mark.slow
@pytest.mark.parametrize("enter", [kaijus_from_space, arrr, tokyo_clash, roar_of_war])
def test_a_position_is_entered_on_the_board(lab, tmp_path, enter):
    game = enter.__name__
    with lab.open(lab.write(f"import kaijulab as kl\nkl.record({game!r})")) as notebook:
        board = Board(notebook)
        board.root.get_by_label("Where the record begins").select_option("position")
        lines = enter(board)
        notebook.screenshot(f"place-{game}", board.root)
        button(board.root, "Start recording").click()
        notebook.screenshot(f"record-{game}", notebook.page.locator(".kl-desk"))
        text = kl.load_replay(downloaded(notebook.page, "Download", tmp_path)).to_text()
    assert [line for line in lines if line not in text] == []


@pytest.mark.slow
def test_a_position_is_entered_by_keyboard(lab, tmp_path):
    with lab.open(lab.write("import kaijulab as kl\nkl.record('arrr')")) as notebook:
        page, form = notebook.page, notebook.page.locator(".kl-preparing")
        form.get_by_label("Number of players").focus()
        press(page, form.get_by_label("Where the record begins"), "End")
        for name in "Player 2", "Crew", "Boarders":
            expect(button(form, name)).to_be_visible()
            serial = form.get_attribute("data-serial")
            press(page, button(form, name))
            expect(form).not_to_have_attribute("data-serial", serial)
        press(page, button(form, "Start recording"))
        text = kl.load_replay(downloaded(page, "Download", tmp_path)).to_text()
    assert "crew: Boarders" in text
