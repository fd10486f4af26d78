// A puzzle as a command line and its files, and what the program says about them.
/* exported BLANK_PUZZLE, MAX_TEXT_LENGTH, EXIT, InputError, jobFor, runPuzzle, remarksIn, dumpOf,
   gridOf, errorIn, FIELDS_OF_KIND, puzzleText, labelsIn, inPageTerms */

/** @type {Puzzle} */
const BLANK_PUZZLE = {
    kind: "pieces",
    pieces: "",
    board: "######\n".repeat(6),
    hasBoard: false,
    anyShape: false,
    rotate: false,
    flip: false,
    leftovers: false,
    grid: "square",
    leave: "",
    sudoku: "",
    matrix: "",
    format: "auto",
};

/** @type {Record<Puzzle["kind"], (keyof Puzzle)[]>} */
const FIELDS_OF_KIND = {
    pieces: [
        "kind",
        "pieces",
        "board",
        "hasBoard",
        "anyShape",
        "rotate",
        "flip",
        "leftovers",
        "grid",
        "leave",
    ],
    sudoku: ["kind", "sudoku"],
    matrix: ["kind", "matrix", "format"],
};

/** The puzzle on show, as JSON. @param {Puzzle} puzzle */
function puzzleText(puzzle) {
    return JSON.stringify(puzzle, FIELDS_OF_KIND[puzzle.kind]);
}

/** The words after the line "labels:" of a board. @param {string} board @returns {string[]} */
function labelsIn(board) {
    return board.split(/^labels:\s*$/m)[1]?.match(/\S+/g) ?? [];
}

/** A longer text would make its editor sluggish. */
const MAX_TEXT_LENGTH = 200_000;

const EXIT = { done: 0, noSolution: 3, timedOut: 4 };

class InputError extends Error {
    /** @param {Fault} fault */
    constructor(fault) {
        const place = fault.line ? `, line ${fault.line}, column ${fault.column}` : "";
        super(`In the ${fault.file.replace(".txt", "")}${place}: ${fault.message}`);
        this.fault = fault;
    }
}

/** @param {Puzzle} puzzle @param {string[]} flags @returns {Job} */
function jobFor(puzzle, flags = []) {
    if (puzzle.kind === "matrix") {
        const format = puzzle.format === "auto" ? [] : [`--input=${puzzle.format}`];
        const files = { "matrix.txt": puzzle.matrix };
        return { command: ["dlx", ...format, ...flags, "matrix.txt"], files };
    }
    if (puzzle.kind === "sudoku") {
        const sudoku = readSudoku(puzzle.sudoku);
        if (sudoku.fault) throw new InputError(sudoku.fault);
        const files = { "sudoku.dlx": sudokuAsDlx(sudoku) };
        return { command: ["dlx", ...flags, "sudoku.dlx"], files };
    }
    const left = puzzle.leave.split(",").filter((label) => labelsIn(puzzle.board).includes(label));
    // Only tetrominoes are sure to have a blank line between each two.
    const mayBeMany = puzzle.anyShape || puzzle.pieces.trim().split(/\n\s*\n/).length > 26;
    const rules = [
        ...(puzzle.grid === "square" ? [] : [`--grid=${puzzle.grid}`]),
        ...(puzzle.anyShape ? ["--any-shape"] : []),
        ...(mayBeMany ? ["--pieces=1:62"] : []),
        ...(puzzle.rotate ? ["--rotate"] : []),
        ...(puzzle.flip ? ["--flip"] : []),
        ...(puzzle.hasBoard ? ["--board-file=board.txt"] : []),
        ...(puzzle.hasBoard && puzzle.leftovers ? ["--leftovers"] : []),
        ...(puzzle.hasBoard && left.length ? [`--leave=${left}`] : []),
    ];
    return {
        command: ["fillit", ...rules, ...flags, "pieces.txt"],
        files: {
            "pieces.txt": puzzle.pieces,
            ...(puzzle.hasBoard && { "board.txt": puzzle.board }),
        },
    };
}

/** The options that the page shows beside its controls. */
const OPTIONS_ON_PAGE = /^--(rotate|flip|any-shape|leftovers|input|grid)$/;
/** @type {Record<string, string>} the controls that stand for others */
const CONTROL_NAMES = {
    "--board": "“My own board”",
    "--board-file": "“My own board”",
    "--explain": "“Why not?”",
    "--most": "“The most that fit”",
};

/** A message with the page's controls for options, and without advice that the page cannot follow.
 * @param {string} message */
function inPageTerms(message) {
    /** @param {string} text */
    const isOfUse = (text) =>
        (text.match(/(?<!['\w])--[a-z-]+/g) ?? []).every((option) => OPTIONS_ON_PAGE.test(option));
    const [cause, ...advice] = message
        .replace(
            /(?<!['\w])(--[a-z-]+)(=\S*\w)?/g,
            (whole, option) => CONTROL_NAMES[option] ?? whole,
        )
        .replace(/ \([^()]*\)/g, (aside) => (isOfUse(aside) ? aside : ""))
        .split(/(?=[;,.:] )/);
    return [cause, ...advice.filter(isOfUse)].join("");
}

/** The program's messages, without its name. @param {Outcome} outcome */
function remarksIn({ messages }) {
    return [...messages.matchAll(/^(?:fillit|dlx|hand): (.*)$/gm)].map((match) =>
        inPageTerms(match[1]),
    );
}

/** @param {Outcome} outcome */
function errorIn(outcome) {
    const remarks = remarksIn(outcome).filter(
        (remark) => !/^[\w.:]+ (warning|note): /.test(remark),
    );
    for (const remark of remarks) {
        const parts = /^(\w+\.txt):(?:(\d+):(\d+):)? (.*)$/.exec(remark);
        if (!parts || /^\d+ more warnings$/.test(parts[4])) continue;
        const [, file, line = 0, column = 0, message] = parts;
        return new InputError({ file, line: Number(line), column: Number(column), message });
    }
    return new Error(`This cannot be done: ${remarks.join("; ")}.`);
}

/** Throws if the program failed; finding no solution, or running out of time, is no failure.
 * @param {Run} run @param {Puzzle} puzzle @param {string[]} flags */
async function runPuzzle(run, puzzle, ...flags) {
    const outcome = await run(jobFor(puzzle, flags));
    if (!Object.values(EXIT).includes(outcome.status)) throw errorIn(outcome);
    return outcome;
}

/** @param {Run} run @param {Puzzle} puzzle @param {string} format */
async function dumpOf(run, puzzle, format) {
    const outcome = await runPuzzle(run, puzzle, `--dump=${format}`);
    if (!outcome.output) throw errorIn(outcome);
    return outcome.output;
}

/** A fault in the comments about a grid is marked, but is no reason not to solve the puzzle.
 * @param {Run} run @param {Puzzle} puzzle @returns {Promise<Grid | undefined>} */
async function gridOf(run, puzzle) {
    if (puzzle.kind === "pieces") return undefined;
    const [text] = Object.values(jobFor(puzzle).files);
    const outcome = await run({ command: ["hand", "grid"], files: { "-": text } });
    if (outcome.status === EXIT.done) return JSON.parse(outcome.output) ?? undefined;
    const error = errorIn(outcome);
    if (error instanceof InputError) TextEditor.of(error.fault.file)?.markFault(error.fault);
    return undefined;
}
