# Wrong: after an improper answer, it complains for ever and reads no other.

again = "Y"
while again == "Y":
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
    while again not in ["Y", "N"]:
        print("Please enter Y or N")
