// A problem on the grid that its file describes, with what each empty cell could still hold.
/* exported GridScene */

const PENCIL_MARKS = 9;

/** @implements {Scene} */
class GridScene {
    kind = /** @type {const} */ ("grid");

    /** @param {Matrix} matrix @param {Grid} grid */
    constructor(matrix, grid) {
        this.matrix = matrix;
        this.grid = grid;
        this.rows = grid.rows;
        this.columns = grid.columns;
        this.first = grid.first;
        /** @type {number[][]} for each cell in reading order, the rows that write in it */
        this.writers = allPlaces(grid.rows, grid.columns).map(() => []);
        grid.marks.forEach((marks, option) => {
            for (const [row, column] of marks)
                this.writers[row * grid.columns + column].push(option);
        });
        this.clues = this.findClues();
    }

    /** A clue is the only row for its cell, and for some required column: it is in every solution. */
    findClues() {
        const { items, options } = this.matrix;
        const sizes = items.map(() => 0);
        for (const row of options) for (const item of row.items) sizes[item]++;
        const isNeeded = (/** @type {number} */ item) => items[item].min > 0 && sizes[item] === 1;
        return this.writers.flatMap((rows) =>
            rows.length === 1 && options[rows[0]].items.some(isNeeded) ? rows : [],
        );
    }

    /** @param {number[]} options @returns {Place[]} */
    placesOfRows(options) {
        const marks = options.flatMap((option) => this.grid.marks[option]);
        return [...new Map(marks.map((mark) => [`${mark[0]},${mark[1]}`, mark])).values()].map(
            ([row, column]) => [row, column],
        );
    }

    /** @param {Target} target */
    placesOf({ option, item }) {
        return this.placesOfRows(
            option === undefined ? rowsOfColumn(this.matrix, item ?? -1) : [option],
        );
    }

    /** @param {Moment} moment @returns {[Place, Target][]} */
    spots(moment) {
        return allPlaces(this.rows, this.columns).map((place, k) => {
            const rows = this.writers[k];
            const option =
                rows.length === 1 ? rows[0] : rows.find((row) => moment.selected.includes(row));
            if (option !== undefined) return [place, { option }];
            const open = rows.filter((row) => isOpen(moment, row)).length;
            const name = `r${place[0] + this.first}c${place[1] + this.first}`;
            return [
                place,
                { place, note: `Cell ${name} is empty, with ${counted(open, "open row")}.` },
            ];
        });
    }

    /** @param {Element} svg @param {number[]} selected */
    draw(svg, selected) {
        const [boxRows, boxColumns] = this.grid.boxes;
        addShape(svg, allPlaces(this.rows, this.columns), "ground");
        const written = selected.filter((option) => !this.clues.includes(option));
        addShape(svg, this.placesOfRows(this.clues), "given");
        for (const option of written) addShape(svg, this.placesOf({ option }), "written");
        for (const [rows, kind] of /** @type {const} */ ([
            [this.clues, "mark clue"],
            [written, "mark"],
        ])) {
            const marks = rows.flatMap((option) => this.grid.marks[option]);
            const onePerCell = new Map(marks.map((mark) => [`${mark[0]},${mark[1]}`, mark]));
            for (const [row, column, text] of onePerCell.values())
                addLabel(svg, [row, column], text, kind, 22);
        }
        let rules = "";
        for (let row = boxRows; row < this.rows; row += boxRows)
            rules += `M0 ${row * SQUARE}h${this.columns * SQUARE}`;
        for (let column = boxColumns; column < this.columns; column += boxColumns)
            rules += `M${column * SQUARE} 0v${this.rows * SQUARE}`;
        addSvg(svg, "path", { class: "boxes", d: rules });
    }

    /** @param {Element} svg @param {Moment} moment */
    annotate(svg, moment) {
        if (moment.step.event === "result") return;
        const taken = new Set(this.placesOfRows([...this.clues, ...moment.selected]).map(String));
        /** @type {Map<string, Set<string>>} */
        const possible = new Map();
        this.grid.marks.forEach((marks, option) => {
            for (const [row, column, text] of isOpen(moment, option) ? marks : []) {
                const key = `${row},${column}`;
                if (!taken.has(key)) possible.set(key, (possible.get(key) ?? new Set()).add(text));
            }
        });
        for (const [key, texts] of possible) {
            const [row, column] = key.split(",").map(Number);
            const all = [...texts].sort();
            const isLegible = all.length <= PENCIL_MARKS && all.every((text) => text.length <= 2);
            const shown = isLegible ? all : ["…"];
            const across = Math.ceil(Math.sqrt(shown.length));
            const down = Math.ceil(shown.length / across);
            shown.forEach((text, k) => {
                const offset = [
                    Math.floor(k / across) - (down - 1) / 2,
                    (k % across) - (across - 1) / 2,
                ];
                addLabel(
                    svg,
                    [row + 0.29 * offset[0], column + 0.29 * offset[1]],
                    text,
                    "pencil",
                    11,
                );
            });
        }
        if (moment.step.item !== undefined || moment.step.option !== undefined)
            addShape(svg, this.placesOfRows(rowsOfStep(moment)), "focus");
    }
}
