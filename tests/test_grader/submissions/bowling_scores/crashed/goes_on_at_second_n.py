# Wrong: an N at its second prompt starts another bowler.


def wants_more():
    while True:
        again = input("Another bowler (Y/N)? ").upper()
        if again in ["Y", "N"]:
            return again == "Y"
        again = input("Y or N, please: ").upper()
        if again in ["Y", "N"]:
            return True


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
    if not wants_more():
        break
