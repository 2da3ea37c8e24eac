"""What --diff shows after the named case's diff."""

from functools import cache
from itertools import dropwhile
from unittest.mock import Mock

import grade
import pytest
from grader import submission
from grader.cases import ROOT
from grader.solution import standards_of
from grader.submission import diff_for, grades_of
from helpers import OWN_WORDS, RIGHT, SIX_LINES, SUBMISSIONS, report_of

cached_standards_of = cache(standards_of)


def further(file, solution):
    """Return the lines that --diff adds to a file's first diff."""
    grades = grades_of(file, cached_standards_of(solution))
    assert max(grade.verdict for grade in grades).label == "wording"
    lines = diff_for(grades)
    return list(dropwhile(lambda line: not line.startswith("also in"), lines))


def further_of_example(name):
    [example] = SUBMISSIONS.glob(f"*/wording/{name}")
    return further(example, ROOT / f"{example.parent.parent.name}.py")


def test_name_that_is_always_mike_shows_once():
    example = SUBMISSIONS / "bowling/wording/always_mike.py"
    assert further(example, SIX_LINES) == [
        "also in average_rounds_down:",
        '''-"Mary Ann's average is: 147\\n"''',
        '''+"Mike's average is: 147\\n"''',
        '''-"Mary Ann's handicap is: 42\\n"''',
        '''+"Mike's handicap is: 42\\n"''',
    ]


def test_spare_that_is_called_a_strike_shows():
    lines = further_of_example("late_strike.py")
    assert "also in miss_then_spare:" in lines
    assert lines[-3:-1] == [
        r"+'Balls: 0 10\n'",
        r"+'Strike! One more ball: 10\n'",
    ]


@pytest.mark.parametrize("hint", ["", " (0-300)"])
def test_game_number_that_moves_on_shows_once(hint, write_script):
    example = SUBMISSIONS / "bowling_scores/wording/game_moves_on.py"
    source = example.read_text().replace("{game}", "{game}" + hint)
    lines = further(write_script(source), ROOT / "bowling_scores.py")
    assert lines[0] == "also in bad_entries:"
    prompts = [line for line in lines if line.startswith("+'Gimme")]
    assert prompts == [rf"+'Gimme yer pins, game 2{hint}: 301\n'"]


@pytest.mark.parametrize(
    "name", ["own_words.py", "own_generator.py", "marks.py"]
)
def test_right_script_in_its_own_words_adds_at_most_30_lines(name):
    assert 0 < len(further_of_example(name)) <= 30


def test_refused_entry_that_is_quoted_makes_no_new_difference(write_script):
    source = OWN_WORDS.read_text().replace("int(input(", "int(entry := input(")
    source = source.replace('"That is not', 'repr(entry), "is not')
    lines = further(write_script(source), ROOT / "bowling_scores.py")
    assert [line for line in lines if "is not" in line] == [
        '''+"'abc' is not a whole number.\\n"''',
        # This one has a number on one side alone.
        '''+"'150.5' is not a whole number.\\n"''',
    ]


@pytest.fixture
def further_with(make_case, write_script, tmp_path, monkeypatch, capsys):
    """A function that grades one script against another, on some answers.

    Each reads an answer first. The cases are named c0, c1 and so on.
    """
    monkeypatch.chdir(tmp_path)

    def lines_after_diff(solution, student, answers, verdict="wording"):
        for number, answer in enumerate(answers):
            files = {".in": f"{answer}\n".encode(), ".results": b""}
            make_case(files, name=f"c{number}")
        write_script(f"a = input('? ')\n{solution}", "bowling.py")
        write_script(f"a = input('? ')\n{student}", "a.py")
        _, report = report_of(["bowling.py", "a.py", "--diff"], capsys)
        assert report[1].split()[0] == verdict
        lines = [line.removeprefix("    ") for line in report[:-1]]
        return list(dropwhile(lambda line: "also in" not in line, lines))

    return lines_after_diff


@pytest.mark.parametrize(
    "student",
    [
        "print('Hello', a)",
        "print('Hello', a.upper())",
        "print('Hello' + ' ' * len(a), a)",
        "print('Hi', a); print('Letters:', len(a))",
        "print('Hello', a, '\\n' * len(a))",
    ],
)
def test_same_difference_is_not_shown_again(student, further_with):
    assert further_with("print('Hi', a)", student, ["Al", "Mary Ann"]) == []


def test_extra_line_with_a_fixed_name_shows(further_with):
    lines = further_with("pass", "print('Bye Al')", ["Al", "Bo", "Cy"])
    assert lines == ["also in c1:", r"+'Bye Al\n'"]


def test_case_before_the_named_one_may_add_its_spacing(further_with):
    student = "print(' one\\ntwo' if a == 'Al' else 'one\\ntoo')"
    lines = further_with("print('one'); print('two')", student, ["Al", "Bo"])
    assert lines == ["also in c0:", r"-'one\n'", r"+' one\n'"]


def test_spacing_file_gets_them_too(further_with):
    student = "print(' one'); print('two' if a == 'Al' else 'two ')"
    solution = "print('one'); print('two')"
    lines = further_with(solution, student, ["Al", "Bo"], verdict="spacing")
    assert lines == ["also in c1:", r"-'two\n'", r"+'two \n'"]


def test_wrong_mark_shows_behind_a_harmless_0(further_with):
    solution = "print('| - |', '/' if a == '10' else a, '|')"
    student = "print('| 0 |', 'X' if a == '10' else a, '|')"
    lines = further_with(solution, student, [4, 7, 10])
    assert lines == ["also in c2:", r"-'| - | / |\n'", r"+'| 0 | X |\n'"]


def test_missing_rule_shows(further_with):
    student = "print('Hello'); print('end'); a == 'Al' and print('====')"
    solution = "print('Hi'); print('end'); print('====')"
    lines = further_with(solution, student, ["Al", "Bo"])
    assert lines == ["also in c1:", r"-'====\n'"]


def test_flood_is_cut_and_its_text_stays_text(further_with):
    student = (
        "print('Hello')\n"
        "if a == 'Bo': print('\\x1b[2J' + '?' * 9999 + '\\nline' * 9999)"
    )
    lines = further_with("print('Hi')", student, ["Al", "Bo"])
    assert lines[3].startswith(r"+'\x1b[2J???")
    assert "+'[lines left out]'" in lines
    assert len(lines) < 30
    assert all(len(line) < 300 and line.isprintable() for line in lines)


def test_many_runs_in_one_case_are_cut_too(further_with):
    solution = "for word in 'abcde': print(word)"
    student = (
        "for word in 'abcde':\n"
        "    print(word + f'\\n{word}{word}' * (20 if a == 'Bo' else 1))"
    )
    lines = further_with(solution, student, ["Al", "Bo"])
    assert "[lines left out]" in lines
    assert len(lines) < 40


def test_numbers_file_gets_none(further_with):
    student = "print('Score', 2 if a == 'Al' else 'none')"
    solution = "print('Score', 1)"
    lines = further_with(solution, student, ["Al", "Bo"], verdict="numbers")
    assert lines == []


def test_no_diff_is_made_without_the_option(
    classroom, write_script, monkeypatch
):
    monkeypatch.setattr(submission, "diff_for", Mock(return_value=[]))
    write_script(f"{RIGHT}; print('Bye')", "a.py")
    grade.main(["bowling.py", "a.py"])
    assert not submission.diff_for.called
    grade.main(["bowling.py", "a.py", "--diff"])
    assert submission.diff_for.called
