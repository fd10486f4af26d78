// A search tree, the student's or the engine's, and its picture.
/* exported MoveNode, engineTree, drawTree */

const LANE_WIDTH = 92;
const LEVEL_HEIGHT = 30;
const TREE_MARGIN = 16;
const VERDICTS = {
    open: { mark: "", words: "" },
    stuck: { mark: "✕", words: ": dead end" },
    solution: { mark: "✓", words: ": solution" },
};

class MoveNode {
    /** @type {MoveNode[]} */
    children = [];
    /** @type {Verdict} */
    verdict = "open";
    /** The rest is known only in the student's tree. @type {Position | undefined} */
    position;
    /** The column that is chosen here. @type {number | undefined} */
    item;

    /** @param {MoveNode} [parent] @param {Move} [move] */
    constructor(parent, move) {
        this.parent = parent;
        this.move = move;
        parent?.children.push(this);
    }

    /** The moves from the root to here. @returns {Move[]} */
    moves() {
        return this.parent && this.move ? [...this.parent.moves(), this.move] : [];
    }

    /** This node and all below it, each before its children. @returns {MoveNode[]} */
    all() {
        return [this, ...this.children.flatMap((child) => child.all())];
    }

    /** @param {Move} move */
    childBy({ item, option }) {
        return this.children.find(({ move }) => move?.item === item && move.option === option);
    }
}

/** @typedef {(Move & {depth: number}) | {verdict: Verdict}} EngineStep as `hand tree` writes it */

/** @param {EngineStep[]} steps @param {boolean} goesOn past the first solution */
function engineTree(steps, goesOn) {
    const path = [new MoveNode()];
    for (const step of steps) {
        if ("verdict" in step) {
            path[path.length - 1].verdict = step.verdict;
            if (step.verdict === "solution" && !goesOn) break;
        } else {
            path.splice(step.depth + 1, Infinity, new MoveNode(path[step.depth], step));
        }
    }
    return path[0];
}

/**
 * A first child lies under its parent, and each later one in a new lane. A tree too wide for its box
 * loses its labels, and its lanes narrow down to `narrowest`.
 * @param {Element} box @param {MoveNode} root @param {(move: Move) => string} nameOf
 * @param {number} narrowest
 * @returns {Map<MoveNode, SVGElement>}
 */
function drawTree(box, root, nameOf, narrowest) {
    const leaves = root.all().filter(({ children }) => !children.length).length;
    const room = (box.clientWidth - 2 * TREE_MARGIN) / leaves;
    const hasLabels = room >= LANE_WIDTH;
    const laneWidth = hasLabels ? LANE_WIDTH : Math.max(room, narrowest);
    const scale = Math.min(1, Math.max(0.35, laneWidth / 20));
    const picture = addSvg(box, "svg", { class: "tree" });
    const edges = addSvg(picture, "g", { "stroke-width": 1.5 * scale });
    const drawn = new Map();
    let [lanes, levels] = [1, 1];
    /** @param {MoveNode} node @param {number} lane @param {number} level */
    const draw = (node, lane, level) => {
        const [x, y] = [TREE_MARGIN + lane * laneWidth, TREE_MARGIN + level * LEVEL_HEIGHT];
        const name = node.move ? nameOf(node.move) : "start";
        const { mark, words } = VERDICTS[node.verdict];
        const transform = `translate(${x} ${y}) scale(${node.verdict === "solution" ? 1 : scale})`;
        const group = addSvg(picture, "g", { class: node.verdict, transform });
        addSvg(group, "title", {}, name + words);
        addSvg(group, "circle", { r: mark ? 9 : 6 });
        addSvg(group, "text", { class: "mark" }, mark);
        if (hasLabels) addSvg(group, "text", { x: 13 }, shorten(name, 11));
        drawn.set(node, group);
        levels = Math.max(levels, level + 1);
        node.children.forEach((child, index) => {
            const childLane = index ? lanes++ : lane;
            const [across, half] = [(childLane - lane) * laneWidth, LEVEL_HEIGHT / 2];
            addSvg(edges, "path", { d: `M${x} ${y}v${half}h${across}v${half}` });
            draw(child, childLane, level + 1);
        });
    };
    draw(root, 0, 0);
    picture.setAttribute("width", `${Math.floor(lanes * laneWidth) + 2 * TREE_MARGIN}`);
    picture.setAttribute("height", `${levels * LEVEL_HEIGHT + 4}`);
    return drawn;
}
