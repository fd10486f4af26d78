// The recorded steps, and the state after any of them. Nothing here searches or decides: it only
// adds up the changes that the engine reported.
/* exported readSteps, momentAt, toneOf */

/** @type {Matrix} */
const NO_MATRIX = { items: [], options: [], notes: [] };

/** A matrix is moved aside, because its "options" are not an answer's. @param {string} line @returns {Step} */
function parseStep(line) {
    const { event, depth, text, ...rest } = JSON.parse(line);
    return { event, depth, text, ...(event === "matrix" ? { matrix: rest } : rest) };
}

/** The trace, with a last step for the final board unless it ends on that already. */
function readSteps() {
    /** @type {Step[]} */
    const steps = (byId("trace").textContent ?? "")
        .split("\n")
        .filter(Boolean)
        .map(parseStep)
        .filter((step) => step.event !== "start");
    /** @type {string[] | null} */
    const picture = JSON.parse(byId("final-board").textContent ?? "null");
    const isCut = steps.some((step) => step.event === "cut");
    const firstAnswer = steps.findIndex((step) => step.event === "answer");
    if (picture && (firstAnswer < 0 || firstAnswer < steps.length - 1)) {
        const text = "The final board, from the ordinary solve";
        steps.push({ event: "final", depth: 0, text, picture });
    } else if (!picture && isCut && steps.some((step) => step.matrix?.board)) {
        steps.push({ event: "final", depth: 0, text: "The ordinary solve finds no packing" });
    } else if (!steps.length) {
        steps.push({ event: "final", depth: 0, text: "There is nothing to search" });
    }
    return steps;
}

/** @param {Step[]} steps @param {number} index @returns {Moment} */
function momentAt(steps, index) {
    let start = index;
    while (start > 0 && steps[start].event !== "matrix") start--;
    const history = steps.slice(start, index + 1);
    const matrix = history[0].matrix ?? NO_MATRIX;
    const covered = new Int32Array(matrix.items.length);
    const hidden = new Int32Array(matrix.options.length);
    /** @type {number[]} */
    const selected = [];
    for (const step of history) {
        for (const item of step.covered ?? []) covered[item]++;
        for (const item of step.uncovered ?? []) covered[item]--;
        for (const option of step.hidden ?? []) hidden[option]++;
        for (const option of step.unhidden ?? []) hidden[option]--;
        for (const option of step.selected ?? []) selected.push(option);
        for (const option of step.unselected ?? [])
            selected.splice(selected.lastIndexOf(option), 1);
    }
    const step = steps[index];
    const shown = step.options ?? (step.event === "final" ? [] : selected);
    return { index, step, history, matrix, selected: shown, covered, hidden };
}

/** Whether a step is good news or bad. @param {Step} step */
function toneOf(step) {
    const isGood = ["solution", "fits", "yes", "count"].includes(step.event);
    if (isGood || step.solvable || step.options || step.picture) return "good";
    const bad = ["stuck", "weight", "residue", "memo", "fails", "no", "answer", "final"];
    return bad.includes(step.event) ? "bad" : "plain";
}
