// A grid of cells to switch on and off, by a click, a drag or the keyboard.
/* exported CellPad */

class CellPad {
    /** @type {HTMLElement[][]} */
    #buttons = [];
    /** What a drag sets its cells to. @type {boolean | undefined} */
    #painting;

    /** @param {HTMLElement} element @param {(row: number, column: number, isOn: boolean) => void} set */
    constructor(element, set) {
        this.element = element;
        this.set = set;
        useArrowKeys(this.element);
        for (const type of ["pointerup", "pointercancel"])
            addEventListener(type, () => (this.#painting = undefined));
    }

    /** @param {number} row @param {number} column */
    #addCell(row, column) {
        const label = `Row ${row + 1}, column ${column + 1}`;
        const button = addHtml(this.element, "button", {
            type: "button",
            "aria-label": label,
            tabindex: -1,
        });
        const isOn = () => button.ariaPressed === "true";
        // A click that no pointer made is from the keyboard.
        button.addEventListener("click", ({ detail }) => detail || this.set(row, column, !isOn()));
        button.addEventListener("pointerdown", (event) => {
            if (event.button !== 0) return;
            button.releasePointerCapture(event.pointerId);
            this.set(row, column, (this.#painting = !isOn()));
        });
        button.addEventListener("pointerenter", () => {
            if (this.#painting === !isOn()) this.set(row, column, !isOn());
        });
        return button;
    }

    /** @param {(boolean | undefined)[][]} cells undefined for a hole */
    show(cells) {
        const columns = cells[0]?.length ?? 0;
        if (cells.length !== this.#buttons.length || columns !== this.#buttons[0]?.length) {
            this.element.replaceChildren();
            this.element.style.setProperty("--columns", `${columns}`);
            this.#buttons = cells.map((line, row) =>
                line.map((isOn, k) =>
                    isOn === undefined ? addHtml(this.element, "span") : this.#addCell(row, k),
                ),
            );
            setTabStop(this.element);
        }
        cells.forEach((line, row) =>
            line.forEach(
                (isOn, column) =>
                    (this.#buttons[row][column].ariaPressed =
                        isOn === undefined ? null : `${isOn}`),
            ),
        );
    }
}
