# Whatever starts with a minus sign counts as a number, so - gets to int().

again = "Y"
while again.upper() == "Y":
    scores = []
    while len(scores) < 6:
        entry = input(f"Game #{len(scores) + 1}? ").strip()
        if entry.isdigit() or entry.startswith("-"):
            score = int(entry)
            if 0 <= score <= 300:
                scores.append(score)
            else:
                print("A game scores 0-300.")
        else:
            print("That is not a whole number.")
    print("------ Your games ------")
    for score in scores:
        print(score)
    print("Average ->", round(sum(scores) / 6))
    print("Best    ->", max(scores))
    print("Worst   ->", min(scores))
    again = input("Another bowler (Y/N)? ")
