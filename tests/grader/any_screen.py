"""The rule for the cases in any_screen/, which have no one right screen.

After an improper Y/N answer, a right lab 4 ends or asks again. With no
arguments, a right frame rolls what it likes. So such a case gives a script no
arguments, and requires only two things of it:

1. It ends by itself. A lab 4 that starts another bowler runs out of answers.
   A run that does not end by itself is judged as on any other case.
2. It does not show one screen in all these cases, unless SOLUTION does. A
   frame with a fixed default seed shows only one, and so does a silent one.
"""

from grader.cases import Case
from grader.runner import Run

ONE_SCREEN = "showed the same screen in every any_screen case"


def ends_by_itself(run: Run, case: Case) -> bool:
    """Return whether a run ended well, and read nothing after the last Enter.

    It may leave answers unread.
    """
    answers_and_enter = len(case.answers) + 1
    return run.status == 0 and run.reads <= answers_and_enter


def is_stuck_on_one_screen(runs: list[Run], solution_runs: list[Run]) -> bool:
    """Return whether a script has one screen, where SOLUTION has more."""
    screens = {run.screen for run in runs}
    solution_screens = {run.screen for run in solution_runs}
    return len(screens) == 1 and len(solution_screens) > 1
