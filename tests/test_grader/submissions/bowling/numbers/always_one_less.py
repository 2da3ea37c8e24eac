# A negative handicap loses one, even when it was whole already.


def main():
    name = input("Enter your name: ")
    game1 = int(input("Enter Game 1: "))
    game2 = int(input("Enter Game 2: "))
    game3 = int(input("Enter Game 3: "))
    average = (game1 + game2 + game3) // 3
    handicap = int((200 - average) * 0.8)
    if handicap < 0:
        handicap = handicap - 1
    print(name + "'s average is:", average)
    print(name + "'s handicap is:", handicap)


main()
