"""What a line says of wrong numbers, and how it quotes the student."""

import pytest
from grader.runner import run_case
from grader.solution import standard_for
from grader.submission import grade_run
from grader.verdicts import Standard
from helpers import SIX_LINES, run_showing

NO_AVERAGE = 'found no 144, where SOLUTION printed "Mean 144"'
NO_HANDICAP = 'found no 44 after 144, where SOLUTION printed "Bonus 44"'


@pytest.mark.parametrize(
    "output, fault",
    [
        (b"44 144", "found them in another order"),
        (b" Mean\t44\n144", r'printed "Mean\t44"'),
        (b"Hi\n44", f'{NO_AVERAGE}; it printed "44"'),
        (b"Hi", NO_AVERAGE),
        (b"7\n144", NO_HANDICAP),
        (b"7\n144\nHi\n\t-44 \n8", f'{NO_HANDICAP}; it printed "-44"'),
        (b"144 44.8\n8", f'{NO_HANDICAP}; it printed "144 44.8"'),
        (b"144\nN/A\nBall: X", f'{NO_HANDICAP}; it printed "Ball: X"'),
    ],
)
def test_fault_says_where_to_look(output, fault, make_case):
    case = make_case({".results": b"144 44"})
    solution = run_showing(b"Of 44 teams\nMean 144\n  Bonus 44\n")
    standard = Standard(case, solution, case.results)
    reason = grade_run(run_showing(output), standard).reason
    assert reason == f"made: expected 144 44; {fault}"


def test_repeated_result_must_be_there_each_time(make_case):
    case = make_case({".results": b"10 10 20"})
    solution = run_showing(b"One: 10\nTwo: X\nSum: 20\n")
    standard = Standard(case, solution, case.results)
    assert grade_run(run_showing(b"20 10"), standard).reason.endswith(
        'found no 10 after 10, where SOLUTION printed "Two: X"'
    )


def test_solutions_line_is_never_a_typed_answer(make_case, write_script):
    case = make_case({".in": b"143\n", ".results": b"143"})
    solution = write_script("print('Row:', input('Game: '))", "bowling.py")
    run = run_case(write_script("input('Game: '); print('No row')"), case)
    assert grade_run(run, standard_for(solution, case)).reason.endswith(
        'found no 143, where SOLUTION printed "Row: 143"'
    )


# The ways in which a script may ask. Each shows the same prompt.
WAYS_TO_ASK = {
    "beside its answer": "answer = input(prompt)",
    "above its answer": "print(prompt); answer = input()",
    "above blank lines": r"print(prompt, '\r\n\n\033[1m'); answer = input()",
}

ASKS_FOR_THREE_GAMES = """
ask("Name: ")
for game in [1, 2, 3]:
    ask(f"Enter Game {game} (0-300): ")
"""

AVERAGES_200 = {".in": b"Kim\n190\n205\n206\n", ".results": b"200 0"}
AVERAGES_300 = {".in": b"Kim\n300\n300\n300\n", ".results": b"300 -80"}
NO_RESULTS_FILE = {".in": AVERAGES_200[".in"]}
NO_0 = 'found no 0 after 200, where SOLUTION printed "Kim\'s handicap is: 0"'


@pytest.fixture(params=WAYS_TO_ASK)
def reason_on(request, make_case, write_script):
    """A function that grades some source, in which ask() reads an answer."""
    ask = f"def ask(prompt): {WAYS_TO_ASK[request.param]}; return answer\n"

    def reason(files, source):
        case = make_case(files)
        run = run_case(write_script(ask + source), case)
        return grade_run(run, standard_for(SIX_LINES, case)).reason

    return reason


@pytest.mark.parametrize("files", [AVERAGES_200, NO_RESULTS_FILE])
def test_hint_is_no_result_in_another_order(files, reason_on):
    source = ASKS_FOR_THREE_GAMES + "print('Avg: 200'); print('Bonus pins: 1')"
    ending = f'{NO_0}; it printed "Bonus pins: 1"'
    assert reason_on(files, source).endswith(ending)


@pytest.mark.parametrize("files", [AVERAGES_200, NO_RESULTS_FILE])
def test_hint_hides_no_other_order(files, reason_on):
    source = ASKS_FOR_THREE_GAMES + "print('Bonus pins: 0'); print('Avg: 200')"
    assert reason_on(files, source).endswith("; found them in another order")


def test_without_results_a_prompts_number_can_be_missing(reason_on):
    source = "for _ in range(4): ask('Next: ')\nprint(200, 0)"
    assert "; found no 1, where" in reason_on(NO_RESULTS_FILE, source)


@pytest.mark.parametrize(
    "files, lines, quote",
    [
        (AVERAGES_200, ["Avg: 201", "Bonus pins: 0"], "Avg: 201"),
        (AVERAGES_300, ["Avg: 299", "Bonus pins: -81"], "Avg: 299"),
        (AVERAGES_300, ["Avg: 300", "Bonus pins: -81"], "Bonus pins: -81"),
    ],
)
def test_hint_is_never_quoted(files, lines, quote, reason_on):
    source = ASKS_FOR_THREE_GAMES + f"for line in {lines}: print(line)"
    assert reason_on(files, source).endswith(f'; it printed "{quote}"')


RESULT_IN_A_PROMPT = """
ask("Name: "); ask("First: "); ask("Second: ")
print("2 games so far")
ask("Your average will be 200. Third: ")
"""


def test_result_in_a_prompt_is_found(reason_on):
    source = RESULT_IN_A_PROMPT + "print('Bonus pins: 1')"
    ending = f'{NO_0}; it printed "Bonus pins: 1"'
    assert reason_on(AVERAGES_200, source).endswith(ending)


def test_prompt_changes_no_verdict(reason_on):
    source = RESULT_IN_A_PROMPT + "print('Bonus pins: 0')"
    assert reason_on(AVERAGES_200, source).startswith("made: showed ")


def test_extra_enter_leaves_no_answer_unread(reason_on):
    source = ASKS_FOR_THREE_GAMES + "print('Avg: 200'); ask('Press Enter')"
    assert reason_on(AVERAGES_200, source) == f"made: expected 200 0; {NO_0}"


def test_line_before_the_extra_enter_is_no_prompt(reason_on):
    source = ASKS_FOR_THREE_GAMES + "print('Avg: 200'); ask('Bonus pins: 1')"
    reason = reason_on(AVERAGES_200, source)
    assert reason.endswith('; it printed "Bonus pins: 1"')


@pytest.mark.parametrize(
    "source, ending",
    [
        ("print('Hi')", "left 4 answers unread"),
        ("input(); print('Hi')", 'left 3 answers unread; it last read "Kim"'),
        (
            "ask('Name: '); ask(' Games: '); input(); print('Hi')",
            'left 1 answer unread; it last read "205" at "Games:"',
        ),
        (
            "for game in range(9): ask(f'Game {game}: ')",
            'EOF when reading a line; it last read "206" at "Game 3:"',
        ),
        (
            "print(200, 0)\nwhile True: ask('More? ')",
            'numbers were right; it last read "206" at "More?"',
        ),
        ("ask('Name: '); 1 / 0", "ZeroDivisionError: division by zero"),
    ],
)
def test_last_answer_taken_is_quoted(source, ending, reason_on):
    assert reason_on(AVERAGES_200, source).endswith(ending)


def test_quoted_answer_has_no_blanks_around_it(reason_on):
    files = {".in": b" Kim\t\n190\n205\n206\n"}
    assert reason_on(files, "ask('Name: ')").endswith('"Kim" at "Name:"')
