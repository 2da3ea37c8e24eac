"""Each file in submissions/SCRIPT/VERDICT/ gets that verdict."""

import re
import sys
from functools import cache

import pytest
from grader.cases import ROOT, Case
from grader.solution import cases_for, standard_for, standards_of
from grader.submission import grades_of, worst_of
from grader.verdicts import Verdict
from helpers import BLANK_LINES, OWN_WORDS, SIX_LINES, SUBMISSIONS, grade_on

from bowling_scores import score_row

EXAMPLES = sorted(SUBMISSIONS.glob("*/*/*.py"))
WANTS_YES = SUBMISSIONS / "bowling_scores/numbers/wants_yes.py"
OWN_GENERATOR = SUBMISSIONS / "first_frame/wording/own_generator.py"
MARKS = SUBMISSIONS / "first_frame/wording/marks.py"

SOLUTIONS = {
    "bowling": SIX_LINES,
    # These examples are in their own words, so ours may be reworded.
    "bowling_scores": ROOT / "bowling_scores.py",
    "first_frame": ROOT / "first_frame.py",
}

# A reason may quote a line of SOLUTION's. Other tests pin that part, and
# these leave it out, so that our scripts may be reworded.
SOLUTIONS_LINE = re.compile(r'( for|, where SOLUTION printed) "[^"]*"')

# For each example, a case that shows its verdict, and how the reason ends.
CASES_AND_ENDINGS = {
    "backslash.py": ("mike", ""),
    "prompts_by_print.py": ("mike", ""),
    "sets_a_title.py": ("mike", ""),
    "blank_lines.py": ("mike", "mike: only blank lines differ"),
    "clears_and_pauses.py": ("mike", r'showed "\x0cEnter your name: Mike"'),
    "in_colour.py": ("mike", r'showed "\x1b[2J\x1b[HEnter your name: Mike"'),
    "tight_prompts.py": ("mike", 'showed "Enter your name:Mike"'),
    "decimal_point.py": ("mike", 'handicap is: 44.0"'),
    "handycap.py": ("mike", 'handycap is: 44"'),
    "always_mike.py": ("mike", 'showed "Enter game 1: 143"'),
    "press_enter.py": ("mike", '" after the end'),
    "always_one_less.py": ("perfect_games", 'handicap is: -81"'),
    "handicap_first.py": ("mike", "144 44; found them in another order"),
    "int_handicap.py": (
        "negative_handicap",
        'expected 299 -80; printed "Zoë\'s handicap is: -79"',
    ),
    "says_bye.py": ("mike", "after: Bye; this case's numbers were right"),
    "main_not_called.py": ("mike", "mike: printed nothing"),
    "wrong_variable.py": ("mike", "NameError: name 'avg' is not defined"),
    "letters_only.py": (
        "punctuated_name",
        'it last read "209" at "Letters only, please:"',
    ),
    "pauses.py": ("mike", 'it last read "162" at "Enter Game 2:"'),
    "checks_range.py": (
        "any_integer_is_a_score",
        'it last read "1000" at "Enter Game 2:"',
    ),
    "endless_loop.py": ("mike", "time limit; this case's numbers were right"),
    "own_words.py": ("one_bowler", 'showed "Game #1? 143"'),
    "game_moves_on.py": ("one_bowler", 'showed "Gimme yer pins, game 1: 143"'),
    "average_rounded_down.py": (
        "rising_scores",
        'found no 276 after 300; it printed "Average -> 275"',
    ),
    "checks_once.py": (
        "bad_entries_in_a_row",
        '11 answers unread; it last read "172" at "Another bowler (Y/N)?"',
    ),
    "pasted_checks.py": (
        "bad_entries_in_every_game",
        '4 answers unread; it last read "-6" at "Another bowler (Y/N)?"',
    ),
    "high_of_five.py": (
        "falling_scores",
        'found no 99 after 53; it printed "Best    -> 80"',
    ),
    "low_of_five.py": (
        "falling_scores",
        'found no 9 after 99; it printed "Worst   -> 23"',
    ),
    "no_high_in_a_tie.py": (
        "tied_scores",
        'found no 200 after 149; it printed "Best    -> 0"',
    ),
    "wants_yes.py": (
        "two_bowlers",
        '7 answers unread; it last read "Y" at "Another bowler (yes/no)?"',
    ),
    "low_not_set_yet.py": (
        "low_score_of_0",
        'found no 0 after 175; it printed "Worst   -> 131"',
    ),
    "cannot_stop.py": (
        "one_bowler",
        "this case's numbers were right; "
        'it last read "N" at "Another bowler (Y/N)?"',
    ),
    "words_and_dots.py": ("typing_slips", "int() with base 10: '12a'"),
    "lone_minus.py": ("varied_bad_entries", "int() with base 10: '-'"),
    "stricter_retry.py": (
        "varied_bad_entries",
        'it last read "N" at "A game scores 0-300. Try again:"',
    ),
    "goes_on_unless_n.py": (
        "any_screen/enter_first",
        'it last read "N" at "Game #1?"',
    ),
    "flag_stays_set.py": (
        "any_screen/word_first",
        'it last read "N" at "Game #1?"',
    ),
    "later_answers_differ.py": (
        "any_screen/word_first",
        'it last read "N" at "Game #1?"',
    ),
    "forgets_return.py": (
        "any_screen/yes_at_last",
        "any_screen/yes_at_last: left 8 answers unread; "
        'it last read "Y" at "Another bowler (Y/N)?"',
    ),
    "asks_until_n.py": (
        "any_screen/yes_at_last",
        'left 7 answers unread; it last read "N" at "Y or N, please:"',
    ),
    "loses_second_answer.py": (
        "any_screen/no_at_second",
        'it last read "N" at "Y or N, please:"',
    ),
    "goes_on_at_second_n.py": (
        "any_screen/no_at_second",
        'it last read "N" at "Y or N, please:"',
    ),
    "doubling_list.py": ("one_bowler", "passed the memory limit: MemoryError"),
    "refuses_300.py": (
        "rising_scores",
        "asked for more answers than the case has: "
        'EOFError: EOF when reading a line; it last read "N" at "Game #6?"',
    ),
    "catches_everything.py": (
        "rising_scores",
        "asked for more answers than the case has: passed the output limit; "
        'it last read "N" at "Game #6?"',
    ),
    "never_reads_again.py": (
        "any_screen/enter_first",
        "any_screen/enter_first: passed the output limit",
    ),
    "own_generator.py": ("spare", 'showed "Ball one: 4"'),
    "marks.py": ("strike", 'showed "Ball one: [X]"'),
    "late_strike.py": ("open", 'showed "Balls: 2 4"'),
    "by_fractions.py": ("open", 'showed "Ball one: 2"'),
    "draws_two_first.py": ("strike", 'showed "Ball one: 10"'),
    "by_remainder.py": ("open", 'found no 2; it printed "Ball one: 6"'),
    "dash_for_0.py": ("miss_then_spare", 'no 0; it printed "Ball two: 10"'),
    "default_seed.py": (
        "any_screen/plain_open",
        "showed the same screen in every any_screen case",
    ),
    "fresh_pins_after_9.py": (
        "strike_then_nine",
        'found no 0 after 9; it printed "Strike! Bonus balls: 9 and 1"',
    ),
    "fractions_after_9.py": (
        "strike_nine_spare",
        'found no 1 after 9; it printed "Strike! Bonus balls: 9 and 10"',
    ),
    "hides_a_miss.py": (
        "spare_then_miss",
        'found no 0 after 4; it printed "The frame scores 10"',
    ),
    "no_spare_bonus.py": (
        "spare",
        'found no 18 after 8; it printed "The frame scores 10"',
    ),
    "one_pin_too_many.py": (
        "limit_after_strike",
        'found no 2 after 8; it printed "Strike! Bonus balls: 8 and 0"',
    ),
}


@cache
def standard(script, case_name):
    return standard_for(SOLUTIONS[script], Case(script, case_name))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda file: file.name)
def test_example_gets_its_folders_verdict(example, low_output_limit):
    if example.name == "doubling_list.py" and sys.platform != "linux":
        pytest.skip("nothing would limit its memory")
    case_name, ending = CASES_AND_ENDINGS[example.name]
    grade = grade_on(case_name, example, SOLUTIONS[example.parent.parent.name])
    assert grade.verdict.label == example.parent.name
    assert SOLUTIONS_LINE.sub("", grade.reason).endswith(ending)


PROMPTS_ON_THEIR_OWN_LINES = """
import builtins

def input(prompt):
    print(prompt)
    return builtins.input()

"""


@pytest.mark.parametrize(
    "name",
    [
        "average_rounded_down.py",
        "wants_yes.py",
        "refuses_300.py",
        "handycap.py",
    ],
)
def test_prompts_on_their_own_lines_change_no_reason(name, write_script):
    [example] = SUBMISSIONS.glob(f"*/*/{name}")
    script = write_script(PROMPTS_ON_THEIR_OWN_LINES + example.read_text())
    case_name, ending = CASES_AND_ENDINGS[name]
    standards = [standard(example.parent.parent.name, case_name)]
    [grade] = grades_of(script, standards)
    assert SOLUTIONS_LINE.sub("", grade.reason).endswith(ending)


@pytest.mark.parametrize("example", [OWN_WORDS, OWN_GENERATOR, MARKS])
def test_own_words_get_wording_on_every_transcript(example):
    script = example.parent.parent.name
    cases = cases_for(SOLUTIONS[script])
    standards = [standard(script, case.name) for case in cases]
    verdicts = [grade.verdict for grade in grades_of(example, standards)]
    assert verdicts == [
        Verdict.MATCH if case.takes_any_screen else Verdict.WORDING
        for case in cases
    ]


@pytest.mark.parametrize(
    "right, slip, case_name",
    [
        ("score = score + ball3", "pass", "spare"),
        ("is_spare=score == 10", "is_spare=score <= 10", "open"),
        (
            'show("Ball two:", ball2)',
            'show("Ball two:", ball2, is_spare=ball1 + ball2 == 10)',
            "strike_then_miss",
        ),
        ("[X]", "MAX", "strike"),
        ('print(label, "/")', 'print(label, "N/A")', "spare"),
        ('print(label, "/")', 'print("Bonus (strike/spare):")', "spare"),
    ],
)
def test_marks_excuse_no_slip(right, slip, case_name, write_script):
    script = write_script(MARKS.read_text().replace(right, slip))
    [grade] = grades_of(script, [standard("first_frame", case_name)])
    assert grade.verdict == Verdict.NUMBERS


CHECKS_THE_TEXT = """
scores = []
while len(scores) < 6:
    text = input("Score? ")
    if ({check}) and 0 <= int(text) <= 300:
        scores.append(int(text))
print(*scores, round(sum(scores) / 6), max(scores), min(scores))
"""


@pytest.mark.parametrize(
    "check, verdict",
    [
        ("text.isdigit()", Verdict.WORDING),
        ("text.isdigit() or text[1:].isdigit()", Verdict.CRASHED),
        ("text.lstrip('-').isdigit()", Verdict.CRASHED),
        ("(text := text.replace(',', '')).isdigit()", Verdict.NUMBERS),
    ],
)
def test_entries_that_are_almost_numbers(check, verdict, write_script):
    script = write_script(CHECKS_THE_TEXT.format(check=check))
    [grade] = grades_of(script, [standard("bowling_scores", "almost_numbers")])
    assert grade.verdict == verdict


def test_solution_may_show_marks():
    standard = standard_for(MARKS, Case("first_frame", "strike"))
    [grade] = grades_of(OWN_GENERATOR, [standard])
    assert grade.verdict == Verdict.WORDING


@pytest.mark.parametrize(
    "first_line, verdict",
    [
        ('os.system("cls && title Lab 3")', Verdict.SPACING),
        (r'print("\033c", end="")', Verdict.SPACING),
        (r'print("\033]0;Bowling\007", end="")', Verdict.SPACING),
        ('os.system("title Lab 3 && echo Welcome")', Verdict.WORDING),
        (r'print("\033[1mWelcome\033[0m")', Verdict.WORDING),
    ],
)
def test_habit_before_exact_output(first_line, verdict, write_script):
    script = write_script(f"import os\n{first_line}\n{SIX_LINES.read_text()}")
    [grade] = grades_of(script, [standard("bowling", "mike")])
    assert grade.verdict == verdict


def test_swapped_labels_in_the_solutions_words_are_wrong(write_script):
    source = OWN_WORDS.read_text()
    source = source.replace('Best    ->", max', 'Worst   ->", max')
    source = source.replace('Worst   ->", min', 'Best    ->", min')
    standard = standard_for(OWN_WORDS, Case("bowling_scores", "one_bowler"))
    [grade] = grades_of(write_script(source), [standard])
    assert grade.verdict == Verdict.NUMBERS


def test_bad_score_that_was_taken_is_quoted(write_script):
    source = SOLUTIONS["bowling_scores"].read_text()
    # It takes -1 for Game 6, and then ends at the 190 that was to replace it.
    source = source.replace("MIN_SCORE <= int(entry)", "int(entry)")
    source = source.replace(
        "while answer.lower() not in YES_ANSWERS + NO_ANSWERS:", "while False:"
    )
    standards = [standard("bowling_scores", "bad_entries")]
    [grade] = grades_of(write_script(source), standards)
    row = score_row([150, 200, 175, 290, 95, -1])
    assert '; left 1 answer unread; it last read "190" at "' in grade.reason
    assert grade.reason.endswith(f'"; printed "{row}"')


def test_right_lines_of_a_script_that_stops_early_are_not_quoted():
    # The two label their results alike, so a line could be wrong.
    standard = standard_for(OWN_WORDS, Case("bowling_scores", "two_bowlers"))
    [grade] = grades_of(WANTS_YES, [standard])
    assert grade.reason.endswith(
        'left 7 answers unread; it last read "Y" at "Another bowler (yes/no)?"'
    )


def test_right_sheet_does_not_excuse_a_wrong_score(write_script):
    source = "print('2 4'); print('Score is: {score}'); print('| 6 |')"
    solution = write_script(source.format(score=6), "first_frame.py")
    standard = standard_for(solution, Case("first_frame", "open"))
    [grade] = grades_of(write_script(source.format(score=7)), [standard])
    assert grade.verdict == Verdict.NUMBERS


def test_frame_that_is_always_wrong_is_reported_under_open(write_script):
    standards = standards_of(ROOT / "first_frame.py")
    grades = grades_of(write_script("print('Gutter')"), standards)
    assert {grade.verdict for grade in grades} == {Verdict.NUMBERS}
    assert worst_of(grades).reason.startswith("open: ")


def test_blank_lines_match_a_solution_that_prints_them():
    example = SUBMISSIONS / "bowling" / "spacing" / "blank_lines.py"
    standard = standard_for(BLANK_LINES, Case("bowling", "mike"))
    [grade] = grades_of(example, [standard])
    assert grade.verdict == Verdict.MATCH
