# Who is left out, as a student might write it.

players = []
for line in open("input.txt"):
    if line.strip():
        index, n = line.split()[:2]
        players.append((int(index), int(n)))

actor = 0
while len(players) > 1:
    target = (actor + players[actor][1]) % len(players)
    players.pop(target)
    actor = target % len(players)

print(f"Player {players[0][0]} is left out.")
