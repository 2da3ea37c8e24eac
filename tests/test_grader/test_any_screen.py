"""The cases in any_screen/, which have no one right screen."""

from functools import cache

import pytest
from grader import cases
from grader.cases import ROOT, Case, any_screen_names
from grader.solution import (
    SolutionError,
    cases_for,
    standard_for,
    standards_of,
)
from grader.submission import diff_for, grades_of
from helpers import OWN_WORDS, RIGHT, SUBMISSIONS, grade_on, report_of, rows_in

DEFAULT_SEED = SUBMISSIONS / "first_frame/numbers/default_seed.py"
OWN_GENERATOR = SUBMISSIONS / "first_frame/wording/own_generator.py"
LAB_4_SOLUTION = ROOT / "bowling_scores.py"
GOES_ON = SUBMISSIONS / "bowling_scores/crashed/goes_on_unless_n.py"
ONE_SCREEN = "showed the same screen in every any_screen case"


@cache
def any_screen_standards(script):
    return [
        standard_for(ROOT / f"{script}.py", Case(script, name))
        for name in any_screen_names(script)
    ]


def labels_of(grades):
    return [grade.verdict.label for grade in grades]


def labels_by_case(script, standards):
    grades = grades_of(script, standards)
    return {grade.standard.case.name: grade.verdict.label for grade in grades}


LAB_4 = """
def wants_more(tries=1):
    again = input("Again? ")
    {ending}

while True:
    scores = []
    while len(scores) < 6:
        entry = input("Score? ")
        if entry.isdigit():
            scores.append(int(entry))
    if not wants_more():
        break
"""
PAUSES = "input('Press Enter to exit')"
ENDS_AT_ONCE = "return again == 'Y'"
ASKS_AGAIN = "return again == 'Y' if again in ['Y', 'N'] else wants_more()"
GIVES_UP = """if again in ['Y', 'N'] or tries == {most_tries}:
        return again == 'Y'
    return wants_more(tries + 1)"""
IGNORES_A_LATE_YES = """if again in ['Y', 'N']:
        return again == 'Y'
    wants_more()"""


@pytest.mark.parametrize(
    "ending, enter_first, word_first",
    [
        (ENDS_AT_ONCE, "match", "match"),
        ("return again.lower().startswith('y')", "match", "match"),
        (ASKS_AGAIN, "match", "match"),
        ("return again != 'N'", "crashed", "crashed"),
        ("return again in 'Yy'", "crashed", "match"),
        ("return again[0] == 'Y'", "crashed", "match"),
        ("return again not in 'Nn'", "match", "crashed"),
    ],
)
def test_lab_4_goes_on_only_after_a_yes(
    ending, enter_first, word_first, write_script
):
    script = write_script(LAB_4.format(ending=ending))
    labels = labels_by_case(script, any_screen_standards("bowling_scores"))
    assert labels["any_screen/enter_first"] == enter_first
    assert labels["any_screen/word_first"] == word_first


@pytest.mark.parametrize("last_line", ["", PAUSES])
@pytest.mark.parametrize(
    "ending, yes_at_last",
    [
        (ENDS_AT_ONCE, "match"),
        (ASKS_AGAIN, "match"),
        (IGNORES_A_LATE_YES, "numbers"),
    ],
)
def test_lab_4_must_not_stop_at_a_yes(
    ending, yes_at_last, last_line, write_script
):
    script = write_script(LAB_4.format(ending=ending) + last_line)
    assert labels_by_case(script, any_screen_standards("bowling_scores")) == {
        "any_screen/enter_first": "match",
        "any_screen/no_at_second": "match",
        "any_screen/word_first": "match",
        "any_screen/yes_at_last": yes_at_last,
    }


@pytest.mark.parametrize("last_line", ["", PAUSES])
@pytest.mark.parametrize("most_tries", [2, 3, 4, 5, 6, 10])
def test_lab_4_may_give_up_asking(most_tries, last_line, write_script):
    ending = GIVES_UP.format(most_tries=most_tries)
    script = write_script(LAB_4.format(ending=ending) + last_line)
    grades = grades_of(script, any_screen_standards("bowling_scores"))
    assert set(labels_of(grades)) == {"match"}


@pytest.mark.parametrize(
    "at_the_end_of_input, error",
    [("pass", ""), ("exit(3)", ": exited with status 3 after: Game #1?")],
)
def test_reason_for_reading_too_far_speaks_of_no_results(
    at_the_end_of_input, error, write_script
):
    source = f"""
        try:
            exec({GOES_ON.read_text()!r})
        except EOFError:
            {at_the_end_of_input}
    """
    grade = grade_on(
        "any_screen/word_first", write_script(source), LAB_4_SOLUTION
    )
    assert grade.verdict.label == "crashed"
    assert grade.reason == (
        "any_screen/word_first: asked for more answers than the case has"
        f'{error}; it last read "N" at "Game #1?"'
    )


def test_crash_is_not_told_that_its_numbers_were_right(write_script):
    solution = write_script(OWN_WORDS.read_text(), "bowling_scores.py")
    script = write_script(OWN_WORDS.read_text() + "1 / 0")
    grade = grade_on("any_screen/word_first", script, solution)
    assert grade.reason.endswith("ZeroDivisionError: division by zero")


# These print one wide draw. Three honest frames can be the same by chance.
FRAME = """
import random, sys, time
if sys.argv[1:]:
    random.seed(int(sys.argv[2]))
else:
    {without_arguments}
print(random.getrandbits(64))
"""


@pytest.mark.parametrize(
    "without_arguments, label",
    [
        ("pass", "match"),
        ("random.seed(int(time.time()))", "match"),
        ("random.seed(time.time_ns())", "match"),
        ("random = random.SystemRandom()", "match"),
        ("random.seed(int(sys.argv[2]))", "crashed"),
        ("random.seed(42)", "numbers"),
        ("random.seed(230)", "numbers"),  # This is one case's own seed.
        ("sys.exit()", "numbers"),
    ],
)
def test_frame_works_with_no_arguments(without_arguments, label, write_script):
    script = write_script(FRAME.format(without_arguments=without_arguments))
    grades = grades_of(script, any_screen_standards("first_frame"))
    assert labels_of(grades) == [label] * 3


def test_seed_fixes_the_rolls_from_outside():
    screens = [
        standard.run.screen for standard in any_screen_standards("first_frame")
    ]
    assert screens == [
        Case("first_frame", name).screen()
        for name in ["open", "spare", "strike"]
    ]


@pytest.mark.parametrize(
    "source, reason",
    [
        ("print(2, 4, 6)", ONE_SCREEN),
        ("", f"printed nothing; {ONE_SCREEN}"),
        ("import math; print(6)", f"{ONE_SCREEN}; math.py was left out"),
    ],
)
def test_reason_for_one_screen(source, reason, write_script):
    write_script("print('A classmate')", "math.py")
    standards = any_screen_standards("first_frame")
    first, *_ = grades_of(write_script(source), standards)
    assert first.reason == f"any_screen/plain_open: {reason}"


def test_one_screen_costs_only_the_any_screen_cases(write_script):
    # This solution has the example's wording, so that the transcripts match.
    solution = write_script(OWN_GENERATOR.read_text(), "first_frame.py")
    standards = standards_of(solution)
    assert labels_of(grades_of(DEFAULT_SEED, standards)) == [
        "numbers" if standard.case.takes_any_screen else "match"
        for standard in standards
    ]


def test_two_equal_screens_of_three_pass(write_script):
    script = write_script("import random; print(random.randint(0, 10) == 10)")
    grades = grades_of(script, any_screen_standards("first_frame"))
    screens = [grade.run.screen for grade in grades]
    assert screens == [b"False\n", b"False\n", b"True\n"]
    assert labels_of(grades) == ["match"] * 3


def test_one_screen_passes_if_the_solution_shows_only_one(write_script):
    standards = [
        standard_for(DEFAULT_SEED, standard.case)
        for standard in any_screen_standards("first_frame")
    ]
    grades = grades_of(write_script("print('Gutter')"), standards)
    assert labels_of(grades) == ["match"] * 3


def test_right_lab_4_passes_when_cases_are_deleted(write_script):
    deleted = ["any_screen/enter_first", "any_screen/word_first"]
    standards = [
        standard
        for standard in any_screen_standards("bowling_scores")
        if standard.case.name not in deleted
    ]
    script = write_script(LAB_4.format(ending=ENDS_AT_ONCE))
    grades = grades_of(script, standards)
    assert len({grade.run.screen for grade in grades}) == 1
    assert labels_of(grades) == ["match"] * len(standards)


def test_file_that_passes_has_no_diff(write_script):
    script = write_script(FRAME.format(without_arguments="pass"))
    grades = grades_of(script, any_screen_standards("first_frame"))
    assert diff_for(grades) == []


@pytest.fixture
def any_screen_case(classroom, make_case):
    """A second case for the classroom, with two answers."""
    (cases.TRANSCRIPTS / "bowling" / "any_screen").mkdir()
    return make_case({".in": b"5\nmaybe\n"}, name="any_screen/a")


@pytest.mark.parametrize(
    "reads, label", [(0, "match"), (3, "match"), (4, "crashed")]
)
def test_script_may_read_up_to_the_last_enter(
    reads, label, any_screen_case, write_script
):
    standard = standard_for(write_script(RIGHT, "right.py"), any_screen_case)
    source = f"import sys\nfor _ in range({reads}): sys.stdin.readline()"
    assert labels_of(grades_of(write_script(source), [standard])) == [label]


@pytest.mark.parametrize(
    "first_files, second_files, labels",
    [
        pytest.param(
            {".in": b"5\nN\n"},
            {".in": b"5\nx\nN\n"},
            ["match", "match", "match"],
            id="answers that begin alike",
        ),
        pytest.param(
            {".args": b"--seed 230"},
            {".args": b"--seed 744"},
            ["numbers", "numbers", "match"],
            id="no answers, beside a case that has some",
        ),
    ],
)
def test_one_screen_counts_only_where_no_answer_is_typed(
    first_files, second_files, labels, any_screen_case, make_case, write_script
):
    # This solution's screen changes with its answers, and with its seed.
    source = """
        import random
        while input("Again? ") not in ["N", ""]:
            pass
        print(random.randint(0, 10))
    """
    solution = write_script(source, "right.py")
    three_cases = [
        make_case(first_files, name="any_screen/first"),
        make_case(second_files, name="any_screen/second"),
        any_screen_case,
    ]
    standards = [standard_for(solution, case) for case in three_cases]
    # This script's screen changes with its first answer alone.
    grades = grades_of(write_script("input('Again? ')"), standards)
    assert labels_of(grades) == labels


SIX_SCORES = b"100\n" * 6


@pytest.mark.parametrize("last_line", ["", PAUSES])
@pytest.mark.parametrize(
    "answers, ending, label",
    [
        pytest.param(
            SIX_SCORES + b"Y\n" + SIX_SCORES + b"maybe\nx\nN\n",
            ENDS_AT_ONCE,
            "match",
            id="an earlier Y was heeded",
        ),
        pytest.param(
            SIX_SCORES + b" Y \n" + SIX_SCORES + b"N\n",
            "return False",
            "numbers",
            id="blanks around the Y",
        ),
        pytest.param(
            SIX_SCORES + b"Y\n",
            "return False",
            "match",
            id="nothing is left unread",
        ),
    ],
)
def test_yes_in_an_instructors_own_case(
    answers, ending, label, last_line, any_screen_case, make_case, write_script
):
    case = make_case({".in": answers}, name=any_screen_case.name)
    standard = standard_for(write_script(RIGHT, "right.py"), case)
    script = write_script(LAB_4.format(ending=ending) + last_line)
    assert labels_of(grades_of(script, [standard])) == [label]


@pytest.mark.parametrize(
    "taken_after, label", [(0, "numbers"), (5, "numbers"), (6, "match")]
)
def test_script_that_ends_early_must_take_six_answers_after_a_yes(
    taken_after, label, any_screen_case, make_case, write_script
):
    answers = b"4\nY\n" + b"100\n" * taken_after + b"unread\n"
    case = make_case({".in": answers}, name=any_screen_case.name)
    standard = standard_for(write_script(RIGHT, "right.py"), case)
    source = f"for _ in range(2 + {taken_after}): input('Next: ')"
    assert labels_of(grades_of(write_script(source), [standard])) == [label]


@pytest.mark.parametrize(
    "answer, label",
    [
        (b"y", "numbers"),
        (b"yes", "numbers"),
        (b"Yes", "numbers"),
        (b"YES", "numbers"),
        (b"ye", "match"),
        (b"yesterday", "match"),
    ],
)
def test_yes_is_y_or_yes_in_any_letter_case(
    answer, label, any_screen_case, make_case, write_script
):
    answers = b"4\n" + answer + b"\nunread\n"
    case = make_case({".in": answers}, name=any_screen_case.name)
    standard = standard_for(write_script(RIGHT, "right.py"), case)
    script = write_script("input('Game: '); input('Again? ')")
    assert labels_of(grades_of(script, [standard])) == [label]


def test_case_comes_last_and_has_a_column(
    any_screen_case, write_script, capsys
):
    write_script("print('Score:', 40 // (5 - int(input('Game: '))))", "a.py")
    _, lines = report_of(["bowling.py", "a.py", "--csv", "out.csv"], capsys)
    assert lines[0] == "Comparing with bowling.py on 2 cases."
    assert lines[1].startswith("crashed  a.py  any_screen/a: ZeroDivision")
    heading, row = rows_in("out.csv")
    assert heading[3:] == ["made", "any_screen/a"]
    assert row[3:] == ["match", "crashed"]


def test_run_that_passes_adds_nothing_to_a_diff(
    any_screen_case, write_script, capsys
):
    source = "print('Score:', 40 if input('Go: ') == '4' else 'Whatever')"
    write_script(source, "a.py")
    arguments = ["bowling.py", "a.py", "--diff", "--csv", "out.csv"]
    _, lines = report_of(arguments, capsys)
    assert rows_in("out.csv")[1][3:] == ["wording", "match"]
    assert "Whatever" not in "\n".join(lines)


def test_case_that_rests_on_a_choice_is_left_out(any_screen_case, make_case):
    make_case({".in": b"5\n"}, name="any_screen/choice_x")
    names = [case.name for case in cases_for(ROOT / "bowling.py")]
    assert names == ["made", "any_screen/a"]


def test_solution_must_not_read_too_far(any_screen_case, write_script):
    source = f"{RIGHT}; import sys; sys.stdin.read()"
    with pytest.raises(SolutionError) as error:
        standards_of(write_script(source, "bowling.py"))
    assert str(error.value).endswith(
        "gets crashed on any_screen/a: asked for more answers than the case "
        'has; it last read "maybe" at "Score: 50"; '
        "if your handout differs, edit "
        f"{any_screen_case.file('.in')}, or delete the case"
    )


def test_solution_must_not_stop_at_a_yes(write_script):
    solution = write_script(LAB_4.format(ending=IGNORES_A_LATE_YES))
    with pytest.raises(SolutionError) as error:
        standard_for(
            solution, Case("bowling_scores", "any_screen/yes_at_last")
        )
    assert (
        "gets numbers on any_screen/yes_at_last: left 8 answers unread; "
        'it last read "Y" at "Again?"; if your handout differs'
    ) in str(error.value)
