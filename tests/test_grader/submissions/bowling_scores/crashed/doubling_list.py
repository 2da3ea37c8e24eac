# It asks for 600 MB: a list of 200 MB, and then one twice as long. Where
# memory has no limit it gets them, and crashes only on a bad entry.

scores = [int(input("Game #1? "))] * 25_000_000
scores = scores + scores
print("Average ->", round(sum(scores[:6]) / 6))
