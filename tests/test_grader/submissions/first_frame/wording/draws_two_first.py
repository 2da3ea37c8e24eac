# Right. It draws a second ball before it looks for a strike, which leaves no
# pins for that ball.

import random

ball1 = random.randint(0, 10)
ball2 = random.randint(0, 10 - ball1)
print("Ball one:", ball1)
if ball1 == 10:
    ball2 = random.randint(0, 10)
    if ball2 == 10:
        ball3 = random.randint(0, 10)
    else:
        ball3 = random.randint(0, 10 - ball2)
    print("Strike! Bonus balls:", ball2, "and", ball3)
    score = 10 + ball2 + ball3
else:
    print("Ball two:", ball2)
    score = ball1 + ball2
    if score == 10:
        ball3 = random.randint(0, 10)
        print("Spare! Bonus ball:", ball3)
        score = score + ball3
print("The frame scores", score)
