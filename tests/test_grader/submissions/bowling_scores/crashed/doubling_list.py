# The list doubles for ever. Run this only where memory is limited.

scores = [int(input("Game #1? "))]
games = 1
while games < 6:
    scores = scores + scores
print("Average ->", round(sum(scores) / 6))
