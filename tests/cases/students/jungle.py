# The jungle, as a student might write it.

NAMES = ["elephant", "lion", "snake", "cliff"]


def initialize():
    places = []
    for line in open("unknowns"):
        x, y = line.split()
        places.append((int(x), int(y)))
    return places[0], places[1:]


def is_consumed(x, y, hazards):
    for i in range(4):
        if hazards[i] == (x, y):
            return NAMES[i]
    return None


boat, hazards = initialize()
print("The boat is at", boat)
x, y = 0, 0
while True:
    move = input("Which way? ").upper()
    if move == "N":
        y += 1
    elif move == "S":
        y -= 1
    elif move == "E":
        x += 1
    elif move == "W":
        x -= 1
    print("You are at", (x, y))
    hazard = is_consumed(x, y, hazards)
    if hazard:
        print("Eaten by the", hazard)
        break
    if (x, y) == boat:
        print("You escaped the island")
        break
    if x > 10 or x < -10 or y > 10 or y < -10:
        print("You drowned")
        break
    if abs(x) == 10 or abs(y) == 10:
        print("On the shore")
