// The pieces and the board. Their texts are the puzzle; the pictures and pads only show and change
// those, and it is fillit that says whether they are valid.
/* exported PiecesEditor, tabulate */

const PIECE_PAD_SIDE = 5;
const MAX_BOARD_PAD_SIDE = 20;
/** @type {Record<string, string>} how to type a drawing on the grids that the pads cannot show */
const GRID_RULES = {
    hex: "Stagger the rows: a hexagon's neighbours are two columns to either side, and one to either side in the rows above and below.",
    triangle:
        "A character is a triangle. The first one points up, and they alternate along rows and columns.",
    balls: "Layers stand side by side, with | between. A ball rests on four of the layer before: its own place, and those to the right and below.",
};
/** @type {("anyShape" | "rotate" | "flip" | "hasBoard" | "leftovers")[]} */
const PIECE_SWITCHES = ["anyShape", "rotate", "flip", "hasBoard", "leftovers"];

/** @template T @param {number} rows @param {number} columns @param {(row: number, column: number) => T} cell */
function tabulate(rows, columns, cell) {
    return Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => cell(row, column)),
    );
}

class PiecesEditor {
    #puzzle = BLANK_PUZZLE;

    /** @param {Store} store @param {Edit} edit @param {() => void} clear */
    constructor(store, edit, clear) {
        this.store = store;
        this.edit = edit;
        this.gallery = new Gallery(edit);
        this.piecesText = new TextEditor("pieces", edit);
        this.boardText = new TextEditor("board", edit);
        this.piecePad = new CellPad(byId("piece-pad"), (row, column, isOn) => {
            const cell = row * PIECE_PAD_SIDE + column;
            const others = store.state.sketch.filter((other) => other !== cell);
            store.change({ sketch: isOn ? [...others, cell] : others });
        });
        this.boardPad = new CellPad(byId("board-pad"), (row, column, isOn) =>
            this.#editBoard(...this.#boardSize(), (y, x) =>
                y === row && x === column ? (isOn ? "#" : ".") : undefined,
            ),
        );
        byId("clear-pieces").addEventListener("click", clear);
        byId("grid").addEventListener("change", () => edit({ grid: inputById("grid").value }));
        byId("leave").addEventListener("change", () => {
            const labels = [...byId("leave").querySelectorAll("select")].map(({ value }) => value);
            edit({ leave: `${labels.filter(Boolean)}` });
        });
        byId("add-piece").addEventListener("click", () => this.#addDrawnPiece());
        for (const name of PIECE_SWITCHES)
            byId(name).addEventListener("change", () => edit({ [name]: inputById(name).checked }));
        for (const id of ["board-rows", "board-columns"])
            byId(id).addEventListener("change", () => this.#resizeBoard());
    }

    /** @param {Puzzle} puzzle */
    show(puzzle) {
        this.#puzzle = puzzle;
        this.piecesText.show(puzzle.pieces);
        this.boardText.show(puzzle.board);
        for (const name of PIECE_SWITCHES) inputById(name).checked = puzzle[name];
        inputById("grid").value = puzzle.grid;
        byId("sketching").hidden = puzzle.grid !== "square";
        byId("grid-rule").textContent = GRID_RULES[puzzle.grid] ?? "";
        this.gallery.show(puzzle);
        this.#showBoard();
        this.#showLeft();
    }

    showSketch() {
        const [{ sketch }, side] = [this.store.state, PIECE_PAD_SIDE];
        this.piecePad.show(
            tabulate(side, side, (row, column) => sketch.includes(row * side + column)),
        );
        byId("add-piece").ariaDisabled = `${!sketch.length}`;
    }

    /** A tetromino gets the exercise's 4x4 block. Anything else needs --any-shape. */
    #addDrawnPiece() {
        const [{ sketch, puzzle }, side] = [this.store.state, PIECE_PAD_SIDE];
        if (!sketch.length) return;
        const { left, top, width, height } = new Lattice().bounds(
            sketch.map((cell) => allPlaces(side, side)[cell]),
        );
        const isClassic = sketch.length === 4 && height <= 4 && width <= 4;
        const block = tabulate(isClassic ? 4 : height, isClassic ? 4 : width, (row, column) =>
            column < width && sketch.includes((top + row) * side + left + column) ? "#" : ".",
        );
        const drawing = block.map((line) => line.join("")).join("\n");
        const pieces = joinBlocks([...blocksIn(puzzle.pieces), drawing]);
        if (pieces.length > MAX_TEXT_LENGTH) return this.piecesText.accept(pieces);
        this.store.change({
            sketch: [],
            puzzle: { ...puzzle, pieces, anyShape: puzzle.anyShape || !isClassic },
        });
    }

    /** A menu for each label that stays uncovered, such as a month and a day, and one for another. */
    #showLeft() {
        const labels = [...new Set(labelsIn(this.#puzzle.board))];
        const left = this.#puzzle.leave.split(",").filter((label) => labels.includes(label));
        const menus = byId("leave").getElementsByTagName("select");
        byId("leave").hidden = !labels.length || !this.#puzzle.hasBoard;
        while (menus.length > left.length + 1) menus[menus.length - 1].remove();
        [...left, ""].forEach((value, k) => {
            const menu =
                menus[k] ??
                addHtml(byId("leave"), "select", { "aria-label": `Uncovered cell ${k + 1}` });
            menu.replaceChildren();
            for (const label of ["", ...labels])
                addHtml(menu, "option", { value: label }, label || "–");
            menu.value = value;
        });
    }

    #boardLines() {
        return this.#puzzle.board.trimEnd().split("\n");
    }

    /** @returns {[rows: number, columns: number]} */
    #boardSize() {
        const lines = this.#boardLines();
        return [lines.length, lines.reduce((most, { length }) => Math.max(most, length), 1)];
    }

    #showBoard() {
        const lines = this.#boardLines();
        const [rows, columns] = this.#boardSize();
        // The pad has no way to show layers, labels or another grid.
        const isPlain = this.#puzzle.grid === "square" && !/[|:]/.test(this.#puzzle.board);
        const fits = isPlain && Math.max(rows, columns) <= MAX_BOARD_PAD_SIDE;
        byId("board-editor").hidden = !this.#puzzle.hasBoard;
        byId("board-drawing").hidden = !fits;
        if (!fits) return;
        inputById("board-rows").valueAsNumber = rows;
        inputById("board-columns").valueAsNumber = columns;
        this.boardPad.show(tabulate(rows, columns, (row, column) => isInk(lines[row][column])));
    }

    /** Cells for which `changed` gives nothing stay as they are.
     * @param {number} rows @param {number} columns
     * @param {(row: number, column: number) => string | undefined} changed */
    #editBoard(rows, columns, changed) {
        const lines = this.#boardLines();
        const cells = tabulate(rows, columns, (row, column) => {
            const character = lines[row]?.[column];
            return changed(row, column) ?? (isInk(character) ? character : ".");
        });
        this.edit({ board: cells.map((line) => `${line.join("")}\n`).join("") });
    }

    #resizeBoard() {
        const [oldRows, oldColumns] = this.#boardSize();
        const sizes = ["board-rows", "board-columns"].map((id) => inputById(id).valueAsNumber);
        // An empty box is no size at all.
        if (!sizes.every((size) => size >= 1)) return this.#showBoard();
        const [rows, columns] = sizes.map((size) => Math.min(MAX_BOARD_PAD_SIDE, Math.round(size)));
        this.#editBoard(rows, columns, (row, column) =>
            row >= oldRows || column >= oldColumns ? "#" : undefined,
        );
    }
}
