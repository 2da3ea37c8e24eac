"""A script's output as text."""

import pytest
from grader.text import escaped, plain_line, text_of


@pytest.mark.parametrize(
    "code",
    [
        pytest.param(b"\x1b[1;31m", id="colour"),
        pytest.param(b"\x1b[?25l", id="hide the cursor"),
        pytest.param(b"\x1bc", id="clear"),
        pytest.param(b"\x1b7", id="save the cursor"),
        pytest.param(b"\x1b8", id="restore the cursor"),
        pytest.param(b"\x1b]0;Lab 3\a", id="title and BEL"),
        pytest.param(b"\x1b]2;Lab 3\x1b\\", id="title and backslash"),
    ],
)
def test_terminal_code_is_no_text(code):
    assert text_of(code + b"Score: " + code + b"44") == "Score: 44"


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("\x1b]0;Lab 3\nScore: 44\a", id="ended on the next line"),
        pytest.param("\x1b]" * 1_000_000, id="a flood, never ended"),
    ],
)
def test_unended_title_is_text(text):
    assert text_of(text.encode()) == text


def test_only_control_characters_are_escaped():
    assert escaped("Zoë's\\李\n\t\x9b\u202e") == r"Zoë's\李\n\t\x9b\u202e"


@pytest.mark.parametrize(
    "character", "\x7f\u2028\u2029\u061c\u200f\u2067\udcff"
)
def test_what_could_upset_a_line_is_spelt_out(character):
    assert escaped(character) == ascii(character).strip("'")


def test_every_unseen_character_of_output_is_spelt_out():
    line = "李\u3000\xa0\u200c\x1b".encode()
    assert plain_line(line) == r"李\u3000\xa0\u200c\x1b"
