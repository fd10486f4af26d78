// The state after any step. Nothing here searches or decides: it only adds up the changes that the
// engine reported.
/* exported momentAt, colourIn, rowsOfColumn, isOpen, rowsOfStep */

/** @type {Matrix} */
const NO_MATRIX = { items: [], options: [], notes: [], goal: "", terms: [], aim: "one" };

/** @param {Moment} moment @param {Step} step */
function applyStep({ selected, covered, hidden, hiddenBy, waiting, skipped }, step) {
    if (step.event === "skip" && step.item !== undefined) skipped.add(step.item);
    for (const item of step.covered ?? []) covered[item]++;
    for (const item of step.uncovered ?? []) {
        covered[item]--;
        skipped.delete(item);
    }
    for (const option of step.hidden ?? []) {
        hidden[option]++;
        hiddenBy.set(option, step);
        if (step.event === "choose") waiting.add(option);
    }
    for (const option of step.unhidden ?? []) {
        hidden[option]--;
        waiting.delete(option);
    }
    for (const option of step.selected ?? []) {
        selected.push(option);
        waiting.delete(option);
    }
    for (const option of step.unselected ?? []) selected.splice(selected.lastIndexOf(option), 1);
}

/** The result is no state of the search: its rows are simply marked. @param {Moment} moment */
function applyResult({ matrix, step, selected, covered, hidden }) {
    hidden.fill(step.options ? 1 : 0);
    for (const option of step.options ?? []) {
        selected.push(option);
        for (const item of matrix.options[option].items) covered[item] = 1;
    }
}

/** @param {Step[]} steps @param {number} index @returns {Moment} */
function momentAt(steps, index) {
    let start = index;
    while (start > 0 && steps[start].event !== "matrix") start--;
    const step = steps[index];
    const history = steps.slice(start, index + 1);
    // A board that only the ordinary solve reached may belong to no matrix on this page.
    const isElsewhere = step.picture ? !step.options : step.isCut && history[0].matrix?.board;
    const matrix = isElsewhere ? NO_MATRIX : (history[0].matrix ?? NO_MATRIX);
    /** @type {Moment} */
    const moment = {
        index,
        step,
        history,
        matrix,
        selected: [],
        covered: new Int32Array(matrix.items.length),
        hidden: new Int32Array(matrix.options.length),
        hiddenBy: new Map(),
        waiting: new Set(),
        skipped: new Set(),
    };
    if (step.event === "result") applyResult(moment);
    else for (const earlier of history) applyStep(moment, earlier);
    return moment;
}

/** @param {Row} row @param {number} item */
function colourIn({ items, colours }, item) {
    return colours?.[items.indexOf(item)] ?? undefined;
}

/** @param {Matrix} matrix @param {number} item */
function rowsOfColumn({ options }, item) {
    return options.flatMap(({ items }, option) => (items.includes(item) ? [option] : []));
}

/** Whether a row may yet be chosen here. @param {Moment} moment @param {number} option */
function isOpen({ hidden, waiting, step }, option) {
    return !hidden[option] || (waiting.has(option) && (step.hidden?.includes(option) ?? false));
}

/** The rows that a step is about. @param {Moment} moment */
function rowsOfStep(moment) {
    const { step, matrix, selected } = moment;
    if (step.option !== undefined) return [step.option];
    if (step.item === undefined) return step.unselected ?? selected.slice(-1);
    const rows = rowsOfColumn(matrix, step.item);
    return step.event === "choose" ? rows.filter((option) => isOpen(moment, option)) : rows;
}
