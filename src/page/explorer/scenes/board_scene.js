// fillit's board: the pieces that are placed, and why the rest cannot be.
/* exported BoardScene, pictureScene, addPiece */

/** @param {Element} parent @param {Place[]} places @param {string} letter */
function addPiece(parent, places, letter, ink = inkOf(letter)) {
    const piece = addShape(parent, places, "piece", ink);
    for (const place of places) addLabel(piece, place, letter);
}

/** The pieces are drawn later, and hide the labels that they cover. @param {Element} svg @param {Place[]} places @param {Board} [board] */
function addGround(svg, places, board) {
    addShape(svg, places, "ground");
    for (const [row, column, text] of board?.labels ?? [])
        addLabel(svg, [row, column], text, "name", 15);
}

/** @implements {Scene} */
class BoardScene {
    kind = /** @type {const} */ ("board");
    first = 1;

    /** @param {Matrix} matrix @param {Board} board */
    constructor(matrix, board) {
        this.items = matrix.items;
        this.options = matrix.options;
        this.board = board;
        this.rows = board.rows;
        this.columns = board.columns;
        this.layerColumns = matrix.layer_columns;
        /** @type {Map<number, Place>} by item */
        this.places = new Map(board.cells.map(([item, row, column]) => [item, [row, column]]));
    }

    /** @param {Target} target */
    placesOf({ option, item }) {
        const items = option === undefined ? [item ?? -1] : this.options[option].items;
        return items.flatMap((item) => {
            const place = this.places.get(item);
            return place ? [place] : [];
        });
    }

    /** @returns {[Place, Target][]} */
    spots() {
        return [...this.places].map(([item, place]) => [place, { item }]);
    }

    /** @param {Element} svg @param {number[]} selected */
    draw(svg, selected) {
        const { board } = this;
        const { letters, hints = [], left = [] } = board;
        addGround(
            svg,
            [...this.places.values(), ...left, ...hints.flatMap(({ cells }) => cells)],
            board,
        );
        for (const place of board.labels ? [] : left) addLabel(svg, place, "●", "empty", 12);
        const placed = letters.map(() => 0);
        const pieces = [
            ...hints,
            ...selected.map((option) => {
                const group = this.options[option].items[0];
                return {
                    letter: letters[group][placed[group]++],
                    cells: this.placesOf({ option }),
                };
            }),
        ];
        const inks = inksOf(pieces, lattice, [
            ...letters.join(""),
            ...hints.map(({ letter }) => letter),
        ]);
        pieces.forEach(({ letter, cells }, k) => addPiece(svg, cells, letter, inks[k]));
    }

    /** The empty cells that are in no open row, while a piece is still to be placed. @param {Moment} moment */
    unreachable(moment) {
        const { covered, step } = moment;
        if (
            step.event === "result" ||
            this.items.every(({ primary }, item) => !primary || covered[item])
        )
            return [];
        const lost = new Set([...this.places.keys()].filter((item) => !covered[item]));
        this.options.forEach(({ items }, option) => {
            if (isOpen(moment, option)) for (const item of items) lost.delete(item);
        });
        return [...lost];
    }

    /** @param {Element} svg @param {Moment} moment */
    annotate(svg, moment) {
        const { step, selected, skipped } = moment;
        /** @param {Iterable<number>} items */
        const placesOfItems = (items) => [...items].flatMap((item) => this.placesOf({ item }));
        for (const place of placesOfItems(skipped)) addLabel(svg, place, "●", "empty", 12);
        for (const place of placesOfItems(this.unreachable(moment)))
            addLabel(svg, place, "×", "lost", 26);
        if (step.weights) {
            const weighed = addShape(
                svg,
                placesOfItems(step.weights.map(([item]) => item)),
                "weighed",
            );
            for (const [item, ...weights] of step.weights)
                addLabel(weighed, this.placesOf({ item })[0], weights.join(","));
        }
        if (step.option !== undefined && !selected.includes(step.option))
            addShape(svg, this.placesOf({ option: step.option }), "asked");
        addShape(svg, this.placesOf({ item: step.item }), "focus");
    }
}

/** The final board, where the page has no matrix for it. An earlier board has the same labels.
 * @param {string[]} picture @param {Board} [earlier] @returns {Scene} */
function pictureScene(picture, earlier) {
    const shades = byId("final-board").dataset.shades ?? "";
    const [rows, columns] = [picture.length, picture[0].length];
    const places = allPlaces(rows, columns).filter(
        ([row, column]) => !" |".includes(picture[row][column]),
    );
    const wall = picture[0].indexOf("|");
    return {
        kind: "board",
        rows,
        columns,
        first: 1,
        layerColumns: wall < 0 ? undefined : wall,
        draw(svg) {
            addGround(svg, places, earlier);
            // Copies that touch have the same letter, but not the same shade.
            const names = places.map(
                ([row, column]) => picture[row][column] + shades[row * columns + column],
            );
            for (const name of new Set(names)) {
                const cells = places.filter((_, k) => names[k] === name);
                const ink = PIECE_INKS["abcdefghijklmnopqrstuvwxyz".indexOf(name[1])];
                if (name[0] !== ".") addPiece(svg, cells, name[0], ink);
            }
        },
        annotate() {},
        placesOf: () => [],
        spots: () => [],
    };
}
