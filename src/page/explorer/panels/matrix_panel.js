// The matrix, on three canvases: the present step, the last one fading out, and the pointer.
/* exported MatrixPanel */

class MatrixPanel {
    box = byId("matrix");
    layers = [...this.box.querySelectorAll("canvas")];
    zoomed = false;
    /** @type {Moment | undefined} */
    moment;
    /** @type {MatrixLayout | undefined} */
    layout;
    /** @type {Target} */
    target = {};

    /** @param {Pointer} point */
    constructor(point) {
        watchPointer(this.box, point, (event) => this.targetAt(event));
        watchArrows(this.box, (down, right) => {
            if (!this.moment?.matrix.options.length) return;
            const { items, options } = this.moment.matrix;
            const { option, item } = this.target;
            const target = {
                option: down ? clamp((option ?? -1) + down, 0, options.length - 1) : option,
                item: right ? clamp((item ?? -1) + right, 0, items.length - 1) : item,
            };
            this.scrollTo(target);
            point(target);
        });
        this.box.addEventListener("scroll", () => this.paint());
        new ResizeObserver(() => this.layOut()).observe(this.box);
        byId("save-matrix").addEventListener("click", () => this.save());
        byId("zoom").addEventListener("click", () => {
            this.zoomed = !this.zoomed;
            byId("zoom").ariaPressed = `${this.zoomed}`;
            this.box.classList.toggle("zoomed", this.zoomed);
            this.layOut();
        });
    }

    /** Over the headings there is only a column, and over the labels only a row. @param {MouseEvent} event @returns {Target} */
    targetAt({ clientX, clientY }) {
        const { box, layout } = this;
        const frame = box.getBoundingClientRect();
        const [x, y] = [clientX - frame.left, clientY - frame.top];
        if (!layout || x + box.scrollLeft > layout.right || y + box.scrollTop > layout.bottom)
            return {};
        return {
            option: y < layout.top ? undefined : layout.optionAt(y + box.scrollTop),
            item: x < layout.left ? undefined : layout.itemAt(x + box.scrollLeft),
        };
    }

    /** @param {Target} target */
    scrollTo({ option, item }) {
        const { box, layout } = this;
        if (!layout || !this.zoomed) return;
        // The labels and headings stay put, so only the rest of the box shows the matrix.
        const { left, top } = layout;
        const [width, height] = [box.clientWidth - left, box.clientHeight - top];
        if (item !== undefined) {
            const x = layout.xOf(item) - left;
            box.scrollLeft = clamp(box.scrollLeft, x - 0.7 * width, x - 0.2 * width);
        }
        if (option !== undefined) {
            const y = layout.yOf(option) - top;
            box.scrollTop = clamp(box.scrollTop, y - 0.7 * height, y - 0.2 * height);
        }
    }

    /** Brings the step's rows into view: all if they fit, and otherwise the first. @param {Moment} moment */
    follow(moment) {
        const rows = rowsOfStep(moment);
        for (const option of [rows.at(-1), rows.at(0)])
            if (option !== undefined)
                this.scrollTo({
                    option,
                    item: moment.step.item ?? moment.matrix.options[option].items[0],
                });
        this.scrollTo({ item: moment.step.item });
    }

    layOut() {
        const { box, moment } = this;
        if (!moment || !box.clientWidth) return;
        this.layout = new MatrixLayout(
            moment.matrix,
            box.clientWidth,
            box.clientHeight,
            this.zoomed,
        );
        const { style } = byId("matrix-extent");
        style.width = this.zoomed ? `${this.layout.right + BAND_GAP}px` : "";
        style.height = this.zoomed ? `${this.layout.bottom + BAND_GAP}px` : "";
        if (this.zoomed) this.follow(moment);
        this.paint();
    }

    paint() {
        if (!this.moment || !this.layout) return;
        new MatrixPainter(this.layers[0], this.box, this.layout).paint(this.moment);
        this.point(this.target);
    }

    /** What is in view, without the empty space beside and below it. */
    save() {
        const [{ width, height }, { layout }] = [this.layers[0], this];
        if (!layout) return;
        const copy = document.createElement("canvas");
        copy.width = Math.min(width, (layout.right + BAND_GAP) * devicePixelRatio);
        copy.height = Math.min(height, (layout.bottom + BAND_GAP) * devicePixelRatio);
        copy.getContext("2d")?.drawImage(this.layers[0], 0, 0);
        copy.toBlob((picture) => picture && download("matrix.png", picture));
    }

    fadeOut() {
        const [present, past] = this.layers;
        const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
        if (isStill || this.zoomed || !present.width || !present.height) return;
        [past.width, past.height, past.style.cssText] = [
            present.width,
            present.height,
            present.style.cssText,
        ];
        past.getContext("2d")?.drawImage(present, 0, 0);
        for (const animation of past.getAnimations()) animation.cancel();
        past.animate({ opacity: [1, 0] }, 250);
    }

    /** @param {Moment} moment */
    show(moment) {
        if (moment.matrix === this.moment?.matrix) this.fadeOut();
        else this.target = {};
        this.moment = moment;
        this.layOut();
        /** @param {Int32Array} gone */
        const left = (gone) => `${gone.filter((count) => !count).length} of ${gone.length}`;
        byId("matrix-note").textContent =
            moment.step.event !== "result"
                ? `${left(moment.hidden)} rows, ${left(moment.covered)} columns left`
                : !moment.matrix.items.length
                  ? "The steps on this page do not lead to this result."
                  : moment.selected.length
                    ? "The rows of the solution"
                    : "";
    }

    /** @param {Target} target */
    point(target) {
        this.target = target;
        if (this.layout && this.box.clientWidth)
            new MatrixPainter(this.layers[2], this.box, this.layout).paintTarget(target);
    }
}
