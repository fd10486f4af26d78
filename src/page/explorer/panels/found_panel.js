// What the search has found so far: the solution that it keeps, and those that it lists or counts.
/* exported FoundPanel */

/** Larger scenes are listed by number alone. */
const THUMBNAIL_SQUARES = 150;

class FoundPanel {
    list = byId("found");
    kept = byId("kept");
    /** @type {Step | undefined} */
    keptStep;
    /** @type {HTMLElement[]} made as they are first needed */
    entries = [];
    /** The furthest step that was shown. What was found by then stays in the list. */
    furthest = 0;

    /** @param {Step[]} steps @param {(index: number) => void} seek */
    constructor(steps, seek) {
        this.steps = steps;
        this.seek = seek;
        this.matrix = steps.findLast((step) => step.matrix)?.matrix;
        const isListing = this.matrix?.aim === "all" || this.matrix?.aim === "count";
        this.stops = isListing ? solutionStops(steps) : [];
    }

    /** @param {Element} parent @param {Matrix} matrix @param {number[]} options */
    addSolution(parent, matrix, options, largest = THUMBNAIL_SQUARES) {
        const scene = matrix.tiles ? undefined : sceneOf(matrix);
        const sorted = options.toSorted((a, b) => a - b);
        if (matrix.tiles)
            addHtml(parent, "span", {}, hapOf(matrix.tiles.length, options).join(" "));
        else if (!scene)
            addHtml(
                parent,
                "span",
                {},
                `rows ${sorted.map((option) => matrix.options[option].label).join(", ")}`,
            );
        else if (scene.rows * scene.columns <= largest)
            scene.draw(addCanvas(parent, allPlaces(scene.rows, scene.columns)), sorted);
        const cost = costOf(matrix, options);
        if (cost) addHtml(parent, "i", {}, cost);
    }

    /** @param {Matrix} matrix @param {number} index of its step @param {number} k */
    makeEntry(matrix, index, k) {
        const entry = document.createElement("li");
        const button = addHtml(entry, "button");
        if (!matrix.tiles) addHtml(button, "b", {}, `${k + 1}`);
        this.addSolution(button, matrix, this.steps[index].options ?? []);
        button.addEventListener("click", () => this.seek(index));
        return entry;
    }

    /** @param {Moment} moment */
    showKept({ matrix, history, step }) {
        const keeps = matrix.phases && matrix.aim !== "count" && step.event !== "result";
        const kept = keeps ? history.findLast(({ event }) => event === "solution") : undefined;
        byId("kept-part").hidden = !kept;
        if (!kept || kept === this.keptStep) return;
        this.keptStep = kept;
        byId("kept-title").textContent = matrix.board ? "Kept packing" : "Kept solution";
        this.kept.replaceChildren();
        this.addSolution(this.kept, matrix, kept.options ?? [], Infinity);
    }

    /** @param {Moment} moment */
    showList({ index, step }) {
        const { matrix } = this;
        this.furthest = Math.max(this.furthest, index);
        const reached = this.stops.filter((stop) => stop <= this.furthest);
        const allHaps = step.isCut ? step.haps : undefined;
        byId("found-part").hidden = !reached.length && !allHaps;
        byId("found-panel").hidden = Boolean(byId("kept-part").hidden && byId("found-part").hidden);
        if (!matrix) return;
        // A count passes over the solutions of a subproblem that it has seen before.
        const verb = matrix.aim === "count" ? "met" : "found";
        const { event, isCut } = this.steps[this.furthest];
        const when = event !== "result" ? " so far" : isCut ? " before the page stops" : "";
        byId("found-title").textContent = allHaps
            ? `The first ${counted(allHaps.length, "hap")}`
            : `${counted(reached.length, matrix.tiles ? "hap" : matrix.board ? "packing" : "solution")} ${verb}${when}`;
        const entries = reached.map(
            (stop, k) => (this.entries[k] ??= this.makeEntry(matrix, stop, k)),
        );
        entries.forEach((entry, k) => entry.classList.toggle("current", reached[k] === index));
        if (allHaps) {
            this.list.replaceChildren();
            for (const hap of allHaps) addHtml(this.list, "li", {}, hap.join(" "));
        } else if (this.list.lastChild !== (entries.at(-1) ?? null)) {
            this.list.replaceChildren(...entries);
            this.list.scrollTop = step.event === "result" ? 0 : this.list.scrollHeight;
        }
    }

    /** @param {Moment} moment */
    show(moment) {
        this.showKept(moment);
        this.showList(moment);
    }

    point() {}
}
