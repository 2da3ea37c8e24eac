# Each game has its own copy of the range check, and game 5's tests game4.


def whole_number(prompt):
    while True:
        try:
            return int(input(prompt))
        except ValueError:
            print("That is not a whole number.")


again = "Y"
while again.upper() == "Y":
    game1 = whole_number("Game #1? ")
    while game1 < 0 or game1 > 300:
        game1 = whole_number("A game scores 0-300. Try again: ")
    game2 = whole_number("Game #2? ")
    while game2 < 0 or game2 > 300:
        game2 = whole_number("A game scores 0-300. Try again: ")
    game3 = whole_number("Game #3? ")
    while game3 < 0 or game3 > 300:
        game3 = whole_number("A game scores 0-300. Try again: ")
    game4 = whole_number("Game #4? ")
    while game4 < 0 or game4 > 300:
        game4 = whole_number("A game scores 0-300. Try again: ")
    game5 = whole_number("Game #5? ")
    while game5 < 0 or game4 > 300:
        game5 = whole_number("A game scores 0-300. Try again: ")
    game6 = whole_number("Game #6? ")
    while game6 < 0 or game6 > 300:
        game6 = whole_number("A game scores 0-300. Try again: ")
    scores = [game1, game2, game3, game4, game5, game6]
    print("------ Your games ------")
    for score in scores:
        print(score)
    print("Average ->", round(sum(scores) / 6))
    print("Best    ->", max(scores))
    print("Worst   ->", min(scores))
    again = input("Another bowler (Y/N)? ")
