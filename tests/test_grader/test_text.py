"""A script's output as text."""

from grader.text import escaped


def test_only_control_characters_are_escaped():
    assert escaped("Zoë's\\李\n\t\x9b\u202e") == r"Zoë's\李\n\t\x9b\u202e"
