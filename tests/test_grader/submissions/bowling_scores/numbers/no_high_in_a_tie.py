# The high score must beat every other, so a tie leaves it at 0.

again = "Y"
while again.upper() == "Y":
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
    print("------ Your games ------")
    for score in scores:
        print(score)
    print("Average ->", round(sum(scores) / 6))
    best = 0
    for game in range(6):
        others = scores[:game] + scores[game + 1 :]
        if scores[game] > max(others):
            best = scores[game]
    print("Best    ->", best)
    print("Worst   ->", min(scores))
    again = input("Another bowler (Y/N)? ")
