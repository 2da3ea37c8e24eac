"""Which solutions a class can be compared with, and on which cases."""

from pathlib import Path

import pytest
from grader.cases import case_names
from grader.solution import SolutionError, cases_for, standards_of


def test_cases_that_rest_on_our_choices_are_left_out():
    all_names = case_names("bowling_scores")
    names = [case.name for case in cases_for(Path("any/bowling_scores.py"))]
    assert "choice_any_case" in all_names
    assert names == [name for name in all_names if "choice_" not in name]


# A program may read a spreadsheet's columns by position, so none must move.
COLUMNS = {
    "bowling.py": """
        mike average_rounds_down negative_handicap any_integer_is_a_score
        perfect_games small_negative_handicap whole_negative_handicap
        zero_handicap tied_games whole_average low_average high_average
        punctuated_name
    """,
    "bowling_scores.py": """
        one_bowler rising_scores falling_scores two_bowlers three_bowlers
        bad_entries tied_scores bad_entries_in_a_row high_score_of_0
        low_score_of_300 too_low_and_too_high typing_slips low_score_of_0
        sum_and_thousand
    """,
    "first_frame.py": """
        open spare strike strike_then_open double limit_after_double
        limit_after_spare limit_after_strike miss_then_spare three_strikes
        double_then_miss nine_is_open spare_then_miss spare_then_strike
        strike_then_miss strike_then_nine two_misses strike_miss_spare
        miss_then_pins pins_then_miss miss_spare_miss miss_spare_pins
        ten_across_frames strike_two_misses
    """,
}


@pytest.mark.parametrize("solution", COLUMNS)
def test_cases_keep_their_order(solution):
    columns = COLUMNS[solution].split()
    names = [case.name for case in cases_for(Path(solution))]
    assert [name for name in names if name in columns] == columns


def test_finding_no_case_is_an_error(make_case):
    with pytest.raises(SolutionError, match="there is no case"):
        cases_for(Path("bowling.py"))


@pytest.mark.parametrize(
    "source, flaw",
    [
        ("while True: print('?' * 9999)", "hung on made: passed the output"),
        ("print(144, 44); 1 / 0", "crashed on made: ZeroDivisionError"),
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


def test_without_results_every_printed_number_counts(write_script, make_case):
    make_case({".in": b"143\n"}, name="with_none")
    make_case({".in": b"143\n", ".results": b"44\n"}, name="with_some")
    solution = write_script("input('Game 1: '); print(44)", name="bowling.py")
    with_none, with_some = standards_of(solution)
    assert with_none.results == [1, 44]
    assert with_some.results == [44]
