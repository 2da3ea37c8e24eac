# It rolls from fractions, and sets all ten pins up after a strike and a 9.

import random


def roll(pins_standing):
    return int(random.random() * (pins_standing + 1))


ball1 = roll(10)
print("Ball one:", ball1)
if ball1 == 10:
    ball2 = roll(10)
    if ball2 >= 9:
        ball3 = roll(10)
    else:
        ball3 = roll(10 - ball2)
    print("Strike! Bonus balls:", ball2, "and", ball3)
    score = 10 + ball2 + ball3
else:
    ball2 = roll(10 - ball1)
    print("Ball two:", ball2)
    score = ball1 + ball2
    if score == 10:
        ball3 = roll(10)
        print("Spare! Bonus ball:", ball3)
        score = score + ball3
print("The frame scores", score)
