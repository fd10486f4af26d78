// How often each row is used: a table for a matrix, and fillit's heat maps for pieces.
/* exported addFrequencies */

const MAX_FREQUENCY_ROWS = 1000;

/** @param {Element} parent @param {Run} run @param {Puzzle} puzzle @param {(row: number) => void} explain */
async function addFrequencies(parent, run, puzzle, explain) {
    const format = puzzle.kind === "pieces" ? "svg" : "json";
    const outcome = await runPuzzle(run, puzzle, "--frequencies", `--format=${format}`);
    if (!outcome.output) return void addHtml(parent, "h3", {}, "There is no solution.");
    if (puzzle.kind === "pieces") {
        const alt = "The share of the solutions in which each piece lies on each cell";
        addHtml(parent, "h3", {}, `${alt}.`);
        addHtml(parent, "img", {
            alt,
            src: `data:image/svg+xml,${encodeURIComponent(outcome.output)}`,
        });
        return;
    }
    /** @type {{count: string, options: {option: number, row: number, label: string, count: string}[]}} */
    const { count, options } = JSON.parse(outcome.output);
    const total = BigInt(count);
    const named = {
        items: [],
        options: options.map(({ label }) => ({ label, items: [] })),
        grid: await gridOf(run, puzzle),
    };
    addHtml(parent, "h3", {}, `How often each row is used, in ${counted(total, "solution")}.`);
    const box = addHtml(parent, "div", {
        class: "frequencies",
        role: "group",
        "aria-label": "The rows",
        tabindex: 0,
    });
    const table = addHtml(box, "table");
    for (const { option, row, count } of options.slice(0, MAX_FREQUENCY_ROWS)) {
        const [line, name, uses] = [addHtml(table, "tr"), rowName(named, option), BigInt(count)];
        addHtml(line, "th", { scope: "row" }, name);
        addHtml(line, "td", {}, uses.toLocaleString("en"));
        const cell = addHtml(line, "td");
        if (uses)
            addHtml(cell, "div", { class: "bar", style: `width: ${1n + (99n * uses) / total}%` });
        else addButton(cell, "Why not?", () => explain(row), { "aria-label": `Why not ${name}?` });
    }
    if (options.length > MAX_FREQUENCY_ROWS)
        addHtml(
            parent,
            "p",
            { class: "hint" },
            `These are the first ${counted(MAX_FREQUENCY_ROWS, "row")}.`,
        );
}
