// Drawing on cells: areas, their outlines, text in a cell, and the numbers in the margins.
/* exported SQUARE, lattice, useCells, addShape, addLabel, addCanvas, addNumberedCanvas */

const SQUARE = 40;
/** In pixels. Numbers that would be smaller grow, and some are left out to make room. */
const SMALLEST_NUMBER = 11;

/** All the pictures of a page have the same cells. */
let lattice = new Lattice(undefined, SQUARE);

/** @param {CellShape} [cell] */
function useCells(cell) {
    lattice = new Lattice(cell, SQUARE);
}

/** @param {Element} parent @param {Place[]} places @param {string} kind */
function addShape(parent, places, kind, fill = "none") {
    const shape = addSvg(parent, "g", { class: kind });
    addSvg(shape, "path", { class: "area", d: lattice.areaPath(places), fill });
    addSvg(shape, "path", { class: "outline", d: lattice.outlinePath(places) });
    return shape;
}

/** Text that shrinks to fit its cell. @param {Element} parent @param {Place} place @param {string} text */
function addLabel(parent, place, text, kind = "", largest = 18) {
    const size = lattice.textScale * Math.min(largest, (0.9 * SQUARE) / textWidth(text));
    addSvg(parent, "text", { class: kind, ...lattice.centre(place), "font-size": size }, text);
}

/** A picture that holds these cells. @param {Element} parent @param {Place[]} places */
function addCanvas(parent, places, leftMargin = 4, topMargin = 4) {
    const { left, top, width, height } = lattice.bounds(places);
    const size = [width + leftMargin + 4, height + topMargin + 4];
    const svg = addSvg(parent, "svg", {
        class: "squares",
        viewBox: [left - leftMargin, top - topMargin, ...size].join(" "),
        "aria-hidden": "true",
    });
    svg.style.setProperty("--columns", `${size[0] / SQUARE}`);
    return svg;
}

/** @param {HTMLElement} box @param {Scene} scene @param {boolean} isZoomed */
function addNumberedCanvas(box, { rows, columns, first, layerColumns }, isZoomed) {
    const places = allPlaces(rows, columns);
    if (first === undefined) return addCanvas(box, places);
    const { left, top, width, height } = lattice.bounds(places);
    const fit = Math.min(box.clientWidth / (width + 50), box.clientHeight / (height + 70));
    const size = isZoomed || !fit ? 13 : Math.max(13, SMALLEST_NUMBER / fit);
    const svg = addCanvas(box, places, 1.7 * size, (layerColumns ? 3 : 1.7) * size);
    /** @param {number} x @param {number} y @param {string | number} text */
    const write = (x, y, text, kind = "number") =>
        addSvg(svg, "text", { class: kind, x, y, "font-size": size }, `${text}`);
    const room = [(layerColumns ?? columns) > 9 ? 1.8 : 1.2, 1.2];
    const [across, down] = lattice.step.map((step, axis) => Math.ceil((room[axis] * size) / step));
    for (let row = 0; row < rows; row += down)
        write(left - 0.9 * size, lattice.middleOfRow(row), first + row);
    // A solid's layers stand side by side, a column apart.
    const period = (layerColumns ?? columns) + 1;
    for (let start = 0; start < columns; start += period) {
        for (let k = 0; k < period - 1; k += across)
            write(lattice.centre([0, start + k]).x, top - 0.8 * size, first + k);
        if (!layerColumns) continue;
        const name = `${period * SQUARE > 4.5 * size ? "layer " : "l"}${start / period + 1}`;
        write(lattice.centre([0, start + period / 2 - 1]).x, top - 2.1 * size, name, "layer");
    }
    return svg;
}
