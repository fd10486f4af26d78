// fillit's board: the pieces that are placed, and why the rest cannot be.
/* exported BoardScene, pictureScene, addPiece */

// Paul Tol's light scheme. Letters and outlines tell the pieces apart where colour cannot.
const PIECE_INKS = [
    "#77aadd",
    "#ee8866",
    "#eedd88",
    "#ffaabb",
    "#99ddff",
    "#44bb99",
    "#bbcc33",
    "#cbb3ee",
    "#dddddd",
];

/** @param {string} letter @param {number} copy among those with this letter */
function inkOfPiece(letter, copy = 0) {
    return PIECE_INKS[(parseInt(letter, 36) + 8 + copy) % PIECE_INKS.length];
}

/** @param {Element} parent @param {Place[]} places @param {string} letter */
function addPiece(parent, places, letter, ink = inkOfPiece(letter)) {
    const piece = addShape(parent, places, "piece", ink);
    for (const place of places) addLabel(piece, place, letter);
}

/** A solid's layers stand side by side, a column apart. @param {number} width of a layer */
function boardNumbers(width) {
    return (/** @type {number} */ index, /** @type {boolean} */ isColumn) => {
        const position = isColumn ? index % (width + 1) : index;
        return isColumn && position === width ? "" : `${position + 1}`;
    };
}

/** @implements {Scene} */
class BoardScene {
    kind = /** @type {const} */ ("board");

    /** @param {Matrix} matrix @param {Board} board */
    constructor(matrix, board) {
        this.items = matrix.items;
        this.options = matrix.options;
        this.board = board;
        this.rows = board.rows;
        this.columns = board.columns;
        this.numberOf = boardNumbers(matrix.layer_columns ?? board.columns);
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
        const { letters, hints = [], left = [] } = this.board;
        addShape(
            svg,
            [...this.places.values(), ...left, ...hints.flatMap(({ cells }) => cells)],
            "ground",
        );
        for (const place of left) addLabel(svg, place, "●", "empty", 12);
        for (const { letter, cells } of hints) addPiece(svg, cells, letter);
        const placed = letters.map(() => 0);
        for (const option of selected) {
            const group = this.options[option].items[0];
            const copy = placed[group]++;
            const letter = letters[group][copy];
            addPiece(
                svg,
                this.placesOf({ option }),
                letter,
                inkOfPiece(letter, copy - letters[group].indexOf(letter)),
            );
        }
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

/** The final board, where the page has no matrix for it. @param {string[]} picture @returns {Scene} */
function pictureScene(picture) {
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
        numberOf: boardNumbers(wall < 0 ? columns : wall),
        draw(svg) {
            addShape(svg, places, "ground");
            const names = places.map(
                ([row, column]) => picture[row][column] + shades[row * columns + column],
            );
            for (const name of new Set(names)) {
                const [letter, shade] = name;
                const ink = inkOfPiece(shade);
                if (letter !== ".")
                    addPiece(
                        svg,
                        places.filter((_, k) => names[k] === name),
                        letter,
                        ink,
                    );
            }
        },
        annotate() {},
        placesOf: () => [],
        spots: () => [],
    };
}
