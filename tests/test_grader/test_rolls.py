"""A frame gets the rolls of its case, unless it would not by hand."""

import random

import pytest
from grader.cases import ROOT, Case
from grader.process import python, run_piped
from grader.solution import standard_for, standards_of
from grader.submission import grades_of, worst_of
from helpers import SUBMISSIONS

FRAME = ROOT / "first_frame.py"
STRIKE = Case("first_frame", "strike")
DRAWS_TWO_FIRST = SUBMISSIONS / "first_frame/wording/draws_two_first.py"

# After this, nothing but a sleep moves time.time() on. So no second ends by
# chance, and it does not matter how fine the machine's clock is.
STOPS_THE_CLOCK = """
import random, time, _grader_hooks
_grader_hooks.real_time = lambda: 1_800_000_000.0
"""


def grade_of(script):
    standard = standard_for(FRAME, STRIKE)
    [grade] = grades_of(script, [standard])
    return grade


def test_generators_share_the_cases_stream(run):
    source = """
        import random
        print(random.randint(0, 999))
        random.seed()
        print(random.randrange(1000))
        print(random.Random().randint(0, 999))
        print(random.choice(range(1000)))
        generator = random.Random(None)
        generator.seed()
        print(generator.randint(0, 999))
    """
    stream = random.Random(0)
    draws = [stream.randint(0, 999) for _ in range(5)]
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
    "draw, outcome",
    [
        ("random.randint(0, 0)", 0),
        ("random.randrange(1)", 0),
        ("random.choice([7])", 7),
        ("random.Random().randint(0, 0)", 0),
        ("random.Random(time.time()).randint(0, 0)", 0),
    ],
)
def test_draw_with_one_outcome_takes_no_roll(draw, outcome, run):
    source = f"import random, time; print({draw}, random.getrandbits(64))"
    first_roll = random.Random(5).getrandbits(64)
    screen = run(source, args=b"--seed 5").screen.decode()
    assert screen == f"{outcome} {first_roll}\n"


def test_draw_with_one_outcome_is_plain_under_a_chosen_seed(run):
    source = """
        import random
        random.seed(5)
        print(random.randint(0, 0), random.getrandbits(64))
    """
    plain = random.Random(5)
    line = f"{plain.randint(0, 0)} {plain.getrandbits(64)}\n"
    assert run(source, args=b"--seed 5").screen.decode() == line


def test_frame_may_draw_a_ball_with_no_pins_standing():
    grades = grades_of(DRAWS_TWO_FIRST, standards_of(FRAME))
    assert worst_of(grades).verdict.label == "wording"


def test_ball_with_no_pins_standing_is_no_bonus_roll(write_script):
    bonus_roll = "    ball2 = random.randint(0, 10)\n"
    source = DRAWS_TWO_FIRST.read_text()
    assert bonus_roll in source
    script = write_script(source.replace(bonus_roll, ""))
    assert grade_of(script).verdict.label == "numbers"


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
    [
        "random.seed(seed) or random.getrandbits(64)",
        "random.Random(seed).getrandbits(64)",
    ],
)
def test_clocks_seed_counts_as_none(draw, seed, is_clocks, run):
    source = f"import random, time; seed = {seed}; print({draw})"
    drawn = int(run(source, args=b"--seed 5").screen)
    is_cases_draw = drawn == random.Random(5).getrandbits(64)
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


# Each of these replaces the start of the line in roll() that draws. The
# rest of that line, "0, pins_standing)", closes the open bracket.
PAUSES = """
    time.sleep(random.random() / 100)
    return dice.randint("""

SAVES_AND_PAUSES = """
    saved = random.getstate()
    random.seed()
    random.setstate(saved)
    time.sleep(random.Random().random() / 100)
    return random.randint("""


@pytest.mark.parametrize(
    "edits",
    [
        pytest.param(
            {"type=int,": "type=int, default=random.randrange(10**6),"},
            id="draws before it seeds",
        ),
        pytest.param(
            {
                "random.seed(": "dice = random.Random(",
                "return random.randint(": PAUSES,
            },
            id="pauses with another generator",
        ),
        pytest.param(
            {"return random.randint(": SAVES_AND_PAUSES},
            id="goes back to its seeded state",
        ),
    ],
)
def test_frame_that_matches_by_hand_matches(edits, write_script):
    source = FRAME.read_text()
    for old, new in edits.items():
        assert old in source
        source = source.replace(old, new)
    script = write_script(f"import time\n{source}")
    by_hand = run_piped(python(script, *STRIKE.args))
    assert by_hand.stdout == STRIKE.screen()
    assert grade_of(script).verdict.label == "match"


@pytest.mark.parametrize(
    "call",
    [
        "random.seed([])",
        "random.seed(seed=7)",
        "random.random(0, 10)",
        "random.random(stop=10)",
        "random.Random(7).random(0, 10)",
        "random.getrandbits()",
        "random.setstate(7)",
        "random.choice([])",
        "random.Random().nextInt(11)",
    ],
)
def test_refused_call_gets_pythons_error(call, run):
    source = f"import random; {call}"
    by_hand = run_piped(python("-c", source))
    error = by_hand.stderr.splitlines()[-1]
    assert run(source, args=b"--seed 5").screen.splitlines()[-1] == error


@pytest.mark.parametrize(
    "call", ["seed([])", "random(0, 10)", "getrandbits()", "setstate(7)"]
)
def test_refused_call_changes_nothing(call, run):
    source = f"""
        import contextlib, random, time
        print(random.getrandbits(64))
        now = time.time()
        random.seed(now)
        with contextlib.suppress(TypeError):
            random.{call}
        # Had the call counted as a draw, this seed would restart the rolls.
        print(random.Random(now).getrandbits(64))
        random.seed()
        with contextlib.suppress(TypeError):
            random.{call}
        print(random.getrandbits(64))
    """
    stream = random.Random(5)
    draws = [str(stream.getrandbits(64)) for _ in range(3)]
    assert run(source, args=b"--seed 5").screen.decode().split() == draws


SEEDS = "random.seed(int(time.time()))"
SAVES = "saved = dice.getstate()"
RESTORES = "dice.setstate(saved)"


@pytest.mark.parametrize(
    "at_the_start, at_each_roll, verdict",
    [
        ("", SEEDS, "numbers"),
        ("", "dice = random.Random(int(time.time()))", "numbers"),
        (f"{SEEDS}; {SEEDS}", "", "match"),
        ("", f"{SEEDS}; time.sleep(1)", "match"),
        # Python takes 5.0 and 5 for one seed, so the rolls start again.
        (
            "dice = random.Random(time.time()); dice.random(); "
            "dice.seed(int(time.time()))",
            "",
            "match",
        ),
        # Only the latest seed counts.
        ("", f"{SEEDS}; random.seed()", "match"),
        ("dice = random.Random(7)", "dice.seed()", "match"),
        # A saved state repeats the rolls that came after it.
        (SAVES, RESTORES, "numbers"),
        (f"dice = random.Random(); {SAVES}", RESTORES, "numbers"),
        ("", f"{SAVES}; dice.random(); {RESTORES}; dice.seed()", "match"),
        # A copy of a generator moves on alone.
        ("first = random.Random()", "dice = copy.copy(first)", "numbers"),
        (
            f"dice = random.Random(); {SAVES}",
            "dice.setstate(random.getstate())",
            "numbers",
        ),
        ("dice = copy.copy(random.Random())", "", "match"),
        ("unused = copy.copy(random.Random(7))", "", "match"),
    ],
)
def test_verdict_on_a_frame_that_resets_its_generator(
    at_the_start, at_each_roll, verdict, write_script
):
    rolls = f"{at_each_roll}\n    return dice.randint("
    source = FRAME.read_text().replace("return random.randint(", rolls)
    assert rolls in source
    set_up = "import copy; dice = random"
    lines = [STOPS_THE_CLOCK, set_up, at_the_start, source]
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
