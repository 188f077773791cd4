"""An ants program with no fault, which speaks the line protocol of docs/checking.md."""

import json
import sys
from dataclasses import dataclass

# The cost or reward, the life, and the attack.
ANTS = {
    "army": (35, 30, 10), "bullet": (10, 1, 25), "carpenter": (10, 10, 10), "citronella": (25, 20, 10),
    "fire": (15, 20, 10), "leafcutter": (20, 10, 10), "pharaoh": (15, 10, 10), "sugar": (20, 20, 10),
    "thief": (15, 25, 0), "weaver": (20, 10, 15),
}
ZOMBIES = {
    "armored": (15, 20, 10), "giant": (20, 40, 35), "infected": (15, 20, 25), "radioactive": (25, 70, 5),
    "standard": (10, 10, 10), "voodoo": (15, 15, 10), "ninja": (5, 10, 15), "scientist": (5, 5, 5),
}
LETTERS = dict(zip("AGIRZVNS", ZOMBIES))
BANES = {("fire", "infected"): 20, ("fire", "radioactive"): 20, ("pharaoh", "giant"): 30, ("pharaoh", "radioactive"): 30}


@dataclass(eq=False)
class Fighter:
    name: str
    price: int
    life: int
    attack: int
    was_hit: bool = False


def fighter(name):
    return Fighter(name, *(ANTS | ZOMBIES)[name])


def hurt(fighters, damage):
    for one in fighters:
        if one.name != "armored" or one.was_hit:
            one.life -= damage
        one.was_hit = True


class Game:
    def new(self):
        self.round, self.food, self.armies, self.ants, self.zombies = 1, 100, 0, [], []
        return {}

    def shop(self):
        return {"shop": {name: cost for name, (cost, _, _) in ANTS.items()}}

    def recruit(self, name):
        ant = fighter(name)
        if ant.price <= self.food:
            self.food -= ant.price
            self.armies += name == "army"
            self.ants.append(ant)
        return {}

    def horde(self, marks):
        for mark in marks:
            names = [self.zombies[-1].name] * int(mark) if mark.isdigit() else [LETTERS[mark]]
            self.zombies += map(fighter, names)
        return {}

    def fight(self):
        ant, zombie = self.ants[0], self.zombies[0]
        targets = {"thief": [], "weaver": self.zombies[1:2]}.get(ant.name, [zombie])
        hurt(targets, BANES.get((ant.name, zombie.name), ant.attack) + (5 * self.armies if ant.name == "army" else 0))
        if ant.name == "sugar" and zombie.life <= 0:
            self.food += 5
        if ant.name != "leafcutter" or zombie.life > 0:
            self.bite(zombie, ant)
        while dead := next((one for one in self.ants if one.life <= 0), None):
            self.ants.remove(dead)
            if dead.name == "citronella":
                hurt(self.ants + self.zombies, 2)
        self.food += sum(one.price for one in self.zombies if one.life <= 0)
        self.zombies = [one for one in self.zombies if one.life > 0]
        if self.zombies:
            return {} if self.ants else {"invasion_over": True, "ending": "Game Over"}
        self.round += 1
        self.ants = [fighter(one.name) for one in self.ants]
        return {"invasion_over": True, "ending": f"Score: {self.food}" if self.round > 5 else None}

    def bite(self, zombie, ant):
        ant.life -= zombie.attack
        if ant.name == "thief":
            hurt([zombie], zombie.attack // 2)
        if zombie.name == "radioactive":
            hurt(self.zombies[1:2], 5)
        if zombie.name == "voodoo" and ant.life <= 0:
            self.zombies.append(fighter("standard"))
        if zombie.name == "ninja":
            self.food = max(self.food - 5, 0)


def lines(queue):
    return "\n".join(f"{one.name} {one.life}" for one in queue)


game = Game()
for request in sys.stdin:
    verb, *words = request.split()
    reply = getattr(game, verb)(*words)
    reply |= {"round": game.round, "food": game.food, "colony": lines(game.ants), "horde": lines(game.zombies)}
    print(json.dumps(reply), flush=True)
