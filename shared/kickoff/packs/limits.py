"""How large a sheet may be. It is measured before any of it is parsed."""

import re
from itertools import islice

from kickoff.packs.faults import BadData, Fault

MAX_CELLS = 5_000_000
"""Rows times the columns that are read, which is what memory follows."""
MAX_LINES = 2_500_000
"""Spreadsheets can save a million empty rows below the last."""
MAX_ROW_LENGTH = 100_000
MAX_FAULTY_ROWS = 1_000


def check_size(file: str, text: str, *, columns: int) -> None:
    most_rows, lines = MAX_CELLS // columns, text.count("\n")
    if lines > MAX_LINES:
        raise BadData([Fault(file, None, f"more than {MAX_LINES:,} lines, with the empty ones")])
    # One more line is the header.
    if lines > most_rows and any(islice(re.finditer(r"\w.*", text), most_rows + 1, None)):
        raise BadData([Fault(file, None, f"more than {most_rows:,} rows")])
    if wide := re.search(rf"(?m)^.{{{MAX_ROW_LENGTH + 1}}}", text):
        cause = f"longer than {MAX_ROW_LENGTH:,} characters: too many columns, or a huge cell"
        raise BadData([Fault(file, text.count("\n", 0, wide.start()) + 1, cause)])
