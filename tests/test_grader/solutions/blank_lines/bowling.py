# An instructor's solution with a blank line after the name and after Game 3.

name = input("Enter your name: ")
print()
total = 0
for game in (1, 2, 3):
    total += int(input(f"Enter Game {game}: "))
print()
average = total // 3
print(f"{name}'s average is: {average}")
print(f"{name}'s handicap is: {(200 - average) * 4 // 5}")
