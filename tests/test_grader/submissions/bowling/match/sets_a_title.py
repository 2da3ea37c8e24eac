# Right. It sets up its window first, with commands that only Windows has.

import os

os.system("title Lab 3")
os.system("COLOR 0A")
os.system("mode con: cols=100")
os.system("chcp 65001")
os.system("CHCP 65001 > nul")
name = input("Enter your name: ")
game1 = int(input("Enter Game 1: "))
game2 = int(input("Enter Game 2: "))
game3 = int(input("Enter Game 3: "))
average = (game1 + game2 + game3) // 3
handicap = (200 - average) * 80 // 100
print(name + "'s average is:", average)
print(name + "'s handicap is:", handicap)
