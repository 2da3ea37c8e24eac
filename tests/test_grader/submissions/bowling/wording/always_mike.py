# Wrong: it prints the handout's name, whatever is typed. Its "game" in small
# letters is harmless.

name = input("Enter your name: ")
game1 = int(input("Enter game 1: "))
game2 = int(input("Enter game 2: "))
game3 = int(input("Enter game 3: "))
average = (game1 + game2 + game3) // 3
handicap = (200 - average) * 80 // 100
print("Mike's average is:", average)
print("Mike's handicap is:", handicap)
