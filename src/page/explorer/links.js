// The up and down pointers of every node, as the engine's reports leave them.
/* exported linkMovesOf, linksAfter, HEAD */

/** Stands for an option in a pointer to the head of a list. */
const HEAD = -1;

/** @typedef {{up: number, down: number, out: boolean}} Link */
/** @typedef {{change: LinkChange, leaves: boolean}} LinkMove */

/** A step's moves in order: an undoing always ends its step. @param {Step} step @returns {LinkMove[]} */
function linkMovesOf({ unlinked = [], relinked = [] }) {
    return [
        ...unlinked.map((change) => ({ change, leaves: true })),
        ...relinked.map((change) => ({ change, leaves: false })),
    ];
}

/**
 * For each item, its nodes by option.
 * @param {Matrix} matrix @param {LinkMove[]} moves @returns {Record<number, Link>[]}
 */
function linksAfter(matrix, moves) {
    /** @type {Record<number, Link>[]} */
    const lists = matrix.items.map(() => ({ [HEAD]: { up: HEAD, down: HEAD, out: false } }));
    matrix.options.forEach(({ items }, option) => {
        for (const list of items.map((item) => lists[item])) {
            list[option] = { up: list[HEAD].up, down: HEAD, out: false };
            list[list[HEAD].up].down = option;
            list[HEAD].up = option;
        }
    });
    for (const { change, leaves } of moves) {
        const [option, item, above, below] = change;
        lists[item][above].down = leaves ? below : option;
        lists[item][below].up = leaves ? above : option;
        lists[item][option].out = leaves;
    }
    return lists;
}
