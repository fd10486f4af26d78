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
    }

    numberOf = (/** @type {number} */ index) => `${index + this.grid.first}`;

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
    spots({ selected }) {
        return selected
            .flatMap((option) =>
                this.placesOf({ option }).map(
                    (place) => /** @type {[Place, Target]} */ ([place, { option }]),
                ),
            )
            .sort(([a], [b]) => a[0] - b[0] || a[1] - b[1]);
    }

    /** @param {Element} svg @param {number[]} selected */
    draw(svg, selected) {
        const [boxRows, boxColumns] = this.grid.boxes;
        addShape(svg, allPlaces(this.rows, this.columns), "ground");
        for (const option of selected) addShape(svg, this.placesOf({ option }), "written");
        const marks = selected.flatMap((option) => this.grid.marks[option]);
        for (const [row, column, text] of new Map(
            marks.map((mark) => [`${mark[0]},${mark[1]}`, mark]),
        ).values())
            addLabel(svg, [row, column], text, "mark", 22);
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
        const taken = new Set(this.placesOfRows(moment.selected).map(String));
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
