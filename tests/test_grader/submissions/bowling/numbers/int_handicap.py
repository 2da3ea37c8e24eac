# int() rounds a negative handicap up. The blank lines must not hide that.


def main():
    name = input("Enter your name: ")
    print()
    game1 = int(input("Enter Game 1: "))
    game2 = int(input("Enter Game 2: "))
    game3 = int(input("Enter Game 3: "))
    print()
    average = (game1 + game2 + game3) // 3
    handicap = int((200 - average) * 0.8)
    print(name + "'s average is:", average)
    print(name + "'s handicap is:", handicap)


main()
