"""The manual's table for lab 4's Y/N question: each row, and each pair."""

import shutil

import pytest
from grader import cases
from grader.solution import standards_of
from grader.submission import grades_of, worst_of

LAB_4 = """
YES, NO = {yes!r}, {no!r}

def ask_once():
    return input("Again? ")

def ask_until(*proper_answers):
    answer = ask_once()
    while answer not in proper_answers:
        answer = ask_once()
    return answer

while True:
    scores = []
    while len(scores) < 6:
        entry = input({prompt!r})
        if entry.isdigit():
            scores.append(int(entry))
    print(*scores, round(sum(scores) / 6), max(scores), min(scores))
    if not ({goes_on}):
        break
"""
QUITS = "ask_once() == YES"
ASKS_AGAIN = "ask_until(YES, NO) == YES"
TAKES_ENTER = "ask_once() in [YES, '']"
TAKES_ENTER_AND_ASKS_AGAIN = "ask_until(YES, NO, '') != NO"
TAKES_ANY_KEY = "ask_once() != NO"
NEVER_ENDS = "ask_once() == YES or 'y'"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of lab 4's cases of the Y/N question, in place of them all."""
    copy = tmp_path / "transcripts" / "bowling_scores"
    real = cases.TRANSCRIPTS / "bowling_scores"
    shutil.copytree(real / "any_screen", copy / "any_screen")
    for name in ["two_bowlers", "choice_asks_until_answered"]:
        for file in real.glob(f"{name}.*"):
            shutil.copy(file, copy)
    monkeypatch.setattr(cases, "TRANSCRIPTS", copy.parent)
    return copy


def change_nothing(folder):
    pass


def require_asking_again(folder):
    for file in list(folder.glob("choice_asks_until_answered.*")):
        shutil.copy(file, folder / file.name.removeprefix("choice_"))


def allow_enter(folder):
    (folder / "any_screen/enter_first.in").unlink()


def require_asking_again_and_allow_enter(folder):
    require_asking_again(folder)
    allow_enter(folder)
    copy = folder / "asks_until_answered.in"
    copy.write_text(copy.read_text().replace("\n\n", "\n"))


def allow_any_key(folder):
    for name in ["enter_first", "no_at_second", "word_first"]:
        (folder / f"any_screen/{name}.in").unlink()


def change_the_words(folder, yes, no):
    for file in folder.rglob("*.in"):
        answers = file.read_text().replace("Y\n", f"{yes}\n")
        file.write_text(answers.replace("N\n", f"{no}\n"))


@pytest.mark.parametrize("yes, no", [("Y", "N"), ("oui", "non")])
@pytest.mark.parametrize(
    "recipe, right, wrong, wrong_label",
    [
        (change_nothing, QUITS, TAKES_ENTER, "crashed"),
        (require_asking_again, ASKS_AGAIN, QUITS, "numbers"),
        (allow_enter, TAKES_ENTER, TAKES_ANY_KEY, "crashed"),
        (
            require_asking_again_and_allow_enter,
            TAKES_ENTER_AND_ASKS_AGAIN,
            TAKES_ENTER,
            "numbers",
        ),
        (allow_any_key, TAKES_ANY_KEY, NEVER_ENDS, "crashed"),
    ],
)
def test_recipe_tells_right_from_wrong(
    recipe, right, wrong, wrong_label, yes, no, folder, write_script
):
    def lab_4(name, goes_on, prompt):
        source = LAB_4.format(yes=yes, no=no, goes_on=goes_on, prompt=prompt)
        return write_script(source, name)

    recipe(folder)
    change_the_words(folder, yes, no)
    standards = standards_of(lab_4("bowling_scores.py", right, "Score: "))
    for goes_on, label in [(right, "wording"), (wrong, wrong_label)]:
        grades = grades_of(lab_4("student.py", goes_on, "Pins? "), standards)
        assert worst_of(grades).verdict.label == label
