// The explorer, as the program writes it, with switches for the techniques and what each one saves.
/* exported WatchTab, showExplorer */

const SECONDS_TO_MEASURE = 2;

/** @typedef {{id: string, name: string, meaning: string, forPieces?: boolean}} Technique */
/** @type {Technique[]} */
const TECHNIQUES = [
    { id: "fewest", name: "Fewest rows first", meaning: "Choose the column with the fewest rows." },
    {
        id: "area",
        name: "Area",
        meaning: "Go back if the pieces left need more cells than they can reach.",
        forPieces: true,
    },
    {
        id: "weights",
        name: "Weights",
        meaning: "The same, counting only a pattern of cells.",
        forPieces: true,
    },
    {
        id: "residues",
        name: "Residues",
        meaning: "Go back if the cells' numbers cannot add up, modulo a small number.",
        forPieces: true,
    },
    { id: "memo", name: "Memo", meaning: "Never search the same position twice." },
];

/** @param {Technique[]} off */
function flagsWithout(off) {
    const ids = off.map(({ id }) => id).filter((id) => id !== "fewest");
    return [
        ...(ids.length < off.length ? ["--branch=first"] : []),
        ...(ids.length ? [`--without=${ids.join(",")}`] : []),
    ];
}

/** A new frame each time, since a frame that changes its address adds to the Back button.
 * @param {Element} box @param {string} page */
function showExplorer(box, page) {
    const old = box.querySelector("iframe");
    if (old) URL.revokeObjectURL(old.src);
    box.replaceChildren();
    return addHtml(box, "iframe", {
        title: "The explorer, which replays the search",
        sandbox: "allow-scripts allow-downloads",
        src: URL.createObjectURL(new Blob([page], { type: "text/html" })),
    });
}

class WatchTab {
    #puzzle = BLANK_PUZZLE;
    #page = "";
    #tracing = new Activity("tracing");
    #measuring = new Activity("measuring");

    constructor() {
        for (const { id, name, meaning } of TECHNIQUES) {
            const label = addHtml(byId("techniques"), "label", { id: `technique-${id}` });
            addHtml(label, "input", { type: "checkbox", id: `use-${id}`, checked: "" });
            const words = addHtml(label, "span");
            addHtml(words, "b", {}, name);
            addHtml(words, "small", {}, meaning);
        }
        for (const id of ["techniques", "goal"])
            byId(id).addEventListener("change", () => this.show(this.#puzzle));
        byId("compare").addEventListener("click", () =>
            this.#measuring.start("Measuring", (run) => this.#compare(run)),
        );
        byId("save-page").addEventListener("click", () => download("explorer.html", this.#page));
        byId("enlarge").addEventListener("click", () => byId("explorer").requestFullscreen());
        byId("enlarge").hidden = !document.fullscreenEnabled;
    }

    /** @param {Puzzle} puzzle */
    show(puzzle) {
        this.#puzzle = puzzle;
        this.#measuring.cancel();
        for (const technique of TECHNIQUES)
            byId(`technique-${technique.id}`).hidden = !this.#techniques().includes(technique);
        emptied("comparison");
        emptied("nodes");
        byId("watching").className = "outdated";
        this.#tracing.start("Searching", (run) => this.#trace(run));
    }

    #techniques() {
        return TECHNIQUES.filter(({ forPieces }) => !forPieces || this.#puzzle.kind === "pieces");
    }

    /** @param {Technique[]} off */
    #flags(off) {
        return [...(inputById("goal").value === "count" ? ["--count"] : []), ...flagsWithout(off)];
    }

    /** @param {Run} run */
    async #trace(run) {
        const off = this.#techniques().filter(({ id }) => !inputById(`use-${id}`).checked);
        const outcome = await runPuzzle(run, this.#puzzle, "--format=html", ...this.#flags(off));
        if (!outcome.output) throw errorIn(outcome);
        showExplorer(byId("explorer"), (this.#page = outcome.output));
        byId("watching").className = "";
        const { text } = await this.#measure(run, off);
        byId("nodes").textContent = `With these switches the search visits ${text}.`;
    }

    /** On the links, as in the explorer: another engine's nodes would not be comparable.
     * @param {Run} run @param {Technique[]} off */
    async #measure(run, off) {
        const flags = ["--engine=links", "--stats", `--timeout=${SECONDS_TO_MEASURE}`];
        const { status, messages } = await runPuzzle(
            run,
            this.#puzzle,
            ...flags,
            ...this.#flags(off),
        );
        let nodes = 0;
        for (const [, count] of messages.matchAll(/^\s*nodes: (\d+)/gm)) nodes += Number(count);
        const isCut = status === EXIT.timedOut;
        return { nodes, isCut, text: `${isCut ? "over " : ""}${counted(nodes, "node")}` };
    }

    /** @param {Run} run */
    async #compare(run) {
        const techniques = this.#techniques();
        /** @type {[string, Technique[]][]} */
        const trials = [["With all", []]];
        for (const one of techniques) trials.push([`Without ${one.name.toLowerCase()}`, [one]]);
        trials.push(["With none", techniques]);

        const table = addHtml(emptied("comparison"), "table");
        const caption =
            "A node is one position that the search looks at. Each search gets " +
            `${SECONDS_TO_MEASURE} seconds. A bar grows by the same length for each factor of ten.`;
        addHtml(table, "caption", {}, caption);
        let best = 0;
        for (const [name, off] of trials) {
            const { nodes, isCut, text } = await this.#measure(run, off);
            if (!off.length && !isCut) best = nodes;
            const row = addHtml(table, "tr");
            addHtml(row, "th", { scope: "row" }, name);
            addHtml(row, "td", {}, text);
            const ratio = (nodes / best).toLocaleString("en", { maximumSignificantDigits: 2 });
            addHtml(row, "td", {}, best && off.length && !isCut ? `×${ratio}` : "");
            const width = Math.min(100, 1 + 13 * Math.log10(nodes + 1));
            addHtml(addHtml(row, "td"), "div", { class: "bar", style: `width: ${width}%` });
        }
    }
}
