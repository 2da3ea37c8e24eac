# It looks only for words and dots, so 12a gets through to int().

again = "Y"
while again.upper() == "Y":
    scores = []
    while len(scores) < 6:
        entry = input(f"Game #{len(scores) + 1}? ").strip()
        if entry == "" or entry.isalpha() or "." in entry:
            print("That is not a whole number.")
            continue
        score = int(entry)
        if 0 <= score <= 300:
            scores.append(score)
        else:
            print("A game scores 0-300.")
    print("------ Your games ------")
    for score in scores:
        print(score)
    print("Average ->", round(sum(scores) / 6))
    print("Best    ->", max(scores))
    print("Worst   ->", min(scores))
    again = input("Another bowler (Y/N)? ")
