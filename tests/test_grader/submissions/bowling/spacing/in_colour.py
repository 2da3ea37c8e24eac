# Right, but it clears the screen with codes, and shows a result in green.

print("\033[2J\033[H", end="")
name = input("Enter your name: ")
game1 = int(input("Enter Game 1: "))
game2 = int(input("Enter Game 2: "))
game3 = int(input("Enter Game 3: "))
average = (game1 + game2 + game3) // 3
handicap = (200 - average) * 80 // 100
print(name + "'s average is:", average)
print(name + "'s handicap is:", f"\033[32m{handicap}\033[0m")
