// The data that trace_json.c writes, and what the panels share.

/** @typedef {{name: string, group: string, primary: boolean, min: number, max: number}} Item */
/** @typedef {{label: string, items: number[], colours?: (string | null)[], cost?: string}} Row */
/** @typedef {[row: number, column: number]} Place */
/** @typedef {[option: number, item: number, above: number, below: number]} LinkChange */
/** @typedef {[item: number, remainder: number, copies: number]} Remainder of each copy that is left */
/** @typedef {{cells: number, pieces: number, modulus: number, remainders?: Remainder[]}} Sum one weighing's two sides */

/**
 * @typedef {object} Board
 * @property {number} rows
 * @property {number} columns
 * @property {[item: number, row: number, column: number][]} cells
 * @property {string[]} letters for each piece's column, a letter for each copy
 * @property {{letter: string, cells: Place[]}[]} [hints] pieces that the board file placed
 * @property {Place[]} [left] cells that must stay empty
 * @property {CellShape} [cell] unless it is a square
 * @property {[row: number, column: number, text: string][]} [labels]
 */

/**
 * @typedef {object} Grid
 * @property {number} rows
 * @property {number} columns
 * @property {number} first the number of the first row and column
 * @property {[rows: number, columns: number]} boxes
 * @property {[row: number, column: number, text: string][][]} marks by option
 */

/**
 * @typedef {object} Matrix
 * @property {Item[]} items
 * @property {Row[]} options
 * @property {string[]} notes
 * @property {string} goal
 * @property {string[]} terms
 * @property {"one" | "first" | "all" | "count"} aim
 * @property {string[]} [phases]
 * @property {string[]} [comments] those of the user's file
 * @property {true} [links] the steps report every pointer
 * @property {Board} [board]
 * @property {Place[][]} [shapes] for each piece's column
 * @property {number} [layer_columns] the width of each layer of a solid board
 * @property {Grid} [grid]
 * @property {[colour: string, shape: string, background: string][]} [tiles] gyulhap's pictures
 */

/**
 * @typedef {object} Step
 * @property {string} event
 * @property {number} depth
 * @property {string} text
 * @property {string} [detail]
 * @property {Matrix} [matrix]
 * @property {number} [item]
 * @property {number} [option]
 * @property {number} [branch]
 * @property {number} [branches]
 * @property {boolean} [solvable]
 * @property {string} [count]
 * @property {number[]} [options] the rows of a solution
 * @property {number[]} [selected]
 * @property {number[]} [unselected]
 * @property {number[]} [covered]
 * @property {number[]} [uncovered]
 * @property {number[]} [hidden]
 * @property {number[]} [unhidden]
 * @property {LinkChange[]} [unlinked]
 * @property {LinkChange[]} [relinked]
 * @property {number[]} [covered_after] for each of `covered`, how many nodes moved before it
 * @property {number[]} [uncovered_after]
 * @property {[item: number, ...weights: number[]][]} [weights] of the cells that can be reached
 * @property {Sum[]} [sums]
 * @property {number[][]} [haps]
 * @property {string[]} [picture] the final board; like the next two, only on the "result" step
 * @property {boolean} [isCut]
 * @property {boolean} [isSolved]
 */

/**
 * The state just after one step.
 * @typedef {object} Moment
 * @property {number} index
 * @property {Step} step
 * @property {Step[]} history the steps on this matrix so far, `step` included
 * @property {Matrix} matrix
 * @property {number[]} selected
 * @property {Int32Array} covered by item; not 0 if it is
 * @property {Int32Array} hidden by option
 * @property {Map<number, Step>} hiddenBy for each hidden option, the step that hid it
 * @property {Set<number>} waiting hidden options that are set aside, and not yet tried
 * @property {Set<number>} skipped items that were decided to get no further option
 */

/** @typedef {{option?: number, item?: number, place?: Place, note?: string}} Target what the reader points at */
/** @typedef {(target: Target) => void} Pointer */
/** @typedef {{show(moment: Moment): void, point(target: Target): void}} Panel */

/**
 * A picture of a problem, on cells.
 * @typedef {object} Scene
 * @property {"board" | "grid" | "tiles"} kind
 * @property {number} rows
 * @property {number} columns
 * @property {number} [first] the number of the first row and column, if they are numbered
 * @property {number} [layerColumns] the width of each layer of a solid
 * @property {(svg: Element, selected: number[]) => void} draw the problem, with these rows chosen
 * @property {(svg: Element, moment: Moment) => void} annotate what the search is doing
 * @property {(target: Target) => Place[]} placesOf
 * @property {(moment: Moment) => [Place, Target][]} spots what each cell stands for
 */
