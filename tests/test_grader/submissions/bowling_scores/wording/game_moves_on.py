# Wrong: the game's number in the prompt moves on after a refused entry. Its
# own words are harmless.

again = "Y"
while again.upper() == "Y":
    scores = []
    game = 0
    while len(scores) < 6:
        game += 1
        try:
            score = int(input(f"Gimme yer pins, game {game}: "))
        except ValueError:
            print("That is not a whole number.")
            continue
        if 0 <= score <= 300:
            scores.append(score)
        else:
            print("A game scores 0-300.")
    print("Your games:", *scores)
    print("Average ->", round(sum(scores) / 6))
    print("Best    ->", max(scores))
    print("Worst   ->", min(scores))
    again = input("Another bowler (Y/N)? ")
