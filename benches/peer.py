"""Counts every final cell with Graphillion, and prints the counts and the seconds as JSON.

Usage: peer.py SIDE MOVES, where MOVES is a JSON list of [dx, dy]. The path starts in the top left corner.
"""

import json
import sys
import time

from graphillion import GraphSet

Cell = tuple[int, int]


def finals(side: int, moves: list[Cell]) -> list[list[str]]:
    cells = [(y, x) for y in range(side) for x in range(side)]
    reached = (((y, x), (y + dy, x + dx)) for y, x in cells for dx, dy in moves)
    edges = sorted((one, other) for one, other in reached if one < other and other in cells)
    GraphSet.set_universe(edges, traversal="as-is")
    alternating = all((dx + dy) % 2 for dx, dy in moves)

    def count(end: Cell) -> int:
        if end == cells[0] or (alternating and sum(end) % 2 == len(cells) % 2):
            return 0
        return int(GraphSet.paths(cells[0], end, is_hamilton=True).len())

    return [[str(count((y, x))) for x in range(side)] for y in range(side)]


if __name__ == "__main__":
    began = time.perf_counter()
    answer = finals(int(sys.argv[1]), json.loads(sys.argv[2]))
    print(json.dumps({"ms": (time.perf_counter() - began) * 1000, "answer": answer}))
