// The words of the page: the goal, the terms, the phase, and the sentence for each step.
/* exported introduce, tell */

/** @param {Step[]} steps */
function introduce(steps) {
    const matrix = steps[0].matrix;
    byId("title").textContent = document.title;
    byId("goal").textContent = matrix ? `Goal: ${matrix.goal}` : "";
    byId("notice").textContent =
        steps.find(({ event }) => event === "cut")?.text.replace(" here,", "") ?? "";
    for (const phase of matrix?.phases ?? []) addHtml(byId("phases"), "li", {}, phase);
    // The first step shows this in place of the tree, and the notes show it at any time.
    for (const area of [byId("intro"), byId("intro-again")]) {
        if (matrix?.comments?.length) {
            addHtml(area, "h3", {}, "The file says");
            for (const line of matrix.comments)
                addHtml(area, "p", {}, line).className = /^\s/.test(line)
                    ? "comment drawn"
                    : "comment";
        }
        addHtml(area, "h3", {}, "The words used here");
        for (const term of matrix?.terms ?? []) addHtml(area, "p", {}, term);
    }
}

/** The question that a search between "question" and its answer is working on. @param {Step[]} history */
function openQuestion(history) {
    const asked = history.findLast(({ event }) =>
        ["question", "yes", "no", "result"].includes(event),
    );
    return asked?.event === "question" && asked !== history.at(-1) ? asked.text : "";
}

/** @param {Moment} moment */
function phaseOf({ matrix, history, step }) {
    if (step.event === "result") return undefined;
    const turn = matrix.board ? "fits" : "solution";
    return history.slice(0, -1).some(({ event }) => event === turn) ? 1 : 0;
}

/** @param {Moment} moment */
function tell(moment) {
    const { index, step, matrix, history } = moment;
    byId("story").className = toneOf(step);
    byId("sentence").textContent = step.text;
    byId("detail").textContent = step.detail ?? "";
    byId("question").textContent = openQuestion(history);
    byId("notes").textContent = matrix.notes.join("\n");
    [...byId("phases").children].forEach(
        (phase, k) => (phase.ariaCurrent = k === phaseOf(moment) ? "step" : null),
    );
    document.body.classList.toggle("at-start", index === 0 && Boolean(step.matrix));
    document.body.classList.toggle("board-alone", Boolean(step.picture) && !step.options);
}
