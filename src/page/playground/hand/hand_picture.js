// A game's board or grid. A click on a cell chooses its column.
/* exported HandPicture */

/** The column that stands for each cell, by "row,column". On a grid, that is the first one whose
 * rows all write in that cell, and share no other. @param {Matrix} matrix */
function columnsOfCells({ board, grid, options }) {
    if (board) return new Map(board.cells.map(([item, row, column]) => [`${row},${column}`, item]));
    /** @type {string[][]} */
    const shared = [];
    options.forEach(({ items }, option) => {
        const cells = (grid?.marks[option] ?? []).map(([row, column]) => `${row},${column}`);
        for (const item of items)
            shared[item] = (shared[item] ?? cells).filter((cell) => cells.includes(cell));
    });
    /** @type {Map<string, number>} */
    const columns = new Map();
    shared.forEach((cells, item) => {
        if (cells.length === 1 && !columns.has(cells[0])) columns.set(cells[0], item);
    });
    return columns;
}

class HandPicture {
    /** @type {SVGElement | undefined} */
    #preview;
    /** @type {SVGSVGElement | undefined} */
    #picture;

    /** @param {Game} game @param {(item: number) => void} choose */
    constructor(game, choose) {
        this.game = game;
        this.choose = choose;
        this.columns = columnsOfCells(game.matrix);
    }

    /** @param {(item: number) => boolean} test @param {string} style @returns {Shape} */
    #cellsWhere(test, style, text = "") {
        const keys = [...this.columns]
            .filter(([, item]) => test(item))
            .map(([key]) => key.split(","));
        return { cells: keys.map(([row, column]) => [Number(row), Number(column), text]), style };
    }

    show() {
        const { matrix, node, position, given } = this.game;
        const box = emptied("hand-picture");
        const frame = frameOf(matrix);
        if (!frame) return;
        const taken = this.game.taken();
        /** @param {number} item */
        const isLost = (item) => !position.columns[item].rows && !position.columns[item].uses;
        const shapes = [
            this.#cellsWhere((item) => item === node.item, "chosen"),
            this.#cellsWhere(isLost, "lost", "✕"),
            ...(matrix.board?.hints ?? []).map((hint) => shapeOfPiece(hint)),
            ...given.map((option) => shapeOf(matrix, option, "given")),
            ...taken.map((option) =>
                shapeOf(matrix, option, option === node.move?.option ? "latest" : ""),
            ),
        ];
        const label = `The board, with ${listed(taken.map((k) => rowName(matrix, k))) || "no move made"}`;
        const picture = (this.#picture = addPicture(box, label, frame, shapes));
        picture.addEventListener("click", ({ clientX, clientY }) => {
            const toCells = picture.getScreenCTM()?.inverse();
            const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toCells);
            const lattice = new Lattice(frame.cell);
            /** @param {Located} place */
            const distance = (place) =>
                Math.hypot(lattice.centre(place).x - x, lattice.centre(place).y - y);
            const [nearest] = [...(frame.cells ?? allPlaces(frame.rows, frame.columns))]
                .filter((place) => distance(place) < 0.71)
                .sort((a, b) => distance(a) - distance(b));
            const item = this.columns.get(`${nearest}`);
            if (item !== undefined) this.choose(item);
        });
        if (this.columns.size)
            addHtml(
                box,
                "p",
                { class: "hint" },
                "Click a cell to choose its column. ✕ marks a cell that no row can cover.",
            );
    }

    /** @param {number} [option] */
    preview(option) {
        this.#preview?.remove();
        if (this.#picture && option !== undefined)
            this.#preview = addShape(
                this.#picture,
                shapeOf(this.game.matrix, option, "preview"),
                this.game.matrix.board?.cell,
            );
    }
}
