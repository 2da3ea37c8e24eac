# Wrong: the first answer must be Y, but a later one need only not be N.


def one_bowler():
    scores = []
    while len(scores) < 6:
        try:
            score = int(input(f"Game #{len(scores) + 1}? "))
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


one_bowler()
if input("Another bowler (Y/N)? ") == "Y":
    one_bowler()
    while input("Another bowler (Y/N)? ") != "N":
        one_bowler()
