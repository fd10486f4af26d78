// Tasks on a small matrix: choose the rows of a solution, cover a row's columns, choose a column.
/* exported rowsTask, coverTask, columnTask */

/** @param {Setting} setting @returns {Exercise} */
function rowsTask({ game, area, work, save }) {
    const { matrix } = game;
    addPiecePictures(area, matrix, "The pieces");
    const { table, mark } = addMatrixTable(area, matrix, undefined, (option) =>
        save({ picked: toggled(work().picked, option) }),
    );
    const totals = addHtml(table, "tr", { class: "totals" });
    const picture = addHtml(area, "div");
    return {
        show({ picked = [] }) {
            mark(picked, "taken");
            totals.replaceChildren();
            addHtml(totals, "th", { scope: "row" }, "1s chosen");
            matrix.items.forEach(({ max }, item) => {
                const count = picked.filter((option) =>
                    matrix.options[option].items.includes(item),
                ).length;
                addHtml(
                    totals,
                    "td",
                    { class: count > max ? "over" : count ? "met" : "" },
                    `${count}`,
                );
            });
            picture.replaceChildren();
            addRowsPicture(picture, matrix, picked);
        },
        async check(run, { picked = [] }) {
            if (!picked.length)
                return wrong("No row is chosen yet. Tick the box of each row that you choose.");
            /** @type {Move[]} */
            const moves = [];
            for (const option of picked) {
                const { open } = await game.positionAfter(run, moves);
                if (!open.includes(option)) return wrong(describeFlaw(matrix, picked));
                moves.push({ item: matrix.options[option].items[0], option });
            }
            if ((await game.positionAfter(run, moves)).verdict === "solution")
                return { isRight: true, reason: "These rows are a solution." };
            const outlook = (await game.ask(run, "complete", moves))
                ? "Keep them, and add more."
                : "Adding rows cannot mend that without a clash, so take one away.";
            return wrong(`${describeFlaw(matrix, picked)} ${outlook}`);
        },
    };
}

/** @param {Setting} setting @returns {Exercise} */
function coverTask({ task, game, area, work, save }) {
    const { matrix } = game;
    const taken = (task.row ?? 1) - 1;
    const { rows, mark } = addMatrixTable(area, matrix, undefined, (option) =>
        save({ picked: toggled(work().picked, option) }),
    );
    rows[taken].classList.add("taken");
    rows[taken].querySelector("input")?.toggleAttribute("disabled");
    addHtml(rows[taken], "td", { class: "aside" }, "taken");
    addRowsPicture(area, matrix, [taken]);
    return {
        show: ({ picked = [] }) => mark(picked, "out"),
        async check(run, { picked = [] }) {
            const { items } = matrix.options[taken];
            const { open } = await game.positionAfter(run, [{ item: items[0], option: taken }]);
            const mistake = matrix.options.findIndex(
                (_, option) =>
                    option !== taken && open.includes(option) === picked.includes(option),
            );
            if (mistake < 0)
                return {
                    isRight: true,
                    reason: open.length
                        ? `The engine agrees: that leaves ${rowNames(matrix, open)}.`
                        : "The engine agrees: no row is left, so this is a dead end.",
                };
            const shared = matrix.options[mistake].items.find((item) => items.includes(item));
            const both = rowNames(matrix, [taken, mistake]);
            return wrong(
                shared === undefined
                    ? `No column has a 1 in both ${both}, so ${rowName(matrix, mistake)} can stay.`
                    : `Column \`${columnName(matrix, shared)}\` has a 1 in both ${both}, so ${rowName(matrix, mistake)} must go.`,
            );
        },
    };
}

/** The whole search below a node. It branches on `item` there, and as the engine would further down.
 * @param {Run} run @param {Game} game @param {MoveNode} node @param {number} [item] */
async function growTree(run, game, node, item) {
    const position = await game.positionAfter(run, node.moves());
    Object.assign(node, { position, verdict: position.verdict });
    if (position.verdict === "open")
        for (const move of game.movesFor(item ?? position.fewest, node))
            await growTree(run, game, new MoveNode(node, move));
    return node;
}

/** @param {Setting} setting @returns {Promise<Exercise>} */
async function columnTask({ game, area, run, work, submit }) {
    const { matrix } = game;
    /** @type {MoveNode[]} */
    const trees = [];
    for (const item of matrix.items.keys())
        trees.push(await growTree(run, game, new MoveNode(), item));
    const sizes = trees.map((tree) => tree.all().length - 1);
    addMatrixTable(area, matrix);
    const buttons = addHtml(area, "div", { class: "line wide" }, "Start with column");
    matrix.items.forEach(({ name }, item) =>
        addButton(buttons, name, () =>
            submit({ picked: [...(work().picked ?? []).filter((other) => other !== item), item] }),
        ),
    );
    const forest = addHtml(area, "div", { class: "forest wide" });
    return {
        button: "",
        show({ picked = [] }) {
            forest.replaceChildren();
            // The latest two, to compare.
            for (const item of picked.slice(-2)) {
                const figure = addHtml(forest, "figure");
                addHtml(
                    figure,
                    "figcaption",
                    {},
                    `From column ${columnName(matrix, item)}: ${tellTree(trees[item])}`,
                );
                const box = addHtml(figure, "div", { class: "tree-box" });
                drawTree(box, trees[item], (move) => moveName(matrix, move), 12);
            }
        },
        async check(_, { picked = [] }) {
            const item = picked[picked.length - 1];
            const fact = `Column \`${columnName(matrix, item)}\` has ${counted(trees[item].children.length, "row")} to try, and the whole search takes ${counted(sizes[item], "move")}.`;
            if (sizes[item] > Math.min(...sizes))
                return wrong(`${fact} Another column does it in fewer.`);
            if (picked.length > 1)
                return { isRight: true, reason: `${fact} No column does better.` };
            return {
                isRight: true,
                reason: `${fact} No column does better: try another, and compare.`,
            };
        },
    };
}
