"""What a person is shown when two screens differ."""

import pytest
from grader.diffs import crash_diff_lines, diff_lines, mismatch


def test_same_screen_and_status_0_is_no_mismatch():
    assert mismatch(b"a\n", b"a\n", status=0) is None


@pytest.mark.parametrize(
    "status, report",
    [(3, "The exit status is 3."), (None, "The script hung.")],
)
def test_right_screen_does_not_excuse_the_status(status, report):
    assert mismatch(b"a\n", b"a\n", status) == report


def test_quotes_show_spaces_line_ends_and_stray_bytes():
    actual = "Zoë \n\x1b[2J".encode() + b"\xeb"
    assert mismatch("Zoë\n".encode(), actual, status=0).splitlines() == [
        "The output differs.",
        "--- expected",
        "+++ actual",
        "@@ -1 +1,2 @@",
        r"-'Zoë\n'",
        r"+'Zoë \n'",
        r"+'\x1b[2J\udceb'",
    ]


def test_flood_of_lines_keeps_its_start_and_its_end():
    diff = diff_lines(b"a\n", b"first\n" + b"\n" * 1_000_000 + b"last\n")
    assert r"+'first\n'" in diff
    assert "+'[lines left out]'" in diff
    assert diff[-1] == r"+'last\n'"
    assert len(diff) < 30


def test_endless_line_is_cut():
    assert len("".join(diff_lines(b"a\n", b"?" * 1_000_000))) < 300


@pytest.mark.parametrize(
    "traceback",
    [
        ["Traceback (most recent call last):", '  File "a.py"', "EOFError"],
        ['  File "a.py", line 1', "    x = (", "IndentationError: why"],
        ["SyntaxError: Non-UTF-8 code"],
    ],
)
def test_traceback_is_plain_text_below_the_diff(traceback):
    actual = "\n".join(["a", *traceback]).encode()
    diff = crash_diff_lines(b"a\nb\n", actual)
    assert diff == diff_lines(b"a\nb\n", b"a\n") + traceback


def test_long_traceback_is_cut_and_escaped():
    actual = b"Traceback (most recent call last):\n" * 999 + b"Error: \x1b[2J"
    diff = crash_diff_lines(b"a\n", actual)
    assert diff[-1] == r"Error: \x1b[2J"
    assert len(diff) < 30
