// How a piece looks in both pages: its colour, and its drawing as cubes.
/* exported PIECE_LETTERS, PIECE_INKS, inkOf, inksOf, addCubes */

const PIECE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/** The programs' palette. A test compares the two. */
// prettier-ignore
const PIECE_INKS = [
    "#87d7ff", "#ffaf5f", "#87d787", "#ffafd7", "#ffff87", "#afafff", "#ff875f", "#878787",
    "#0087d7", "#afaf00", "#00afaf", "#d787d7", "#d0d0d0", "#af8700", "#afffff", "#5faf00",
    "#af875f", "#afaf87", "#8787af", "#00ffd7", "#d75f00", "#ffd7d7", "#ffffd7", "#af8787",
    "#ffd700", "#ff005f",
];

/** A colour goes by the name, so it is the same everywhere. Grey is for no name. @param {string} letter */
function inkOf(letter) {
    const index = letter ? PIECE_LETTERS.indexOf(letter) : -1;
    return index < 0 ? "#d0d0d0" : PIECE_INKS[index % PIECE_INKS.length];
}

/**
 * The colours of the pieces on a board, by the programs' rule. A name's first copy wants the name's
 * colour, and each later copy the next one that no name has. Pieces that touch never share one.
 * @param {{letter: string, cells: Located[]}[]} pieces @param {Lattice} lattice
 * @param {string[]} names of all the puzzle's pieces
 */
function inksOf(pieces, lattice, names = pieces.map(({ letter }) => letter)) {
    const named = new Set(names.map(inkOf));
    /** @type {Map<string, string>} */
    const inkAtEdge = new Map();
    /** @type {Record<string, number>} */
    const copies = {};
    return pieces.map(({ letter, cells }) => {
        const copy = (copies[letter] = (copies[letter] ?? -1) + 1);
        const edges = lattice.edgesOf(cells);
        const near = new Set(edges.map((edge) => inkAtEdge.get(edge)));
        const wanted = PIECE_INKS.indexOf(inkOf(letter)) + copy;
        const free = PIECE_INKS.map((_, k) => PIECE_INKS[(wanted + k) % PIECE_INKS.length]).filter(
            (ink) => !near.has(ink),
        );
        const ink = free.find((one) => !copy || !named.has(one)) ?? free[0] ?? inkOf(letter);
        for (const edge of edges) inkAtEdge.set(edge, ink);
        return ink;
    });
}

/** The faces of a cube that are in sight, each with its corners as "xyz" and its shade. */
const CUBE_FACES = /** @type {const} */ ([
    ["001 101 111 011", 0],
    ["010 110 111 011", 0.14],
    ["100 110 111 101", 0.3],
]);

/**
 * An isometric drawing, turned a little so that no cube is exactly behind another. Layer 1 is lowest.
 * @param {Element} parent @param {Located[]} places in layers that stand side by side
 * @param {number} layerColumns the width of a layer @param {string} ink
 */
function addCubes(parent, places, layerColumns, ink) {
    const cubes = places
        .map(([row, k]) => [k % (layerColumns + 1), row, Math.floor(k / (layerColumns + 1))])
        .sort((a, b) => a[0] + a[1] + a[2] - (b[0] + b[1] + b[2]));
    const svg = addSvg(parent, "svg", { class: "cubes", "aria-hidden": "true" });
    const points = cubes.flatMap((cube) =>
        CUBE_FACES.flatMap(([corners, shade]) => {
            const face = corners.split(" ").map((corner) => {
                const [x, y, z] = cube.map((start, axis) => start + Number(corner[axis]));
                return [0.92 * x - 0.66 * y, 0.34 * x + 0.5 * y - 0.9 * z];
            });
            const d = `M${face.join("L")}z`;
            const pen = { stroke: "#18212b", "stroke-width": 0.05, "stroke-linejoin": "round" };
            addSvg(svg, "path", { d, fill: ink });
            addSvg(svg, "path", { d, fill: "#000", "fill-opacity": shade, ...pen });
            return face;
        }),
    );
    const [[left, width], [top, height]] = [0, 1].map((axis) => {
        const values = points.length ? points.map((point) => point[axis]) : [0];
        return [Math.min(...values) - 0.1, Math.max(...values) - Math.min(...values) + 0.2];
    });
    svg.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    svg.style.setProperty("--columns", `${width}`);
    svg.style.setProperty("--rows", `${height}`);
    return svg;
}
