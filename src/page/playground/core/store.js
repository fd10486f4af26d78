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
    /** What the browser holds, as far as this tab knows. @type {State} */
    #stored;
    /** @type {(before: State) => void} */
    onChange = () => {};

    /** @param {State} initial */
    constructor(initial) {
        this.state = this.#stored = initial;
        this.state = this.#stored = { ...initial, ...this.#load() };
        // Another tab may have worked meanwhile. To save over its work would lose it.
        const catchUp = () => {
            const parts = this.#load();
            delete parts.view;
            this.#stored = { ...this.#stored, ...parts };
            if (Object.keys(parts).length) this.change(parts, "another tab");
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
        return this.#parts().every((part) => this.state[part] === this.#stored[part]);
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
            if (this.state[part] !== this.#stored[part]) this.#save(part);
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
            this.#stored = { ...this.#stored, [part]: this.state[part] };
        } catch {
            // The storage is full or forbidden. The page says so, and the next change tries again.
        }
    }

    /** The saved parts that are readable, and new to this tab. @returns {Partial<State>} */
    #load() {
        const entries = this.#parts().flatMap((part) => {
            try {
                const text = localStorage.getItem(STORAGE_PREFIX + part) ?? "null";
                if (text === JSON.stringify(this.#stored[part])) return [];
                const saved = JSON.parse(text);
                const isSound = saved?.constructor === this.state[part].constructor;
                return isSound ? [[part, saved]] : [];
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
