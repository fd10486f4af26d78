// What the page says about a game.
/* exported COLUMN_LEGENDS, columnName, rowName, rowEntries, moveName, describeColumn, tellPosition, tellTree */

const COLUMN_LEGENDS = {
    pieces: "A letter is a piece to place, and r2c3 is the cell in row 2, column 3.",
    sudoku: "p23 is a digit for the cell at r2c3. r23, c23 and b23 are a 3 for the grid's row, column or box 2.",
    matrix: "",
};

/** @param {Matrix} matrix @param {number} item */
function columnName(matrix, item) {
    return isolate(shorten(matrix.items[item].name, 40));
}

/** A row's label, or else what it writes on the grid, or else its number. @param {Matrix} matrix @param {number} option */
function rowName({ options, grid }, option) {
    const { label } = options[option];
    if (!/^\d+$/.test(label)) return isolate(shorten(label, 40));
    if (grid?.marks[option].length !== 1) return `row ${label}`;
    const [[row, column, text = ""]] = grid.marks[option];
    return `${isolate(shorten(text, 20))} at r${row + grid.first}c${column + grid.first}`;
}

/** @param {Matrix} matrix @param {number} option */
function rowEntries(matrix, option) {
    const { items, colours } = matrix.options[option];
    const entries = items.map((item, k) =>
        [columnName(matrix, item), ...(colours?.[k] ? [isolate(colours[k])] : [])].join(":"),
    );
    return shorten(entries.join(" "), 120);
}

/** @param {Matrix} matrix @param {Move} move */
function moveName(matrix, { item, option }) {
    return option === undefined ? `leave ${columnName(matrix, item)}` : rowName(matrix, option);
}

/** @param {Game} game @param {number} item */
function describeColumn({ matrix, position }, item) {
    const { rows, uses, covered } = position.columns[item];
    const { primary, min, max } = matrix.items[item];
    const wanted = min === max ? `${min}` : `${min} to ${max}`;
    const tally = primary && max > 1 ? `, has ${uses} of ${wanted}` : "";
    return covered ? "covered" : `${counted(rows, "row")} left${tally}`;
}

/** @param {Game} game */
function tellLatestMove(game) {
    const { matrix, node } = game;
    if (!node.move)
        return game.given.length
            ? "The clues are in place. Pick rows of the matrix until every cell has a digit."
            : "Pick rows of the matrix until every required column is covered.";
    const { covered, removed } = game.changes();
    const out = `${counted(removed.length, "row")} ${removed.length === 1 ? "is" : "are"} out`;
    if (node.move.option === undefined)
        return `You left ${columnName(matrix, node.move.item)} as it is, so ${out}.`;
    const { items, colours } = matrix.options[node.move.option];
    /** @type {string[][]} */
    const [filled, coloured, used] = [[], [], []];
    items.forEach((item, k) => {
        const name = columnName(matrix, item);
        if (!covered.includes(item)) {
            if (matrix.items[item].primary) used.push(name);
        } else if (colours?.[k])
            coloured.push(`${name} the colour ${isolate(shorten(colours[k], 20))}`);
        else filled.push(name);
    });
    const effects = [
        filled.length && `covers ${listed(filled)}`,
        coloured.length && `gives ${listed(coloured, 3)}`,
        used.length && `counts once for ${listed(used)}`,
    ].filter(Boolean);
    const clashes = removed.length ? `, so ${out}` : "";
    return `You took ${rowName(matrix, node.move.option)}. That ${effects.join(", and ")}${clashes}.`;
}

/** @param {Game} game @returns {[tone: string, advice: string]} */
function adviceFor(game) {
    const { matrix, node, position } = game;
    const retreat = node.parent ? "Go back." : "So there is no solution.";
    if (node.verdict === "solution")
        return ["good", `A solution!${node.parent ? " Go back to look for another." : ""}`];
    if (node.verdict === "stuck") {
        const { rows, needs } = position.columns[position.fewest];
        const lack = rows
            ? `needs ${needs} more rows, and has only ${rows} left`
            : "must be covered, and has no row left";
        return ["bad", `Dead end: ${columnName(matrix, position.fewest)} ${lack}. ${retreat}`];
    }
    if (game.hasFailed(node)) return ["bad", `Every choice for one column has failed. ${retreat}`];
    if (node.item === undefined) return ["", "Choose a column."];
    const choices = game.movesFor(node.item).length;
    const name = columnName(matrix, node.item);
    if (choices === 1) return ["", `Column ${name} has one row left, so that move is forced.`];
    return ["", `Column ${name} gives you ${choices} choices. Try one.`];
}

/** @param {Game} game */
function tellPosition(game) {
    const [tone, advice] = adviceFor(game);
    return { tone, advice, latest: tellLatestMove(game) };
}

/** @param {MoveNode} root */
function tellTree(root) {
    const nodes = root.all();
    const stuck = nodes.filter(({ verdict }) => verdict === "stuck");
    // The same rows in another order are the same solution.
    const solutions = nodes
        .filter(({ verdict }) => verdict === "solution")
        .map(
            (node) =>
                `${node
                    .moves()
                    .flatMap(({ option }) => option ?? [])
                    .sort()}`,
        );
    return [
        counted(nodes.length - 1, "move"),
        counted(stuck.length, "dead end"),
        counted(new Set(solutions).size, "solution"),
    ].join(", ");
}
