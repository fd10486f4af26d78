// The four-way lists of a small matrix. The elements last as long as the matrix, so that a change of
// position is seen as movement.
/* exported LinksDrawing */

const [PITCH_X, PITCH_Y, NODE, ASIDE] = [66, 50, 10, 26];
/** The size of the font, as in panels.css. */
const LINK_TEXT = 13;

/** @typedef {{x: number, y: number}} Point */

/**
 * A pointer up or down a list. One that wraps round the list swings out to the left.
 * @param {Point} from @param {Point} to @param {number} sign 1 for down, -1 for up
 */
function pointerPath(from, to, sign) {
    if ((to.y - from.y) * sign > 0) {
        const [x0, y0] = [from.x + 4 * sign, from.y + NODE * sign];
        const [x1, y1] = [to.x + 4 * sign + Math.sign(from.x - to.x) * 5, to.y - (NODE + 2) * sign];
        return `M${x0} ${y0}C${x0} ${(y0 + y1) / 2} ${(x0 + x1) / 2} ${(y0 + y1) / 2} ${x1} ${y1}`;
    }
    const swing = Math.min(from.x, to.x) - NODE - 17 - 4 * sign;
    const [y0, y1] = [from.y + 4 * sign, to.y + (from.y === to.y ? -4 : 4) * sign];
    return `M${from.x - NODE} ${y0}C${swing} ${y0} ${swing} ${y1} ${to.x - NODE - 2} ${y1}`;
}

/** The left and right pointers of a ring of nodes. @param {Point[]} ring */
function ringPaths(ring) {
    const paths = ring
        .slice(1)
        .map((to, k) => `M${ring[k].x + NODE + 2} ${ring[k].y}L${to.x - NODE - 2} ${to.y}`);
    const [first, last] = [ring[0], ring[ring.length - 1]];
    const y = first.y + NODE + 12;
    if (ring.length > 1)
        paths.push(
            `M${first.x + NODE} ${first.y + NODE}C${first.x + 30} ${y} ${last.x - 30} ${y} ${last.x - NODE} ${last.y + NODE}`,
        );
    return paths;
}

class LinksDrawing {
    /** @type {{option: number, item: number, node: Element, up: Element, down: Element}[]} */
    parts = [];

    /** @param {HTMLElement} box @param {Matrix} matrix */
    constructor(box, matrix) {
        this.matrix = matrix;
        const names = namesOf(matrix);
        this.box = box;
        this.pitch = Math.max(
            PITCH_X,
            LINK_TEXT * Math.max(names.columnWidth, widestOf([...names.colours.values()])) + 10,
        );
        this.left = LINK_TEXT * names.rowWidth + Math.max(44, this.pitch / 2);
        const width =
            this.left + (matrix.items.length - 1) * this.pitch + Math.max(60, this.pitch / 2);
        const height = (matrix.options.length + 1.5) * PITCH_Y;
        box.replaceChildren();
        const svg = addSvg(box, "svg", { viewBox: `0 0 ${width} ${height}` });
        this.svg = svg;
        svg.style.minWidth = `${0.55 * width}px`;
        svg.style.minHeight = `${0.55 * height}px`;
        for (const kind of ["list", "own", "changed", "ring"]) {
            const marker = addSvg(svg, "marker", {
                id: `tip-${kind}`,
                viewBox: "0 0 6 6",
                refX: 5,
                refY: 3,
                markerWidth: 7,
                markerHeight: 7,
                markerUnits: "userSpaceOnUse",
                orient: "auto-start-reverse",
            });
            addSvg(marker, "path", { d: "M0 0L6 3L0 6z" });
        }
        this.rings = addSvg(svg, "g", { class: "rings" });
        const pointers = addSvg(svg, "g");
        /** @param {number} option @param {number} item @param {string} text */
        const addNode = (option, item, text) => {
            const isHead = option === HEAD;
            const node = addSvg(
                svg,
                "g",
                targetAttributes({ item, option: isHead ? undefined : option }),
            );
            addSvg(node, "rect", {
                x: -NODE,
                y: -NODE,
                width: 2 * NODE,
                height: 2 * NODE,
                rx: isHead ? 2 : NODE,
            });
            const isAbove = isHead || textWidth(text) > textWidth("00");
            addSvg(node, "text", { y: isAbove ? -NODE - (isHead ? 11 : 7) : 0 }, text);
            this.parts.push({
                option,
                item,
                node,
                up: addSvg(pointers, "path"),
                down: addSvg(pointers, "path"),
            });
        };
        names.columns.forEach((name, item) => addNode(HEAD, item, name));
        matrix.options.forEach(({ items, colours }, option) => {
            const { y } = this.pointOf(option, 0, false);
            addSvg(
                svg,
                "text",
                { class: "label", x: this.left - 40, y, ...targetAttributes({ option }) },
                names.rows[option],
            );
            items.forEach((item, k) =>
                addNode(option, item, names.colours.get(colours?.[k] ?? "") ?? ""),
            );
        });
    }

    /** @param {number} option @param {number} item @param {boolean} isOut @returns {Point} */
    pointOf(option, item, isOut) {
        return {
            x: this.left + item * this.pitch + (isOut && option !== HEAD ? ASIDE : 0),
            y: (option + 1.8) * PITCH_Y,
        };
    }

    /** Scrolls a node into view. @param {LinkChange} change */
    reveal([option, item]) {
        const { box, svg } = this;
        const frame = box.getBoundingClientRect();
        const spot = DOMPoint.fromPoint(this.pointOf(option, item, false)).matrixTransform(
            svg.getScreenCTM() ?? undefined,
        );
        reveal(box, spot.x - frame.left + box.scrollLeft, spot.y - frame.top + box.scrollTop);
    }

    /**
     * @param {Record<number, Link>[]} lists @param {number[]} chosen
     * @param {LinkMove[]} recent the moves to draw attention to
     */
    update(lists, chosen, recent) {
        /** @param {number} option @param {number} item */
        const at = (option, item) => this.pointOf(option, item, lists[item][option].out);
        for (const part of this.parts) {
            const { option, item, node } = part;
            const link = lists[item][option];
            const here = at(option, item);
            const moves = recent.map(({ change }) => change).filter((change) => change[1] === item);
            const moved = moves.some((change) => change[0] === option);
            const isOut = link.out && option !== HEAD;
            // The style moves smoothly, and the attribute is for a saved copy.
            node.setAttribute("transform", `translate(${here.x} ${here.y})`);
            node.setAttribute("style", `transform: translate(${here.x}px, ${here.y}px)`);
            node.setAttribute("class", option === HEAD ? "head" : "node");
            const states = {
                out: isOut,
                moved,
                covered: lists[item][HEAD].out,
                chosen: chosen.includes(option),
            };
            for (const [name, holds] of Object.entries(states)) node.classList.toggle(name, holds);
            for (const way of /** @type {const} */ (["up", "down"])) {
                const sign = way === "down" ? 1 : -1;
                const changed = moves.some(
                    (change) => change[0] !== HEAD && change[way === "down" ? 2 : 3] === option,
                );
                const kind = isOut ? "own" : changed ? "changed" : "list";
                const wraps = (link[way] - option) * sign <= 0;
                setAttributes(part[way], {
                    id: `${way}_${option}_${item}`,
                    class: `pointer ${kind}${moved ? " moved" : ""}${wraps ? " wraps" : ""}`,
                    d: pointerPath(here, at(link[way], item), sign),
                    "data-to": link[way],
                });
            }
        }
        const { items, options } = this.matrix;
        const heads = items.flatMap(({ primary }, item) =>
            primary && !lists[item][HEAD].out ? [at(HEAD, item)] : [],
        );
        const rows = options.map((row, option) =>
            row.items.map((item) => at(option, item)).sort((a, b) => a.x - b.x),
        );
        // The heads come last: only their ring changes its length.
        const paths = [...rows, heads].filter((ring) => ring.length).flatMap(ringPaths);
        paths.forEach((d, k) =>
            setAttributes(this.rings.children[k] ?? addSvg(this.rings, "path"), { d }),
        );
        while (this.rings.children.length > paths.length) this.rings.lastChild?.remove();
    }
}
