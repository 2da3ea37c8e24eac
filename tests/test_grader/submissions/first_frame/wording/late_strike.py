# Wrong: it calls 0 then 10 a strike, though that is a spare. Its own words are
# harmless.

import random

ball1 = random.randint(0, 10)
if ball1 == 10:
    ball2 = random.randint(0, 10)
else:
    ball2 = random.randint(0, 10 - ball1)
print("Balls:", ball1, ball2)
score = ball1 + ball2
if score >= 10:
    if ball1 == 10 and ball2 < 10:
        ball3 = random.randint(0, 10 - ball2)
    else:
        ball3 = random.randint(0, 10)
    if ball1 == 10 or ball2 == 10:
        print("Strike! One more ball:", ball3)
    else:
        print("Spare! One more ball:", ball3)
    score = score + ball3
print("The frame scores", score)
