# File: bowling_scores.py
# Description: Reports a bowler's average, high and low score for six games.
# Assignment Number: 4
#
# Name: Reference Solution
# EID: none
# Email: none
# Grader: unassigned
# Slip days used this assignment: 0
#
# On my honor, Reference Solution, this programming assignment is my own work
# and I have not provided this code to any other student.

"""Report on six games of bowling, for one bowler after another.

Plan:
    REPEAT
        start with an empty list of scores
        FOR each game from 1 to 6
            REPEAT
                ask for the game's score
                IF it is not a whole number, show an error
                ELSE IF it is not from 0 to 300, show an error
            UNTIL the score is valid
            add the score to the list
        show the scores, their average (halves up), the high and the low
        ask about another bowler, until the answer is yes or no
    UNTIL the answer is no
"""

import io
import sys

GAMES = 6
MIN_SCORE = 0
MAX_SCORE = 300
RULE = "=" * 76  # As wide as the widest row of scores.
YES_ANSWERS = ("y", "yes")
NO_ANSWERS = ("n", "no")

WHOLE_NUMBER_ERROR = "Scores must be numeric, whole numbers only, no decimals."
RANGE_ERROR = f"Score must be between {MIN_SCORE} and {MAX_SCORE}."
ANOTHER_SET = "Would you like to process another set of bowler scores?"


def rounded_average(scores: list[int]) -> int:
    """Return the average to the nearest whole number, halves up."""
    # round() would turn 150.5 into 150: it sends halves to the even side.
    return int(sum(scores) / len(scores) + 0.5)


def is_whole_number(entry: str) -> bool:
    """Return whether an entry is a whole number, such as 150 or -5."""
    try:
        int(entry)
    except ValueError:
        return False
    return "_" not in entry  # int() would read 1_0 as 10.


def score_row(scores: list[int]) -> str:
    """Return the scores on one line, each after the number of its game."""
    cells = []
    for game, score in enumerate(scores, start=1):
        cells.append(f"Game {game}: {score}")
    return "  ".join(cells)


def ask_score(game: int) -> int:
    """Return the score of one game, asking until it is valid."""
    while True:
        # ask(), at the end of this file, is input() with the answer tidied.
        entry = ask(f"Please enter the score for Game {game}: ")
        if not is_whole_number(entry):
            print(WHOLE_NUMBER_ERROR, "Please try again.")
        elif not MIN_SCORE <= int(entry) <= MAX_SCORE:
            print(RANGE_ERROR, "Please try again.")
        else:
            return int(entry)


def ask_to_continue() -> bool:
    """Return whether there is another bowler. The end of input means no."""
    print(ANOTHER_SET)
    try:
        answer = ask("Please enter 'Y' to continue or 'N' to exit: ")
        while answer.lower() not in YES_ANSWERS + NO_ANSWERS:
            print()
            answer = ask(f"Please enter 'Y' or 'N'. {ANOTHER_SET} ")
    except EOFError:
        print()
        return False
    return answer.lower() in YES_ANSWERS


def show_report(scores: list[int]) -> None:
    """Show the scores, then their average, the high and the low."""
    print()
    print(RULE)
    print(score_row(scores))
    print(RULE)
    print()
    print(f"Average Score for Bowler: {rounded_average(scores)}")
    print(f"High Score for Bowler: {max(scores)}")
    print(f"Low Score for Bowler: {min(scores)}")
    print()


def main() -> None:
    """Ask for six scores and report on them, for each bowler in turn."""
    while True:
        scores = []
        for game in range(1, GAMES + 1):
            scores.append(ask_score(game))
        show_report(scores)
        if not ask_to_continue():
            break
        print()


# The helpers below tidy each answer, choose UTF-8, and deal with missing or
# unreadable input and with Ctrl-C.

CTRL_C_STATUS = 130


def ask(prompt: str) -> str:
    """Return what input() returns, without the blanks around it."""
    answer = str(input(prompt))  # A grader's stand-in may return a number.
    return answer.strip()


def set_encoding(stream: object, original: object, encoding: str) -> None:
    """Set a stream's encoding, unless a grader has taken the stream over."""
    if stream is original and isinstance(stream, io.TextIOWrapper):
        try:
            # A file must be UTF-8. On a terminal, Backspace can leave half
            # of a letter, and "surrogateescape" lets that through as it is.
            reads_a_file = stream is sys.stdin and not stream.isatty()
            errors = "strict" if reads_a_file else "surrogateescape"
            # newline=None reads CR and CRLF line ends as "\n".
            stream.reconfigure(encoding=encoding, errors=errors, newline=None)
        except ValueError:
            pass  # A grader has read from it already, or closed it.


if __name__ == "__main__":
    # "utf-8-sig" drops the unseen mark that some editors start a file with.
    set_encoding(sys.stdin, sys.__stdin__, "utf-8-sig")
    set_encoding(sys.stdout, sys.__stdout__, "utf-8")
    try:
        main()
    except EOFError:
        sys.exit("\nThe input ended before the last score.")
    except UnicodeError:
        sys.exit("\nThe input cannot be read. Please save it as UTF-8.")
    except KeyboardInterrupt:
        print()
        sys.exit(CTRL_C_STATUS)
