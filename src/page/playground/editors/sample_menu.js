// The list of puzzles to start from: the samples, and those of the user's own that they replaced.
/* exported SampleMenu */

const MAX_KEPT_PUZZLES = 30;

class SampleMenu {
    /** @param {Store} store */
    constructor(store) {
        this.store = store;
        byId("sample").addEventListener("change", () => {
            const choices = new Map(this.#choices(store.state.puzzle.kind));
            this.replace(choices.get(inputById("sample").value) ?? {});
        });
    }

    /** The newest of the user's own is next to the samples, so one arrow key undoes another.
     * @param {Puzzle["kind"]} kind @returns {[string, Partial<Puzzle>][]} */
    #choices(kind) {
        const own = this.store.state.kept.filter((puzzle) => puzzle.kind === kind);
        const named = Object.fromEntries(own.map((puzzle, k) => [`Your own ${k + 1}`, puzzle]));
        return Object.entries({ ...named, ...SAMPLES[kind] });
    }

    /** @param {Puzzle} puzzle */
    #nameOf(puzzle) {
        const text = puzzleText(puzzle);
        return this.#choices(puzzle.kind).find(
            ([, choice]) => puzzleText({ ...puzzle, ...choice }) === text,
        )?.[0];
    }

    /** Puts another puzzle in an editor. The one that was there goes on the list. @param {Partial<Puzzle>} change */
    replace(change) {
        const { puzzle, kept } = this.store.state;
        const old = { ...puzzle, kind: change.kind ?? puzzle.kind };
        const isOwn = old[old.kind].trim() && !this.#nameOf(old);
        this.store.change({
            puzzle: { ...puzzle, ...change },
            kept: isOwn ? [...kept, JSON.parse(puzzleText(old))].slice(-MAX_KEPT_PUZZLES) : kept,
        });
    }

    /** @param {Puzzle} puzzle */
    show(puzzle) {
        const current = this.#nameOf(puzzle);
        const names = this.#choices(puzzle.kind).map(([name]) => name);
        if (!current) names.splice(-Object.keys(SAMPLES[puzzle.kind]).length, 0, "Your own");
        const menu = emptied("sample");
        for (const name of names) addHtml(menu, "option", {}, name);
        inputById("sample").value = current ?? "Your own";
    }
}
