// The data that trace.c writes, and what the panels share.

/** @typedef {{name: string, group: string, primary: boolean, min: number, max: number}} Item */
/** @typedef {{label: string, items: number[], colours?: (string | null)[]}} Row */
/** @typedef {[item: number, row: number, column: number]} Cell */
/** @typedef {{rows: number, columns: number, cells: Cell[], letters: string[]}} Board */
/** @typedef {{items: Item[], options: Row[], notes: string[], board?: Board, links?: true}} Matrix */
/** @typedef {[option: number, item: number, above: number, below: number]} LinkChange */

/**
 * @typedef {object} Step
 * @property {string} event
 * @property {number} depth
 * @property {string} text
 * @property {Matrix} [matrix]
 * @property {number} [item]
 * @property {number} [option]
 * @property {number} [branch]
 * @property {number} [branches]
 * @property {boolean} [solvable]
 * @property {number[]} [options]
 * @property {number[]} [selected]
 * @property {number[]} [unselected]
 * @property {number[]} [covered]
 * @property {number[]} [uncovered]
 * @property {number[]} [hidden]
 * @property {number[]} [unhidden]
 * @property {LinkChange[]} [unlinked]
 * @property {LinkChange[]} [relinked]
 * @property {string[]} [picture] the final board, on the step that the page adds for it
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
 */

/** @typedef {{option?: number, item?: number}} Target what the reader points at */
/** @typedef {(target: Target) => void} Pointer */
/** @typedef {{show(moment: Moment): void, point(target: Target): void}} Panel */
