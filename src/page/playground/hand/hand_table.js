// A game's matrix in full, if it is small, with what is covered and what is out.
/* exported HandTable */

const MAX_TABLE_COLUMNS = 24;
const MAX_TABLE_ROWS = 32;

class HandTable {
    /** @type {HTMLElement[]} */
    #rows = [];

    /** @param {Game} game */
    constructor(game) {
        this.game = game;
    }

    /** @param {number} item @param {number[]} justCovered */
    #columnStyle(item, justCovered) {
        const { node, position } = this.game;
        if (item === node.item) return "chosen";
        if (node.verdict === "stuck" && item === position.fewest) return "lost";
        return justCovered.includes(item)
            ? "just covered"
            : position.columns[item].covered
              ? "covered"
              : "";
    }

    show() {
        const { matrix, position, given } = this.game;
        const box = emptied("hand-table");
        const taken = [...given, ...this.game.taken()];
        box.hidden =
            matrix.items.length > MAX_TABLE_COLUMNS || matrix.options.length > MAX_TABLE_ROWS;
        if (box.hidden) return;
        const { covered, removed } = this.game.changes();
        const styles = matrix.items.map((_, item) => this.#columnStyle(item, covered));
        const table = addHtml(box, "table");
        const head = addHtml(table, "tr");
        addHtml(head, "td");
        matrix.items.forEach(({ name }, item) => {
            const cell = addHtml(head, "th", { scope: "col", class: styles[item], title: name });
            addHtml(cell, "span", { class: name.length > 2 ? "upright" : "" }, shorten(name, 12));
        });
        addHtml(head, "td");
        this.#rows = matrix.options.map(({ items, colours }, option) => {
            const state = taken.includes(option)
                ? "taken"
                : position.open.includes(option)
                  ? ""
                  : "out";
            const row = addHtml(table, "tr", {
                class: `${state} ${removed.includes(option) ? "just" : ""}`,
            });
            addHtml(row, "th", { scope: "row" }, shorten(rowName(matrix, option), 16));
            styles.forEach((style, item) => {
                const index = items.indexOf(item);
                const text = index < 0 ? "" : shorten(colours?.[index] ?? "1", 5);
                addHtml(row, "td", { class: style }, text);
            });
            addHtml(row, "td", { class: "state" }, state);
            return row;
        });
    }

    /** @param {number} [option] */
    preview(option) {
        this.#rows.forEach((row, k) => row.classList.toggle("preview", k === option));
    }
}
