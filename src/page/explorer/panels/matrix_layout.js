// Where the rows and columns of the matrix go. To fit a box, the rows shrink, and so does each group
// of columns, the larger groups more.
/* exported MatrixLayout, LEGIBLE */

const LEGIBLE = 9;
const ZOOMED_CELL = 20;
const LARGEST_CELL = 64;
const BAND_GAP = 8;

/** @typedef {{name: string, first: number, end: number, x: number, cell: number}} Band */

class MatrixLayout {
    /** @type {Band[]} */
    bands = [];

    /** @param {Matrix} matrix @param {number} width @param {number} height @param {boolean} zoomed */
    constructor(matrix, width, height, zoomed) {
        const { items, options } = matrix;
        const names = namesOf(matrix);
        items.forEach(({ group }, item) => {
            const last = this.bands.at(-1);
            if (last?.name === group) last.end++;
            else this.bands.push({ name: group, first: item, end: item + 1, x: 0, cell: 0 });
        });
        this.rowCount = options.length;
        const evenCell = Math.min(width / (items.length + 3), height / (options.length + 3));
        this.fontSize = clamp(evenCell * 0.45, 11, 22);
        const nameWidth = this.fontSize * names.columnWidth;
        this.upright = nameWidth + 4 <= (zoomed ? ZOOMED_CELL : Math.min(evenCell, LARGEST_CELL));
        this.top = 30 + (this.upright ? this.fontSize : nameWidth);
        this.left = 12 + this.fontSize * names.rowWidth;

        const space = Math.max(1, width - this.left - BAND_GAP * this.bands.length);
        const largest = Math.min(LARGEST_CELL, Math.max(24, 1.4 * evenCell));
        const even = space / items.length;
        const shares = this.bands.reduce((sum, band) => sum + Math.sqrt(band.end - band.first), 0);
        this.right = this.left;
        for (const band of this.bands) {
            const count = band.end - band.first;
            const fitted = even >= LEGIBLE ? even : space / shares / Math.sqrt(count);
            band.cell = zoomed ? ZOOMED_CELL : Math.min(largest, fitted);
            band.x = this.right;
            this.right += band.cell * count + BAND_GAP;
        }
        this.right -= BAND_GAP;
        const tallest = Math.min(largest, Math.max(24, even));
        this.row = zoomed
            ? ZOOMED_CELL
            : Math.min(tallest, Math.max(1, height - this.top - 4) / options.length);
        this.bottom = this.yOf(options.length);
    }

    /** @param {number} item */
    bandOf(item) {
        return this.bands.find((band) => item < band.end) ?? this.bands[0];
    }

    /** @param {number} item */
    xOf(item) {
        const band = this.bandOf(item);
        return band.x + (item - band.first) * band.cell;
    }

    /** @param {number} option */
    yOf(option) {
        return this.top + option * this.row;
    }

    /** @param {number} x */
    itemAt(x) {
        const band = this.bands.find(
            (band) => x >= band.x && x < band.x + (band.end - band.first) * band.cell,
        );
        return band && band.first + Math.floor((x - band.x) / band.cell);
    }

    /** @param {number} y */
    optionAt(y) {
        const option = Math.floor((y - this.top) / this.row);
        return option >= 0 && option < this.rowCount ? option : undefined;
    }
}
