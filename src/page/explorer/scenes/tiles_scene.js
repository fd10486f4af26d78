// The pictures of Gyul! Hap!, with those that are chosen framed.
/* exported TilesScene, hapOf */

const HAP_SIZE = 3;

/** @type {Record<string, string>} */
const TILE_INKS = {
    Red: "#e8382f",
    Blue: "#3b8bff",
    Yellow: "#f5c400",
    Purple: "#b05fe0",
    Green: "#22b14c",
    Orange: "#ff8a1e",
    Black: "#111111",
    Grey: "#8c8c8c",
    White: "#ffffff",
};

/** @param {number} points @param {number} inner the radius between the points */
function starPath(points, inner) {
    const corners = Array.from({ length: 2 * points }, (_, k) => {
        const [radius, angle] = [k % 2 ? inner : 10, (k * Math.PI) / points];
        return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
    });
    return `M${corners.join("L")}z`;
}

/** @type {Record<string, string>} */
const TILE_SHAPES = {
    Circle: "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0 -16 0z",
    Square: "M-7 -7h14v14h-14z",
    Triangle: "M0 -8l9 15h-18z",
    Sun: starPath(12, 7),
    Moon: "M4 -8a8.5 8.5 0 1 0 0 16a10 10 0 0 1 0 -16z",
    Star: starPath(5, 4),
};

/** The numbers of the pictures in some rows. Each picture has a row for each place in a hap. @param {number} count @param {number[]} options */
function hapOf(count, options) {
    return options
        .filter((option) => option < HAP_SIZE * count)
        .map((option) => (option % count) + 1)
        .sort((a, b) => a - b);
}

/** @implements {Scene} */
class TilesScene {
    kind = /** @type {const} */ ("tiles");

    /** @param {NonNullable<Matrix["tiles"]>} tiles */
    constructor(tiles) {
        this.tiles = tiles;
        this.columns = Math.max(1, Math.ceil(Math.sqrt(tiles.length)));
        this.rows = Math.ceil(tiles.length / this.columns);
        this.places = allPlaces(this.rows, this.columns).slice(0, tiles.length);
    }

    /** @param {Target} target */
    placesOf({ option }) {
        return hapOf(this.tiles.length, option === undefined ? [] : [option]).map(
            (number) => this.places[number - 1],
        );
    }

    /** @returns {[Place, Target][]} */
    spots() {
        return this.places.map((place, k) => [
            place,
            { note: `Picture ${k + 1}: ${this.tiles[k].join(" ")}.` },
        ]);
    }

    /** @param {Element} svg @param {number[]} selected */
    draw(svg, selected) {
        for (const option of selected) addShape(svg, this.placesOf({ option }), "written");
        this.tiles.forEach(([colour, shape, background], k) => {
            const [row, column] = this.places[k];
            const transform = `translate(${(column + 0.5) * SQUARE} ${(row + 0.5) * SQUARE - 4})`;
            const tile = addSvg(svg, "g", { class: "tile", transform });
            addSvg(tile, "rect", {
                x: -13,
                y: -13,
                width: 26,
                height: 26,
                rx: 2,
                fill: TILE_INKS[background],
            });
            addSvg(tile, "path", { d: TILE_SHAPES[shape], fill: TILE_INKS[colour] });
            addSvg(tile, "text", { y: 18, "font-size": 5.5 }, `${k + 1} ${colour}`);
        });
    }

    annotate() {}
}
