# Right, but it refuses a score that no game can have.

name = input("Enter your name: ")
total = 0
for game in (1, 2, 3):
    score = int(input(f"Enter Game {game}: "))
    while not 0 <= score <= 300:
        score = int(input("0 to 300, please: "))
    total += score
average = total // 3
print(f"{name}'s average is: {average}")
print(f"{name}'s handicap is: {(200 - average) * 4 // 5}")
