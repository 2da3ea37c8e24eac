"""Which solutions a class can be compared with, and on which cases."""

from pathlib import Path

import pytest
from grader.cases import case_names
from grader.solution import SolutionError, cases_for, standards_of
from helpers import WAIT


def test_cases_that_rest_on_our_choices_are_left_out():
    all_names = case_names("bowling_scores")
    names = [case.name for case in cases_for(Path("any/bowling_scores.py"))]
    assert "choice_any_case" in all_names
    assert names == [
        *[name for name in all_names if "choice_" not in name],
        "any_screen/enter_first",
        "any_screen/no_at_second",
        "any_screen/word_first",
        "any_screen/yes_at_last",
    ]


def test_finding_no_case_is_an_error(make_case):
    with pytest.raises(SolutionError, match="there is no case"):
        cases_for(Path("bowling.py"))


@pytest.mark.parametrize(
    "source, flaw",
    [
        ("while True: print('?' * 9999)", "hung on made: passed the output"),
        ("print(144, 44); 1 / 0", "crashed on made: ZeroDivisionError"),
        ("print(144, 44); exit(3)", "crashed on made: exited with status 3"),
        ("print()", "printed nothing on made"),
        ("print(144, 45)", "lacks the results of made: 144 44"),
    ],
)
def test_flawed_solution_is_refused(
    source, flaw, write_script, make_case, low_output_limit
):
    make_case({".results": b"144 44"})
    with pytest.raises(SolutionError, match=flaw):
        standards_of(write_script(source, name="bowling.py"))


def test_solution_that_does_not_fit_is_told_what_to_edit(
    write_script, make_case
):
    case = make_case({".in": b"299\n", ".results": b"-80"})
    with pytest.raises(SolutionError) as error:
        standards_of(write_script("print(0)", name="bowling.py"))
    assert str(error.value).endswith(
        "lacks the results of made: -80; if your handout differs, edit "
        f"{case.file('.results')} or {case.file('.in')}, or delete the case"
    )


def test_other_formula_is_told_every_case_at_once(write_script):
    source = """
        input("Name: ")
        average = sum(int(input("Game: ")) for _ in range(3)) // 3
        print(average, max(0, (200 - average) * 80 // 100))
    """
    with pytest.raises(SolutionError) as error:
        standards_of(write_script(source, name="bowling.py"))
    refusal = str(error.value)
    assert "lacks the results of negative_handicap: 299 -80;" in refusal
    assert refusal.endswith(
        "or delete the case; it also lacks the results of "
        "any_integer_is_a_score, high_average, perfect_games, "
        "small_negative_handicap, whole_negative_handicap"
    )


@pytest.fixture
def refusal_after(write_script, make_case, low_output_limit):
    """A function that returns the refusal of a solution that must print 44.

    It takes the line of code that the solution runs on each case: a, b, ...
    """

    def refusal(*lines):
        for name, line in zip("abc", lines):
            make_case({".in": line.encode(), ".results": b"44"}, name=name)
        with pytest.raises(SolutionError) as error:
            standards_of(write_script("exec(input())", name="bowling.py"))
        return str(error.value)

    return refusal


OTHER_FLAWS = ["while True: print('?' * 9999)", "print(45); 1 / 0", "pass"]


@pytest.mark.parametrize("other_flaw", OTHER_FLAWS)
def test_case_with_another_flaw_is_not_named_for_its_results(
    other_flaw, refusal_after
):
    refusal = refusal_after("print(45)", other_flaw, "print(46)")
    assert "lacks the results of a: 44;" in refusal
    assert refusal.endswith("; it also lacks the results of c")


@pytest.mark.parametrize("other_flaw", OTHER_FLAWS)
def test_other_refusal_names_one_case(other_flaw, refusal_after):
    refusal = refusal_after(other_flaw, "print(45)", "print(46)")
    assert " on a" in refusal
    assert refusal.endswith("a.in, or delete the case")


def test_other_refusal_waits_for_no_later_case(refusal_after, tmp_path):
    ended = tmp_path / "ended"
    slow_line = f"{WAIT}(4); open({str(ended)!r}, 'w')"
    assert "crashed on a" in refusal_after("1 / 0", slow_line)
    assert not ended.exists()


def test_solution_may_stop_at_a_yes_in_an_ordinary_case(
    write_script, make_case
):
    make_case({".in": b"Y\nunread\n", ".results": b"44"})
    solution = write_script("input('Name: '); print(44)", name="bowling.py")
    [standard] = standards_of(solution)
    assert standard.run.screen == b"Name: Y\n44\n"


def test_without_results_every_printed_number_counts(write_script, make_case):
    make_case({".in": b"143\n"}, name="with_none")
    make_case({".in": b"143\n", ".results": b"44\n"}, name="with_some")
    solution = write_script("input('Game 1: '); print(44)", name="bowling.py")
    with_none, with_some = standards_of(solution)
    assert with_none.results == [1, 44]
    assert with_some.results == [44]
