// A proof that copies of one piece cannot fill a board, by weights of 0 and 1 that the learner paints.
/* exported weightsTask */

/** @param {Setting} setting @returns {Exercise} */
function weightsTask(setting) {
    const { game, area } = setting;
    const { matrix } = game;
    const copies = matrix.items[0].max;
    const pad = addBoardPad(setting);
    pad.element.classList.add("weights");
    const tally = addHtml(area, "p", { class: "wide" });
    return {
        button: "Check my proof",
        show({ picked = [] }) {
            pad.show(picked);
            tally.textContent = `The board weighs ${picked.length}.`;
        },
        async check(run, { picked = [] }) {
            if (!picked.length)
                return wrong(
                    "Every cell weighs 0, which proves nothing. Click or drag to give some cells a 1.",
                );
            // The engine's rows are all the places where the piece can lie.
            const weights = matrix.options.map(
                ({ items }) => items.filter((item) => picked.includes(item)).length,
            );
            const [least, most, total] = [
                Math.min(...weights),
                Math.max(...weights),
                picked.length,
            ];
            const isProof = total > copies * most || total < copies * least;
            if (isProof && !(await game.ask(run, "complete", []))) {
                const [bound, weight] =
                    total > copies * most ? ["at most", most] : ["at least", least];
                const reason = `In each of its ${weights.length} places, a piece covers a weight of ${bound} ${weight}. So ${copies} pieces cover ${bound} ${copies * weight}. But to fill the board they must cover exactly ${total}.`;
                return { isRight: true, reason };
            }
            const range =
                least === most
                    ? `${most} wherever it lies, so ${copies} pieces cover ${copies * most}`
                    : `${least} to ${most}, as below, so ${copies} pieces might cover anything from ${copies * least} to ${copies * most}`;
            /** @param {Element} parent */
            const draw = (parent) => {
                const frame = /** @type {Frame} */ (frameOf(matrix));
                /** @type {Cell[]} */
                const ones = (matrix.board?.cells ?? [])
                    .filter(([item]) => picked.includes(item))
                    .map(([, row, column]) => [row, column, "1"]);
                for (const weight of new Set([least, most])) {
                    const { cells } = shapeOf(matrix, weights.indexOf(weight));
                    /** @type {Shape} */
                    const piece = {
                        cells: cells.map(([row, column]) => [row, column]),
                        ink: "#ffd700",
                    };
                    addPicture(
                        parent,
                        `A piece that covers a weight of ${weight}`,
                        { ...frame, first: undefined },
                        [piece, { cells: ones }],
                    );
                }
            };
            return wrong(
                `A piece covers a weight of ${range}. The board weighs ${total}, so these weights show no contradiction.`,
                draw,
            );
        },
    };
}
