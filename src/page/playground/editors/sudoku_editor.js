// A sudoku's grid, which shows and changes its text.
/* exported SudokuEditor */

class SudokuEditor {
    #text = "";
    /** The cells that were just typed in a run, which Backspace goes back over. @type {number[]} */
    #typed = [];

    /** @param {Edit} edit */
    constructor(edit) {
        this.textEditor = new TextEditor("sudoku", ({ sudoku = "" }, group) =>
            edit({ sudoku: sudokuInDlx(sudoku) ?? sudoku }, group),
        );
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
            input.addEventListener("focus", () => {
                input.select();
                this.#typed = [];
            });
            // A phone's keyboard may send only the second of these, and an empty cell only the first.
            input.addEventListener(
                "keydown",
                (event) => event.key === "Backspace" && this.#backUp(event),
            );
            input.addEventListener(
                "beforeinput",
                (event) => event.inputType === "deleteContentBackward" && this.#backUp(event),
            );
            input.addEventListener("input", () => this.#type(input, index));
        });
        setTabStop(this.grid);
    }

    /** A digit, dot or space moves on to the next cell, so a sudoku can be typed straight through.
     * @param {HTMLInputElement} input @param {number} index */
    #type(input, index) {
        const typed = input.value[(input.selectionStart ?? 1) - 1] ?? "";
        const isCell = /^[\d. ]?$/.test(typed);
        if (!isCell) return this.#write(index, undefined);
        this.#write(index, /[1-9]/.test(typed) ? typed : ".");
        if (typed && input.nextSibling) this.#moveTo(index + 1, [...this.#typed, index]);
    }

    /** Just after typing, the focus is a cell ahead of the typo. @param {Event} event */
    #backUp(event) {
        const index = this.#typed.at(-1);
        if (index === undefined) return;
        event.preventDefault();
        this.#write(index, ".");
        this.#moveTo(index, this.#typed.slice(0, -1));
    }

    /** @param {number} index @param {number[]} typed */
    #moveTo(index, typed) {
        this.grid.querySelectorAll("input")[index].focus();
        this.#typed = typed;
    }

    /** @param {number} index @param {string | undefined} character or else the one that is there */
    #write(index, character) {
        const { offset, digit } = readSudoku(this.#text).cells[index];
        if (character)
            this.textEditor.accept(
                this.#text.slice(0, offset) + character + this.#text.slice(offset + 1),
            );
        else this.grid.querySelectorAll("input")[index].value = `${digit || ""}`;
    }
}
