"""A grid program with no fault, which counts from 1 and prints its grid with dots."""

from random import choice, randint

with open("data.txt") as file:
    marks = {(row, column): mark for row, line in enumerate(file, 1) for column, mark in enumerate(line, 1)}
units = {at: [mark, 10 if mark == "O" else 15] for at, mark in marks.items() if mark in "OD"}
SQUARES = range(1, 11)


def foes(at):
    around = [(at[0] + down, at[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    return [other for other in around if other in units and units[other][0] != units[at][0]]


while True:
    for row in SQUARES:
        print("".join(units.get((row, column), ".")[0] for column in SQUARES))
    if len({side for side, _ in units.values()}) < 2:
        break
    input()
    for at in sorted(units):
        ahead = tuple(line + (1 if units[at][0] == "O" else -1) for line in at)
        if not foes(at) and ahead not in units and all(line in SQUARES for line in ahead):
            units[ahead] = units.pop(at)
    for at in filter(foes, sorted(units)):
        foe, damage = choice(foes(at)), randint(1, 6)
        units[foe][1] -= damage
        print(f"{at} does {damage} damage to {foe}")
    for at in [at for at in units if units[at][1] <= 0]:
        print(f"{units.pop(at)[0]} falls at {at}")
