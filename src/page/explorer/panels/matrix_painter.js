// Painting the part of the matrix that is in view. The headings stay put when it scrolls.
/* exported MatrixPainter */

const FADED = 0.16;

class MatrixPainter {
    /** Clears the canvas, at the size of the box. @param {HTMLCanvasElement} canvas @param {HTMLElement} box @param {MatrixLayout} layout */
    constructor(canvas, box, layout) {
        this.layout = layout;
        this.width = box.clientWidth;
        this.height = box.clientHeight;
        this.x = box.scrollLeft;
        this.y = box.scrollTop;
        canvas.width = this.width * devicePixelRatio;
        canvas.height = this.height * devicePixelRatio;
        canvas.style.width = `${this.width}px`;
        canvas.style.height = `${this.height}px`;
        this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
        this.pen.scale(devicePixelRatio, devicePixelRatio);
        this.pen.translate(-this.x, -this.y);
        this.pen.textBaseline = "middle";
        const style = getComputedStyle(box);
        this.family = style.getPropertyValue("--mono");
        /** @type {Record<string, string>} */
        this.inks = {};
        for (const name of "panel text muted line band0 band1 band2 chosen leaving waiting good pointer".split(
            " ",
        ))
            this.inks[name] = style.getPropertyValue(`--${name}`);
        this.firstRow = layout.optionAt(this.y + layout.top) ?? 0;
        this.endRow = (layout.optionAt(this.y + this.height) ?? layout.rowCount - 1) + 1;
    }

    /** @param {string} ink */
    use(ink, alpha = 1) {
        this.pen.fillStyle = this.pen.strokeStyle = this.inks[ink];
        this.pen.globalAlpha = alpha;
    }

    /** @param {number} size @param {CanvasTextAlign} align */
    useFont(size, align) {
        this.pen.font = `${Math.min(size, this.layout.fontSize)}px ${this.family}`;
        this.pen.textAlign = align;
    }

    /** @param {number} option @returns {[number, number, number, number]} */
    rowBox(option, thinnest = 3) {
        const { left, right, row } = this.layout;
        const height = Math.max(row, thinnest);
        return [left, this.layout.yOf(option + 0.5) - height / 2, right - left, height];
    }

    /** @param {number} item @returns {[number, number, number, number]} */
    columnBox(item) {
        const { top, bottom } = this.layout;
        return [
            this.layout.xOf(item),
            top,
            Math.max(this.layout.bandOf(item).cell, 2),
            bottom - top,
        ];
    }

    /** @param {Moment} moment */
    paint(moment) {
        const { step, selected, waiting } = moment;
        const chosen = new Set(selected);
        const leaving = new Set(step.hidden?.filter((option) => !waiting.has(option)));
        this.use("panel");
        this.pen.fillRect(this.x, this.y, this.width, this.height);
        this.paintGrid(moment);
        this.use("leaving", 0.13);
        for (const option of leaving)
            if (!chosen.has(option)) this.pen.fillRect(...this.rowBox(option, 0));
        this.use("waiting", 0.2);
        for (const option of waiting)
            this.pen.fillRect(
                ...this.rowBox(option, step.event === "choose" && isOpen(moment, option) ? 3 : 0),
            );
        this.use("good", 0.16);
        for (const option of step.unhidden ?? []) this.pen.fillRect(...this.rowBox(option, 0));
        this.use("chosen");
        for (const option of selected) this.pen.fillRect(...this.rowBox(option));
        for (let option = this.firstRow; option < this.endRow; option++)
            if (!chosen.has(option))
                this.paintRow(
                    moment,
                    option,
                    leaving.has(option) ? "leaving" : waiting.has(option) ? "waiting" : undefined,
                );
        for (const option of selected) this.paintRow(moment, option, "text");
        this.use("text");
        this.pen.lineWidth = 1.5;
        if (step.item !== undefined) this.pen.strokeRect(...this.columnBox(step.item));
        if (step.option !== undefined && !chosen.has(step.option))
            this.pen.strokeRect(...this.rowBox(step.option));
        this.paintRowLabels(moment, chosen);
        this.paintHeadings(moment);
    }

    /** @param {Moment} moment */
    paintGrid({ covered }) {
        const { layout, pen } = this;
        this.use("line", 0.3);
        for (const { first, end, cell } of layout.bands)
            for (let item = first; item < end; item++)
                if (!covered[item])
                    pen.fillRect(
                        layout.xOf(item),
                        layout.top,
                        cell - (cell >= LEGIBLE ? 1 : 0),
                        layout.bottom - layout.top,
                    );
        this.use("panel");
        for (let option = this.firstRow; layout.row >= LEGIBLE && option < this.endRow; option++)
            pen.fillRect(layout.left, layout.yOf(option) - 0.5, layout.right - layout.left, 1);
    }

    /** @param {Moment} moment @param {number} option @param {string | undefined} ink if not that of its columns */
    paintRow({ matrix, covered, hidden }, option, ink) {
        const { layout, pen } = this;
        const { items, colours } = matrix.options[option];
        const [, y, , height] = this.rowBox(option, ink === "text" ? 3 : 0.6);
        for (let k = 0, run; k < items.length; k += run) {
            const item = items[k];
            const band = layout.bandOf(item);
            // Thin neighbours are painted as one strip, which keeps long staircases quick.
            run = 1;
            while (
                band.cell < 3 &&
                items[k + run] === item + run &&
                item + run < band.end &&
                covered[item + run] === covered[item]
            )
                run++;
            const x = layout.xOf(item);
            const gap = Math.min(band.cell, height) * 0.12;
            const alpha = ink ? 1 : hidden[option] ? FADED : covered[item] ? 0.55 : 1;
            this.use(ink ?? `band${layout.bands.indexOf(band)}`, alpha);
            pen.fillRect(
                x + gap,
                y + gap,
                Math.max(run * band.cell - 2 * gap, 0.6),
                height - 2 * gap,
            );
            const colour = colours?.[k];
            if (!colour || Math.min(band.cell, height) < LEGIBLE) continue;
            this.use(alpha === 1 ? "panel" : "muted");
            this.useFont(height - 2, "center");
            pen.fillText(
                namesOf(matrix).colours.get(colour) ?? colour,
                x + band.cell / 2,
                y + height / 2 + 1,
                band.cell - 2 * gap - 2,
            );
        }
    }

    /** Rows too thin for labels are named in runs, by their first column. @param {Moment} moment @param {Set<number>} chosen */
    paintRowLabels({ matrix, hidden, waiting }, chosen) {
        const { options } = matrix;
        const names = namesOf(matrix);
        const { layout, pen } = this;
        const x = this.x + layout.left - 6;
        const each = layout.row >= LEGIBLE;
        this.use("panel");
        pen.fillRect(this.x, this.y, layout.left - 1, this.height);
        this.useFont(each ? layout.row : Infinity, "right");
        for (let start = this.firstRow, end; start < this.endRow; start = end) {
            const item = options[start].items[0];
            end = start + 1;
            while (!each && end < this.endRow && options[end].items[0] === item) end++;
            if ((end - start) * layout.row < LEGIBLE) continue;
            this.use(
                "text",
                each && hidden[start] && !chosen.has(start) && !waiting.has(start) ? 0.5 : 1,
            );
            const label = each ? names.rows[start] : names.columns[item];
            pen.fillText(label, x, layout.yOf((start + end) / 2), layout.left - 8);
            this.use("muted");
            if (!each)
                pen.fillRect(x + 2, layout.yOf(start) + 1, 1, (end - start) * layout.row - 2);
        }
    }

    /** @param {Moment} moment */
    paintHeadings({ matrix, covered, step }) {
        const { layout, pen } = this;
        this.use("panel");
        pen.fillRect(this.x, this.y, this.width, layout.top - 1);
        layout.bands.forEach(({ name, first, end, x, cell }, number) => {
            const width = (end - first) * cell;
            this.use(`band${number}`);
            this.useFont(13, "left");
            const start = Math.max(x, Math.min(this.x + layout.left, x + width - 80));
            pen.fillText(name, start, this.y + 8, width + BAND_GAP - 2);
            pen.fillRect(x, this.y + 17, width, 2);
            this.useFont(cell + 1, layout.upright ? "center" : "left");
            for (let item = first; cell >= LEGIBLE && item < end; item++) {
                const middle = layout.xOf(item) + cell / 2;
                if (middle < this.x + layout.left || middle > this.x + this.width) continue;
                this.use("text", covered[item] && item !== step.item ? 0.5 : 1);
                pen.save();
                pen.translate(
                    middle,
                    this.y + layout.top - 4 - (layout.upright ? layout.fontSize / 2 : 0),
                );
                if (!layout.upright) pen.rotate(-Math.PI / 2);
                pen.fillText(
                    namesOf(matrix).columns[item],
                    0,
                    0,
                    layout.upright ? cell : layout.top - 24,
                );
                pen.restore();
            }
        });
    }

    /** @param {Target} target */
    paintTarget({ option, item }) {
        const boxes = [];
        if (option !== undefined) boxes.push(this.rowBox(option));
        if (item !== undefined) boxes.push(this.columnBox(item));
        this.pen.lineWidth = 1.5;
        for (const box of boxes) {
            this.use("pointer", 0.18);
            this.pen.fillRect(...box);
            this.use("pointer");
            this.pen.strokeRect(...box);
        }
    }
}
