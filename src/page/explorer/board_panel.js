// The board, with the pieces that are placed and a tray of all of them.
/* exported BoardPanel */

const SQUARE = 40;

// Paul Tol's light scheme. Letters and outlines tell the pieces apart where colour cannot.
const PIECE_INKS = "#77aadd #ee8866 #eedd88 #ffaabb #99ddff #44bb99 #bbcc33 #cbb3ee #dddddd".split(
    " ",
);

/** @typedef {[row: number, column: number]} Place */

/** @param {string} letter */
function inkOfPiece(letter) {
    return PIECE_INKS[(letter.charCodeAt(0) - "A".charCodeAt(0)) % PIECE_INKS.length];
}

/** @param {Place[]} places */
function areaPath(places) {
    const square = `h${SQUARE}v${SQUARE}h${-SQUARE}z`;
    return places.map(([row, column]) => `M${column * SQUARE} ${row * SQUARE}${square}`).join("");
}

/** @param {Place[]} places */
function outlinePath(places) {
    const inside = new Set(places.map(String));
    let path = "";
    for (const [row, column] of places)
        for (const side of [0, 1]) {
            const [x, y, beyond] = [column * SQUARE, row * SQUARE, 2 * side - 1];
            if (!inside.has(`${row + beyond},${column}`))
                path += `M${x} ${y + side * SQUARE}h${SQUARE}`;
            if (!inside.has(`${row},${column + beyond}`))
                path += `M${x + side * SQUARE} ${y}v${SQUARE}`;
        }
    return path;
}

/** @param {Element} parent @param {Place[]} places @param {string} kind */
function addShape(parent, places, kind, letter = "") {
    const shape = addSvg(parent, "g", { class: kind });
    addSvg(shape, "path", {
        class: "area",
        d: areaPath(places),
        fill: letter ? inkOfPiece(letter) : "none",
    });
    addSvg(shape, "path", { class: "outline", d: outlinePath(places) });
    for (const [row, column] of letter ? places : [])
        addSvg(shape, "text", { x: (column + 0.5) * SQUARE, y: (row + 0.5) * SQUARE }, letter);
}

/** The places of each character of a picture, holes aside. @param {string[]} picture */
function placesByLetter(picture) {
    /** @type {Map<string, Place[]>} */
    const pieces = new Map();
    picture.forEach((line, row) =>
        [...line].forEach((letter, column) => {
            if (letter !== " ") pieces.set(letter, [...(pieces.get(letter) ?? []), [row, column]]);
        }),
    );
    return pieces;
}

class BoardPanel {
    area = byId("board");
    tray = byId("tray");
    /** @type {Map<number, Place>} by item */
    places = new Map();
    /** @type {Row[]} */
    options = [];
    /** @type {Element | undefined} */
    overlay;
    /** @type {Place} */
    cursor = [0, -1];

    /** @param {Pointer} point */
    constructor(point) {
        watchPointer(this.area, point);
        watchPointer(this.tray, point);
        watchArrows(this.area, (down, right) => {
            const places = [...this.places];
            const [row, column] = this.cursor;
            const ahead = places.filter(
                ([, [r, c]]) => Math.sign(r - row) === down && Math.sign(c - column) === right,
            );
            const here = places.find(([, [r, c]]) => r === row && c === column);
            const next = here ? (ahead.at(down + right > 0 ? 0 : -1) ?? here) : places[0];
            if (!next) return;
            this.cursor = next[1];
            point({ item: next[0] });
        });
    }

    /** @param {number[]} items */
    placesOf(items) {
        return items.flatMap((item) => {
            const place = this.places.get(item);
            return place ? [place] : [];
        });
    }

    /** @param {number} rows @param {number} columns @param {Place[]} places */
    beginBoard(rows, columns, places) {
        const svg = addSvg(this.area, "svg", {
            viewBox: `-4 -4 ${columns * SQUARE + 8} ${rows * SQUARE + 8}`,
        });
        addShape(svg, places, "ground");
        byId("board-note").textContent = `${rows} × ${columns}`;
        return svg;
    }

    /** @param {Moment} moment */
    show(moment) {
        const { matrix, step } = moment;
        this.area.replaceChildren();
        this.tray.replaceChildren();
        this.places.clear();
        this.overlay = undefined;
        this.options = matrix.options;
        if (step.picture) this.showPicture(step.picture);
        else if (matrix.board) this.showSearch(moment, matrix.board);
    }

    /** The final board may be larger than any that the page has a matrix for. @param {string[]} picture */
    showPicture(picture) {
        const pieces = placesByLetter(picture);
        const svg = this.beginBoard(picture.length, picture[0].length, [...pieces.values()].flat());
        for (const [letter, places] of pieces)
            if (letter !== ".") addShape(svg, places, "piece", letter);
    }

    /** @param {Moment} moment @param {Board} board */
    showSearch({ step, selected, covered }, board) {
        for (const [item, row, column] of board.cells) this.places.set(item, [row, column]);
        const svg = this.beginBoard(board.rows, board.columns, [...this.places.values()]);
        for (const [item, [row, column]] of this.places)
            if (covered[item])
                addSvg(svg, "circle", {
                    class: "spent",
                    cx: (column + 0.5) * SQUARE,
                    cy: (row + 0.5) * SQUARE,
                    r: 5,
                });
        const placed = board.letters.map(() => 0);
        /** @type {Map<number, number>} */
        const owners = new Map();
        for (const option of selected) {
            const { items } = this.options[option];
            addShape(
                svg,
                this.placesOf(items),
                "piece",
                board.letters[items[0]][placed[items[0]]++],
            );
            for (const item of items) owners.set(item, option);
        }
        if (step.option !== undefined && !selected.includes(step.option))
            addShape(svg, this.placesOf(this.options[step.option].items), "asked");
        if (step.item !== undefined) addShape(svg, this.placesOf([step.item]), "focus");
        this.overlay = addSvg(svg, "g");
        for (const [item, place] of this.places)
            addSvg(svg, "path", {
                class: "cell",
                d: areaPath([place]),
                ...targetAttributes({ item, option: owners.get(item) }),
            });
        board.letters.forEach((letters, item) =>
            [...letters].forEach((letter, copy) => {
                const chip = addHtml(this.tray, "span", letter);
                setAttributes(chip, targetAttributes({ item }));
                chip.classList.toggle("placed", copy < placed[item]);
                chip.classList.toggle("focus", item === step.item);
                chip.style.setProperty("--piece", inkOfPiece(letter));
            }),
        );
    }

    /** @param {Target} target */
    point({ option, item }) {
        markTarget(this.tray, {
            item: item ?? (option === undefined ? undefined : this.options[option].items[0]),
        });
        if (!this.overlay) return;
        this.overlay.replaceChildren();
        if (option !== undefined)
            addShape(this.overlay, this.placesOf(this.options[option].items), "ghost");
        if (item !== undefined) addShape(this.overlay, this.placesOf([item]), "spot");
    }
}
