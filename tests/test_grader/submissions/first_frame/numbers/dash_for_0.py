# Right, but it shows a miss only as a dash.

import random


def mark(pins):
    return "-" if pins == 0 else pins


ball1 = random.randint(0, 10)
print("Ball one:", mark(ball1))
if ball1 == 10:
    ball2 = random.randint(0, 10)
    if ball2 == 10:
        ball3 = random.randint(0, 10)
    else:
        ball3 = random.randint(0, 10 - ball2)
    print("Strike! Bonus balls:", mark(ball2), "and", mark(ball3))
    score = 10 + ball2 + ball3
else:
    ball2 = random.randint(0, 10 - ball1)
    print("Ball two:", mark(ball2))
    score = ball1 + ball2
    if score == 10:
        ball3 = random.randint(0, 10)
        print("Spare! Bonus ball:", mark(ball3))
        score = score + ball3
print("The frame scores", score)
