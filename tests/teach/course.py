"""The course, as its notebooks have it."""

import re
from typing import NamedTuple

import nbformat
import pytest

from kaijulab import teach
from kaijulab.bundled import NOTEBOOKS

PATHS = sorted(
    path for path in NOTEBOOKS.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts
)


def name_of(path):
    return path.relative_to(NOTEBOOKS).as_posix()


def cells_of(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


class Page(NamedTuple):
    """A lesson's notebook."""

    notebook: str
    lesson: str
    shown: list[str]

    @property
    def activities(self):
        return list(teach.open_lesson(self.lesson).activities.values())


def _pages():
    for path in PATHS:
        code = "\n".join(cells_of(path, "code"))
        if opened := re.search(r'open_lesson\("(.+?)"\)', code):
            yield Page(name_of(path), opened[1], re.findall(r'lesson\["(.+?)"\]', code))


PAGES = list(_pages())


def each(kind):
    return pytest.mark.parametrize(
        "activity",
        [
            pytest.param(activity, id=f"{page.lesson}/{activity.id}")
            for page in PAGES
            for activity in page.activities
            if isinstance(activity, kind)
        ],
    )
