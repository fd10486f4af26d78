// A solution as a picture or as text.
/* exported addPacking, addLongText, addCoverText, addCoverGrid */

const MAX_SHOWN_TEXT = 20_000;

/** @typedef {{board: string[], pieces: Piece[], cell?: CellShape, labels?: Cell[]}} Packing */
/** @typedef {{option: number, label?: string, items: string[], colours?: (string | null)[]}[]} Cover */

/** @param {Element} parent @param {Packing} packing @param {boolean} isLarge */
function addPacking(parent, { board, pieces, cell, labels }, isLarge) {
    const cells = board.flatMap((line, row) =>
        [...line].flatMap((mark, k) => (/[ |]/.test(mark) ? [] : [/** @type {Cell} */ ([row, k])])),
    );
    const columns = Math.max(...board.map(({ length }) => length));
    const inks = inksOf(pieces, new Lattice(cell));
    const shapes = pieces.map((piece, k) => ({ ...shapeOfPiece(piece), ink: inks[k] }));
    const layerColumns = layerColumnsIn(board[0]);
    const first = isLarge ? 1 : undefined;
    const frame = { rows: board.length, columns, cells, cell, labels, layerColumns, first };
    addPicture(parent, `A packing, row by row: ${board.join(", ")}`, frame, shapes);
    if (!isLarge || !layerColumns || cell) return;
    const solids = addHtml(parent, "div", { class: "solids" });
    addHtml(solids, "p", { class: "hint" }, "Each piece as it lies, with layer 1 at the bottom:");
    for (const [k, piece] of pieces.entries()) {
        const figure = addHtml(solids, "figure");
        addCubes(figure, piece.cells, layerColumns, inks[k]);
        addHtml(figure, "figcaption", {}, piece.letter);
    }
}

/** @param {Element} parent @param {string} text */
function addLongText(parent, text) {
    const more = text.length > MAX_SHOWN_TEXT ? "\n… and more, which is too long to show." : "";
    addHtml(parent, "pre", { class: "output" }, text.slice(0, MAX_SHOWN_TEXT) + more);
}

/** @param {Element} parent @param {Cover} cover */
function addCoverText(parent, cover) {
    const lines = cover.map(({ option, label = `${option + 1}`, items, colours }) => {
        const entries = items.map(
            (name, k) => isolate(name) + (colours?.[k] ? `:${isolate(colours[k])}` : ""),
        );
        return `${/^\d+$/.test(label) ? "row " : ""}${isolate(label)}:  ${entries.join(" ")}`;
    });
    addLongText(parent, lines.join("\n") || "No row is needed.");
}

/** @param {Element} parent @param {Grid} grid @param {Cover} cover @param {number[]} given */
function addCoverGrid(parent, grid, cover, given) {
    const shapes = cover.map(({ option }) => ({
        cells: grid.marks[option],
        style: given.includes(option) ? "given" : "",
    }));
    const words = shapes.flatMap(({ cells }) =>
        cells.map(([row, column, text]) => `${text} at ${row + 1},${column + 1}`),
    );
    const label = `A solution, by row and column: ${words.slice(0, 100).join("; ")}`;
    addPicture(parent, label, { ...grid, first: undefined }, shapes);
}
