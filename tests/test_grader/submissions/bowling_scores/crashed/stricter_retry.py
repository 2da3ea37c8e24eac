# The first test is right, but the retry loop refuses 0 and 300.


def whole_number(prompt):
    while True:
        try:
            return int(input(prompt))
        except ValueError:
            print("That is not a whole number.")


again = "Y"
while again.upper() == "Y":
    scores = []
    for game in range(1, 7):
        score = whole_number(f"Game #{game}? ")
        if score < 0 or score > 300:
            while score <= 0 or score >= 300:
                score = whole_number("A game scores 0-300. Try again: ")
        scores.append(score)
    print("------ Your games ------")
    for score in scores:
        print(score)
    print("Average ->", round(sum(scores) / 6))
    print("Best    ->", max(scores))
    print("Worst   ->", min(scores))
    again = input("Another bowler (Y/N)? ")
