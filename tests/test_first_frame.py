"""The rules of first_frame.py, for every way that the pins can fall."""

import random
from collections import Counter
from itertools import product
from unittest.mock import patch

import pytest
from support import ROOT, needs_terminal, run_main, run_piped
from transcript import run_on_terminal

import first_frame

SHEET = """Score is: {score}

+---+---+---+---+---+---+
| {} | {} | {} | {} | {} | {} |
|   +---+   +---+   +---+
|    {score:2} |       |       |
+-------+-------+-------+
 {kind}
"""
MARK = "-123456789"


def output(rolls, marks, score, kind):
    """Return the whole output. The marks are the six boxes, in order."""
    names = ["first", "second", "third"]
    lines = [f"{names[n]}: {pins}\n" for n, pins in enumerate(rolls)]
    sheet = SHEET.format(*marks.ljust(6), score=score, kind=kind)
    return "".join(lines) + sheet


def legal_frames():
    """Return the marks, score and kind of every legal sequence of rolls."""
    frames = {(10, 10, 10): (" X X X", 30, "strike")}
    for a in range(10):
        left = MARK[a]
        frames[a, 10 - a, 10] = (f"{left}/ X", 20, "spare")
        frames[10, a, 10 - a] = (f" X{left}/", 20, "strike")
        frames[10, 10, a] = (f" X X{left}", 20 + a, "strike")
    for a, b in product(range(10), repeat=2):
        left, right = MARK[a], MARK[b]
        frames[a, 10 - a, b] = (f"{left}/{right}", 10 + b, "spare")
        if a + b < 10:
            frames[a, b] = (f"{left}{right}", a + b, "open")
            frames[10, a, b] = (f" X{left}{right}", 10 + a + b, "strike")
    return frames


def play(rolls):
    """Return the output and the randint bounds for a run with these rolls.

    The output is None if the script wants another roll.
    """
    bounds = []

    def randint(low, high):
        bounds.append((low, high))
        if len(bounds) > len(rolls):
            raise StopIteration
        assert low <= rolls[len(bounds) - 1] <= high
        return rolls[len(bounds) - 1]

    with patch("random.randint", randint):
        try:
            return run_main(first_frame), bounds
        except StopIteration:
            return None, bounds


def outcomes(rolls=()):
    """Yield the rolls and output of each run that the bounds allow."""
    assert len(rolls) <= 3
    printed, bounds = play(rolls)
    if printed is not None:
        yield rolls, printed
    else:
        low, high = bounds[-1]
        for pins in range(low, high + 1):
            yield from outcomes((*rolls, pins))


def test_the_outcomes_are_exactly_the_241_legal_ones():
    found, legal = dict(outcomes()), legal_frames()
    assert found.keys() == legal.keys()
    for rolls, printed in found.items():
        assert printed == output(rolls, *legal[rolls])
    kinds = Counter(printed.split()[-1] for printed in found.values())
    assert kinds == {"open": 55, "spare": 110, "strike": 76}


NAMED = {
    # The rolls, the pins standing before each, the marks, score and kind.
    "open": ([2, 4], [10, 8], "24", 6, "open"),
    "strike then open": ([10, 3, 4], [10, 10, 7], " X34", 17, "strike"),
    "strike then spare": ([10, 7, 3], [10, 10, 3], " X7/", 20, "strike"),
    "strike then 0 and 10": ([10, 0, 10], [10, 10, 10], " X-/", 20, "strike"),
    "double": ([10, 10, 7], [10, 10, 10], " X X7", 27, "strike"),
    "0 then 10": ([0, 10, 5], [10, 10, 10], "-/5", 15, "spare"),
}


@pytest.mark.parametrize("case", NAMED)
def test_named_frame(case):
    rolls, standing, *frame = NAMED[case]
    bounds = [(0, pins) for pins in standing]
    assert play(rolls) == (output(rolls, *frame), bounds)


@pytest.mark.parametrize("seed", [0, -7])
def test_any_integer_is_a_seed(seed):
    random.seed(seed)
    expected = run_main(first_frame).encode()
    result = run_piped("first_frame.py", args=["--seed", str(seed)])
    assert result == (expected, b"", 0)


def test_seed_that_is_no_integer_is_a_usage_error():
    stdout, stderr, status = run_piped("first_frame.py", args=["--seed=1.5"])
    assert stderr.endswith(b"--seed: invalid int value: '1.5'\n")
    assert (stdout, status) == (b"", 2)


def test_mistyped_seed_is_noticed():
    stdout, stderr, status = run_piped("first_frame.py", args=["--see", "4"])
    assert stdout.startswith(b"first: ")
    assert (stderr, status) == (b"Ignoring unknown arguments: --see 4\n", 0)


def test_help():
    stdout, stderr, status = run_piped("first_frame.py", args=["--help"])
    assert stdout.startswith(
        b"usage: first_frame.py [-h] [--seed N]\n\n"
        b"Roll and score the first frame of a game of bowling.\n"
    )
    assert stdout.endswith(b"  --seed N    the same N gives the same rolls\n")
    assert (stderr, status) == (b"", 0)


@needs_terminal
def test_help_has_no_color_on_a_terminal():
    script = ROOT / "first_frame.py"
    screen, _ = run_on_terminal(script, [], ["--help"])
    assert screen == run_piped(script, args=["--help"])[0]
