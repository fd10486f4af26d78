// Pictures made of cells: pieces, boards and grids. One unit of a picture is the width of a cell.
/* exported addPicture, addShape, frameOf, shapeOf, shapeOfPiece, layerColumnsIn */

/**
 * @typedef {object} Frame
 * @property {number} rows
 * @property {number} columns
 * @property {Cell[]} [cells] those that exist, if not all do
 * @property {CellShape} [cell] unless it is a square
 * @property {Cell[]} [labels] words on the board, which pieces hide
 * @property {number} [layerColumns] the width of each layer of a solid
 * @property {number[]} [boxes] the rows and columns between thick lines
 * @property {number} [first] the number of the first row and column, if they are to be numbered
 */

/** The width of a layer, if a drawing has several. @param {string} line */
function layerColumnsIn(line) {
    return line.includes("|") ? line.indexOf("|") : undefined;
}

/** @param {Frame} frame @param {number[]} boxes */
function boxesPath({ rows, columns }, [down, across]) {
    let path = "";
    for (let row = 0; row <= rows; row += down) path += `M0 ${row}h${columns}`;
    for (let column = 0; column <= columns; column += across) path += `M${column} 0v${rows}`;
    return path;
}

/** @param {Element} picture @param {Shape} shape @param {CellShape} [cell] */
function addShape(picture, { cells, ink, style = "" }, cell) {
    const lattice = new Lattice(cell);
    const group = addSvg(picture, "g", { class: `shape ${ink ? "inked" : ""} ${style}` });
    addSvg(group, "path", { class: "fill", d: lattice.areaPath(cells), ...(ink && { fill: ink }) });
    if (ink) addSvg(group, "path", { class: "outline", d: lattice.outlinePath(cells) });
    for (const place of cells) {
        if (!place[2]) continue;
        const shown = shorten(place[2], 7);
        const size = lattice.textScale * Math.min(ink ? 0.45 : 0.62, 0.85 / textWidth(shown));
        addSvg(group, "text", { ...lattice.centre(place), "font-size": size }, shown);
    }
    return group;
}

/** The numbers of the rows and columns, and the names of the layers.
 * @param {Element} picture @param {Frame} frame @param {{left: number, top: number}} corner */
function addMargins(picture, { rows, columns, cell, first, layerColumns }, { left, top }) {
    const lattice = new Lattice(cell);
    const numbers = addSvg(picture, "g", { class: "numbers" });
    const period = (layerColumns ?? columns) + 1;
    for (let start = 0; layerColumns && start < columns; start += period) {
        const { x } = lattice.centre([0, start + period / 2 - 1]);
        const y = top - (first === undefined ? 0.45 : 0.9);
        addSvg(numbers, "text", { class: "layer", x, y }, `layer ${start / period + 1}`);
    }
    if (first === undefined) return;
    for (let k = 0; k < rows; k++)
        addSvg(numbers, "text", { x: left - 0.35, y: lattice.middleOfRow(k) }, `${first + k}`);
    for (let k = 0; k < columns; k++) {
        const spot = { x: lattice.centre([0, k]).x, y: top - 0.3 };
        if (k % period < period - 1) addSvg(numbers, "text", spot, `${first + (k % period)}`);
    }
}

/** @param {Element} parent @param {string} label @param {Frame} frame @param {Shape[]} shapes */
function addPicture(parent, label, frame, shapes) {
    const { rows, columns, cells = allPlaces(rows, columns), cell, boxes, labels } = frame;
    const lattice = new Lattice(cell);
    const isNumbered = frame.first !== undefined;
    const box = lattice.bounds(isNumbered ? allPlaces(rows, columns) : cells);
    const left = isNumbered ? 0.7 : 0.1;
    const top = left + (frame.layerColumns ? 0.7 : 0);
    const [width, height] = [box.width + left + 0.1, box.height + top + 0.1];
    const picture = addSvg(parent, "svg", {
        class: "picture",
        viewBox: `${box.left - left} ${box.top - top} ${width} ${height}`,
        style: `--columns: ${width}; --rows: ${height}`,
        ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }),
    });
    addSvg(picture, "path", { class: "paper", d: lattice.areaPath(cells) });
    if (labels) addShape(picture, { cells: labels }, cell).setAttribute("class", "labels");
    for (const shape of shapes) addShape(picture, shape, cell);
    if (boxes) addSvg(picture, "path", { class: "boxes", d: boxesPath(frame, boxes) });
    addMargins(picture, frame, box);
    return picture;
}

/** @param {Piece} piece @returns {Shape} */
function shapeOfPiece({ letter, cells }) {
    return {
        ink: inkOf(letter),
        cells: cells.map(([row, column]) => [row, column, letter]),
    };
}

/** The board or grid that a matrix is drawn on. @param {Matrix} matrix @returns {Frame | undefined} */
function frameOf({ board, grid, items }) {
    if (!board) return grid;
    /** @type {Frame} */
    const frame = {
        ...board,
        first: 1,
        cells: board.cells.map(([, row, column]) => [row, column]),
    };
    frame.cells?.push(...(board.left ?? []));
    // Layers stand a column apart, so the name and the place of one cell give their width.
    const [item, , place] = board.cells.at(-1) ?? [];
    const [, layer, column] = (/^l(\d+)r\d+c(\d+)$/.exec(items[item]?.name) ?? []).map(Number);
    if (layer > 1) frame.layerColumns = (place - column + 1) / (layer - 1) - 1;
    return frame;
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
