# Right. It prints each prompt itself, and then reads.

import math

print("Enter your name: ", end="")
name = input()
total = 0
for game in range(1, 4):
    print("Enter Game", str(game) + ": ", end="")
    total = total + int(input())
average = total // 3
handicap = math.floor((200 - average) * 4 / 5)
print(name + "'s average is:", average)
print(name + "'s handicap is:", handicap)
