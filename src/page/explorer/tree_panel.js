// The tree of the present search, as far as it has grown.
/* exported TreePanel */

const LABEL_ROOM = 96;
const TREE_MARGIN = 18;
const LEAF_MARKS = { good: "M-4 0l3 3.5l5 -7", bad: "M-4 -4l8 8m0 -8l-8 8", plain: "" };

class TreePanel {
    box = byId("tree");
    /** @type {Tree | undefined} */
    tree;
    /** @type {Map<TreeNode, {edge: Element, mark: Element, x: number, y: number}>} */
    drawn = new Map();
    /** @type {Moment | undefined} */
    moment;

    /** @param {Step[]} steps @param {Pointer} point @param {(index: number) => void} seek */
    constructor(steps, point, seek) {
        this.steps = steps;
        this.positions = growTrees(steps);
        this.seek = seek;
        watchPointer(this.box, point);
        new ResizeObserver(() => {
            this.tree = undefined;
            if (this.moment) this.show(this.moment);
        }).observe(this.box, { box: "border-box" });
    }

    /** @param {TreeNode} node @param {Matrix} matrix */
    labelOf(node, matrix) {
        const { option, item = 0 } = this.steps[node.born];
        if (!node.parent) return "start";
        if (option === undefined) return `skip ${matrix.items[item].name}`;
        const { label } = matrix.options[option];
        return /^\d+$/.test(label) ? `row ${label}` : label;
    }

    /** @param {Tree} tree @param {Matrix} matrix */
    draw(tree, matrix) {
        const room = this.box.clientWidth - 2 * TREE_MARGIN - LABEL_ROOM;
        const across = clamp(room / Math.max(1, tree.lanes - 1), 16, 130);
        const down = clamp(
            (this.box.clientHeight - 3 * TREE_MARGIN) / Math.max(1, tree.depth),
            22,
            72,
        );
        const svg = addSvg(this.box, "svg", {
            class: across < LABEL_ROOM - 12 ? "crowded" : "",
            width: TREE_MARGIN + (tree.lanes - 1) * across + LABEL_ROOM,
            height: 2 * TREE_MARGIN + tree.depth * down,
        });
        const edges = addSvg(svg, "g");
        for (const node of tree.nodes) {
            const [x, y] = [TREE_MARGIN + node.lane * across, TREE_MARGIN + node.depth * down];
            const from = (node.parent && this.drawn.get(node.parent)) ?? { x, y };
            const middle = (from.y + y) / 2;
            const edge = addSvg(edges, "path", {
                d: `M${from.x} ${from.y}C${from.x} ${middle + 8} ${x} ${middle - 8} ${x} ${y}`,
            });
            const reached = this.steps[node.born];
            const verdict = this.steps[node.decided ?? node.born];
            const mark = addSvg(svg, "g", {
                transform: `translate(${x} ${y})`,
                ...targetAttributes({ option: reached.option }),
            });
            addSvg(mark, "title", {}, [...new Set([reached.text, verdict.text])].join("\n"));
            addSvg(mark, "circle", { r: 7.5 });
            addSvg(mark, "path", { d: LEAF_MARKS[toneOf(verdict)] });
            addSvg(mark, "text", { x: 13 }, shorten(this.labelOf(node, matrix), 11));
            mark.addEventListener("click", () => this.seek(node.decided ?? node.born));
            this.drawn.set(node, { edge, mark, x, y });
        }
    }

    /** @param {Moment} moment */
    show(moment) {
        const { tree, node: current } = this.positions[moment.index];
        this.moment = moment;
        if (!tree || tree !== this.tree) {
            this.box.replaceChildren();
            this.drawn.clear();
            if (tree) this.draw(tree, moment.matrix);
            this.tree = tree;
        }
        const path = new Set();
        for (let node = current; node; node = node.parent) path.add(node);
        let count = 0;
        for (const [node, { edge, mark }] of this.drawn) {
            const state = node.born > moment.index ? "future" : path.has(node) ? "live" : "past";
            const isDecided = node.decided !== undefined && node.decided <= moment.index;
            const tone = isDecided ? toneOf(this.steps[node.decided ?? 0]) : "plain";
            const isGuess = (this.steps[node.born].branches ?? 0) > 1;
            if (state !== "future") count++;
            edge.setAttribute("class", `edge ${state} ${isGuess ? "guess" : "forced"}`);
            mark.setAttribute(
                "class",
                `node ${state} ${tone}${node === current ? " current" : ""}`,
            );
        }
        const spot = current && this.drawn.get(current);
        if (spot) reveal(this.box, spot.x, spot.y);
        byId("tree-note").textContent = tree
            ? `${count} node${count === 1 ? "" : "s"}${current ? `, depth ${current.depth}` : ""}`
            : "";
    }

    /** @param {Target} target */
    point(target) {
        markTarget(this.box, target);
    }
}
