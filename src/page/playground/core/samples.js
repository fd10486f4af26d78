// The puzzles to start from. The files are those of samples/, which assemble.sh puts in the page.
/* exported SAMPLES */

/** @param {string} name */
function sampleFile(name) {
    return new TextDecoder().decode(fromBase64(byId(`samples/${name}`).textContent ?? ""));
}

/** @param {string} name @param {Partial<Puzzle>} rules @returns {Partial<Puzzle>} */
function piecesSample(name, rules = {}) {
    const { board, hasBoard, anyShape, rotate, flip, leftovers, grid, leave } = BLANK_PUZZLE;
    return {
        pieces: sampleFile(name),
        board,
        hasBoard,
        anyShape,
        rotate,
        flip,
        leftovers,
        grid,
        leave,
        ...rules,
    };
}

/** @param {string} cells */
function sudokuSample(cells) {
    return { sudoku: cells.replace(new RegExp(`.{${Math.sqrt(cells.length)}}`, "g"), "$&\n") };
}

/** @param {string} name */
function matrixSample(name) {
    return { matrix: sampleFile(name), format: "auto" };
}

/** @param {string} board */
function freelyOn(board) {
    return { anyShape: true, rotate: true, flip: true, hasBoard: true, board };
}

/** A parallelogram: each row starts a column after the one above. @param {string} line @param {number} rows */
function slanted(line, rows) {
    return Array.from({ length: rows }, (_, row) => `${".".repeat(row)}${line}\n`).join("");
}

/** The first of each kind is shown at the start. @type {Record<Puzzle["kind"], Record<string, Partial<Puzzle>>>} */
const SAMPLES = {
    pieces: {
        "Eight tetrominoes": piecesSample("eight.txt"),
        "Two tetrominoes": piecesSample("two.txt"),
        "Twenty-five tetrominoes": piecesSample("twenty-five.txt"),
        "Many bars": piecesSample("bars.txt"),
        "Pentominoes on 6×10": piecesSample(
            "named-pentominoes.txt",
            freelyOn("##########\n".repeat(6)),
        ),
        "Pentominoes around a hole": piecesSample(
            "named-pentominoes.txt",
            freelyOn(sampleFile("holed-board.txt")),
        ),
        "A calendar: pick a date": piecesSample("calendar.txt", {
            ...freelyOn(sampleFile("calendar-board.txt")),
            leave: "Jan,1",
        }),
        "Dominoes on a chessboard": piecesSample("dominoes.txt", freelyOn("########\n".repeat(8))),
        "The Soma cube, in layers": piecesSample("soma.txt", {
            ...freelyOn("###|###|###\n".repeat(3)),
            flip: false,
        }),
        "Tetrahexes (hexagons)": piecesSample("tetrahexes.txt", {
            ...freelyOn(slanted("# # # # # # #", 4)),
            grid: "hex",
        }),
        "Hexiamonds (triangles)": piecesSample("hexiamonds.txt", {
            ...freelyOn(slanted(".############", 6)),
            grid: "triangle",
        }),
        "A pyramid (balls)": piecesSample("pyramid.txt", {
            ...freelyOn(sampleFile("pyramid-board.txt")),
            grid: "balls",
        }),
    },
    sudoku: {
        "9×9, with no guessing": sudokuSample(
            ".6.13..9...1...67.24...7.8....3.9.5.3.......2.2.7.5....3.9...48.84...3...1..43.6.",
        ),
        "9×9, with guessing": sudokuSample(
            "3..1..2.........98.1..9.3.45...19...8..2.3..9...48...29.3.2..4.25.........6..7..3",
        ),
        "4×4": sudokuSample("...4..1..1.23..."),
        "Empty 9×9": sudokuSample(".".repeat(81)),
        "Empty 6×6": sudokuSample(".".repeat(36)),
        "Empty 4×4": sudokuSample(".".repeat(16)),
    },
    matrix: {
        "A toy matrix": matrixSample("toy.dlx"),
        "The same as 0s and 1s": matrixSample("toy.csv"),
        "Eight queens": matrixSample("queens.dlx"),
        "Langford pairs": matrixSample("langford.dlx"),
        "A crossword (colours)": matrixSample("crossword.dlx"),
        "A rota (multiplicities)": matrixSample("rota.dlx"),
    },
};
