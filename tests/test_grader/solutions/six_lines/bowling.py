# An instructor's solution with no blank line. The grader's tests compare
# with this one, so that they still hold after our bowling.py is reworded.

name = input("Enter your name: ")
total = 0
for game in (1, 2, 3):
    total += int(input(f"Enter Game {game}: "))
average = total // 3
print(f"{name}'s average is: {average}")
print(f"{name}'s handicap is: {(200 - average) * 4 // 5}")
