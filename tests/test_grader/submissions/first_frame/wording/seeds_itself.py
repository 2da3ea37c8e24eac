# Right, with no score sheet. It calls seed(), and draws with randrange().

from random import randrange, seed

seed()
ball1 = randrange(11)
print("Ball one:", ball1)
if ball1 == 10:
    ball2 = randrange(11)
    if ball2 == 10:
        ball3 = randrange(11)
    else:
        ball3 = randrange(11 - ball2)
    print("Strike! Bonus balls:", ball2, "and", ball3)
    score = 10 + ball2 + ball3
else:
    ball2 = randrange(11 - ball1)
    print("Ball two:", ball2)
    score = ball1 + ball2
    if score == 10:
        ball3 = randrange(11)
        print("Spare! Bonus ball:", ball3)
        score = score + ball3
print("The frame scores", score)
