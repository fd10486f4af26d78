// Where the cells of a board lie in a picture. The programs describe one cell, so nothing here knows
// of squares, hexagons or triangles.
/* exported Lattice, allPlaces */

/** @typedef {[row: number, column: number, ...rest: unknown[]]} Located */
/**
 * The cell at (row, column) starts at (column * step[0], row * step[1]). Its corners are listed in
 * corners[(row + column) % corners.length]. With no corners at all, it is a ball.
 * @typedef {{step: number[], corners: number[][][]}} CellShape
 */

/** @type {CellShape} */
// prettier-ignore
const SQUARE_CELL = { step: [1, 1], corners: [[[0, 0], [1, 0], [1, 1], [0, 1]]] };

/** @param {number} rows @param {number} columns @returns {[row: number, column: number][]} */
function allPlaces(rows, columns) {
    return Array.from({ length: rows * columns }, (_, k) => [Math.floor(k / columns), k % columns]);
}

class Lattice {
    /** @param {CellShape} [cell] @param {number} scale the width of a cell in the picture */
    constructor(cell = SQUARE_CELL, scale = 1) {
        this.step = cell.step.map((length) => length * scale);
        this.scale = scale;
        this.isRound = !cell.corners.length;
        this.isSquare = !this.isRound && cell.corners[0].length === 4;
        this.polygons = this.isRound ? SQUARE_CELL.corners : cell.corners;
        /** A triangle has less room for text. */
        this.textScale = this.polygons[0].length === 3 ? 0.7 : 1;
    }

    /** @param {Located} place */
    corners([row, column]) {
        const polygon = this.polygons.at(Math.round(row + column) % this.polygons.length) ?? [];
        return polygon.map(([x, y]) => [
            column * this.step[0] + x * this.scale,
            row * this.step[1] + y * this.scale,
        ]);
    }

    /** @param {Located} place */
    centre(place) {
        const corners = this.corners(place);
        const [x, y] = [0, 1].map(
            (axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length,
        );
        return { x, y };
    }

    /** A triangle's centre is above or below this. @param {number} row */
    middleOfRow(row) {
        const { top, height } = this.bounds([[row, 0]]);
        return top + height / 2;
    }

    /** The box round some cells. @param {Located[]} places */
    bounds(places) {
        let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
        for (const place of places.length ? places : allPlaces(1, 1))
            for (const [x, y] of this.corners(place)) {
                [left, right] = [Math.min(left, x), Math.max(right, x)];
                [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
            }
        return { left, top, width: right - left, height: bottom - top };
    }

    /** @param {Located[]} places */
    areaPath(places) {
        const r = 0.47 * this.scale;
        /** @param {Located} place */
        const ball = (place) => {
            const { x, y } = this.centre(place);
            return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
        };
        return places
            .map((place) => (this.isRound ? ball(place) : `M${this.#points(place).join("L")}z`))
            .join("");
    }

    /** The edges that belong to just one of the cells. @param {Located[]} places */
    outlinePath(places) {
        if (this.isRound) return this.areaPath(places);
        const edges = new Set();
        for (const edge of this.edgesOf(places)) if (!edges.delete(edge)) edges.add(edge);
        return [...edges].join("");
    }

    /** Each edge as a path, which is the same for the cells on both sides. @param {Located[]} places */
    edgesOf(places) {
        return places.flatMap((place) =>
            this.#points(place).map(
                (point, k, points) =>
                    `M${[point, points[(k + 1) % points.length]].sort().join("L")}`,
            ),
        );
    }

    /** Rounded, so that neighbours agree on the corners that they share. @param {Located} place */
    #points(place) {
        const round = (/** @type {number} */ value) =>
            (Math.round((value / this.scale) * 100 + 0.01) * this.scale) / 100;
        return this.corners(place).map((corner) => corner.map(round).join(" "));
    }
}
