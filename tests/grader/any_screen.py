"""The rule for the cases in any_screen/, which have no one right screen.

After an improper Y/N answer, a right lab 4 ends or asks again. With no
arguments, a right frame rolls what it likes. So such a case gives a script no
arguments, and checks no results. It requires status 0, and three more things:

1. It asks for nothing after the last Enter. A lab 4 that starts another bowler
   at an improper answer runs out of answers.
2. It does not stop at a yes. It may leave answers unread, but a lab 4 that
   asks again must then heed the Y.
3. It does not show one screen in all these cases, unless SOLUTION does. A
   frame with a fixed default seed shows only one, and so does a silent one.
"""

from grader.cases import Case
from grader.runner import Run

ONE_SCREEN = "showed the same screen in every any_screen case"
YES = b"Y"


def reads_too_far(run: Run, case: Case) -> bool:
    """Return whether a run asked for anything after the last Enter."""
    answers_and_enter = len(case.answers) + 1
    return run.reads > answers_and_enter


def stops_at_a_yes(run: Run, case: Case) -> bool:
    """Return whether a run took a Y, and ended with answers unread."""
    if run.reads >= len(case.answers):
        return False
    answers_taken = [answer.strip() for answer in case.answers[: run.reads]]
    # The very last may have gone to "Press Enter to exit".
    return YES in answers_taken[-2:]


def is_stuck_on_one_screen(runs: list[Run], solution_runs: list[Run]) -> bool:
    """Return whether a script has one screen, where SOLUTION has more."""
    screens = {run.screen for run in runs}
    solution_screens = {run.screen for run in solution_runs}
    return len(screens) == 1 and len(solution_screens) > 1
