// A task on the dancing links: rewrite a column's pointers as the engine does in one of its moves.
/* exported linksTask */

/** Stands for a row in a pointer to the head of a column. */
const HEAD = -1;
const WAYS = /** @type {const} */ (["up", "down"]);

/** @typedef {{option: number, item: number, above: number, below: number, leaves: boolean}} NodeMove */
/** @typedef {Record<string, number>} Pointers by "ROW.up" and "ROW.down" */

/** Every move of a node in the whole search, which the explorer's page reports.
 * @param {Run} run @param {Puzzle} puzzle @returns {Promise<NodeMove[]>} */
async function nodeMovesOf(run, puzzle) {
    const { output } = await runPuzzle(run, puzzle, "--all", "--format=html");
    const lines = output.split("\n").filter((line) => line.startsWith('{"event"'));
    return lines.flatMap((line) =>
        ["unlinked", "relinked"].flatMap((list) => {
            /** @type {number[][]} */
            const changes = JSON.parse(line)[list] ?? [];
            return changes.map(([option, item, above, below]) => ({
                option,
                item,
                above,
                below,
                leaves: list === "unlinked",
            }));
        }),
    );
}

/** @param {number[]} nodes of one column, its head first @param {NodeMove[]} moves in that column */
function pointersAfter(nodes, moves) {
    /** @type {Pointers} */
    const pointers = {};
    nodes.forEach((node, k) => {
        pointers[`${node}.up`] = nodes[(k + nodes.length - 1) % nodes.length];
        pointers[`${node}.down`] = nodes[(k + 1) % nodes.length];
    });
    for (const { option, above, below, leaves } of moves) {
        pointers[`${above}.down`] = leaves ? below : option;
        pointers[`${below}.up`] = leaves ? above : option;
    }
    return pointers;
}

/** Up pointers curve on the left, and down pointers on the right.
 * @param {Element} box @param {number[]} nodes @param {string[]} names @param {Pointers} pointers @param {number} moving */
function drawColumnList(box, nodes, names, pointers, moving) {
    const [pitch, half] = [52, 44];
    box.replaceChildren();
    const svg = addSvg(box, "svg", {
        class: "list",
        viewBox: `-130 -44 260 ${nodes.length * pitch + 20}`,
        "aria-hidden": "true",
    });
    WAYS.forEach((way, side) => addSvg(svg, "text", { x: side ? 85 : -85, y: -32 }, way));
    nodes.forEach((node, k) => {
        const group = addSvg(svg, "g", { class: node === moving ? "moving" : "" });
        addSvg(group, "rect", { x: -half, y: k * pitch - 15, width: 2 * half, height: 30, rx: 6 });
        addSvg(group, "text", { y: k * pitch }, names[k]);
        for (const way of WAYS) {
            const sign = way === "down" ? 1 : -1;
            const to = nodes.indexOf(pointers[`${node}.${way}`]);
            const [x, from, end] = [sign * half, k * pitch + 7 * sign, to * pitch - 7 * sign];
            const swing = x + sign * (22 + 24 * Math.abs(to - k));
            addSvg(group, "path", {
                d: `M${x} ${from}C${swing} ${from} ${swing} ${end} ${x} ${end}m${7 * sign} -5l${-7 * sign} 5l${7 * sign} 5`,
            });
        }
    });
}

/** @param {Setting} setting @returns {Promise<Exercise>} */
async function linksTask({ task, puzzle, game, area, run, work, save }) {
    const { matrix } = game;
    const moves = await nodeMovesOf(run, puzzle);
    const index = ((task.move ?? 0) + moves.length) % moves.length;
    const { option: moving, item, leaves } = moves[index];
    const nodes = [
        HEAD,
        ...[...matrix.options.keys()].filter((option) =>
            matrix.options[option].items.includes(item),
        ),
    ];
    const [before, after] = [index, index + 1].map((end) =>
        pointersAfter(
            nodes,
            moves.slice(0, end).filter((move) => move.item === item),
        ),
    );
    /** @param {number} node */
    const nameOf = (node) =>
        node === HEAD ? `head ${columnName(matrix, item)}` : rowName(matrix, node);
    /** @param {Work} entered @returns {Pointers} */
    const pointersIn = ({ texts = {} }) =>
        Object.fromEntries(
            Object.keys(before).map((key) => [key, Number(texts[key] ?? before[key])]),
        );

    const drawing = addHtml(area, "div");
    const table = addHtml(area, "table", { class: "pointers" });
    const head = addHtml(table, "tr");
    for (const title of ["Node", "up points at", "down points at"])
        addHtml(head, "th", { scope: "col" }, title);
    for (const node of nodes) {
        const line = addHtml(table, "tr");
        addHtml(line, "th", { scope: "row" }, nameOf(node));
        for (const way of WAYS) {
            const menu = addHtml(addHtml(line, "td"), "select", {
                name: `${node}.${way}`,
                "aria-label": `${nameOf(node)}: ${way}`,
            });
            for (const other of nodes) addHtml(menu, "option", { value: other }, nameOf(other));
            menu.addEventListener("change", () =>
                save({ texts: { ...work().texts, [menu.name]: menu.value } }),
            );
        }
    }
    return {
        show(entered) {
            const pointers = pointersIn(entered);
            for (const menu of table.querySelectorAll("select")) {
                menu.value = `${pointers[menu.name]}`;
                menu.classList.toggle("changed", pointers[menu.name] !== before[menu.name]);
            }
            drawColumnList(drawing, nodes, nodes.map(nameOf), pointers, moving);
        },
        async check(_, entered) {
            const pointers = pointersIn(entered);
            const key = Object.keys(after).find((key) => pointers[key] !== after[key]);
            if (!key)
                return { isRight: true, reason: "The engine rewrites those same two pointers." };
            const [node, way] = key.split(".");
            const [name, x, target] = [Number(node), moving, pointers[key]].map(nameOf);
            if (Number(node) === moving)
                return wrong(
                    `Leave the pointers of ${x} itself as they were: they remember its place in the list.`,
                );
            if (before[key] === after[key])
                return wrong(
                    `The ${way} pointer of ${name} has nothing to do with ${x}. It should still point at ${nameOf(before[key])}.`,
                );
            const aim = leaves
                ? `It must skip ${x}, and point at the node just beyond.`
                : `But ${x} must come next.`;
            return wrong(`Going ${way} from ${name}, the list leads to ${target}. ${aim}`);
        },
    };
}
