# Right, but it waits for Enter after the name, and so takes the first score.

name = input("Enter your name: ")
input("Press Enter to bowl")
total = 0
for game in (1, 2, 3):
    total += int(input(f"Enter Game {game}: "))
average = total // 3
print(f"{name}'s average is: {average}")
print(f"{name}'s handicap is: {(200 - average) * 4 // 5}")
