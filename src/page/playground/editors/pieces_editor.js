// The pieces and the board. Their texts are the puzzle; the pictures and pads only show and change
// those, and it is fillit that says whether they are valid.
/* exported PiecesEditor */

const PIECE_PAD_SIDE = 5;
const MAX_BOARD_PAD_SIDE = 20;
const MAX_THUMBNAIL_SIDE = 24;
const HEADING = /^\s*(\w)\s*:/;
/** @type {("anyShape" | "rotate" | "flip" | "hasBoard" | "leftovers")[]} */
const PIECE_SWITCHES = ["anyShape", "rotate", "flip", "hasBoard", "leftovers"];

/** @param {string} character */
function isInk(character = " ") {
    return !/[.|\s]/.test(character);
}

/** @param {string} text */
function blocksIn(text) {
    return text.split(/\n\s*\n/).flatMap((block) => (block.trim() ? [block.trimEnd()] : []));
}

/** @param {string[]} blocks */
function joinBlocks(blocks) {
    return blocks.map((block) => `${block}\n`).join("\n");
}

/** Each piece's name, or "" in the mixed files where only fillit can tell. @param {string[]} blocks */
function namesOf(blocks) {
    const headings = blocks.map((block) => HEADING.exec(block)?.[1]);
    const inks = blocks.map((block, k) =>
        headings[k] ? undefined : /[A-Za-z\d]/.exec(block)?.[0],
    );
    const letters = inks.filter(Boolean);
    const different = new Set(letters).size;
    if (headings.some(Boolean)) return headings.map((name) => name ?? "");
    if (different < 2) return blocks.map((_, k) => PIECE_LETTERS[k]);
    return inks.map((ink) => (different === letters.length && ink) || "");
}

/** The inked cells, moved up and left as far as they go. @param {boolean[][]} lines */
function croppedCells(lines) {
    const cells = lines.flatMap((line, row) => line.flatMap((on, k) => (on ? [[row, k]] : [])));
    const [top, left] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    /** @type {Cell[]} */
    const moved = cells.map(([row, column]) => [row - top, column - left]);
    const [rows, columns] = [0, 1].map((axis) =>
        Math.max(1, ...moved.map((cell) => Number(cell[axis]) + 1)),
    );
    return { cells: moved, rows, columns };
}

/** @template T @param {number} rows @param {number} columns @param {(row: number, column: number) => T} cell */
function tabulate(rows, columns, cell) {
    return Array.from({ length: rows }, (_, row) =>
        Array.from({ length: columns }, (_, column) => cell(row, column)),
    );
}

class PiecesEditor {
    #puzzle = BLANK_PUZZLE;
    #drawn = tabulate(PIECE_PAD_SIDE, PIECE_PAD_SIDE, () => false);

    /** @param {Edit} edit */
    constructor(edit) {
        this.edit = edit;
        this.piecesText = new TextEditor("pieces", edit);
        this.boardText = new TextEditor("board", edit);
        this.piecePad = new CellPad("piece-pad", (row, column, isOn) => {
            this.#drawn[row][column] = isOn;
            this.#showDrawn();
        });
        this.boardPad = new CellPad("board-pad", (row, column, isOn) =>
            this.#editBoard(...this.#boardSize(), (y, x) =>
                y === row && x === column ? (isOn ? "#" : ".") : undefined,
            ),
        );
        this.#showDrawn();
        useArrowKeys(byId("gallery"));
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
        this.#showGallery();
        this.#showBoard();
    }

    #showDrawn() {
        this.piecePad.show(this.#drawn);
        byId("add-piece").ariaDisabled = `${!this.#drawn.flat().includes(true)}`;
    }

    /** A tetromino gets the exercise's 4x4 block. Anything else needs --any-shape. */
    #addDrawnPiece() {
        const { cells, rows, columns } = croppedCells(this.#drawn);
        if (!cells.length) return;
        const isClassic = cells.length === 4 && rows <= 4 && columns <= 4;
        const block = tabulate(isClassic ? 4 : rows, isClassic ? 4 : columns, (row, column) =>
            cells.some(([y, x]) => y === row && x === column) ? "#" : ".",
        );
        for (const line of this.#drawn) line.fill(false);
        this.#showDrawn();
        const drawing = block.map((line) => line.join("")).join("\n");
        if (!isClassic) this.edit({ anyShape: true });
        this.piecesText.accept(joinBlocks([...blocksIn(this.#puzzle.pieces), drawing]));
    }

    #showGallery() {
        const gallery = emptied("gallery");
        const blocks = blocksIn(this.#puzzle.pieces);
        namesOf(blocks.slice(0, PIECE_LETTERS.length)).forEach((letter, index) => {
            const lines = blocks[index].split("\n").filter((line) => line.trim());

            const drawing = lines
                .slice(HEADING.test(lines[0]) ? 1 : 0)
                .slice(0, MAX_THUMBNAIL_SIDE);

            const remove = () => {
                this.edit({ pieces: joinBlocks(blocks.toSpliced(index, 1)) });
                const next = gallery.children[index] ?? gallery.lastChild ?? byId("add-piece");
                /** @type {HTMLElement} */ (next).focus();
            };
            const label = `Remove piece ${letter || index + 1}`;
            const button = addButton(gallery, "", remove, {
                "aria-label": label,
                title: label,
                tabindex: -1,
            });
            const { cells, rows, columns } = croppedCells(
                drawing.map((line) => [...line.slice(0, MAX_THUMBNAIL_SIDE)].map(isInk)),
            );
            addPicture(button, "", { rows, columns, cells }, [{ cells, ink: inkOf(letter) }]);
            addHtml(button, "span", {}, letter);
        });
        setTabStop(gallery);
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
        // The pad has no way to show the layers of a solid.
        const fits = Math.max(rows, columns) <= MAX_BOARD_PAD_SIDE && !lines[0].includes("|");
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
        const [rows, columns] = ["board-rows", "board-columns"].map((id) =>
            Math.min(MAX_BOARD_PAD_SIDE, Math.max(1, Math.round(inputById(id).valueAsNumber) || 1)),
        );
        this.#editBoard(rows, columns, (row, column) =>
            row >= oldRows || column >= oldColumns ? "#" : undefined,
        );
    }
}
