// Tasks on pieces: write a piece's rows, predict a count, and find the first packing.
/* exported addBoardPad, placementsTask, countTask, firstTask, walkTask */

const PACKINGS_SHOWN = 8;

/** A board whose cells can be painted. The work's `picked` holds their columns. @param {Setting} setting */
function addBoardPad({ game, area, work, save }) {
    const { rows, columns, cells } = /** @type {Board} */ (game.matrix.board);
    const items = tabulate(
        rows,
        columns,
        (row, column) => cells.find(([, y, x]) => y === row && x === column)?.[0],
    );
    const element = addHtml(area, "div", {
        class: "pad",
        role: "group",
        "aria-label": "The board",
    });
    const pad = new CellPad(element, (row, column) =>
        save({ picked: toggled(work().picked, items[row][column] ?? -1) }),
    );
    /** @param {number[]} picked */
    const show = (picked) =>
        pad.show(
            items.map((line) =>
                line.map((item) => (item === undefined ? item : picked.includes(item))),
            ),
        );
    return { element, show };
}

/** @param {Matrix} matrix @param {number} piece its column */
function rowsOfPiece({ options }, piece) {
    return [...options.keys()].filter((option) => options[option].items[0] === piece);
}

/** @param {Setting} setting @returns {Exercise} */
function placementsTask(setting) {
    const { task, game, area } = setting;
    const { matrix } = game;
    const piece = matrix.items.findIndex(({ name }) => name === task.piece);
    const all = rowsOfPiece(matrix, piece);
    const shape = shapeOf(matrix, all[0]);
    addPiecePictures(area, matrix, `Piece ${task.piece}`, [piece]);
    const pad = addBoardPad(setting);
    const written = addHtml(area, "div");
    return {
        button: "Add this row",
        show({ picked = [], rows = [] }) {
            pad.show(picked);
            written.replaceChildren();
            const draft = { label: "new row", items: [piece, ...picked] };
            const drafted = rows.length < all.length ? [matrix.options.length] : [];
            const withDraft = { ...matrix, options: [...matrix.options, draft] };
            addMatrixTable(written, withDraft, [...rows, ...drafted]).mark(drafted, "taken");
        },
        async check(_, { picked = [], rows = [] }) {
            const complete = `Those are the ${all.length} rows that fillit makes for ${task.piece}.`;
            if (rows.length === all.length) return { isRight: true, reason: complete };
            if (picked.length !== shape.cells.length)
                return wrong(
                    `${task.piece} has ${shape.cells.length} cells, and you marked ${picked.length}. Click the cells of the board that it would lie on.`,
                );
            const option = all.find((row) =>
                picked.every((item) => matrix.options[row].items.includes(item)),
            );
            if (option === undefined)
                return wrong(
                    `Those cells do not have the shape of ${task.piece}. It may slide, but not turn or flip.`,
                );
            if (rows.includes(option))
                return wrong(
                    `You have that one already, as \`${rowName(matrix, option)}\`. Slide the piece somewhere else.`,
                );
            const change = { picked: [], rows: [...rows, option] };
            const left = all.length - change.rows.length;
            if (!left) return { isRight: true, reason: complete, change };
            return {
                isRight: undefined,
                reason: `Yes, that is row \`${rowName(matrix, option)}\`. ${left} more to find.`,
                change,
            };
        },
    };
}

/** @param {Setting} setting @returns {Exercise} */
function countTask({ task, puzzle, game, area, save }) {
    const { matrix } = game;
    if (matrix.board) addPiecesAndBoard(area, matrix);
    const label = addHtml(area, "label", { class: "line" }, "Your answer");
    const input = addHtml(label, "input", { inputmode: "numeric", size: 5, autocomplete: "off" });
    input.addEventListener("input", () => save({ texts: { count: input.value } }, "count"));
    return {
        show: ({ texts }) => void (input.value = texts?.count ?? ""),
        async check(run, { texts }) {
            const typed = texts?.count?.trim() ?? "";
            if (!/^\d+$/.test(typed)) return wrong("Type a whole number.");
            const flags = task.flags ?? [];
            const count = Number((await runPuzzle(run, puzzle, "--count", ...flags)).output);
            const covers = await coversOf(
                run,
                (await runPuzzle(run, puzzle, "--dump=dlx", ...flags)).output,
            );
            /** @param {number} most @returns {Judgement["draw"]} */
            const drawSome = (most) => (parent) =>
                covers
                    .slice(0, most)
                    .forEach((cover) => addRowsPicture(parent, matrix, cover, false));
            const guess = Number(typed);
            if (guess === count)
                return { isRight: true, reason: `The engine counts ${count}.`, draw: drawSome(24) };
            const shown = Math.min(guess + 1, count - 1, PACKINGS_SHOWN);
            const comparison = `The engine finds ${guess < count ? "more" : "fewer"} than ${guess}.`;
            return wrong(
                `${task.reasons?.[guess] ?? comparison} Here ${shown === 1 ? "is one" : "are some"} of the solutions:`,
                drawSome(shown),
            );
        },
    };
}

/** @param {Matrix} matrix @param {number} option */
function firstCellOf(matrix, option) {
    return `\`${columnName(matrix, matrix.options[option].items[1])}\``;
}

/** @param {Setting} setting @returns {Promise<Exercise>} */
async function firstTask({ puzzle, game, area, run, submit }) {
    const { matrix } = game;
    const { output } = await runPuzzle(run, puzzle, `--limit=${PACKINGS_SHOWN}`, "--format=json");
    /** @type {Packing[]} in order */
    const packings = JSON.parse(output).solutions;
    /** @param {Piece} piece @param {number} item */
    const rowOf = (piece, item) =>
        rowsOfPiece(matrix, item).find(
            (row) => `${shapeOf(matrix, row).cells}` === `${shapeOfPiece(piece).cells}`,
        ) ?? -1;
    const covers = packings.map(({ pieces }) => pieces.map(rowOf));
    const [first] = covers;
    // Mixed, and the same at each visit.
    const choices = [1, 0].flatMap((parity) => covers.filter((_, k) => k % 2 === parity));
    const buttons = addRowChoices(area, matrix, choices, (index) => submit({ picked: [index] }));
    return {
        button: "",
        show: ({ picked = [] }) =>
            buttons.forEach((button, k) => (button.ariaPressed = `${picked.includes(k)}`)),
        async check(_, { picked = [] }) {
            const chosen = choices[picked[0]];
            const piece = chosen.findIndex((option, k) => option !== first[k]);
            if (piece < 0)
                return { isRight: true, reason: "That is the packing that fillit prints." };
            const earlier = listed(matrix.items.slice(0, piece).map(({ name }) => name));
            const same = piece
                ? `Another packing has ${earlier} in the same place, and`
                : "Another packing has";
            return wrong(
                `${same} ${columnName(matrix, piece)} at ${firstCellOf(matrix, first[piece])}. That comes before ${firstCellOf(matrix, chosen[piece])}.`,
            );
        },
    };
}

/** @param {Setting} setting @returns {Exercise} */
function walkTask({ game, area, submit }) {
    const { matrix } = game;
    const pieces = matrix.board?.letters.length ?? 0;
    let shown = "";
    return {
        button: "",
        show({ rows = [] }) {
            if (shown === `[${rows}]`) return;
            shown = `[${rows}]`;
            area.replaceChildren();
            if (rows.length === pieces) return addRowsPicture(area, matrix, rows);
            const isFree = (/** @type {number} */ option) =>
                !flawIn(matrix, [...rows, option])?.users.length;
            const options = rowsOfPiece(matrix, rows.length).filter(isFree);
            addHtml(
                area,
                "p",
                { class: "wide" },
                `Where does ${columnName(matrix, rows.length)} go?`,
            );
            const choices = options.map((option) => [...rows, option]);
            const buttons = addRowChoices(area, matrix, choices, (index) =>
                submit({ picked: [options[index]] }),
            );
            buttons.forEach((button, k) => button.append(rowName(matrix, options[k])));
            const later = [...Array(pieces).keys()].slice(rows.length + 1);
            addPiecePictures(area, matrix, "Still to come", later);
        },
        async check(run, { picked: [option] = [], rows = [] }) {
            /** @param {number} row @returns {Promise<number[] | null>} */
            const completion = async (row) => {
                const moves = [...rows, row].map((option, item) => ({ item, option }));
                const { open } = await game.positionAfter(run, moves.slice(0, -1));
                return open.includes(row) ? game.ask(run, "complete", moves) : null;
            };
            const place = `${columnName(matrix, rows.length)} at ${firstCellOf(matrix, option)}`;
            if (!(await completion(option)))
                return wrong(`With ${place}, the engine finds no way to fit the other pieces.`);
            for (const earlier of rowsOfPiece(matrix, rows.length).filter((row) => row < option))
                if (await completion(earlier))
                    return wrong(
                        `The others can fit with ${place}. But they can with an earlier place too, and that packing comes first.`,
                    );
            const change = { rows: [...rows, option] };
            if (change.rows.length === pieces)
                return { isRight: true, reason: "That is the first packing.", change };
            return {
                isRight: undefined,
                reason: `Yes: ${place} is the earliest place that leaves room for the others.`,
                change,
            };
        },
    };
}
