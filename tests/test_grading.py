"""The verdicts on small submissions, and the --submission option."""

import re
import shutil

import pytest
import transcript
from cases import Case, case_names
from grading import grade
from support import ROOT, run_piped

# Each submission is a flat script that swaps one part of ours, and so pins
# no layout. Beside the swap is a pattern for the list of cases that fail.
SWAPS = {
    "bowling": [
        ("handicap = lambda a: int((200 - a) * 0.8)", "negative_handicap"),
        ("floored_average = lambda s: round(sum(s) / 3)", "rounds_down"),
        ("input = lambda prompt: input(prompt.strip())", "mike"),
        ("input = lambda prompt: input('> ')", "mike"),
        ("input = lambda prompt: print(prompt) or input()", "mike"),
    ],
    "bowling_scores": [
        (
            "print = lambda *words: [print(letter, end='', flush=True)"
            " for letter in ' '.join(words) + '\\n']",
            "^$",
        ),
        ("rounded_average = lambda s: round(sum(s) / 6)", r"^choice_hal\w+$"),
        ("input = lambda text: input(text).replace('Y', '?')", "two_bowlers"),
    ],
    "first_frame": [
        ("roll = lambda pins: ours.random.randrange(pins + 1)", "^$"),
        ("sum = lambda r: 20 if r == [10, 3, 4] else sum(r)", "then_open"),
    ],
}
KINDS = [(script, *swap) for script in SWAPS for swap in SWAPS[script]]
ENDINGS = {
    # What follows a correct run, and a pattern for the report.
    "print('Zoë ')": r"^The output differs.*\n\+'Zoë \\n'$",
    "sys.stdout.buffer.write(b'\\xeb')": r"\\udceb",
    "exit(3)": "^The exit status is 3.$",
    "print('\\n' * 50_000); 1 / 0": r"left out.*\n\+'ZeroDivisionError: ",
    "while True: pass": "^The script hung",
    "while True: print('a' * 9999)": "^The script hung",
    "while True: sys.stdin.read()": "^The script hung",
}


@pytest.fixture(params=["terminal", "pipe"])
def file(request, tmp_path, monkeypatch):
    """A place for a submission, which is graded in each of the two ways."""
    if request.param == "pipe":
        monkeypatch.setattr(transcript, "HAS_TERMINAL", False)
    return tmp_path / "submission.py"


@pytest.mark.parametrize("script, swap, pattern", KINDS)
def test_verdicts(script, swap, pattern, file):
    shutil.copy(ROOT / f"{script}.py", file.with_name("ours.py"))
    file.write_text(f"import ours\nours.{swap}\nours.main()")
    failed = []
    for name in case_names(script):
        try:
            grade(file, Case(script, name))
        except pytest.fail.Exception as report:
            assert str(report).startswith("The output differs")
            failed.append(name)
    assert re.search(pattern, " ".join(failed))


@pytest.mark.parametrize("ending", ENDINGS)
def test_report(ending, file, monkeypatch):
    if ending.startswith("while"):
        monkeypatch.setattr(transcript, "TIMEOUT", 0.4)
    shutil.copy(ROOT / "bowling.py", file.with_name("ours.py"))
    # This finds the file only if the submission runs in its own folder.
    start = "import sys; exec(open('ours.py').read())"
    file.write_bytes(f"{start}\n{ending}".encode())
    with pytest.raises(pytest.fail.Exception) as report:
        grade(file, Case("bowling", "mike"))
    assert re.search(ENDINGS[ending], str(report.value), re.S)
    assert len(str(report.value)) < 10_000


def test_uses_a_terminal_if_there_is_one(file):
    file.write_text("import os; exit(3 if os.isatty(0) else 4)")
    status = 3 if transcript.HAS_TERMINAL else 4
    with pytest.raises(pytest.fail.Exception, match=f"status is {status}"):
        grade(file, Case("bowling", "mike"))


@pytest.mark.parametrize(
    "name, status, pattern",
    [
        ("a/doe_1_Bowling_Scores-1.py", 0, r"\[two_bowlers\] PASSED"),
        ("a/bowling.py", 1, r"\[mike\] FAILED.*= \d+ failed in"),
        ("bowling/lab4.py", 4, r"^ERROR: lab4.py has none of [\w, ]+\s+$"),
        ("bowling.py", 4, r"^ERROR: no such file: bowling.py\s+$"),
    ],
)
def test_option(name, status, pattern, tmp_path):
    if "/" in name:
        (tmp_path / name).parent.mkdir()
        shutil.copy(ROOT / "bowling_scores.py", tmp_path / name)
    args = ["pytest", ROOT / "tests", "--submission", name]
    stdout, stderr, actual = run_piped("-m", args=args, cwd=tmp_path)
    assert re.search(pattern, (stdout + stderr).decode(), re.S)
    assert actual == status
