"""The rules of first_frame.py, for every way that the pins can fall."""

import random
import re
from collections import Counter
from itertools import product
from unittest.mock import call, patch

import pytest
from support import run_main, run_piped

import first_frame

MARK = "-123456789"


def legal_frames():
    """Yield the rolls, the pins standing before each, marks, score, kind."""
    yield [10, 10, 10], [10, 10, 10], " X X X", 30, "strike"
    for a in range(10):
        left, rest = MARK[a], 10 - a
        yield [a, rest, 10], [10, rest, 10], f"{left}/ X", 20, "spare"
        yield [10, a, rest], [10, 10, rest], f" X{left}/", 20, "strike"
        yield [10, 10, a], [10, 10, 10], f" X X{left}", 20 + a, "strike"
    for a, b in product(range(10), repeat=2):
        left, right, rest = MARK[a], MARK[b], 10 - a
        yield [a, rest, b], [10, rest, 10], f"{left}/{right}", 10 + b, "spare"
        if b < rest:
            marks, pins = left + right, a + b
            yield [a, b], [10, rest], marks, pins, "open"
            yield [10, a, b], [10, 10, rest], f" X{marks}", 10 + pins, "strike"


def test_all_241_frames():
    kinds = Counter()
    for rolls, standing, marks, score, kind in legal_frames():
        with patch("random.randint", side_effect=rolls) as randint:
            output = run_main(first_frame)
        assert randint.mock_calls == [call(0, pins) for pins in standing]
        assert re.findall(r": (\d+)", output) == [*map(str, [*rolls, score])]
        *boxes, total = re.findall(r"\| (.|[ \d]{4}\d) (?=\|)", output)
        assert ("".join(boxes), int(total)) == (marks.ljust(6), score)
        assert output.split()[-1] == kind
        kinds[kind] += 1
    assert kinds == {"open": 55, "spare": 110, "strike": 76}


@pytest.mark.parametrize("seed", [0, -7])
def test_any_integer_is_a_seed(seed):
    random.seed(seed)
    result = run_piped("first_frame.py", args=["--seed", str(seed)])
    assert result == (run_main(first_frame).encode(), b"", 0)


@pytest.mark.parametrize(
    "argument, stdout, stderr, status",
    [
        ("--seed=1.5", b"^$", b"--seed: invalid int value: '1.5'\n$", 2),
        ("--see=4", b"^first: ", b"^Ignoring unknown arguments: --see=4$", 0),
        ("--help", rb"^usage: first_frame.py \[-h\] \[--seed N\]", b"^$", 0),
    ],
)
def test_other_arguments(argument, stdout, stderr, status):
    result = run_piped("first_frame.py", args=[argument])
    assert re.search(stdout, result[0]) and re.search(stderr, result[1])
    assert result[2] == status
