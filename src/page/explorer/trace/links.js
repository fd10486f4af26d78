// The pointers of every node, as the engine's reports leave them.
/* exported linkMovesOf, linksAfter, HEAD */

/** Stands for an option in a pointer to the head of a list. */
const HEAD = -1;

/** @typedef {{up: number, down: number, out: boolean}} Link for a head, `out` means covered */
/** @typedef {{change: LinkChange, leaves: boolean}} LinkMove a head's has HEAD for its option */

/** A step's moves in the engine's order. An undoing always ends its step. @param {Step} step @returns {LinkMove[]} */
function linkMovesOf(step) {
    const { unlinked = [], relinked = [], covered = [], uncovered = [] } = step;
    /** @param {number} item @returns {LinkChange} */
    const head = (item) => [HEAD, item, HEAD, HEAD];
    const moves = [
        ...covered.map((item, k) => ({
            change: head(item),
            leaves: true,
            at: step.covered_after?.[k] ?? 0,
        })),
        ...uncovered.map((item, k) => ({
            change: head(item),
            leaves: false,
            at: step.uncovered_after?.[k] ?? 0,
        })),
        ...unlinked.map((change, k) => ({ change, leaves: true, at: k })),
        ...relinked.map((change, k) => ({ change, leaves: false, at: unlinked.length + k })),
    ];
    // The sort is stable, so a head stays before the node that moves next.
    return moves.sort((a, b) => a.at - b.at);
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
        lists[item][option].out = leaves;
        if (option === HEAD) continue;
        lists[item][above].down = leaves ? below : option;
        lists[item][below].up = leaves ? above : option;
    }
    return lists;
}
