// Reads a typed sudoku, and writes it as an exact-cover problem. dlx does the solving.
/* exported readSudoku, sudokuAsDlx, sudokuInDlx, givenOptions */

/**
 * @typedef {object} Sudoku
 * @property {number} size 0 if the text is no grid
 * @property {number[]} box its rows and columns
 * @property {{digit: number, offset: number, line: number, column: number}[]} cells 0 is empty
 * @property {number[]} clashing the cells that break a rule
 * @property {Fault} [fault]
 */

/** @type {Record<number, number[]>} */
const SUDOKU_BOXES = { 4: [2, 2], 6: [2, 3], 9: [3, 3] };

/** The row, column and box of a cell, from 1. @param {Sudoku} sudoku @param {number} index */
function unitsOf({ size, box }, index) {
    const [row, column] = [Math.floor(index / size), index % size];
    const boxNumber = row - (row % box[0]) + Math.floor(column / box[1]);
    return [row + 1, column + 1, boxNumber + 1];
}

/** @param {{line: number, column: number}} place @param {string} message @returns {Fault} */
function sudokuFault({ line, column }, message) {
    return { file: "sudoku.txt", line, column, message };
}

/** @param {Sudoku} sudoku */
function checkClues(sudoku) {
    /** @type {Map<string, number>} */
    const seen = new Map();
    sudoku.cells.forEach((cell, index) => {
        if (cell.digit > sudoku.size) {
            sudoku.clashing.push(index);
            sudoku.fault ??= sudokuFault(cell, `this sudoku has the digits 1 to ${sudoku.size}`);
        }
        if (!cell.digit) return;
        unitsOf(sudoku, index).forEach((number, kind) => {
            const claim = `${["row", "column", "box"][kind]} ${number} has two ${cell.digit}s`;
            const earlier = seen.get(claim);
            seen.set(claim, index);
            if (earlier === undefined) return;
            sudoku.clashing.push(earlier, index);
            sudoku.fault ??= sudokuFault(cell, `the sudoku's ${claim}`);
        });
    });
}

/** Blanks and ruled lines are skipped. @param {string} text */
function readSudoku(text) {
    /** @type {Sudoku} */
    const sudoku = { size: 0, box: [], cells: [], clashing: [] };
    let [offset, line, column] = [0, 1, 1];
    for (const character of text) {
        if (/[\d._*]/.test(character)) {
            sudoku.cells.push({ digit: Number(character) || 0, offset, line, column });
        } else if (!/[\s|+,;=\u2500-\u257f-]/.test(character)) {
            const message = `'${character}' is neither a digit nor a dot for an empty cell`;
            return { ...sudoku, fault: sudokuFault({ line, column }, message) };
        }
        offset += character.length;
        [line, column] = character === "\n" ? [line + 1, 1] : [line, column + 1];
    }
    const size = Math.sqrt(sudoku.cells.length);
    if (!SUDOKU_BOXES[size]) {
        const message = `a sudoku has 16, 36 or 81 cells, and this has ${sudoku.cells.length}`;
        return { ...sudoku, fault: sudokuFault(sudoku.cells.at(-1) ?? { line, column }, message) };
    }
    Object.assign(sudoku, { size, box: SUDOKU_BOXES[size] });
    checkClues(sudoku);
    return sudoku;
}

/** The options, in the order of the file. @param {Sudoku} sudoku */
function sudokuOptions({ size, cells }) {
    const digits = Array.from({ length: size }, (_, k) => k + 1);
    return cells.flatMap(({ digit: clue }, index) =>
        (clue ? [clue] : digits).map((digit) => ({ index, digit, isClue: clue > 0 })),
    );
}

/** @param {Sudoku} sudoku */
function sudokuAsDlx(sudoku) {
    const { size, box, cells } = sudoku;
    const pairs = cells.map((_, index) => unitsOf(sudoku, index).slice(0, 2).join(""));
    const options = sudokuOptions(sudoku).map(({ index, digit }) => {
        const [row, column, boxNumber] = unitsOf(sudoku, index);
        return `p${row}${column} r${row}${digit} c${column}${digit} b${boxNumber}${digit}`;
    });
    return [
        `| A ${size}x${size} sudoku. An option writes one digit in one cell.`,
        "| Items: p23 says that row 2, column 3 holds a digit; r23, c23 and b23 say that row 2,",
        "| column 2 and box 2 hold a 3. A cell with a clue has only that option.",
        `| @grid ${size}x${size} boxes=${box.join("x")}`,
        "| @draw p{row}{column}",
        "| @draw r?{text}",
        [..."prcb"].flatMap((kind) => pairs.map((pair) => kind + pair)).join(" "),
        ...options,
        "",
    ].join("\n");
}

/** The grid of a file that sudokuAsDlx wrote, or undefined for any other text. @param {string} text */
function sudokuInDlx(text) {
    const size = Number(/^\| @grid ([469])x\1 /m.exec(text)?.[1]);
    if (!size) return undefined;
    /** @type {string[][]} */
    const digits = Array.from({ length: size * size }, () => []);
    for (const [, row, column, digit] of text.matchAll(/^p(\d)(\d) r\d(\d) /gm))
        digits[(Number(row) - 1) * size + Number(column) - 1]?.push(digit);
    if (digits.some(({ length }) => length !== 1 && length !== size)) return undefined;
    const cells = digits.map((choices) => (choices.length === 1 ? choices[0] : "."));
    return cells.map((cell, k) => (k % size === size - 1 ? `${cell}\n` : cell)).join("");
}

/** The options that stand on the grid from the start: a sudoku's clues. @param {Puzzle} puzzle */
function givenOptions(puzzle) {
    if (puzzle.kind !== "sudoku") return [];
    return sudokuOptions(readSudoku(puzzle.sudoku)).flatMap(({ isClue }, k) => (isClue ? [k] : []));
}
