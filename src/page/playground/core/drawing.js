// Pictures made of square cells: pieces, boards and grids.
/* exported PIECE_LETTERS, inkOf, addPicture, addShape, frameOf, shapeOf, shapeOfPiece */

const PIECE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/** As in the explorer, so that a piece keeps its colour there. */
const INKS = "#77aadd #ee8866 #eedd88 #ffaabb #99ddff #44bb99 #bbcc33 #cbb3ee #dddddd ".split(" ");

/**
 * @typedef {object} Frame
 * @property {number} rows
 * @property {number} columns
 * @property {Cell[]} [cells] those that exist, if not all do
 * @property {number[]} [boxes] the rows and columns between thick lines
 * @property {number} [first] the number of the first row and column, if they are to be numbered
 */

/** @param {string} letter */
function inkOf(letter) {
    return INKS[Math.max(0, PIECE_LETTERS.indexOf(letter)) % INKS.length];
}

/** @param {Cell[]} cells */
function squaresPath(cells) {
    return cells.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join("");
}

/** @param {Cell[]} cells */
function outlinePath(cells) {
    const inside = new Set(cells.map(([row, column]) => `${row},${column}`));
    /** @param {number} row @param {number} column @param {string} edge */
    const unless = (row, column, edge) => (inside.has(`${row},${column}`) ? "" : edge);
    return cells
        .flatMap(([y, x]) => [
            unless(y - 1, x, `M${x} ${y}h1`),
            unless(y + 1, x, `M${x} ${y + 1}h1`),
            unless(y, x - 1, `M${x} ${y}v1`),
            unless(y, x + 1, `M${x + 1} ${y}v1`),
        ])
        .join("");
}

/** @param {Frame} frame */
function rulingPath({ rows, columns }, [down, across] = [1, 1]) {
    let path = "";
    for (let row = 0; row <= rows; row += down) path += `M0 ${row}h${columns}`;
    for (let column = 0; column <= columns; column += across) path += `M${column} 0v${rows}`;
    return path;
}

/** @param {Element} picture @param {Shape} shape */
function addShape(picture, { cells, ink, style = "" }) {
    const group = addSvg(picture, "g", { class: `shape ${ink ? "inked" : ""} ${style}` });
    addSvg(group, "path", { class: "fill", d: squaresPath(cells), ...(ink && { fill: ink }) });
    if (ink) addSvg(group, "path", { class: "outline", d: outlinePath(cells) });
    for (const [row, column, text] of cells) {
        if (!text) continue;
        const shown = shorten(text, 7);
        const size = Math.min(ink ? 0.45 : 0.62, 1.45 / [...shown].length);
        addSvg(group, "text", { x: column + 0.5, y: row + 0.5, "font-size": size }, shown);
    }
    return group;
}

/** One unit of the picture is one cell.
 * @param {Element} parent @param {string} label @param {Frame} frame @param {Shape[]} shapes */
function addPicture(parent, label, frame, shapes) {
    const { rows, columns, cells, boxes, first } = frame;
    const margin = first === undefined ? 0.1 : 0.7;
    const [width, height] = [columns + margin + 0.1, rows + margin + 0.1];
    const picture = addSvg(parent, "svg", {
        class: "picture",
        viewBox: `${-margin} ${-margin} ${width} ${height}`,
        style: `--columns: ${width}; --rows: ${height}`,
        ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }),
    });
    const paper = cells ? squaresPath(cells) : `M0 0h${columns}v${rows}H0z`;
    addSvg(picture, "path", { class: "paper", d: paper });
    for (const shape of shapes) addShape(picture, shape);
    if (!cells) addSvg(picture, "path", { class: "ruling", d: rulingPath(frame) });
    if (boxes)
        addSvg(picture, "path", { class: "boxes", d: rulingPath(frame, [boxes[0], boxes[1]]) });
    if (first === undefined) return picture;
    const numbers = addSvg(picture, "g", { class: "numbers" });
    for (let k = 0; k < rows; k++)
        addSvg(numbers, "text", { x: -0.35, y: k + 0.5 }, `${first + k}`);
    for (let k = 0; k < columns; k++)
        addSvg(numbers, "text", { x: k + 0.5, y: -0.3 }, `${first + k}`);
    return picture;
}

/** @param {Piece} piece @param {boolean} isLettered @returns {Shape} */
function shapeOfPiece({ letter, cells }, isLettered) {
    return {
        ink: inkOf(letter),
        cells: cells.map(([row, column]) => [row, column, isLettered ? letter : ""]),
    };
}

/** The board or grid that a matrix is drawn on. @param {Matrix} matrix @returns {Frame | undefined} */
function frameOf({ board, grid, items }) {
    if (!board) return grid;
    const isSolid = board.cells.some(([item]) => items[item].name.startsWith("l"));
    const first = isSolid ? undefined : 1;
    return { ...board, first, cells: board.cells.map(([, row, column]) => [row, column]) };
}

/** An option as it lies on that board or grid. @param {Matrix} matrix @param {number} option @returns {Shape} */
function shapeOf({ board, grid, options }, option, style = "") {
    if (!board) return { cells: grid?.marks[option] ?? [], style };
    const { items } = options[option];
    const letter = board.letters[items[0]]?.[0] ?? "";
    const covered = new Set(items);
    const cells = board.cells.filter(([item]) => covered.has(item));
    return {
        cells: cells.map(([, row, column]) => [row, column, letter]),
        ink: inkOf(letter),
        style,
    };
}
