// All of the user's work, with undo and redo. Every change is saved in the browser at once.
/* exported Store, watchUndo */

/** Each part of the state has a key of its own, so a keystroke writes only what it changed. */
const STORAGE_PREFIX = "fillit-playground.v1.";
const MAX_UNDO_STEPS = 500;

class Store {
    /** @type {{before: State, after: State, group?: string}[]} */
    #steps = [];
    /** How many of the steps are in force. The others can be redone. */
    #done = 0;
    /** @type {Set<keyof State>} the parts that the browser refused to save */
    #unsaved = new Set();
    /** @type {(before: State) => void} */
    onChange = () => {};

    /** @param {State} initial */
    constructor(initial) {
        this.state = initial;
        this.state = { ...initial, ...this.#load() };
        // Another tab may have worked meanwhile. To save over its work would lose it.
        const catchUp = () => {
            const parts = { ...this.#load(), view: this.state.view };
            if (JSON.stringify({ ...this.state, ...parts }) !== JSON.stringify(this.state))
                this.change(parts);
        };
        addEventListener("storage", catchUp);
        addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
    }

    get canUndo() {
        return this.#done > 0;
    }

    get canRedo() {
        return this.#done < this.#steps.length;
    }

    get isSaved() {
        return !this.#unsaved.size;
    }

    /** A step that can be undone. Changes in a row with the same group, such as typing, are one step.
     * @param {Partial<State>} parts @param {string} [group] */
    change(parts, group) {
        const after = { ...this.state, ...parts };
        const last = this.canRedo ? undefined : this.#steps.at(-1);
        if (group && last?.group === group) {
            last.after = after;
        } else {
            const kept = this.#steps.slice(0, this.#done).slice(1 - MAX_UNDO_STEPS);
            this.#steps = [...kept, { before: this.state, after, group }];
            this.#done = this.#steps.length;
        }
        this.note(after);
    }

    /** A change that is no step of its own, such as turning to another tab. @param {Partial<State>} parts */
    note(parts) {
        const before = this.state;
        this.state = { ...before, ...parts };
        for (const part of this.#parts())
            if (this.state[part] !== before[part] || this.#unsaved.has(part)) this.#save(part);
        this.onChange(before);
    }

    /** The view goes back too, so the user sees what was undone. Progress is never taken away. */
    undo() {
        if (this.canUndo)
            this.note({ ...this.#steps[--this.#done].before, progress: this.state.progress });
    }

    redo() {
        if (this.canRedo)
            this.note({ ...this.#steps[this.#done++].after, progress: this.state.progress });
    }

    #parts() {
        return /** @type {(keyof State)[]} */ (Object.keys(this.state));
    }

    /** @param {keyof State} part */
    #save(part) {
        try {
            localStorage.setItem(STORAGE_PREFIX + part, JSON.stringify(this.state[part]));
            this.#unsaved.delete(part);
        } catch {
            this.#unsaved.add(part);
        }
    }

    /** The parts that are saved and readable. @returns {Partial<State>} */
    #load() {
        const entries = this.#parts().flatMap((part) => {
            try {
                const saved = JSON.parse(localStorage.getItem(STORAGE_PREFIX + part) ?? "null");
                const isSound = saved?.constructor === this.state[part].constructor;
                return isSound && !this.#unsaved.has(part) ? [[part, saved]] : [];
            } catch {
                return [];
            }
        });
        return Object.fromEntries(entries);
    }
}

/** The browser's own undo knows only of typing, and would mix texts up. So the store takes over.
 * @param {Store} store */
function watchUndo(store) {
    /** @param {Event} event @param {boolean} isRedo */
    const act = (event, isRedo) => {
        if (event.target instanceof Element && event.target.closest("dialog")) return;
        event.preventDefault();
        if (isRedo) store.redo();
        else store.undo();
    };
    byId("undo").addEventListener("click", (event) => act(event, false));
    byId("redo").addEventListener("click", (event) => act(event, true));
    document.addEventListener("keydown", (event) => {
        const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
        if (key === "z" || (key === "y" && event.ctrlKey))
            act(event, key === "y" || event.shiftKey);
    });
    document.addEventListener("beforeinput", (event) => {
        if (event.inputType.startsWith("history")) act(event, event.inputType === "historyRedo");
    });
}
