// The two lists that a game is played from: the columns, and the rows of the chosen column.
/* exported showColumns, showRows */

/** Beyond this many cells in all, the rows get no pictures. */
const MAX_THUMBNAIL_CELLS = 60_000;

/** @param {Game} game @param {(item: number) => void} choose */
function showColumns(game, choose) {
    const { matrix, node, position } = game;
    const list = emptied("columns");
    const justCovered = game.changes().covered;
    const isLong = matrix.items.length > 100;
    /** @type {HTMLElement | undefined} */
    let current;
    for (const isRequired of [true, false]) {
        // A long list keeps only the columns that are open, or that the latest move covered.
        const items = [...matrix.items.keys()].filter(
            (item) =>
                matrix.items[item].min > 0 === isRequired &&
                (!isLong || !position.columns[item].covered || justCovered.includes(item)),
        );
        if (items.length)
            addHtml(list, "p", {}, isRequired ? "Required" : "Optional: these may stay uncovered");
        for (const item of items) {
            const { rows, uses, needs, covered } = position.columns[item];
            const { min, max } = matrix.items[item];
            const button = addButton(list, "", () => choose(item), {
                "aria-pressed": `${item === node.item}`,
                "aria-disabled": `${!game.canChoose(item)}`,
                title: describeColumn(game, item),
                tabindex: -1,
            });
            button.classList.toggle("covered", covered);
            button.classList.toggle("just", justCovered.includes(item));
            button.classList.toggle("lost", rows < needs);
            addHtml(button, "span", {}, columnName(matrix, item));
            if (max > 1)
                addHtml(button, "i", {}, `${uses} of ${min === max ? min : `${min}–${max}`}`);
            if (!covered) addHtml(button, "b", {}, `${rows}`);
            if (item === (node.item ?? position.fewest)) current = button;
        }
    }
    setTabStop(list, current);
    if (current) scrollWithin(list, current);
}

/** @param {Game} game @param {Move} move */
function outcomeOf(game, move) {
    const child = game.node.childBy(move);
    if (!child) return "";
    if (child.all().some(({ verdict }) => verdict === "solution")) return "✓ solution";
    return game.hasFailed(child) ? "✕ failed" : "tried";
}

/** @param {Game} game @param {(move: Move) => void} play @param {(option?: number) => void} preview */
function showRows(game, play, preview) {
    const { matrix, node } = game;
    const list = emptied("rows");
    const frame = matrix.board && frameOf(matrix);
    const moves = node.item === undefined ? [] : game.movesFor(node.item);
    const hasPictures = frame && moves.length * frame.rows * frame.columns <= MAX_THUMBNAIL_CELLS;
    /** @param {number} option @returns {Cell[]} */
    const bareCells = (option) =>
        shapeOf(matrix, option).cells.map(([row, column]) => [row, column]);
    const placed = { cells: game.taken().flatMap(bareCells), style: "placed" };
    list.className = hasPictures ? "pictured" : "";
    if (!moves.length)
        addHtml(list, "p", { class: "hint" }, "The rows of the chosen column come here.");
    for (const move of moves) {
        const { option } = move;
        const button = addButton(list, "", () => play(move), { tabindex: -1 });
        if (hasPictures && option !== undefined) {
            const shape = { ...shapeOf(matrix, option), cells: bareCells(option) };
            addPicture(
                button,
                "",
                { ...frame, first: undefined, labels: undefined, layerColumns: undefined },
                [placed, shape],
            );
        }
        addHtml(button, "b", {}, moveName(matrix, move));
        if (option === undefined) addHtml(button, "span", {}, "as it is");
        else if (!hasPictures) addHtml(button, "span", {}, rowEntries(matrix, option));
        addHtml(button, "i", {}, outcomeOf(game, move));
        button.addEventListener("pointermove", () => preview(option));
        button.addEventListener("focus", () => button.matches(":focus-visible") && preview(option));
        for (const type of ["pointerleave", "blur"]) button.addEventListener(type, () => preview());
    }
    setTabStop(list, list.children[moves.findIndex((move) => !node.childBy(move))]);
}
