// A sudoku's grid, which shows and changes its text.
/* exported SudokuEditor */

class SudokuEditor {
    #text = "";

    /** @param {Edit} edit */
    constructor(edit) {
        this.textEditor = new TextEditor("sudoku", edit);
        this.grid = byId("sudoku-grid");
        useArrowKeys(this.grid);
        this.grid.addEventListener("paste", (event) => {
            const pasted = event.clipboardData?.getData("text/plain") ?? "";
            if (pasted.trim().length <= 1) return;
            event.preventDefault();
            this.textEditor.accept(pasted);
        });
    }

    /** @param {Puzzle} puzzle */
    show(puzzle) {
        this.#text = puzzle.sudoku;
        this.textEditor.show(puzzle.sudoku);
        const sudoku = readSudoku(puzzle.sudoku);
        this.grid.classList.toggle("outdated", !sudoku.size);
        this.grid.inert = !sudoku.size;
        if (!sudoku.size) return;
        if (this.grid.children.length !== sudoku.cells.length) this.#addCells(sudoku);
        this.grid.querySelectorAll("input").forEach((input, index) => {
            input.value = `${sudoku.cells[index].digit || ""}`;
            input.ariaInvalid = `${sudoku.clashing.includes(index)}`;
        });
    }

    /** @param {Sudoku} sudoku */
    #addCells({ size, box, cells }) {
        this.grid.replaceChildren();
        this.grid.style.setProperty("--columns", `${size}`);
        cells.forEach((_, index) => {
            const [row, column] = [Math.floor(index / size), index % size];
            const input = addHtml(this.grid, "input", {
                "aria-label": `Row ${row + 1}, column ${column + 1}`,
                inputmode: "numeric",
                autocomplete: "off",
                tabindex: -1,
            });
            input.classList.toggle("box-top", row > 0 && row % box[0] === 0);
            input.classList.toggle("box-left", column > 0 && column % box[1] === 0);
            input.addEventListener("focus", () => input.select());
            input.addEventListener("input", () => this.#type(input, index));
        });
        setTabStop(this.grid);
    }

    /** A digit, dot or space moves on to the next cell, so a sudoku can be typed straight through.
     * @param {HTMLInputElement} input @param {number} index */
    #type(input, index) {
        const typed = input.value[(input.selectionStart ?? 1) - 1] ?? "";
        const { offset } = readSudoku(this.#text).cells[index];
        const isCell = /^[\d. ]?$/.test(typed);
        const cell = /[1-9]/.test(typed) ? typed : isCell ? "." : this.#text[offset];
        this.textEditor.accept(this.#text.slice(0, offset) + cell + this.#text.slice(offset + 1));
        if (typed && isCell) /** @type {HTMLElement | null} */ (input.nextSibling)?.focus();
    }
}
