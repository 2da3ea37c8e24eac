# Wrong: after one Y, an improper answer leaves the flag set, and so goes on.

repeat = False
while True:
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
    again = input("Another bowler (Y/N)? ")
    if again == "Y":
        repeat = True
    elif again == "N":
        repeat = False
    if not repeat:
        break
