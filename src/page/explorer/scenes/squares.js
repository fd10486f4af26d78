// Drawing on squares: areas, their outlines, and text in a square.
/* exported SQUARE, areaPath, addShape, addLabel, addCanvas, allPlaces */

const SQUARE = 40;
const MARGIN_FOR_NUMBERS = 22;

/** @param {number} rows @param {number} columns @returns {Place[]} */
function allPlaces(rows, columns) {
    return Array.from({ length: rows * columns }, (_, k) => [Math.floor(k / columns), k % columns]);
}

/** @param {Place[]} places */
function areaPath(places) {
    const square = `h${SQUARE}v${SQUARE}h${-SQUARE}z`;
    return places.map(([row, column]) => `M${column * SQUARE} ${row * SQUARE}${square}`).join("");
}

/** @param {Place[]} places */
function outlinePath(places) {
    const inside = new Set(places.map(String));
    let path = "";
    for (const [row, column] of places)
        for (const side of [0, 1]) {
            const [x, y, beyond] = [column * SQUARE, row * SQUARE, 2 * side - 1];
            if (!inside.has(`${row + beyond},${column}`))
                path += `M${x} ${y + side * SQUARE}h${SQUARE}`;
            if (!inside.has(`${row},${column + beyond}`))
                path += `M${x + side * SQUARE} ${y}v${SQUARE}`;
        }
    return path;
}

/** @param {Element} parent @param {Place[]} places @param {string} kind */
function addShape(parent, places, kind, fill = "none") {
    const shape = addSvg(parent, "g", { class: kind });
    addSvg(shape, "path", { class: "area", d: areaPath(places), fill });
    addSvg(shape, "path", { class: "outline", d: outlinePath(places) });
    return shape;
}

/** Text that shrinks to fit its square. @param {Element} parent @param {Place} place @param {string} text */
function addLabel(parent, [row, column], text, kind = "", largest = 18) {
    const size = Math.min(largest, (1.5 * SQUARE) / text.length);
    const [x, y] = [(column + 0.5) * SQUARE, (row + 0.5) * SQUARE];
    addSvg(parent, "text", { class: kind, x, y, "font-size": size }, text);
}

/** @param {Element} parent @param {Pick<Scene, "rows" | "columns" | "numberOf">} scene */
function addCanvas(parent, { rows, columns, numberOf }, isNumbered = false) {
    const margin = isNumbered && numberOf ? MARGIN_FOR_NUMBERS : 4;
    const [width, height] = [columns, rows].map((count) => count * SQUARE + margin + 4);
    const svg = addSvg(parent, "svg", {
        class: "squares",
        viewBox: `${-margin} ${-margin} ${width} ${height}`,
        "aria-hidden": "true",
    });
    svg.style.setProperty("--columns", `${columns}`);
    if (!isNumbered || !numberOf) return svg;
    for (let row = 0; row < rows; row++)
        addLabel(svg, [row, -0.8], numberOf(row, false), "number", 13);
    for (let column = 0; column < columns; column++)
        addLabel(svg, [-0.8, column], numberOf(column, true), "number", 13);
    return svg;
}
