// Tasks where the learner makes the matrix. The engine solves it and the lesson's own, and any
// difference between their solutions is the reason why it is wrong.
/* exported requiredTask, modelTask */

/** The solutions of a matrix. Algorithm X never picks a row that has no required column.
 * @param {Run} run @param {Matrix} matrix */
async function coversOfMatrix(run, { items, options }) {
    const usable = [...options.keys()].filter((option) =>
        options[option].items.some((item) => items[item].primary),
    );
    if (!usable.length) return items.some(({ primary }) => primary) ? [] : [[]];
    // Names of the page's own, since the learner's may mean something else in a file.
    const [required, optional] = [true, false].map((kind) =>
        [...items.keys()].filter((item) => items[item].primary === kind),
    );
    const lines = [required, ...usable.map((option) => options[option].items)].map((line) =>
        line.map((item) => `i${item}`).join(" "),
    );
    if (optional.length) lines[0] += ` | ${optional.map((item) => `i${item}`).join(" ")}`;
    const covers = await coversOf(run, `${lines.join("\n")}\n`);
    return covers.map((cover) => cover.map((row) => usable[row]));
}

/**
 * @param {Run} run @param {Game} game @param {Matrix} own with the same rows as the game's matrix
 * @param {(options: number[]) => string} whyWrong says which rule some rows break
 * @returns {Promise<Judgement>}
 */
async function judgeMatrix(run, game, own, whyWrong) {
    const [wanted, found] = [await coversOf(run, game.dlx), await coversOfMatrix(run, own)];
    /** @param {number[][]} covers @param {number[][]} others */
    const lacking = (covers, others) =>
        covers.find((cover) => !others.map(String).includes(`${cover}`));
    /** @param {number[][]} covers @returns {Judgement["draw"]} */
    const drawn = (covers) => (parent) =>
        covers.slice(0, 8).forEach((cover) => addRowsPicture(parent, game.matrix, cover));
    const extra = lacking(found, wanted);
    if (extra)
        return wrong(`Your matrix allows this wrong solution. ${whyWrong(extra)}`, drawn([extra]));
    const missed = lacking(wanted, found);
    if (!missed)
        return {
            isRight: true,
            reason: `Your matrix has exactly the right ${counted(wanted.length, "solution")}.`,
            draw: drawn(wanted),
        };
    const unused = missed.filter(
        (option) => !own.options[option].items.some((item) => own.items[item].primary),
    );
    const why = unused.length
        ? `No required column has a 1 in ${rowNames(own, unused)}, so the search never picks ${unused.length > 1 ? "them" : "it"}.`
        : describeFlaw(own, missed);
    return wrong(`Your matrix misses this right solution. ${why}`, drawn([missed]));
}

/** @param {string} name @param {boolean} primary */
function ownColumn(name, primary) {
    return { name, primary, min: Number(primary), max: 1, group: "" };
}

/** @param {Setting} setting @returns {Exercise} */
function requiredTask({ game, area, work, save }) {
    const { matrix } = game;
    addPiecesAndBoard(area, matrix);
    const menus = ["pieces", "cells"].map((name) => {
        const label = addHtml(
            area,
            "label",
            { class: "line wide" },
            `The columns of the ${name} are`,
        );
        const menu = addHtml(label, "select", { name });
        addHtml(menu, "option", { value: "required" }, "required: exactly one 1");
        addHtml(menu, "option", { value: "optional" }, "optional: at most one 1");
        menu.addEventListener("change", () =>
            save({ texts: { ...work().texts, [name]: menu.value } }),
        );
        return menu;
    });
    return {
        show: ({ texts }) =>
            menus.forEach((menu) => (menu.value = texts?.[menu.name] ?? "required")),
        check(run, { texts }) {
            const items = matrix.items.map(({ name, group }) =>
                ownColumn(name, texts?.[group === "cell" ? "cells" : "pieces"] !== "optional"),
            );
            return judgeMatrix(
                run,
                game,
                { ...matrix, items },
                (options) => `Piece ${flawIn(matrix, options)?.name} is left out.`,
            );
        },
    };
}

/** @param {Setting} setting @returns {Exercise} */
function modelTask({ task, game, area, work, save }) {
    const { matrix } = game;
    /** @param {Element} parent @param {string} name @param {string} title */
    const addField = (parent, name, title) => {
        const label = addHtml(parent, "label", {}, title);
        const input = addHtml(label, "input", {
            name,
            autocomplete: "off",
            autocapitalize: "off",
            spellcheck: "false",
        });
        input.addEventListener("input", () =>
            save({ texts: { ...work().texts, [name]: input.value } }, name),
        );
    };
    addField(
        addHtml(area, "div", { class: "fields wide" }),
        "required",
        "The required columns: names that you make up, with spaces between",
    );
    addHtml(
        area,
        "p",
        { class: "wide" },
        "The rows, one for each move. Write the columns in which it has a 1:",
    );
    const fields = addHtml(area, "div", {
        class: "fields wide",
        style: `--columns: ${matrix.grid?.columns ?? 1}`,
    });
    for (const option of matrix.options.keys())
        addField(fields, `${option}`, rowName(matrix, option));
    const summary = addHtml(area, "p", { class: "hint wide" });

    /** @param {Work} entered @returns {Matrix} */
    const matrixIn = ({ texts = {} }) => {
        const namesIn = (/** @type {string} */ field) => [
            ...new Set(texts[field]?.match(/[^\s,]+/g)),
        ];
        const [required, rows] = [
            namesIn("required"),
            matrix.options.map((_, option) => namesIn(`${option}`)),
        ];
        const names = [...new Set([...required, ...rows.flat()])];
        return {
            ...matrix,
            items: names.map((name) => ownColumn(name, required.includes(name))),
            options: rows.map((row, k) => ({
                ...matrix.options[k],
                items: row.map((name) => names.indexOf(name)),
            })),
        };
    };
    /** @param {number[]} options */
    const whyWrong = (options) => {
        const { name = "", users = [] } = flawIn(matrix, options) ?? {};
        const [, letters, number] = /^(\D*)(.*)$/.exec(name) ?? [];
        const meaning = task.meanings?.[letters] ?? letters;
        return users.length
            ? `${rowNames(matrix, users.slice(0, 2))} are on the same ${meaning}, but no column of yours has a 1 in both their rows.`
            : `Nothing stands on ${meaning} ${number}, and no required column of yours asks for that.`;
    };
    return {
        button: "Solve my matrix",
        show(entered) {
            for (const input of area.querySelectorAll("input")) {
                const text = entered.texts?.[input.name] ?? "";
                if (input.value !== text) input.value = text;
            }
            const optional = matrixIn(entered).items.flatMap(({ name, primary }) =>
                primary ? [] : [isolate(name)],
            );
            summary.textContent = `Any other name is an optional column. So far: ${optional.join(" ") || "none"}.`;
        },
        async check(run, entered) {
            const own = matrixIn(entered);
            if (!own.items.some(({ primary }) => primary))
                return wrong(
                    "With no required column, choosing no row at all is a solution. Name the things that must each happen exactly once.",
                );
            const unused = own.items.find(
                (_, item) => !own.options.some(({ items }) => items.includes(item)),
            );
            if (unused)
                return wrong(
                    `No row has a 1 in your required column \`${unused.name}\`, so nothing can cover it. Write that name in the boxes of the moves that settle it.`,
                );
            return judgeMatrix(run, game, own, whyWrong);
        },
    };
}
