// The steps, arranged as trees: one for each search. A node lies under its parent if it is the first
// branch and in a new lane if not, so nothing moves as the tree grows.
/* exported growTrees */

/**
 * @typedef {object} TreeNode
 * @property {TreeNode} [parent]
 * @property {number} born the step that reaches it
 * @property {number} depth
 * @property {number} lane
 * @property {number} tried the number of its latest branch
 * @property {number} [decided] the step that branches on it, or makes it a leaf
 */
/** @typedef {{nodes: TreeNode[], lanes: number, depth: number}} Tree */
/** @typedef {{tree?: Tree, node?: TreeNode}} Position */

const VERDICTS = ["choose", "solution", "stuck", "weight", "residue", "memo"];

/** Where the search is after each step. @param {Step[]} steps @returns {Position[]} */
function growTrees(steps) {
    /** @type {Tree | undefined} */
    let tree;
    /** @type {TreeNode[]} */
    let path = [];
    return steps.map(({ event, depth, branch = 0 }, index) => {
        const node = path.at(depth);
        if (VERDICTS.includes(event)) {
            if (node && node.decided === undefined) {
                node.decided = index;
            } else {
                path = [{ born: index, depth: 0, lane: 0, tried: 0, decided: index }];
                tree = { nodes: [...path], lanes: 1, depth: 0 };
            }
        } else if (tree && node && branch > node.tried) {
            const lane = node.tried ? tree.lanes++ : node.lane;
            const child = { parent: node, born: index, depth: depth + 1, lane, tried: 0 };
            node.tried = branch;
            path = [...path.slice(0, depth + 1), child];
            tree.nodes.push(child);
            tree.depth = Math.max(tree.depth, child.depth);
        } else if (event === "back") {
            path = path.slice(0, depth + 1);
        } else if (event !== "answer" && event !== "cut") {
            // Anything else, a forced move with no choice before it too, lies between searches.
            path = [];
            if (event === "matrix" || event === "question") tree = undefined;
        }
        return { tree, node: path.at(-1) };
    });
}
