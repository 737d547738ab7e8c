# play on shallows/01-sandbar
# pq: order, cost: labels
import heapq
from math import inf

NAMES = {(-1, 0): "N", (0, 1): "E", (1, 0): "S", (0, -1): "W"}
NAMES |= {(-1, 1): "NE", (1, 1): "SE", (1, -1): "SW", (-1, -1): "NW"}


def solve(ship):
    target, sea = ship.sonar(), ship.chart
    cost = [[inf for _ in line] for line in sea]
    pq = [(0, *ship.position, "")]
    while True:
        d, i, j, plan = heapq.heappop(pq)
        if (i, j) == target:
            return [ship.move(word) for word in plan.split()]
        if d < cost[i][j]:
            cost[i][j] = d
            for (a, b), word in NAMES.items():
                if 0 <= i + a < len(sea) and 0 <= j + b < len(sea[0]) and sea[i + a][j + b] != "+":
                    times = 9 if sea[i + a][j + b] == "9" else 1
                    step = times * (14 if a and b else 10)
                    heapq.heappush(pq, (d + step, i + a, j + b, f"{plan} {word}"))
