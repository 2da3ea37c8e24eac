# Wrong: after an improper answer, it takes a Y for another improper one.


def wants_more():
    again = input("Another bowler (Y/N)? ")
    if again == "Y":
        return True
    while again != "N":
        again = input("Y or N, please: ")
    return False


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
