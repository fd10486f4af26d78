// Work that may take long, and the line of the page that says so, stops it, or says what went wrong.
/* exported Activity */

/** Quicker work shows no sign, so that the page does not flicker as the student types. */
const QUIET_MILLISECONDS = 250;

class Activity {
    /** @type {Set<Activity>} */
    static #all = new Set();
    #controller = new AbortController();
    isRunning = false;

    /** @param {string} id */
    constructor(id) {
        this.line = byId(id);
        Activity.#all.add(this);
    }

    static cancelAll() {
        for (const activity of Activity.#all) activity.cancel();
    }

    /** The tests wait on this mark. @param {boolean} isRunning */
    #setRunning(isRunning) {
        this.isRunning = isRunning;
        document.body.dataset.busy = `${[...Activity.#all].some((one) => one.isRunning)}`;
    }

    cancel() {
        this.#controller.abort();
        this.#setRunning(false);
        this.#say("");
    }

    /** @param {string} text @param {[string, () => void]} [action] */
    #say(text, action, style = "") {
        const hadFocus = this.line.contains(document.activeElement);
        this.line.replaceChildren();
        this.line.className = `activity ${style}`;
        if (text) addHtml(this.line, "span", {}, text);
        const button = action && addButton(this.line, ...action);
        if (hadFocus) button?.focus();
    }

    /** Ends the work before it. Once work is ended, none of its runs returns.
     * @param {string} label @param {(run: Run) => Promise<void>} work */
    async start(label, work) {
        this.#controller.abort();
        const { signal } = (this.#controller = new AbortController());
        const stop = () => {
            this.cancel();
            this.#say("Stopped.", ["Start again", () => this.start(label, work)]);
            this.line.querySelector("button")?.focus();
        };
        const timer = setTimeout(
            () => signal.aborted || this.#say(`${label}…`, ["Stop", stop], "busy"),
            QUIET_MILLISECONDS,
        );
        /** @param {number} percent */
        const showProgress = (percent) =>
            this.line.querySelector("span")?.setAttribute("data-done", `${percent}`);
        this.#say("");
        this.#setRunning(true);
        try {
            await work((job) => runJob(job, signal, showProgress));
            if (!signal.aborted) this.#say("");
        } catch (error) {
            if (!signal.aborted) this.#explain(/** @type {Error} */ (error));
        }
        clearTimeout(timer);
        if (!signal.aborted) this.#setRunning(false);
    }

    /** @param {Error} error */
    #explain(error) {
        if (!(error instanceof InputError)) return this.#say(error.message, undefined, "failed");
        const editor = TextEditor.of(error.fault.file);
        editor?.markFault(error.fault);
        this.#say(error.message, editor && ["Show me", () => editor.goToFault()], "failed");
    }
}
