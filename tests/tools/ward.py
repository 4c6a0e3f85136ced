"""Prints SciPy's Ward linkage of the informants in a complete table of answers."""

import csv
import json
import sys

from scipy.cluster.hierarchy import linkage

answers: dict[str, list[float]] = {}
with open(sys.argv[1], encoding="utf-8") as table:
    for row in csv.DictReader(table):
        rating = [float(row["affinity"]), float(row["dominance"])]
        answers.setdefault(row["informant"], []).extend(rating)
vectors = [answers[informant] for informant in sorted(answers)]
print(json.dumps(linkage(vectors, method="ward").tolist()))
