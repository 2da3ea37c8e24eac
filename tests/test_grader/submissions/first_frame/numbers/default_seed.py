# Wrong: with no arguments, as the handout runs it, it always rolls one frame.

import argparse
import random

parser = argparse.ArgumentParser()
parser.add_argument("--seed", type=int, default=42)
random.seed(parser.parse_args().seed)

ball1 = random.randint(0, 10)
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
    ball2 = random.randint(0, 10 - ball1)
    print("Ball two:", ball2)
    score = ball1 + ball2
    if score == 10:
        ball3 = random.randint(0, 10)
        print("Spare! Bonus ball:", ball3)
        score = score + ball3
print("The frame scores", score)
