"""grids_reference.py GRID TRIALS: compares fillit with brute force on random small puzzles.

It shares nothing with fillit's lattices: a cell is a few points of real space, and a move is an
orthogonal matrix. It prints each difference, and how many of the puzzles had a packing.
"""

import itertools
import math
import random
import subprocess
import sys

GRID, TRIALS = sys.argv[1], int(sys.argv[2])
ROOT2, ROOT3 = math.sqrt(2), math.sqrt(3)


def points_of(cell):
    """The centre, and for a triangle its corners too. Touching centres are 1 apart."""
    layer, row, column = cell
    if GRID == "square":
        return [(column, row, layer)]
    if GRID == "balls":
        return [(column + layer / 2, row + layer / 2, layer / ROOT2)]
    if GRID == "hex":
        return [(column / 2, row * ROOT3 / 2, 0)]
    x, tip, base = column * ROOT3 / 2, 1.5 * row, 1.5 * (row + 1)
    if (row + column) % 2:
        tip, base = base, tip
    corners = [(x, tip, 0), (x - ROOT3 / 2, base, 0), (x + ROOT3 / 2, base, 0)]
    return [(x, (tip + 2 * base) / 3, 0), *corners]


def key(points):
    return frozenset(tuple(round(1000 * x) for x in point) for point in points)


def turn(axis, angle):
    x, y, z = axis
    cross = ((0, -z, y), (z, 0, -x), (-y, x, 0))
    cos, sin = math.cos(angle), math.sin(angle)
    return [
        [cos * (i == j) + sin * cross[i][j] + (1 - cos) * axis[i] * axis[j] for j in range(3)]
        for i in range(3)
    ]


def apply(matrix, point):
    return [a * point[0] + b * point[1] + c * point[2] for a, b, c in matrix]


def group(rotate, flip, solid):
    generators = [[(-1, 0, 0), (0, 1, 0), (0, 0, 1)]] if flip else []
    if rotate:
        generators.append(turn((0, 0, 1), math.pi / (3 if GRID in ("hex", "triangle") else 2)))
    if rotate and solid:
        axis = (1 / ROOT2, 1 / ROOT2, 0) if GRID == "balls" else (1, 0, 0)
        generators.append(turn(axis, math.pi / 2))
    found, seen = [turn((0, 0, 1), 0)], set()
    for matrix in found:
        seen.add(tuple(key([row]) for row in matrix))
        for generator in generators:
            product = [apply(list(zip(*matrix)), row) for row in generator]
            if (mark := tuple(key([row]) for row in product)) not in seen:
                seen.add(mark)
                found.append(product)
    return found


def images(cells, matrices, board):
    """Each way to move the cells onto the board, as a list of the cells that they then take."""
    cell_at = {key(points_of(cell)): cell for cell in board}
    for matrix, target in itertools.product(matrices, board):
        shift = [a - b for a, b in zip(points_of(target)[0], apply(matrix, points_of(cells[0])[0]))]
        image = []
        for cell in cells:
            moved = [[a + b for a, b in zip(apply(matrix, p), shift)] for p in points_of(cell)]
            if key(moved) not in cell_at:
                break
            image.append(cell_at[key(moved)])
        else:
            yield image


def grow(space, size):
    cells = [random.choice(space)]
    while len(cells) < size:
        new = random.choice(space)
        gaps = [math.dist(points_of(new)[0], points_of(cell)[0]) for cell in cells]
        if abs(min(gaps) - 1) < 0.01:
            cells.append(new)
    return cells


def draw(cells):
    ends = [range(1 + max(cell[axis] for cell in cells)) for axis in range(3)]
    return "".join(
        "|".join("".join(".#"[(k, r, c) in cells] for c in ends[2]) for k in ends[0]) + "\n"
        for r in ends[1]
    )


def fillit(*options):
    command = ["fillit", "--any-shape", f"--grid={GRID}", "--board-file=board", *options, "pieces"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def trial():
    layers = 1 if GRID in ("hex", "triangle") else random.choice((1, 3, 3))
    space = list(itertools.product(range(layers), range(3), range(6 if layers == 1 else 3)))
    space = [cell for cell in space if GRID != "hex" or sum(cell) % 2]
    # A ball-shaped board often has symmetries.
    centre, reach = points_of(random.choice(space))[0], random.uniform(1.1, 2.1)
    board = [cell for cell in space if math.dist(points_of(cell)[0], centre) < reach][:13]
    pieces = [grow(space, size) for size in random.sample((1, 2, 3, 4), 2)]
    moves = random.choice(("", "flip", "rotate", "rotate", "rotate flip"))
    own = [random.choice(("", "", "", "rotate", "fixed")) for _ in pieces]
    solid = any(len({cell[0] for cell in cells}) > 1 for cells in (board, *pieces))

    def allowed(words):
        return group("rotate" in words, "flip" in words, solid)

    places = [
        {frozenset(image) for image in images(piece, allowed(words or moves), board)}
        for piece, words in zip(pieces, own)
    ]
    packings = {(a, b) for a, b in itertools.product(*places) if not a & b}
    wanted = {"--count": len(packings)}
    if not any(own):
        maps = [dict(zip(board, image)) for image in images(board, allowed(moves), board)]
        classes = {
            frozenset(tuple(frozenset(map(m.get, cells)) for cells in packing) for m in maps)
            for packing in packings
        }
        wanted["--count --unique"] = len(classes)
    with open("board", "w") as file:
        file.write(draw(board))
    with open("pieces", "w") as file:
        file.writelines(f"{n}: {words}\n{draw(p)}\n" for n, words, p in zip("AB", own, pieces))
    flags = [f"--{move}" for move in moves.split()]
    for question, count in wanted.items():
        if (got := fillit(*flags, *question.split())) != f"{count}\n":
            print(question, moves, own, count, repr(got), *map(draw, (board, *pieces)), sep="\n")
    if packings:
        with open("answer", "w") as file:
            file.write(fillit(*flags))
        if "right" not in (verdict := fillit(*flags, "--verify=answer")):
            print(verdict)
    return bool(packings)


random.seed(TRIALS)
print("many have packings" if 4 * sum(trial() for _ in range(TRIALS)) > TRIALS else "few do")
