// The answer, the count, a list of solutions, and the files to download.
/* exported AnswerTab */

const SOLUTIONS_LISTED = 12;
const MAX_SHOWN_TEXT = 20_000;

/** @typedef {{board: string[], pieces: Piece[]}} Packing */
/** @typedef {{option: number, label?: string, items: string[], colours?: (string | null)[]}[]} Cover */

/** @param {Element} parent @param {Packing} packing @param {boolean} isLarge */
function addPacking(parent, { board, pieces }, isLarge) {
    const cells = board.flatMap((line, row) =>
        [...line].flatMap((mark, k) => (/[ |]/.test(mark) ? [] : [/** @type {Cell} */ ([row, k])])),
    );
    const columns = Math.max(...board.map(({ length }) => length));
    const shapes = pieces.map((piece) => shapeOfPiece(piece, isLarge));
    // The layers of a solid stand side by side, and one run of numbers would not fit them.
    const isNumbered = isLarge && !board[0].includes("|");
    const frame = { rows: board.length, columns, cells, first: isNumbered ? 1 : undefined };
    addPicture(parent, `A packing, row by row: ${board.join(", ")}`, frame, shapes);
}

/** @param {Element} parent @param {string} text */
function addLongText(parent, text) {
    const more = text.length > MAX_SHOWN_TEXT ? "\n… and more, which is too long to show." : "";
    addHtml(parent, "pre", { class: "output" }, text.slice(0, MAX_SHOWN_TEXT) + more);
}

/** @param {Element} parent @param {Cover} cover */
function addCoverText(parent, cover) {
    const lines = cover.map(({ option, label = `${option + 1}`, items, colours }) => {
        const entries = items.map((name, k) => (colours?.[k] ? `${name}:${colours[k]}` : name));
        return `${/^\d+$/.test(label) ? "row " : ""}${label}:  ${entries.join(" ")}`;
    });
    addLongText(parent, lines.join("\n") || "No row is needed.");
}

/** @param {Element} parent @param {Grid} grid @param {Cover} cover @param {number[]} given */
function addCoverGrid(parent, grid, cover, given) {
    const shapes = cover.map(({ option }) => ({
        cells: grid.marks[option],
        style: given.includes(option) ? "given" : "",
    }));
    const words = shapes.flatMap(({ cells }) =>
        cells.map(([row, column, text]) => `${text} at ${row + 1},${column + 1}`),
    );
    const label = `A solution, by row and column: ${words.slice(0, 100).join("; ")}`;
    addPicture(parent, label, { ...grid, first: undefined }, shapes);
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
        byId("explain").hidden = puzzle.kind !== "pieces" || puzzle.hasBoard;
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
        if (this.#puzzle.kind === "sudoku") return "Solved.";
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
        const answer = emptied("answer");
        addHtml(answer, "h3", {}, solution ? this.#headline(solution) : "There is no solution.");
        for (const remark of remarksIn(outcome))
            if (remark !== "no solution")
                addHtml(
                    answer,
                    "p",
                    { class: "remark" },
                    remark.replace(/^\w+\.txt:(\d+):\d+/, "Line $1"),
                );
        if (solution) draw(addHtml(answer, "div", { class: "found" }), solution, true);
        const command = addHtml(answer, "p", { class: "hint" }, "In a terminal: ");
        addHtml(command, "code", {}, jobFor(this.#puzzle).command.join(" "));
        answer.className = "";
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
        for (const solution of solutions.slice(0, SOLUTIONS_LISTED)) draw(list, solution, false);
    }

    /** @param {Run} run */
    async #explain(run) {
        const { output } = await runPuzzle(run, this.#puzzle, "--explain");
        addLongText(emptied("reply"), output);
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
