# It takes a low of 0 for "not set yet". Where another bowler follows, the
# 0 in its next prompt stands in for the missing result.

again = "Y"
while again.upper() == "Y":
    scores = []
    while len(scores) < 6:
        try:
            score = int(input(f"Game #{len(scores) + 1} (0-300)? "))
        except ValueError:
            print("That is not a whole number.")
            continue
        if 0 <= score <= 300:
            scores.append(score)
        else:
            print("A game scores 0-300.")
    print("------ Your games ------")
    low = 0
    for score in scores:
        print(score)
        if low == 0 or score < low:
            low = score
    print("Average ->", round(sum(scores) / 6))
    print("Best    ->", max(scores))
    print("Worst   ->", low)
    again = input("Another bowler (Y/N)? ")
