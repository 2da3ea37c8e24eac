# File: first_frame.py
# Description: Rolls the first frame of a game at random and scores it.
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

import argparse
import random
import sys

PINS = 10


def roll(pins_standing: int) -> int:
    """Return how many of the standing pins one ball knocks down."""
    return random.randint(0, pins_standing)


def first_frame_rolls() -> list[int]:
    """Return the two or three rolls that count for the first frame."""
    first = roll(PINS)

    if first == PINS:  # After a strike, the pins are set up again.
        second = roll(PINS)
    else:
        second = roll(PINS - first)

    if first + second < PINS:  # Only a strike or a spare earns a third roll.
        return [first, second]

    if first == PINS and second < PINS:  # The second roll left pins standing.
        third = roll(PINS - second)
    else:
        third = roll(PINS)
    return [first, second, third]


def frame_kind(rolls: list[int]) -> str:
    """Return strike, spare or open, for the frame these rolls start."""
    # The score sheet asks about the second and third frames too. The list
    # is empty for a frame that no roll has reached.
    if len(rolls) > 0 and rolls[0] == PINS:
        return "strike"
    if sum(rolls[:2]) == PINS:
        return "spare"
    return "open"


def main() -> None:
    """Roll the first frame, then show its rolls, score and score sheet."""
    rolls = first_frame_rolls()
    # A strike or a spare scores its ten pins plus the rolls that it earns.
    # Those are in the list too, so every kind of frame scores its sum.
    score = sum(rolls)
    print(f"first: {rolls[0]}")
    print(f"second: {rolls[1]}")
    if frame_kind(rolls) != "open":
        print(f"third: {rolls[2]}")
    print(f"Score is: {score}")
    print()
    show_sheet(rolls, score)


# The helpers below draw the score sheet, with its X and /, and read --seed.


def rolls_after_frame(rolls: list[int]) -> list[int]:
    """Return the rolls left over after the frame these rolls start."""
    if frame_kind(rolls) == "strike":
        return rolls[1:]
    return rolls[2:]


def mark(rolls: list[int], index: int) -> str:
    """Return one roll's count, a dash for no pins, or a blank for no roll."""
    if index >= len(rolls):
        return " "
    if rolls[index] == 0:
        return "-"
    return str(rolls[index])


def boxes(rolls: list[int]) -> str:
    """Return the two boxes of the frame these rolls start."""
    if frame_kind(rolls) == "strike":
        return "  | X"
    if frame_kind(rolls) == "spare":
        return f"{mark(rolls, 0)} | /"
    return f"{mark(rolls, 0)} | {mark(rolls, 1)}"


def show_sheet(rolls: list[int], score: int) -> None:
    """Show three frames, since two strikes in a row reach into the third."""
    from_second = rolls_after_frame(rolls)
    from_third = rolls_after_frame(from_second)
    print("+---+---+---+---+---+---+")
    print(f"| {boxes(rolls)} | {boxes(from_second)} | {boxes(from_third)} |")
    print("|   +---+   +---+   +---+")
    print(f"| {score:5} |       |       |")
    print("+-------+-------+-------+")
    print(f" {frame_kind(rolls)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description="Roll and score the first frame of a game of bowling.",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--seed", type=int, metavar="N", help="the same N gives the same rolls"
    )
    # A grader's program may run this one with its own arguments in place.
    options, unknown = parser.parse_known_args()
    if unknown:
        print("Ignoring unknown arguments:", *unknown, file=sys.stderr)
    if options.seed is not None:
        random.seed(options.seed)
    main()
