import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

import kaijulab as kl
from kaijulab.display.jobs import Job
from kaijulab.display.table import review_table
from tests.bots.test_review import thrown_away
from tests.bots.test_search import last_city
from tests.display.page import Page
from tests.games.rarrr.positions import battle

HANDS = "electric 1 2 3, toxic 1 2 2 3", "radioactive 1 2 3, electric 2 2 3"


def in_a_loop(test):
    """In a thread of its own, since a browser test may have left a loop running in this one."""
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, asyncio.wait_for(test(), 60)).result()


def test_a_thinking_bot_lets_clicks_through_and_then_moves():
    async def test():
        table = kl.play(battle(*HANDS), ["you", "search:2000"], pace=0)
        page = Page(table).send("move", "set toxic 1;bid")
        assert "Thinking…" in page.text("status")
        assert "How to play" in page.click("rules").text("sheet")
        while table.game.to_move == 1:
            await asyncio.sleep(0.01)
        assert "your turn" in page.text("status")
        assert "How to play" in page.text("sheet")

    in_a_loop(test)


def test_an_undo_drops_the_move_that_the_bot_was_thinking_of():
    async def test():
        table = kl.play(battle(*HANDS), ["you", "search:200000"], pace=0)
        page = Page(table).send("move", "set toxic 1;bid").click("undo")
        await asyncio.sleep(0.05)
        assert asyncio.all_tasks() == others
        assert (table.game.history, page.text("notice")) == ([], "")

    async def counted():
        others.update(asyncio.all_tasks())
        await test()

    others = set()
    in_a_loop(counted)


def test_a_job_that_fails_later_wakes_its_owner_with_the_error():
    async def test():
        woken, may_fail = asyncio.Event(), []

        def work():
            while not may_fail:
                yield None
            raise kl.KaijulabError("No deal fits.")

        job = Job(work(), woken.set)
        may_fail.append(True)
        await woken.wait()
        with pytest.raises(kl.KaijulabError, match="No deal fits"):
            job.result()

    in_a_loop(test)


async def hinted(page):
    page.click("hint")
    while not page.values("data-move", "hint"):
        await asyncio.sleep(0.01)
    return page


def test_a_hint_gives_away_no_card_and_is_gone_before_the_screen_is_passed():
    async def test():
        pages = [
            await hinted(Page(kl.play(last_city("electric 3", ben), ["you"] * 2)).click("uncover"))
            for ben in ("fire 1", "toxic 3")
        ]
        page = pages[0]
        assert page.markup("hint") == pages[1].markup("hint")
        page.click(page.values("data-move", "hint")[0])
        assert "Pass the screen" in page.text()
        assert page.send("hint").markup("hint") == ""

    in_a_loop(test)


def test_the_review_waits_for_the_end_of_the_game():
    page = Page(kl.play(battle(*HANDS), ["you", "greedy"])).send("review")
    assert "waits for the game to end" in page.text("notice")


def test_a_mistake_is_tried_again_without_touching_the_log():
    replay = thrown_away()
    before, table = replay.to_text(), review_table(replay.review(0.05))
    page = Page(table)
    assert "Ana: pass" in page.text("review")
    page.send("retry", *page.values("data-value", "review"))
    assert table.session.seats == ("you", "greedy")
    page.send("move", "set electric 3 3 3;bid").send("tick").send("tick")
    assert table.game.winners == (0,)
    assert "Ana: pass" in page.click("flip_review").text("review")
    assert replay.to_text() == before
