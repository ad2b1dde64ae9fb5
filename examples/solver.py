"""A breadth-first maze solver with one bug. It solves room.maze rightly. To find the bug:

    maze test examples/room.maze --run "python3 examples/solver.py {}"
"""

import sys
from collections import deque

MOVES = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}

with open(sys.argv[1]) as file:
    grid = file.read().splitlines()


def is_open(row, col):
    try:
        return grid[row][col] != "#"
    except IndexError:
        return False


def solve():
    start = next((row, line.index("S")) for row, line in enumerate(grid) if "S" in line)
    routes = {start: ""}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if grid[row][col] == "E":
            return routes[row, col]
        for name, (down, right) in MOVES.items():
            cell = (row + down, col + right)
            if is_open(*cell) and cell not in routes:
                routes[cell] = routes[row, col] + name
                queue.append(cell)
    return "No solution"


print(solve())
