// What several kinds of task share: tables, pictures, and reasons why some rows are no solution.
/* exported addProse, wrong, toggled, addMatrixTable, addRowsPicture, addRowChoices, flawIn,
   addPiecePictures, addPiecesAndBoard, describeFlaw, coversOf, rowNames */

/** @param {Element} parent @param {string} text with **terms** and `names` @param {string} style */
function addProse(parent, text, style = "") {
    const paragraph = addHtml(parent, "p", { class: style });
    text.split(/\*\*(.+?)\*\*|`(.+?)`/).forEach((part, k) => {
        if (k % 3 === 0) paragraph.append(part);
        else if (part) addHtml(paragraph, k % 3 === 1 ? "b" : "code", {}, part);
    });
    return paragraph;
}

/** @param {string} reason @param {Judgement["draw"]} [draw] @returns {Judgement} */
function wrong(reason, draw) {
    return { isRight: false, reason, draw };
}

/** @param {number[] | undefined} numbers @param {number} number */
function toggled(numbers, number) {
    const others = (numbers ?? []).filter((other) => other !== number);
    return numbers?.includes(number) ? others : [...others, number];
}

/** @param {Matrix} matrix @param {number[]} options */
function rowNames(matrix, options) {
    return listed(options.map((option) => rowName(matrix, option)));
}

/** @type {Record<string, string>} the headings over the groups of fillit's columns */
const GROUP_TITLES = { required: "piece", cell: "cells", order: "order" };

/**
 * @param {Element} parent @param {Matrix} matrix @param {number[]} options the rows to show
 * @param {(option: number) => void} [toggle] if each row is to have a box to tick
 */
function addMatrixTable(parent, matrix, options = [...matrix.options.keys()], toggle) {
    const box = addHtml(parent, "div", {
        class: "matrix",
        role: "group",
        "aria-label": "The matrix",
        tabindex: 0,
    });
    const table = addHtml(box, "table");
    const kinds = matrix.items.map(({ group }) => GROUP_TITLES[group]);
    if (matrix.board) {
        const line = addHtml(table, "tr", { class: "kinds" });
        addHtml(line, "td");
        for (const kind of new Set(kinds))
            addHtml(line, "td", { colspan: kinds.filter((other) => other === kind).length }, kind);
    }
    const head = addHtml(table, "tr");
    addHtml(head, "td");
    for (const { name } of matrix.items)
        addHtml(
            addHtml(head, "th", { scope: "col" }),
            "span",
            { class: name.length > 3 ? "upright" : "" },
            name,
        );
    const rows = options.map((option) => {
        const row = addHtml(table, "tr");
        const label = addHtml(addHtml(row, "th", { scope: "row" }), "label");
        const tick = toggle && addHtml(label, "input", { type: "checkbox" });
        label.append(rowName(matrix, option));
        tick?.addEventListener("change", () => toggle?.(option));
        matrix.items.forEach((_, item) => {
            const cell = addHtml(
                row,
                "td",
                {},
                matrix.options[option].items.includes(item) ? "1" : "",
            );
            cell.addEventListener("click", () => tick?.click());
        });
        return row;
    });
    /** @param {number[]} picked @param {string} style */
    const mark = (picked, style) =>
        rows.forEach((row, k) => {
            row.classList.toggle(style, picked.includes(options[k]));
            const tick = row.querySelector("input");
            if (tick) tick.checked = picked.includes(options[k]);
        });
    return { table, rows, mark };
}

/** Some rows as they lie on the board, if there is one. @param {Element} parent @param {Matrix} matrix @param {number[]} options */
function addRowsPicture(parent, matrix, options, isNumbered = true) {
    const frame = frameOf(matrix);
    if (!frame) return;
    const shapes = options.map((option) => shapeOf(matrix, option));
    const label = `The board with ${rowNames(matrix, options) || "nothing"} on it`;
    addPicture(parent, label, { ...frame, first: isNumbered ? frame.first : undefined }, shapes);
}

/** @param {Element} parent @param {Matrix} matrix @param {string} title @param {number[]} pieces their columns */
function addPiecePictures(
    parent,
    matrix,
    title,
    pieces = [...(matrix.board?.letters.keys() ?? [])],
) {
    if (!pieces.length) return;
    const figure = addHtml(parent, "figure", { class: "piece" });
    addHtml(figure, "figcaption", {}, title);
    const line = addHtml(figure, "div", { class: "line" });
    for (const piece of pieces) {
        const shape = shapeOf(
            matrix,
            matrix.options.findIndex(({ items }) => items[0] === piece),
        );
        const frame = { rows: 0, columns: 0, cells: shape.cells, cell: matrix.board?.cell };
        addPicture(line, `Piece ${columnName(matrix, piece)}`, frame, [shape]);
    }
}

/** For a task that shows no matrix. @param {Element} parent @param {Matrix} matrix */
function addPiecesAndBoard(parent, matrix) {
    const line = addHtml(parent, "div", { class: "exercise wide" });
    addPiecePictures(line, matrix, "The pieces");
    const figure = addHtml(line, "figure", { class: "piece" });
    addHtml(figure, "figcaption", {}, "The board");
    addRowsPicture(figure, matrix, [], false);
}

/** A button with a picture for each set of rows.
 * @param {Element} parent @param {Matrix} matrix @param {number[][]} choices @param {(index: number) => void} choose */
function addRowChoices(parent, matrix, choices, choose) {
    const list = addHtml(parent, "div", { class: "choices" });
    return choices.map((options, index) => {
        const button = addButton(list, "", () => choose(index));
        addRowsPicture(button, matrix, options, false);
        return button;
    });
}

/** A column that too many of the rows use, or else one that too few do. @param {Matrix} matrix @param {number[]} options */
function flawIn(matrix, options) {
    const columns = matrix.items.map((bounds, item) => {
        const users = options.filter((option) => matrix.options[option].items.includes(item));
        return { ...bounds, users };
    });
    return (
        columns.find(({ users, max }) => users.length > max) ??
        columns.find(({ users, min }) => users.length < min)
    );
}

/** @param {Matrix} matrix @param {number[]} options */
function describeFlaw(matrix, options) {
    const flaw = flawIn(matrix, options);
    if (!flaw) return "";
    const { name, users, max } = flaw;
    if (users.length <= max)
        return `Column \`${name}\` is required, but none of these rows has a 1 in it.`;
    return `Column \`${name}\` may have only one 1, but it gets one from each of ${rowNames(matrix, users)}.`;
}

/** The engine's solutions of a DLX file, each as its rows in order.
 * @param {Run} run @param {string} dlx @returns {Promise<number[][]>} */
async function coversOf(run, dlx) {
    const puzzle = {
        ...BLANK_PUZZLE,
        kind: /** @type {const} */ ("matrix"),
        matrix: dlx,
        format: "dlx",
    };
    const { output } = await runPuzzle(run, puzzle, "--all", "--limit=1000", "--format=json");
    /** @type {Cover[]} */
    const covers = output ? JSON.parse(output).solutions : [];
    return covers.map((cover) => cover.map(({ option }) => option).sort((a, b) => a - b));
}
