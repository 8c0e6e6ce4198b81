"""A layout that is parsed with blanks for its words gives the rows of the text itself."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from skillvow.reports.layout import flatten, parse_rows

PIECES = [
    *(
        "\n",
        "\n",
        "\n",
        "\n\n",
        " ",
        "    ",
        "\t",
        "\u3000",
        "- ",
        "* ",
        "+ ",
        "1. ",
        "12) ",
        "> ",
        "# ",
        " ##",
    ),
    *("```", "~~~", "`", "|", "\\", "---", "===", "___", ":", "\n|---|---|\n", "{", "}", "{0}"),
    *("Risk: R1", "**Phase**: a | b", "text", "技能：無", "3", "٣", "\0"),
]


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
@example("```Risk: `R1`\nPhase: {a}\n```")
@example("| Risk | R1 \\| R2 |\n|---|---|\n| Phase | a # |")
def test_blanks_change_no_row(markdown):
    assert flatten(markdown, 3) == list(parse_rows(markdown, 3))
