"""The most memory that any notebook's kernel needs to run all of its cells."""

import os
import tempfile

import nbformat
from nbclient import NotebookClient

from tests.benchmarks.result import Result
from tests.teach.course import PATHS, name_of

RESIDENT = "import psutil; print(psutil.Process().memory_info().rss)"


def megabytes(path):
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_code_cell(RESIDENT))
    with tempfile.TemporaryDirectory() as folder:
        NotebookClient(notebook).execute(cwd=folder, env={**os.environ, "KAIJULAB_HOME": folder})
    return int(notebook.cells[-1].outputs[0].text) / 1e6


def measure(games):
    size, path = max((megabytes(path), path) for path in PATHS)
    yield Result(
        f"Kernel memory in {name_of(path)}, the largest, beside the limit", size, 300, "MB", 1
    )
