"""A notebook as Voila shows it: already run, and with no code to edit."""

import re
from typing import Any

from nbconvert.preprocessors import Preprocessor

_HOW_TO_RUN = re.compile(r"[^.\n]*\*\*Run ▸ Run All Cells\*\*[^.\n]*\.(?: After that,[^.\n]*\.)?")


class Presented(Preprocessor):
    """Drops each sentence on how to run the cells, and the cells tagged `needs-editor`."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        nb.cells = [
            cell for cell in nb.cells if "needs-editor" not in cell.metadata.get("tags", ())
        ]
        for cell in nb.cells:
            if cell.cell_type == "markdown":
                cell.source = _HOW_TO_RUN.sub("", cell.source)
        return nb, resources
