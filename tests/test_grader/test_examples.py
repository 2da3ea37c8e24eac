"""Each file in submissions/SCRIPT/VERDICT/ gets that verdict."""

import sys
from functools import cache

import pytest
from grader import process
from grader.cases import ROOT, Case
from grader.solution import standard_for
from grader.verdicts import Verdict, grade_file
from helpers import BLANK_LINES, SIX_LINES, SUBMISSIONS

EXAMPLES = sorted(SUBMISSIONS.glob("*/*/*.py"))

SOLUTIONS = {
    "bowling": SIX_LINES,
    # These examples are in their own words, so ours may be reworded.
    "bowling_scores": ROOT / "bowling_scores.py",
    "first_frame": ROOT / "first_frame.py",
}

# The cases that show these examples' faults. They are named here, so that a
# case that an instructor adds changes no verdict.
CASES = {
    "bowling": ["mike", "negative_handicap"],
    "bowling_scores": ["rising_scores", "falling_scores"],
    "first_frame": ["spare", "limit_after_strike"],
}

RISING = "rising_scores: expected 251 260 272 281 290 300 276 300 251"
FALLING = "falling_scores: expected 99 80 61 45 23 9 53 99 9"
ASKED_FOR_MORE = "rising_scores: asked for more answers than the case has"
REASONS = {
    "backslash.py": "",
    "prompts_by_print.py": "",
    "blank_lines.py": "mike",
    "clears_and_pauses.py": "mike",
    "tight_prompts.py": "mike",
    "decimal_point.py": "mike",
    "handycap.py": "mike",
    "press_enter.py": "mike",
    "int_handicap.py": "negative_handicap: expected 299 -80",
    "main_not_called.py": "mike: printed nothing",
    "wrong_variable.py": "mike: NameError: name 'avg' is not defined",
    "endless_loop.py": "mike: passed the time limit",
    "own_words.py": "rising_scores",
    "average_rounded_down.py": RISING,
    "high_of_five.py": FALLING,
    "low_of_five.py": FALLING,
    "doubling_list.py": "rising_scores: passed the memory limit: MemoryError",
    "refuses_300.py": f"{ASKED_FOR_MORE}: EOFError: EOF when reading a line",
    "catches_everything.py": f"{ASKED_FOR_MORE}: passed the output limit",
    "own_generator.py": "spare",
    "no_spare_bonus.py": "spare: expected 4 6 8 18",
    "one_pin_too_many.py": "limit_after_strike: expected 10 8 2 20",
}

# These run into a limit, which is lowered so that no test waits for it.
LOWER_LIMITS = {
    "endless_loop.py": {"MAX_SECONDS": 0.3},
    "catches_everything.py": {"MAX_OUTPUT_BYTES": 10_000},
}


@cache
def standards(script):
    solution = SOLUTIONS[script]
    return [
        standard_for(solution, Case(script, name)) for name in CASES[script]
    ]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda file: file.name)
def test_example_gets_its_folders_verdict(example, monkeypatch):
    if example.name == "doubling_list.py" and sys.platform != "linux":
        pytest.skip("nothing would limit its memory")
    script_standards = standards(example.parent.parent.name)
    for limit, value in LOWER_LIMITS.get(example.name, {}).items():
        monkeypatch.setattr(process, limit, value)
    grade = grade_file(example, script_standards)
    assert grade.verdict.name.lower() == example.parent.name
    assert grade.reason == REASONS[example.name]


def test_blank_lines_match_a_solution_that_prints_them():
    example = SUBMISSIONS / "bowling" / "spacing" / "blank_lines.py"
    standard = standard_for(BLANK_LINES, Case("bowling", "mike"))
    assert grade_file(example, [standard]).verdict == Verdict.MATCH
