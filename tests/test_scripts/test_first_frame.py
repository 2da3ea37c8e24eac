"""The rules of first_frame.py, for every way that the pins can fall."""

import random
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from unittest.mock import call, patch

import pytest
from driver import assert_shows, command_for, output_of
from grader.process import PipedRun, run_piped
from grader.solution import cases_for

from first_frame import first_frame_rolls, frame_kind

SHEET_BOXES = 6


class Frame(NamedTuple):
    kind: str
    rolls: list[int]
    standing: list[int]  # The pins that stand before each roll.
    marks: str  # The sheet's boxes, from the left.
    score: int


def mark(pins):
    return str(pins) if pins > 0 else "-"


def open_frames():
    for first in range(10):
        for second in range(10 - first):
            yield Frame(
                kind="open",
                rolls=[first, second],
                standing=[10, 10 - first],
                marks=mark(first) + mark(second),
                score=first + second,
            )


def spares():
    for first in range(10):
        for third in range(11):
            bonus_marks = " X" if third == 10 else mark(third)
            yield Frame(
                kind="spare",
                rolls=[first, 10 - first, third],
                standing=[10, 10 - first, 10],
                marks=mark(first) + "/" + bonus_marks,
                score=10 + third,
            )


def single_strikes():
    for second in range(10):
        for third in range(11 - second):
            third_mark = "/" if second + third == 10 else mark(third)
            yield Frame(
                kind="strike",
                rolls=[10, second, third],
                standing=[10, 10, 10 - second],
                marks=" X" + mark(second) + third_mark,
                score=10 + second + third,
            )


def doubles():
    for third in range(11):
        third_marks = " X" if third == 10 else mark(third)
        yield Frame(
            kind="strike",
            rolls=[10, 10, third],
            standing=[10, 10, 10],
            marks=" X X" + third_marks,
            score=20 + third,
        )


FRAMES = [*open_frames(), *spares(), *single_strikes(), *doubles()]


def output_for(rolls):
    with patch("random.randint", side_effect=rolls):
        return output_of("first_frame")


def output_with_seed(seed):
    random.seed(seed)
    return output_of("first_frame")


def rolls_with_seed(seed):
    random.seed(seed)
    return first_frame_rolls()


def pattern_of(rolls):
    """Return which rolls are 0, which are 10, and which neighbours make 10."""
    misses = tuple(pins == 0 for pins in rolls)
    tens = tuple(pins == 10 for pins in rolls)
    neighbours = zip(rolls, rolls[1:])
    pairs_of_ten = tuple(left + right == 10 for left, right in neighbours)
    return misses, tens, pairs_of_ten


def without_boxes(output):
    return "\n".join(line for line in output.splitlines() if "|" not in line)


def cells_of(row):
    return [cell.strip() for cell in row.strip("|").split("|")]


def test_these_are_all_241_frames():
    assert len({tuple(frame.rolls) for frame in FRAMES}) == 241
    kinds = Counter(frame.kind for frame in FRAMES)
    assert kinds == {"open": 55, "spare": 110, "strike": 76}


def test_every_pattern_of_rolls_has_a_case():
    """A sheet's marks depend on the pattern, so each can hide a fault."""
    examples = {pattern_of(frame.rolls): frame.rolls for frame in FRAMES}
    assert len(examples) == 20
    cases = cases_for(Path("first_frame.py"))
    seeds = [case.seed() for case in cases if not case.takes_any_screen]
    covered = {pattern_of(rolls_with_seed(seed)) for seed in seeds}
    rolls_with_no_case = [
        rolls for pattern, rolls in examples.items() if pattern not in covered
    ]
    assert rolls_with_no_case == []


def test_each_roll_is_one_draw_from_the_pins_that_stand():
    for frame in FRAMES:
        with patch("random.randint", side_effect=frame.rolls) as randint:
            output_of("first_frame")
        assert randint.mock_calls == [call(0, pins) for pins in frame.standing]


@pytest.mark.parametrize(
    "rolls, kind, score",
    [
        ([2, 4], "open", 6),
        ([4, 6, 8], "spare", 18),
        ([10, 7, 3], "strike", 20),
    ],
)
def test_handouts_examples(rolls, kind, score):
    assert frame_kind(rolls) == kind
    assert_shows(without_boxes(output_for(rolls)), [*rolls, score])


def test_every_frame_has_its_kind_and_reports_its_rolls_and_score():
    for frame in FRAMES:
        assert frame_kind(frame.rolls) == frame.kind
        report = without_boxes(output_for(frame.rolls))
        assert_shows(report, [*frame.rolls, frame.score])


def test_sheet_shows_the_marks_and_the_first_score():
    for frame in FRAMES:
        lines = output_for(frame.rolls).splitlines()
        marks_row, _, scores_row = [line for line in lines if "|" in line]
        boxes = [box.strip() for box in frame.marks.ljust(SHEET_BOXES)]
        assert cells_of(marks_row) == boxes
        assert cells_of(scores_row) == [str(frame.score), "", ""]


@pytest.mark.parametrize("seed", [0, -7])
def test_any_integer_is_a_seed(seed):
    run = run_piped(command_for("first_frame", "--seed", str(seed)))
    stdout = output_with_seed(seed).encode()
    assert run == PipedRun(stdout, stderr=b"", status=0)


def test_other_seed_is_a_usage_error():
    run = run_piped(command_for("first_frame", "--seed=1.5"))
    assert run.stdout == b""
    assert run.stderr.endswith(b"--seed: invalid int value: '1.5'\n")
    assert run.status == 2


def test_mistyped_option_gets_a_warning_and_the_frame_is_rolled():
    run = run_piped(command_for("first_frame", "--seed=1", "--see=4"))
    assert run == PipedRun(
        stdout=output_with_seed(1).encode(),
        stderr=b"Ignoring unknown arguments: --see=4\n",
        status=0,
    )


def test_help_names_the_one_option():
    run = run_piped(command_for("first_frame", "--help"))
    assert run.stdout.startswith(b"usage: first_frame.py [-h] [--seed N]\n")
    assert run.stderr == b""
    assert run.status == 0
