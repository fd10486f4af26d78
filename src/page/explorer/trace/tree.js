// The steps, arranged as trees: one for each search. A node lies under its parent if it is the first
// branch, and to the right of all the others if not, so nothing moves as the tree grows.
/* exported growTrees */

/**
 * @typedef {object} TreeNode
 * @property {TreeNode} [parent]
 * @property {number} born the step that reaches it
 * @property {number} depth
 * @property {number} offset its position across the tree, from 0
 * @property {number} tried the number of its latest branch
 * @property {number} [decided] the step that branches on it, or makes it a leaf
 */
/** @typedef {{nodes: TreeNode[], width: number, depth: number}} Tree */
/** @typedef {{tree?: Tree, node?: TreeNode}} Position */

const VERDICTS = ["choose", "solution", "stuck", "weight", "residue", "memo"];

/** After one of these, the last search has nothing more to do with what is on the board. */
const FRESH_STARTS = ["matrix", "question", "witnessed", "force", "forbid", "retract"];

/**
 * The result is shown with the search that found its rows, or else with the whole last search.
 * @param {Step[]} steps @param {Position[]} positions @returns {Position}
 */
function positionOfResult(steps, positions) {
    const { options, picture, isCut } = steps[steps.length - 1];
    if (isCut || (picture && !options)) return {};
    if (!options) return { tree: positions.at(-2)?.tree };
    const found = steps.findLastIndex(
        (step) => step.event === "solution" && sameRows(step.options, options),
    );
    return positions[found] ?? {};
}

/** Where the search is after each step. @param {Step[]} steps @returns {Position[]} */
function growTrees(steps) {
    /** @type {Tree | undefined} */
    let tree;
    /** @type {TreeNode[]} */
    let path = [];
    const positions = steps.map(({ event, depth, branch = 0 }, index) => {
        const node = path.at(depth);
        if (VERDICTS.includes(event)) {
            if (node && node.decided === undefined) {
                node.decided = index;
            } else {
                path = [{ born: index, depth: 0, offset: 0, tried: 0, decided: index }];
                tree = { nodes: [...path], width: 1, depth: 0 };
            }
        } else if (tree && node && branch > node.tried) {
            const offset = node.tried ? tree.width++ : node.offset;
            const child = { parent: node, born: index, depth: depth + 1, offset, tried: 0 };
            node.tried = branch;
            path = [...path.slice(0, depth + 1), child];
            tree.nodes.push(child);
            tree.depth = Math.max(tree.depth, child.depth);
        } else if (event === "back") {
            path = path.slice(0, depth + 1);
        } else if (event !== "answer" && event !== "cut") {
            // Anything else, a forced move with no choice before it too, lies between searches.
            path = [];
            if (FRESH_STARTS.includes(event)) tree = undefined;
        }
        return { tree, node: path.at(-1) };
    });
    return [...positions.slice(0, -1), positionOfResult(steps, positions)];
}
