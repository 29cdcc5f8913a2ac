# The jungle with every frill: colours, a legend, a map with axes, a recap and another game.

STEPS = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}
numbers = [int(word) for word in open("unknowns").read().split()]
boat, *hazards = zip(numbers[::2], numbers[1::2])


def bold(number):
    return f"\033[1;32m{number}\033[0m"


def draw(me):
    print("\033[2J\033[1;1H   ", *range(-10, 11))
    for y in range(10, -11, -1):
        row = ("🙂" if (x, y) == me else "⛵" if (x, y) == boat else "🌴" for x in range(-10, 11))
        print(f"{y:3}", "".join(row))


def play():
    print("Each move adds to your position:", STEPS)
    path = [(0, 0)]
    while True:
        east, north = STEPS[input(f"Move {len(path)}> ")]
        x, y = path[-1][0] + east, path[-1][1] + north
        path.append((x, y))
        draw((x, y))
        print(f"x: {bold(x)}\ny: {bold(y)}")
        print(f"Boat {boat}, {((boat[0] - x) ** 2 + (boat[1] - y) ** 2) ** 0.5:.2f} away")
        if (x, y) in hazards or (x, y) == boat or max(abs(x), abs(y)) > 10:
            print("Hazards:", hazards, "Your path:", path)
            print("You win!" if (x, y) == boat else "You lose!")
            return
        if max(abs(x), abs(y)) == 10:
            print("Sand!")


play()
while input("Play again? ").lower() != "n":
    play()
