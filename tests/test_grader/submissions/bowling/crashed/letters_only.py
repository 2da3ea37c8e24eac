# It refuses a name such as O'Neil, and any name must do.

name = input("Enter your name: ")
while not name.replace(" ", "").isalpha():
    name = input("Letters only, please: ")
total = 0
for game in (1, 2, 3):
    total += int(input(f"Enter Game {game}: "))
average = total // 3
print(f"{name}'s average is: {average}")
print(f"{name}'s handicap is: {(200 - average) * 4 // 5}")
