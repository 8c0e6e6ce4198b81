from unittest.mock import patch

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from skillvow.reports import rows
from skillvow.reports.layout import flat_lines

WORDS = st.sampled_from(["Phase", "**Risk:** R1", "*Outcome*: complete", "計畫技能：pdf", "and so on"])
ENDINGS = st.text(" \t|\\*_`#:-=>{}1é\x0b\u2028", max_size=4)


@settings(max_examples=500)
@given(st.sampled_from(["", "> ", "- ", "* "]), st.lists(st.none() | st.tuples(WORDS, ENDINGS), min_size=1))
def test_flat_lines_give_the_rows_that_the_parser_gives(mark, parts):
    lines = [mark + "".join(part) if part else "" for part in parts]
    assume(flat_lines(lines))
    with patch.object(rows, "flat_lines", return_value=None):
        parsed = rows.rows_of(lines, 3)
    assert rows.rows_of(lines, 3) == parsed
