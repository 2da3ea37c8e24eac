"""The rules for the cases in any_screen/, which have no one right screen.

After an improper Y/N answer, a right lab 4 ends or asks again. With no
arguments, a right frame rolls what it likes. So such a case gives a script no
arguments, and checks no results. A hang, or a status other than 0, fails as
it does on any case. Every other run matches if it keeps these rules:

1. It asks for nothing after the last Enter. A lab 4 that starts another bowler
   at an improper answer runs out of answers.
2. It does not stop at a yes. It may leave answers unread, unless it took fewer
   than six after a yes. A lab 4 that heeds it takes a bowler's six scores. A
   yes is y or yes in any letter case, since an instructor may edit the cases.
3. It does not show one screen in all of these cases that type no answers,
   unless SOLUTION does. A frame with a fixed default seed shows only one, and
   so does a silent one. A right lab 4 may too, in cases that begin alike.

Lab 4's cases type what they do for these reasons:

- A script's two Y/N prompts may take turns. So no_at_second has one improper
  answer before its N, and word_first has two.
- word_first has them after a second bowler, as the handout's sample does. A
  script may test its first answer in one place, and the later ones in another.
- yes_at_last has seven before its Y. An odd number brings the Y to the second
  of two such prompts. And seven is no usual limit of tries: a script that gave
  up there, and then paused for Enter, would take the Y.
- An N follows that Y. A right script refuses it as a score, and one that is
  still asking ends there.
"""

from typing import NamedTuple, Optional

from grader.cases import Case
from grader.reasons import (
    PRINTED_NOTHING,
    TOO_MANY_READS,
    last_read,
    left_unread,
)
from grader.runner import Run
from grader.verdicts import Standard, Verdict

ONE_SCREEN = "showed the same screen in every any_screen case"
YES_ANSWERS = [b"y", b"yes"]
GAMES = 6  # A bowler has this many scores.


class Fault(NamedTuple):
    """What a run gets for breaking one of the rules."""

    verdict: Verdict
    reason: str


def reads_too_far(run: Run, case: Case) -> bool:
    """Return whether a run asked for anything after the last Enter."""
    answers_and_enter = len(case.answers) + 1
    return run.reads > answers_and_enter


def is_a_yes(answer: bytes) -> bool:
    """Return whether an answer asks for another bowler."""
    return answer.strip().lower() in YES_ANSWERS


def stops_at_a_yes(run: Run, case: Case) -> bool:
    """Return whether a run ended early, too soon after a yes to heed it."""
    if run.reads >= len(case.answers):
        return False
    answers_taken = case.answers[: run.reads]
    return any(is_a_yes(answer) for answer in answers_taken[-GAMES:])


def is_under_one_screen_rule(case: Case) -> bool:
    """Return whether a case takes any screen, and types no answers."""
    return case.takes_any_screen and not case.answers


def is_stuck_on_one_screen(runs: list[Run], standards: list[Standard]) -> bool:
    """Return whether a script has one screen, where SOLUTION has more."""
    screens = set()
    solution_screens = set()
    for run, standard in zip(runs, standards):
        if is_under_one_screen_rule(standard.case):
            screens.add(run.screen)
            solution_screens.add(standard.run.screen)
    return len(screens) == 1 and len(solution_screens) > 1


def any_screen_fault(
    run: Run, case: Case, *, is_stuck: bool = False
) -> Optional[Fault]:
    """Return the first fault of a run that ended with status 0, if any.

    is_stuck says whether its script is stuck on one screen.
    """
    if reads_too_far(run, case):
        return Fault(Verdict.CRASHED, TOO_MANY_READS + last_read(run, case))
    if stops_at_a_yes(run, case):
        return Fault(Verdict.NUMBERS, left_unread(run, case))
    if is_stuck and is_under_one_screen_rule(case):
        if not run.printed.strip():
            return Fault(Verdict.NUMBERS, f"{PRINTED_NOTHING}; {ONE_SCREEN}")
        return Fault(Verdict.NUMBERS, ONE_SCREEN)
    return None
