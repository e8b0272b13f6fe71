import re
from pathlib import Path

import pytest

import kaijulab as kl
from kaijulab.games import rules_of
from tests import api_reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("game", kl.GAMES)
def test_a_games_page_has_its_rules_options_and_measures_as_the_code_has_them(game):
    rules, page = rules_of(game), (ROOT / "docs" / "games" / f"{game}.md").read_text("utf-8")
    for rule in rules.summaries:
        label = " (house ruling)" if rule.is_house_ruling else ""
        assert f"- **{rule.title}**{label}: {rule.summary}\n" in page
    for name in [*rules.options_type.__struct_fields__, *(each.name for each in rules.measures)]:
        assert f"`{name}`" in page


def test_the_api_reference_is_current():
    assert api_reference.PAGE.read_text("utf-8") == api_reference.reference()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
