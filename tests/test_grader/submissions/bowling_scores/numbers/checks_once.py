# After a score out of range, the next entry is taken unchecked.

again = "Y"
while again.upper() == "Y":
    scores = []
    while len(scores) < 6:
        try:
            score = int(input(f"Game #{len(scores) + 1}? "))
            if not 0 <= score <= 300:
                score = int(input("A game scores 0-300. Try again: "))
            scores.append(score)
        except ValueError:
            print("That is not a whole number.")
    print("------ Your games ------")
    for score in scores:
        print(score)
    print("Average ->", round(sum(scores) / 6))
    print("Best    ->", max(scores))
    print("Worst   ->", min(scores))
    again = input("Another bowler (Y/N)? ")
