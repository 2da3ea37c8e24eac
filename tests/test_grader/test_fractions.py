"""A frame that makes its rolls from random() gets the case's rolls too."""

import random
from functools import cache

import pytest
from grader.cases import ROOT
from grader.solution import standards_of
from grader.submission import grades_of, worst_of
from helpers import SUBMISSIONS

EXAMPLE = SUBMISSIONS / "first_frame/wording/by_fractions.py"
EXAMPLES_DRAW = "int(random.random() * (pins_standing + 1))"


@cache
def standards():
    return standards_of(ROOT / "first_frame.py")


@pytest.fixture
def verdict_after(write_script):
    """A function that edits the example, and grades it on every case."""

    def verdict(old, new):
        source = EXAMPLE.read_text()
        assert source.count(old) == 1
        script = write_script(source.replace(old, new))
        return worst_of(grades_of(script, standards())).verdict.label

    return verdict


@pytest.mark.parametrize(
    "draw",
    [
        EXAMPLES_DRAW,
        "round(random.random() * pins_standing)",
        "int(random.uniform(0, pins_standing + 1))",
        "round(random.uniform(0, pins_standing))",
        "random.choices(range(pins_standing + 1))[0]",
        "int(random.Random().random() * (pins_standing + 1))",
    ],
)
def test_right_draw_passes(draw, verdict_after):
    assert verdict_after(EXAMPLES_DRAW, draw) == "wording"


def test_right_draw_that_rounds_up_passes(verdict_after):
    # A fraction of exactly 0 would give this draw -1 for a miss.
    rounds_up = """from math import ceil
    return ceil(random.random() * (pins_standing + 1)) - 1"""
    assert verdict_after(f"return {EXAMPLES_DRAW}", rounds_up) == "wording"


@pytest.mark.parametrize(
    "draw",
    [
        "round(random.uniform(-1, pins_standing + 1))",
        "round(random.uniform(-0.6, pins_standing))",
        "round(random.uniform(0, pins_standing + 0.6))",
        "int(random.random() * (pins_standing + 1.1))",
    ],
)
def test_range_that_is_a_little_too_wide_fails(draw, verdict_after):
    assert verdict_after(EXAMPLES_DRAW, draw) == "numbers"


@pytest.mark.parametrize(
    "wrong_call",
    [
        pytest.param("roll({standing} - 1)", id="never all the pins"),
        pytest.param("roll({standing} + 1)", id="one pin too many"),
        pytest.param("1 + roll({standing} - 1)", id="never a miss"),
    ],
)
@pytest.mark.parametrize(
    "line_start, standing, what_follows",
    [
        pytest.param("ball1 = ", "10", "", id="first"),
        pytest.param("ball2 = ", "10", "", id="second, after a strike"),
        pytest.param("ball2 = ", "10 - ball1", "", id="second, otherwise"),
        pytest.param("ball3 = ", "10", "\n    else", id="after a double"),
        pytest.param("ball3 = ", "10 - ball2", "", id="after one strike"),
        pytest.param("ball3 = ", "10", "\n        print", id="after a spare"),
    ],
)
def test_one_range_that_is_off_by_one_fails(
    line_start, standing, what_follows, wrong_call, verdict_after
):
    right = f"{line_start}roll({standing}){what_follows}"
    wrong = line_start + wrong_call.format(standing=standing) + what_follows
    assert verdict_after(right, wrong) == "numbers"


# These all take one reading of the clock, so no second ends between them.
@pytest.mark.parametrize(
    "seeding, verdict",
    [
        pytest.param("", "wording", id="once"),
        pytest.param("random.seed(now)", "numbers", id="before each roll"),
    ],
)
def test_rolls_that_repeat_fail(seeding, verdict, verdict_after):
    seeded = f"""
import time
now = time.time()
random.seed(now)

def roll(pins_standing):
    {seeding}"""
    assert verdict_after("def roll(pins_standing):", seeded) == verdict


def test_only_the_first_three_fractions_are_aimed(run):
    source = "import random; print(*[random.random() for _ in range(5)])"
    stream = random.Random(481)
    assert [stream.randint(0, pins) for pins in [10, 10, 3]] == [10, 7, 3]
    aimed = [0.999, 7.5 / 11, 0.999]
    plain = [stream.random(), stream.random()]
    drawn = run(source, args=b"--seed 481").screen.split()
    assert [float(fraction) for fraction in drawn] == aimed + plain


def test_loop_after_the_last_roll_ends(verdict_after):
    last_line = 'print("The frame scores", score)'
    # No aimed fraction is as high as this.
    loop = "while random.random() < 0.9995: pass"
    assert verdict_after(last_line, f"{loop}\n{last_line}") == "wording"


@pytest.mark.parametrize(
    "before, going_back",
    [
        ("now = time.time(); random.seed(now)", "random.seed(now)"),
        ("saved = random.getstate()", "random.setstate(saved)"),
    ],
)
def test_fractions_go_back_with_the_rolls(before, going_back, run):
    source = f"""
        import random, time
        {before}
        print(random.random(), random.random())
        {going_back}
        print(random.random(), random.random())
    """
    rolls_of_2_and_4 = f"{2.5 / 11} {4.5 / 9}"
    lines = run(source, args=b"--seed 230").screen.decode().splitlines()
    assert lines == [rolls_of_2_and_4] * 2


def test_state_saved_in_mid_frame_keeps_the_pins_and_the_rolls_left(run):
    source = """
        import random
        random.random()
        saved = random.getstate()
        print(random.random(), random.random(), random.random())
        random.setstate(saved)
        print(random.random(), random.random(), random.random())
    """
    before, after = run(source, args=b"--seed 230").screen.splitlines()
    assert float(before.split()[0]) == 4.5 / 9  # 4 of the 8 pins left.
    assert after == before
