// The tree of the present search, as far as it has grown.
/* exported TreePanel */

/** The size of the font, as in panels.css. */
const TREE_TEXT = 13;
const TREE_MARGIN = 24;
const LEAF_MARKS = { good: "M-4 0l3 3.5l5 -7", bad: "M-4 -4l8 8m0 -8l-8 8", plain: "" };

class TreePanel {
    box = byId("tree");
    /** @type {Tree | undefined} */
    tree;
    /** @type {Map<TreeNode, {edge: Element, mark: Element, x: number, y: number}>} */
    drawn = new Map();
    /** @type {Moment | undefined} */
    moment;
    /** @type {TreeNode | undefined} where the arrow keys have got to */
    cursor;

    /** @param {Step[]} steps @param {Pointer} point @param {(index: number) => void} seek */
    constructor(steps, point, seek) {
        this.steps = steps;
        this.positions = growTrees(steps);
        this.seek = seek;
        watchPointer(this.box, point);
        watchArrows(this.box, (down, right) => {
            this.moveCursor(down, right);
            if (this.cursor)
                point({
                    option: steps[this.cursor.born].option,
                    note: `${this.storyOf(this.cursor)} (Enter goes there.)`,
                });
        });
        this.box.addEventListener("keydown", ({ key }) => {
            if (key === "Enter" && this.cursor) seek(this.cursor.decided ?? this.cursor.born);
        });
        this.box.addEventListener("blur", () => this.setCursor(undefined));
        new ResizeObserver(() => {
            this.tree = undefined;
            if (this.moment) this.show(this.moment);
        }).observe(this.box, { box: "border-box" });
    }

    /** @param {TreeNode | undefined} node */
    setCursor(node) {
        this.cursor = node;
        for (const [other, { mark }] of this.drawn) mark.classList.toggle("cursor", other === node);
        const spot = node && this.drawn.get(node);
        if (spot) reveal(this.box, spot.x, spot.y);
    }

    /** Up to the parent, down to the first child, or sideways at one depth. @param {number} down @param {number} right */
    moveCursor(down, right) {
        const index = this.moment?.index ?? 0;
        const nodes = this.tree?.nodes.filter(({ born }) => born <= index) ?? [];
        const from = this.cursor ?? this.positions[index].node ?? nodes[0];
        if (!from) return;
        const level = nodes.filter(({ depth }) => depth === from.depth);
        const to = right
            ? level[level.indexOf(from) + right]
            : down < 0
              ? from.parent
              : nodes.find(({ parent }) => parent === from);
        this.setCursor(to ?? from);
    }

    /** @param {TreeNode} node */
    storyOf({ born, decided = born }) {
        return [...new Set([this.steps[born].text, this.steps[decided].text])].join(" ");
    }

    /** @param {TreeNode} node @param {Matrix} matrix */
    labelOf(node, matrix) {
        const { option, item = 0 } = this.steps[node.born];
        if (!node.parent) return "start";
        if (option === undefined)
            return `${matrix.items[item].name} ${matrix.items[item].max > 1 ? "done" : "empty"}`;
        const { label } = matrix.options[option];
        return /^\d+$/.test(label) ? `row ${label}` : label;
    }

    /** @param {Tree} tree @param {Matrix} matrix */
    draw(tree, matrix) {
        const labels = shortNames(
            tree.nodes.map((node) => this.labelOf(node, matrix)),
            12,
        );
        const labelWidth = TREE_TEXT * widestOf(labels) + 22;
        const space = this.box.clientWidth - TREE_MARGIN - labelWidth - 16;
        const across = clamp(space / Math.max(1, tree.width - 1), 16, Math.max(130, labelWidth));
        // With no room between the nodes, only the path is labelled, and that between the levels.
        const isCrowded = tree.width > 1 && across < labelWidth;
        const down = clamp(
            (this.box.clientHeight - 3 * TREE_MARGIN) / Math.max(1, tree.depth),
            isCrowded ? 32 : 22,
            72,
        );
        const svg = addSvg(this.box, "svg", {
            "aria-hidden": "true",
            class: isCrowded ? "crowded" : "",
            width: TREE_MARGIN + (tree.width - 1) * across + labelWidth,
            height: 2 * TREE_MARGIN + tree.depth * down,
        });
        const edges = addSvg(svg, "g");
        for (const [k, node] of tree.nodes.entries()) {
            const [x, y] = [TREE_MARGIN + node.offset * across, TREE_MARGIN + node.depth * down];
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
            addSvg(mark, "title", {}, this.storyOf(node));
            addSvg(mark, "circle", { r: 7.5 });
            addSvg(mark, "path", { d: LEAF_MARKS[toneOf(verdict)] });
            addSvg(mark, "text", isCrowded ? { x: 6, y: -16 } : { x: 13 }, labels[k]);
            mark.addEventListener("click", () => this.seek(node.decided ?? node.born));
            this.drawn.set(node, { edge, mark, x, y });
        }
    }

    /** @param {Moment} moment */
    show(moment) {
        const { tree, node: current } = this.positions[moment.index];
        this.moment = moment;
        this.cursor = undefined;
        byId("save-tree").hidden = !tree;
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
        const isFinder = moment.step.event === "result" && current && moment.matrix.phases;
        byId("tree-note").textContent = isFinder
            ? "that found it"
            : tree
              ? counted(count, "node")
              : "";
    }

    /** @param {Target} target */
    point(target) {
        markTarget(this.box, target);
    }
}
