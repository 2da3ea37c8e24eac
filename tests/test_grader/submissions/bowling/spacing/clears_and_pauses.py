# Right, but it clears the screen first, and keeps its window open at the end.

import os

os.system("cls" if os.name == "nt" else "clear")
name = input("Enter your name: ")
game1 = int(input("Enter Game 1: "))
game2 = int(input("Enter Game 2: "))
game3 = int(input("Enter Game 3: "))
average = (game1 + game2 + game3) // 3
handicap = (200 - average) * 80 // 100
print(name + "'s average is:", average)
print(name + "'s handicap is:", handicap)
os.system("pause")
