"""The table of terms. test_build.py has what a small book makes of one."""

import pytest

from booktools.site.terms.table import TermError, read_table


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("a | b\nno place", "expected `term"),
        ("a | b\nc | see d", "'d' is not a main entry"),
        ("a | b\nA | c", "listed twice"),
        ("# a comment\n  a | b", "a subentry needs"),
    ],
)
def test_a_bad_line_is_named(table, message):
    with pytest.raises(TermError, match=message) as error:
        read_table(table)
    assert error.value.line == 2
