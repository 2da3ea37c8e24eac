"""A frame gets the rolls of its case, unless it would not by hand."""

import random

import pytest
from grader.cases import ROOT, Case
from grader.solution import standard_for
from grader.submission import grades_of

FRAME = ROOT / "first_frame.py"

# After this, nothing but a sleep moves time.time() on. So no second ends by
# chance, and it does not matter how fine the machine's clock is.
STOPS_THE_CLOCK = """
import random, time, _grader_hooks
_grader_hooks.real_time = lambda: 1_800_000_000.0
"""


def grade_of(script):
    standard = standard_for(FRAME, Case("first_frame", "strike"))
    [grade] = grades_of(script, [standard])
    return grade


def test_generators_with_no_seed_share_the_cases_stream(run):
    source = """
        import random
        print(random.randint(0, 999))
        random.seed()
        print(random.randrange(1000))
        print(random.Random().randint(0, 999))
        generator = random.Random(None)
        generator.seed()
        print(generator.random())
    """
    stream = random.Random(0)
    draws = [stream.randint(0, 999) for _ in range(3)] + [stream.random()]
    result = run(source, args=b"--seed 0")
    assert result.screen.decode().split() == [str(draw) for draw in draws]


def test_seed_that_the_script_names_is_kept(run):
    source = """
        import random
        print(random.Random(0).randint(0, 999), random.Random(0).random())
        random.seed(0)
        print(random.randint(0, 999), random.Random(0).random())
    """
    line = f"{random.Random(0).randint(0, 999)} {random.Random(0).random()}"
    result = run(source, args=b"--seed 5")
    assert result.screen.decode().splitlines() == [line, line]


@pytest.mark.parametrize(
    "seed, is_clocks",
    [
        ("time.time()", True),
        ("int(time.time())", True),
        ("time.time() - 3500", True),
        ("time.time() + 3500", True),
        ("time.time() - 3700", False),
        ("time.time() + 3700", False),
        ("10**400", False),  # This is too large for a float.
        ("'lane 7'", False),
    ],
)
@pytest.mark.parametrize(
    "draw",
    ["random.seed(seed) or random.random()", "random.Random(seed).random()"],
)
def test_clocks_seed_counts_as_none(draw, seed, is_clocks, run):
    source = f"import random, time; seed = {seed}; print({draw})"
    drawn = float(run(source, args=b"--seed 5").screen)
    is_cases_draw = drawn == random.Random(5).random()
    assert is_cases_draw == is_clocks


@pytest.mark.parametrize(
    "seed, verdict", [("time.time()", "match"), ("7", "numbers")]
)
def test_verdict_on_a_frame_that_seeds(seed, verdict, write_script):
    seeding = f"random.seed({seed})"
    source = FRAME.read_text().replace("random.seed(options.seed)", seeding)
    assert seeding in source
    script = write_script(f"import time\n{source}")
    assert grade_of(script).verdict.label == verdict


@pytest.mark.parametrize(
    "first, second, starts_again",
    [
        ("time.time()", "time.time()", True),
        ("time.time()", "int(time.time())", True),  # Python takes 5.0 as 5.
        ("time.time()", "time.time() + 0.001", False),
        ("None", "time.time()", False),
        ("None", "None", False),
    ],
)
@pytest.mark.parametrize("first_taker", ["random.seed", "random.Random"])
@pytest.mark.parametrize("second_taker", ["random.seed", "random.Random"])
def test_repeated_clock_seed_starts_the_rolls_again(
    first_taker, second_taker, first, second, starts_again, run
):
    lines = [
        STOPS_THE_CLOCK,
        f"{first_taker}({first}); random.random()",
        f"{second_taker}({second}); print(random.random())",
    ]
    drawn = float(run("\n".join(lines), args=b"--seed 5").screen)
    stream = random.Random(5)
    first_draw, second_draw = stream.random(), stream.random()
    assert drawn == (first_draw if starts_again else second_draw)


def test_clock_seed_is_remembered_after_another(run):
    lines = [
        STOPS_THE_CLOCK,
        "random.seed(time.time()); random.random()",
        "random.seed(time.time() + 1); random.random()",
        "random.seed(time.time()); print(random.random())",
    ]
    drawn = float(run("\n".join(lines), args=b"--seed 5").screen)
    assert drawn == random.Random(5).random()


SEEDS = "random.seed(int(time.time()))"


@pytest.mark.parametrize(
    "at_the_start, at_each_roll, verdict",
    [
        ("", SEEDS, "numbers"),
        ("", "dice = random.Random(int(time.time()))", "numbers"),
        # 481 is the case's seed, as a frame with a --seed would pass it on.
        ("dice = random.Random(481)", "dice.seed(time.time())", "numbers"),
        (f"{SEEDS}; {SEEDS}", "", "match"),
        ("", f"{SEEDS}; time.sleep(1)", "match"),
    ],
)
def test_verdict_on_a_frame_that_seeds_more_than_once(
    at_the_start, at_each_roll, verdict, write_script
):
    rolls = f"{at_each_roll}\n    return dice.randint("
    source = FRAME.read_text().replace("return random.randint(", rolls)
    assert rolls in source
    lines = [STOPS_THE_CLOCK, "dice = random", at_the_start, source]
    assert grade_of(write_script("\n".join(lines))).verdict.label == verdict


@pytest.mark.parametrize(
    "name, error",
    [
        ("random.py", "module 'random' has no attribute 'seed'"),
        ("bisect.py", "cannot import name 'bisect'"),  # random imports it.
    ],
)
def test_frame_that_hides_a_module_crashes(name, error, write_script):
    grade = grade_of(write_script(FRAME.read_text(), name))
    assert grade.verdict.label == "crashed"
    assert error in grade.reason


@pytest.mark.parametrize("name", ["importlib.py", "types.py"])
def test_frame_may_hide_a_module_that_it_does_not_need(name, write_script):
    source = "import random; print(random.randint(0, 10))"
    run = grade_of(write_script(source, name)).run
    assert (run.status, run.screen) == (0, b"10\n")


def test_its_own_random_is_left_as_it_is(write_script, run):
    write_script("def roll(): return 10", "random.py")
    source = "import random; print(random.roll())"
    assert run(source, args=b"--seed 5").screen == b"10\n"
