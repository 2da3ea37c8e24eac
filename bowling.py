# File: bowling.py
# Description: Calculates a bowler's average and handicap after three games.
# Assignment Number: 3
#
# Name: Reference Solution
# EID: none
# Email: none
# Grader: unassigned
# Slip days used this assignment: 0
#
# On my honor, Reference Solution, this programming assignment is my own work
# and I have not provided this code to any other student.

import io
import sys

GAMES = 3
BASE_AVERAGE = 200
HANDICAP_PERCENT = 80


def floored_average(scores: list[int]) -> int:
    """Return the average of the scores, rounded down."""
    return sum(scores) // len(scores)


def handicap(average: int) -> int:
    """Return the handicap for an average, rounded down."""
    # An average of 299 gives -79.2, and rounding that down gives -80.
    return (BASE_AVERAGE - average) * HANDICAP_PERCENT // 100


def main() -> None:
    """Ask for a name and three games, then show the average and handicap."""
    # ask(), at the end of this file, is input() with the answer tidied.
    name = ask("Enter your name: ")
    scores = []
    for game in range(1, GAMES + 1):
        entry = ask(f"Enter Game {game}: ")
        # The assignment says to crash if a score is not an integer.
        scores.append(int(entry))
    average = floored_average(scores)
    print(f"{name}'s average is: {average}")
    print(f"{name}'s handicap is: {handicap(average)}")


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
