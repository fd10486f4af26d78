// A text area with line numbers, which marks a fault at its line and column.
/* exported TextEditor */

class TextEditor {
    /** @type {Map<string, TextEditor>} */
    static #byFile = new Map();
    /** Where the fault is in the text. */
    #faultOffset = 0;
    #faultLine = 0;

    /** @param {"pieces" | "board" | "sudoku" | "matrix"} field @param {Edit} edit */
    constructor(field, edit) {
        TextEditor.#byFile.set(`${field}.txt`, this);
        /** @param {string} text @param {string} [group] */
        this.edit = (text, group) => edit({ [field]: text }, group);
        this.area = /** @type {HTMLTextAreaElement} */ (byId(`${field}-text`));
        this.accepted = "";
        const box = /** @type {HTMLElement} */ (this.area.parentElement);
        this.numbers = addHtml(box, "pre", { class: "line-numbers", "aria-hidden": "true" });
        const backdrop = addHtml(box, "div", { class: "backdrop", "aria-hidden": "true" });
        this.marked = addHtml(backdrop, "pre");
        this.message = addHtml(box, "p", { class: "fault", id: `${field}-fault` });
        this.area.setAttribute("aria-describedby", this.message.id);

        this.area.addEventListener("input", (event) => {
            // Typing in one line is undone as one step, and so is erasing.
            const { inputType } = /** @type {InputEvent} */ (event);
            const { value, selectionStart } = this.area;
            const isKey = Math.abs(value.length - this.accepted.length) <= 1;
            const line = value.slice(0, selectionStart).split("\n").length;
            this.accept(value, isKey ? `${field} ${inputType} ${line}` : undefined);
        });
        this.area.addEventListener("scroll", () => this.#follow());
        new ResizeObserver(() => this.#follow()).observe(this.area);
        // By the time of "input", the browser would have laid out the whole of a huge paste.
        this.area.addEventListener("beforeinput", (event) => {
            const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
            if (added.length <= MAX_TEXT_LENGTH) return;
            event.preventDefault();
            this.accept(added);
        });
    }

    /** @param {string} file */
    static of(file) {
        return TextEditor.#byFile.get(file);
    }

    /** Makes this the new text, unless it is too long. @param {string} text @param {string} [group] */
    accept(text, group) {
        if (text.length <= MAX_TEXT_LENGTH) return this.edit(text.replace(/\r\n?/g, "\n"), group);
        this.area.value = this.accepted;
        this.message.textContent =
            `That would be ${counted(text.length, "character")}, so it was not put in. The ` +
            `playground takes ${MAX_TEXT_LENGTH.toLocaleString("en")}; the programs take far more.`;
    }

    /** @param {string} text */
    show(text) {
        if (this.area.value !== text) this.#replace(text);
        this.accepted = text;
        this.#faultLine = this.#faultOffset = 0;
        this.area.ariaInvalid = "false";
        this.message.textContent = "";
        this.marked.replaceChildren();
        this.#follow();
    }

    /** After an undo, the caret goes to the end of what changed. @param {string} text */
    #replace(text) {
        const old = this.area.value;
        let same = 0;
        while (same < Math.min(old.length, text.length) && old.at(-1 - same) === text.at(-1 - same))
            same++;
        this.area.value = text;
        if (document.activeElement === this.area)
            this.area.setSelectionRange(text.length - same, text.length - same);
    }

    /** @param {Fault} fault */
    markFault({ line, column, message }) {
        this.area.ariaInvalid = "true";
        this.message.textContent = line ? `Line ${line}, column ${column}: ${message}` : message;
        if (!line) return;
        const lines = this.area.value.split("\n");
        // The programs do not count a byte order mark as a column.
        const skipped = Number(line === 1 && lines[0].startsWith("\ufeff"));
        const characters = [...(lines[line - 1] ?? "")];
        const index = Math.max(0, column - 1) + skipped;
        const before = characters.slice(0, index).join("");
        this.#faultLine = line;
        this.#faultOffset = [...lines.slice(0, line - 1), before].join("\n").length;
        this.marked.textContent = before;
        addHtml(this.marked, "mark", {}, characters[index] ?? " ");
        if (document.activeElement !== this.area) this.#scrollToFault();
        this.#follow();
    }

    goToFault() {
        this.area.setSelectionRange(this.#faultOffset, this.#faultOffset + 1);
        this.area.focus();
        this.#scrollToFault();
    }

    #lineHeight() {
        return parseFloat(getComputedStyle(this.area).lineHeight);
    }

    #scrollToFault() {
        const { area } = this;
        area.scrollTop = this.#faultLine * this.#lineHeight() - area.clientHeight / 2;
        area.scrollLeft =
            (this.marked.querySelector("mark")?.offsetLeft ?? 0) - area.clientWidth / 2;
    }

    /** Keeps the numbers and the mark level with the text. Only the numbers in view are written. */
    #follow() {
        const { scrollTop, scrollLeft, clientHeight, value } = this.area;
        const height = this.#lineHeight();
        const above = Math.floor(scrollTop / height);
        const length = Math.min(value.split("\n").length - above, clientHeight / height + 2);
        this.numbers.textContent = Array.from({ length }, (_, k) => above + k + 1).join("\n");
        this.numbers.scrollTop = scrollTop - above * height;
        const top = (this.#faultLine - 1) * height - scrollTop;
        this.marked.style.translate = `${-scrollLeft}px ${top}px`;
    }
}
