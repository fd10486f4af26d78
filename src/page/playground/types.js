// The data that the playground's scripts pass to each other.

/**
 * What the student has typed. Each kind keeps its own text while another kind is shown.
 * @typedef {object} Puzzle
 * @property {"pieces" | "sudoku" | "matrix"} kind
 * @property {string} pieces
 * @property {string} board
 * @property {boolean} hasBoard false for the smallest square
 * @property {boolean} anyShape
 * @property {boolean} rotate
 * @property {boolean} flip
 * @property {boolean} leftovers only with a board
 * @property {string} grid as for --grid
 * @property {string} leave the labels of the cells that stay uncovered, with commas between
 * @property {string} sudoku
 * @property {string} matrix
 * @property {string} format of the matrix, as for --input
 */

/**
 * What the store holds. No part is ever changed in place.
 * @typedef {object} State
 * @property {Puzzle} puzzle
 * @property {number[]} sketch the cells of the piece that is being drawn
 * @property {Partial<Puzzle>[]} kept the user's own puzzles that others replaced
 * @property {Record<string, SavedGame>} games by the key of their puzzle
 * @property {Record<string, Work>} work by "LESSON/TASK"
 * @property {Record<string, number>} progress for each lesson, how many of its tasks are done
 * @property {{lesson: string, tab: string}} view the lesson is "" in the free playground
 */
/** @typedef {{nodes: {parent: number, move?: Move, item?: number}[], current: number}} SavedGame */

/** @typedef {{command: string[], files: Record<string, string>}} Job "-" is standard input */
/** @typedef {{status: number, output: string, messages: string}} Outcome */
/** @typedef {(job: Job) => Promise<Outcome>} Run */
/** @typedef {{file: string, line: number, column: number, message: string}} Fault line 0 is no place */

/**
 * As --dump=json writes it.
 * @typedef {object} Matrix
 * @property {{name: string, group: string, primary: boolean, min: number, max: number}[]} items
 * @property {{label: string, items: number[], colours?: (string | null)[]}[]} options
 * @property {Board} [board]
 * @property {Grid} [grid] added from `hand grid`
 */

/** @typedef {{letter: string, cells: Cell[]}} Piece */
/** @typedef {{rows: number, columns: number, cells: number[][], letters: string[], hints?: Piece[], left?: Cell[], cell?: CellShape, labels?: Cell[]}} Board */
/** @typedef {{rows: number, columns: number, first: number, boxes?: number[], marks: Cell[][]}} Grid */

/** @typedef {[row: number, column: number, text?: string]} Cell */
/** @typedef {{cells: Cell[], ink?: string, style?: string}} Shape */

/** @typedef {{item: number, option?: number}} Move without an option, the item gets no further one */
/** @typedef {"open" | "stuck" | "solution"} Verdict */

/**
 * As `hand position` writes it.
 * @typedef {object} Position
 * @property {number[]} open
 * @property {{rows: number, uses: number, needs: number, covered: boolean}[]} columns
 * @property {number} fewest
 * @property {Verdict} verdict
 */

/** @typedef {{show(puzzle: Puzzle): void}} Editor */
/** @typedef {(change: Partial<Puzzle>, group?: string) => void} Edit */
/** @typedef {{show(puzzle: Puzzle): void}} Tab */
