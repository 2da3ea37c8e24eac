# Right. It shows X and / in the place of those rolls, as its handout asks.

import random


def show(label, pins, is_spare=False):
    if is_spare:
        print(label, "/")
    elif pins == 10:
        print(label, "[X]")
    else:
        print(label, pins)


ball1 = random.randint(0, 10)
show("Ball one:", ball1)
if ball1 == 10:
    ball2 = random.randint(0, 10)
    show("Ball two:", ball2)
    if ball2 == 10:
        ball3 = random.randint(0, 10)
        show("Bonus ball:", ball3)
    else:
        ball3 = random.randint(0, 10 - ball2)
        show("Bonus ball:", ball3, is_spare=ball2 + ball3 == 10)
    score = 10 + ball2 + ball3
else:
    ball2 = random.randint(0, 10 - ball1)
    score = ball1 + ball2
    show("Ball two:", ball2, is_spare=score == 10)
    if score == 10:
        ball3 = random.randint(0, 10)
        show("Bonus ball:", ball3)
        score = score + ball3
print("The frame scores", score)
