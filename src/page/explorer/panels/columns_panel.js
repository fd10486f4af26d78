// How far along each column with a multiplicity or a colour is: "sat 1 of 2", "nw holds “a”".
/* exported ColumnsPanel */

const COLUMNS_LISTED = 48;

class ColumnsPanel {
    area = byId("columns");
    /** @type {number[]} */
    listed;

    /** @param {Matrix | undefined} matrix @param {Pointer} point */
    constructor(matrix, point) {
        const { items = [], options = [] } = matrix?.board ? {} : (matrix ?? {});
        const coloured = new Set(
            options.flatMap((row) => row.items.filter((_, k) => row.colours?.[k])),
        );
        const hasBounds = items.some(
            ({ primary, min, max }) => primary && (min !== 1 || max !== 1),
        );
        this.listed = items.flatMap(({ primary }, item) =>
            (primary && hasBounds) || coloured.has(item) ? [item] : [],
        );
        // In a larger problem, pointing at a column tells the same.
        if (this.listed.length > COLUMNS_LISTED) this.listed = [];
        watchPointer(this.area, point);
    }

    /** @param {Moment} moment */
    show(moment) {
        this.area.replaceChildren();
        for (const item of this.listed) {
            const chip = addHtml(this.area, "li");
            setAttributes(chip, targetAttributes({ item }));
            chip.classList.toggle("covered", moment.covered[item] > 0);
            addHtml(chip, "b", {}, moment.matrix.items[item].name);
            chip.append(` ${progressOf(moment, item)}`);
        }
    }

    /** @param {Target} target */
    point({ item }) {
        markTarget(this.area, { item });
    }
}
