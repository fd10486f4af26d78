// Reading the trace from the page, and ending it on one step that holds the result.
/* exported readSteps, solutionStops, sameRows, toneOf */

/** @param {string} key @param {unknown} value */
function isolateNames(key, value) {
    if (key === "name" || key === "label") return isolate(`${value}`);
    if (key === "text" || key === "detail") return isolateWords(`${value}`);
    return key === "colours" && Array.isArray(value)
        ? value.map((name) => name && isolate(name))
        : value;
}

/** A matrix is moved aside, because its "options" are not an answer's. @param {string} line @returns {Step} */
function parseStep(line) {
    const { event, depth, text, detail, ...rest } = JSON.parse(
        line,
        RIGHT_TO_LEFT.test(line) ? isolateNames : undefined,
    );
    return { event, depth, text, detail, ...(event === "matrix" ? { matrix: rest } : rest) };
}

/** Gives each "solution" step the rows that are chosen there. @param {Step[]} steps */
function noteSolutions(steps) {
    /** @type {Set<number>} */
    const selected = new Set();
    for (const step of steps) {
        if (step.matrix) selected.clear();
        for (const option of step.selected ?? []) selected.add(option);
        for (const option of step.unselected ?? []) selected.delete(option);
        if (step.event === "solution") step.options = [...selected];
    }
}

/**
 * The indexes of the steps that show a solution. Where fillit lists or counts, those that it met
 * only to answer a question are left out.
 * @param {Step[]} steps
 */
function solutionStops(steps) {
    const matrix = steps[0].matrix;
    const event = matrix?.board && matrix.aim === "all" ? "answer" : "solution";
    const start = matrix?.aim === "count" ? steps.findIndex((step) => step.event === "fits") : -1;
    return steps.flatMap((step, index) => (step.event === event && index > start ? [index] : []));
}

/** @param {Matrix | undefined} matrix @param {Step | undefined} answer @param {boolean} fits */
function verdictOf(matrix, answer, fits) {
    if (fits) return "Result: this is the first packing.";
    if (answer?.options)
        return `Result: ${matrix?.aim === "first" ? "the first" : "a"} solution, of ${counted(answer.options.length, "row")}.`;
    return (
        answer?.text ??
        (matrix && !matrix.board ? "The search stopped here." : "The pieces do not fit.")
    );
}

/** @param {number[] | undefined} rows @param {number[] | undefined} others */
function sameRows(rows, others) {
    return rows !== undefined && `${rows.toSorted()}` === `${others?.toSorted()}`;
}

/**
 * @param {Step[]} steps @param {Step[]} closing the answer and the count that came after them
 * @param {string[] | undefined} picture @returns {Step}
 */
function resultOf(steps, closing, picture) {
    // fillit may try several boards, and the answer's rows are those of the last.
    const matrix = steps.findLast((step) => step.matrix)?.matrix;
    const isCut = steps.at(-1)?.event === "cut";
    const total = closing.find(({ event }) => event === "count");
    const answer = closing.find(({ event }) => event === "answer");
    // A count's first solution need not be the first packing, which is the one in the picture.
    const metFirst = steps.length && !(picture && (isCut || matrix?.aim === "count"));
    const first = metFirst && !matrix?.tiles ? steps[solutionStops(steps)[0]] : undefined;
    const options = answer ? answer.options : total && first?.options;
    const detail = [
        isCut ? "The steps on this page stop early; this result comes from the whole search." : "",
        isCut && !total && (picture || options) && ["all", "count"].includes(matrix?.aim ?? "")
            ? "The count is missing: ask for it without --format=html."
            : "",
        // An answer that no step of the page leads to says where it comes from.
        !isCut &&
        answer?.options &&
        !picture &&
        !steps.some(({ options }) => sameRows(options, answer.options))
            ? answer.text
            : "",
        matrix && options && !total ? costOf(matrix, options).replace(/.+/, "It has $&.") : "",
        total && (picture || options) ? `${picture ? "The first" : "One"} is shown.` : "",
    ];
    return {
        event: "result",
        depth: 0,
        text:
            total && (!answer || answer.options)
                ? total.text
                : verdictOf(matrix, answer, Boolean(picture)),
        detail: detail.join(" ").trim(),
        options,
        picture,
        haps: total?.haps,
        isCut,
        isSolved: total ? total.count !== "0" : Boolean(picture ?? options),
    };
}

function readSteps() {
    /** @type {Step[]} */
    const all = (byId("trace").textContent ?? "")
        .split("\n")
        .filter(Boolean)
        .map(parseStep)
        .filter((step) => step.event !== "start");
    noteSolutions(all);
    const matrix = all[0]?.matrix;
    const cut = all.findIndex(({ event }) => event === "cut");
    /** @param {Step} step @param {number} index */
    const isListed = (step, index) =>
        matrix?.aim === "all" && step.options && (cut < 0 || index < cut);
    const closing = all.filter(
        (step, index) =>
            step.event === "count" || (step.event === "answer" && !isListed(step, index)),
    );
    // Without a board, a listed answer only repeats the "solution" step before it.
    const steps = all.filter(
        (step) => !closing.includes(step) && (matrix?.board || step.event !== "answer"),
    );
    const picture = JSON.parse(byId("final-board").textContent ?? "null") ?? undefined;
    return [...steps, resultOf(steps, closing, picture)];
}

/** Whether a step is good news or bad. @param {Step} step */
function toneOf({ event, solvable, isSolved }) {
    if (["solution", "answer", "fits", "yes"].includes(event) || solvable || isSolved)
        return "good";
    const bad = ["stuck", "weight", "residue", "memo", "fails", "no", "result"];
    return bad.includes(event) ? "bad" : "plain";
}
