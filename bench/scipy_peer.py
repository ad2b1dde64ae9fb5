"""From the text of a walled `#` maze to its shortest route with SciPy. Prints what `one.ts` prints."""

import json
import statistics
import sys
import time

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order


def route(text):
    stride = text.index(b"\n") + 1
    chars = np.frombuffer(text, np.uint8)
    is_open = (chars != ord("#")) & (chars != ord("\n"))
    cells = np.flatnonzero(is_open).astype(np.int32)
    # Each open cell gets an edge to all four sides, and a wall none. That is quicker than to leave the walls out.
    targets = np.empty((len(cells), 4), np.int32)
    for side, step in enumerate((-stride, 1, stride, -1)):
        np.add(cells, step, out=targets[:, side])
    firsts = np.zeros(len(chars) + 1, np.int32)
    np.cumsum(is_open, dtype=np.int32, out=firsts[1:])
    firsts *= 4
    graph = csr_array((np.ones(targets.size), targets.ravel(), firsts), shape=(len(chars),) * 2)

    start, cell = text.index(b"S"), text.index(b"E")
    parents = memoryview(breadth_first_order(graph, start)[1])
    path = [cell]
    while cell != start:
        path.append(cell := parents[cell])
    return len(path) - 1


def timed(text):
    began = time.perf_counter()
    route(text)
    return 1000 * (time.perf_counter() - began)


with open(sys.argv[1], "rb") as file:
    maze = file.read()
print(json.dumps({"moves": route(maze), "ms": statistics.median(timed(maze) for _ in range(7))}))
