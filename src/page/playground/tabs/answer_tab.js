// The answer, the count, a list of solutions, and the files to download.
/* exported AnswerTab */

const SOLUTIONS_LISTED = 12;
const SECONDS_FOR_MOST = 10;

/** @param {Element} parent @param {Outcome} outcome */
function addRemarks(parent, outcome) {
    for (const remark of remarksIn(outcome))
        if (remark !== "no solution")
            addHtml(
                parent,
                "p",
                { class: "remark" },
                remark.replace(/^\w+\.txt:(\d+):\d+/, "Line $1"),
            );
}

class AnswerTab {
    #puzzle = BLANK_PUZZLE;
    #solving = new Activity("solving");
    #asking = new Activity("asking");
    #saving = new Activity("saving");

    constructor() {
        /** @type {Record<string, () => void>} */
        const actions = {
            count: () => this.#ask("Counting", (run) => this.#count(run)),
            list: () => this.#ask("Listing", (run) => this.#list(run)),
            unique: () => this.#ask("Counting", (run) => this.#unique(run)),
            frequencies: () =>
                this.#ask("Counting", (run) =>
                    addFrequencies(byId("reply"), run, this.#puzzle, (row) =>
                        this.#explainRow(row),
                    ),
                ),
            most: () => this.#ask("Searching", (run) => this.#most(run)),
            explain: () => this.#ask("Explaining", (run) => this.#explain(run)),
            "save-input": () => this.#saving.start("Saving", async () => this.#saveInput()),
            "save-answer": () => this.#saving.start("Solving", (run) => this.#saveAnswer(run)),
            "save-dump": () => this.#saving.start("Writing it", (run) => this.#saveDump(run)),
        };
        for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);
    }

    /** @param {Puzzle} puzzle */
    show(puzzle) {
        this.#puzzle = puzzle;
        emptied("reply");
        const isSquare = puzzle.kind === "pieces" && !puzzle.hasBoard;
        byId("explain").textContent = isSquare ? "Why no smaller square?" : "Why not?";
        byId("most").hidden = puzzle.kind !== "pieces" || isSquare;
        // The old answer stays, faded, so that the page does not jump at each key.
        byId("answer").className = "outdated";
        this.#solving.start("Searching", (run) => this.#solve(run));
    }

    /** @param {string} label @param {(run: Run) => Promise<void>} work */
    #ask(label, work) {
        emptied("reply");
        this.#asking.start(label, work);
    }

    /** Runs the program, and gives its solutions and a way to draw one.
     * @param {Run} run @param {string[]} flags */
    async #findSolutions(run, ...flags) {
        const puzzle = this.#puzzle;
        const outcome = await runPuzzle(run, puzzle, "--format=json", ...flags);
        /** @type {(Packing | Cover)[]} */
        const solutions = outcome.output ? JSON.parse(outcome.output).solutions : [];
        const grid = await gridOf(run, puzzle);
        /** @param {Element} parent @param {Packing | Cover} solution @param {boolean} isLarge */
        const draw = (parent, solution, isLarge) => {
            if (!Array.isArray(solution)) return addPacking(parent, solution, isLarge);
            if (grid) addCoverGrid(parent, grid, solution, givenOptions(puzzle));
            if (!grid || (isLarge && puzzle.kind === "matrix")) addCoverText(parent, solution);
        };
        return { outcome, solutions, draw };
    }

    /** @param {Packing | Cover} solution */
    #headline(solution) {
        if (this.#puzzle.kind === "sudoku") return "Solved. This is the only solution.";
        if (Array.isArray(solution)) return `A solution with ${counted(solution.length, "row")}.`;
        const [pieces, side] = [counted(solution.pieces.length, "piece"), solution.board.length];
        return this.#puzzle.hasBoard
            ? `${pieces} on your board.`
            : `The smallest square for ${pieces} is ${side}×${side}.`;
    }

    /** @param {Run} run */
    async #solve(run) {
        const { outcome, solutions, draw } = await this.#findSolutions(run);
        const [solution] = solutions;
        const isAmbiguous = this.#puzzle.kind === "sudoku" && (await this.#countToTwo(run)) > 1;
        const answer = emptied("answer");
        const headline = solution ? this.#headline(solution) : "There is no solution.";
        addHtml(
            answer,
            "h3",
            {},
            isAmbiguous ? "This sudoku has more than one solution. Here is one." : headline,
        );
        addRemarks(answer, outcome);
        if (solution) draw(addHtml(answer, "div", { class: "found" }), solution, true);
        const command = addHtml(answer, "p", { class: "hint" }, "In a terminal: ");
        addHtml(command, "code", {}, jobFor(this.#puzzle).command.join(" "));
        answer.className = "";
    }

    /** @param {Run} run */
    async #countToTwo(run) {
        return Number((await runPuzzle(run, this.#puzzle, "--count", "--limit=2")).output);
    }

    /** @param {Run} run */
    async #count(run) {
        const count = BigInt((await runPuzzle(run, this.#puzzle, "--count")).output);
        const isUnsound = this.#puzzle.kind === "sudoku" && count !== 1n;
        const aside = isUnsound ? " A proper sudoku has exactly one." : "";
        addHtml(emptied("reply"), "h3", {}, `${counted(count, "solution")}.${aside}`);
    }

    /** @param {Run} run */
    async #list(run) {
        const { solutions, draw } = await this.#findSolutions(
            run,
            `--limit=${SOLUTIONS_LISTED + 1}`,
        );
        const title =
            solutions.length > SOLUTIONS_LISTED
                ? `The first ${SOLUTIONS_LISTED} solutions.`
                : `${counted(solutions.length, "solution")} in all.`;
        addHtml(emptied("reply"), "h3", {}, title);
        const list = addHtml(byId("reply"), "div", { class: "solutions" });
        solutions.slice(0, SOLUTIONS_LISTED).forEach((solution, k) => {
            const figure = addHtml(list, "figure");
            addHtml(figure, "figcaption", {}, `Solution ${k + 1}`);
            draw(figure, solution, false);
        });
    }

    /** @param {Run} run */
    async #unique(run) {
        const verdicts = [
            "There is no solution.",
            "Yes, there is exactly one solution.",
            "No, there is more than one solution.",
        ];
        const count = await this.#countToTwo(run);
        addHtml(emptied("reply"), "h3", {}, verdicts[count]);
    }

    /** @param {Run} run */
    async #most(run) {
        const { outcome, solutions, draw } = await this.#findSolutions(
            run,
            "--most",
            `--timeout=${SECONDS_FOR_MOST}`,
        );
        const [best] = /** @type {Packing[]} */ (solutions);
        const pieces = best?.pieces ?? [];
        const cells = counted(pieces.flatMap(({ cells }) => cells).length, "cell");
        const title =
            outcome.status === EXIT.timedOut
                ? `The best found in ${SECONDS_FOR_MOST} seconds`
                : "The most that fit";
        addHtml(
            emptied("reply"),
            "h3",
            {},
            `${title}: ${counted(pieces.length, "piece")}, on ${cells}.`,
        );
        addRemarks(byId("reply"), outcome);
        if (best) draw(addHtml(byId("reply"), "div", { class: "found" }), best, true);
    }

    /** @param {Run} run @param {string[]} flags */
    async #explain(run, ...flags) {
        const outcome = await runPuzzle(run, this.#puzzle, "--explain", ...flags);
        for (const old of byId("reply").querySelectorAll("pre, .legend")) old.remove();
        if (this.#puzzle.kind === "sudoku")
            addHtml(
                byId("reply"),
                "p",
                { class: "hint legend" },
                `An option is a row of the matrix. ${COLUMN_LEGENDS.sudoku}`,
            );
        addLongText(
            byId("reply"),
            outcome.output.split("\n").map(inPageTerms).map(isolateWords).join("\n"),
        );
        if (outcome.status === EXIT.done && !flags.length && this.#puzzle.kind !== "pieces")
            addHtml(
                byId("reply"),
                "p",
                { class: "hint legend" },
                "To ask why one row is in no solution, press “How often is each used?”.",
            );
        byId("reply").lastElementChild?.scrollIntoView({ block: "nearest" });
    }

    /** @param {number} row */
    #explainRow(row) {
        this.#asking.start("Explaining", (run) => this.#explain(run, `--force=${row}`));
    }

    #saveInput() {
        for (const [name, text] of Object.entries(jobFor(this.#puzzle).files)) download(name, text);
    }

    /** @param {Run} run */
    async #saveAnswer(run) {
        const flags = this.#puzzle.kind === "sudoku" ? ["--format=grid"] : [];
        const { status, output } = await runPuzzle(run, this.#puzzle, ...flags);
        if (status !== EXIT.done) throw new Error("There is no solution to download.");
        download("answer.txt", output);
    }

    /** @param {Run} run */
    async #saveDump(run) {
        const format = inputById("dump-format").value;
        const text = await dumpOf(run, this.#puzzle, format);
        download(`dump.${format === "table" ? "txt" : format}`, text);
    }
}
