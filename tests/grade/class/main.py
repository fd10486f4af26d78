"""A student's fillit, like main.c."""

import sys

STUBBORN = 0
WIDTH = 32
steps = 0


def read_piece(block):
    rows = block.split("\n")
    if [len(row) for row in rows] != [4] * 4 or set(block) - set("#.\n"):
        raise ValueError
    cells = [r * WIDTH + c for r in range(4) for c in range(4) if rows[r][c] == "#"]
    if len(cells) != 4 or sum(a + d in cells for a in cells for d in (1, WIDTH)) < 3:
        raise ValueError
    return [cell - cells[0] for cell in cells]


def pack(pieces, free, done):
    global steps
    if len(done) == len(pieces):
        return done
    for at in sorted(free):
        cells = {at + cell for cell in pieces[len(done)]}
        if cells <= free:
            steps += 1
            if steps > (2000 if len(pieces) > 8 else 200000):
                sys.exit(124)
            found = pack(pieces, free - cells, [*done, cells])
            if found or (STUBBORN and not done):
                return found
    return None


def solve(path):
    with open(path, newline="") as file:
        text = file.read()
    pieces = [read_piece(block) for block in text[:-1].split("\n\n")]
    if len(pieces) > 26 or text[-1] != "\n":
        raise ValueError
    side, found = 0, None
    while not found:
        side += 1
        rows = [range(r * WIDTH, r * WIDTH + side) for r in range(side)]
        if side * side >= 4 * len(pieces):
            found = pack(pieces, {cell for row in rows for cell in row}, [])
    letters = {cell: chr(65 + k) for k, cells in enumerate(found) for cell in cells}
    return "\n".join("".join(letters.get(cell, ".") for cell in row) for row in rows)


try:
    print(solve(sys.argv[1]) if len(sys.argv) == 2 else "usage: fillit FILE")
except (OSError, ValueError):
    print("error")
