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
        byId("zoom").addEventListener("click", () => {
            this.zoomed = !this.zoomed;
            byId("zoom").ariaPressed = `${this.zoomed}`;
            this.box.classList.toggle("zoomed", this.zoomed);
            this.layOut();
        });
    }

    /** Over the headings there is only a column, and over the labels only a row. @param {PointerEvent} event @returns {Target} */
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
        const x = item === undefined ? box.scrollLeft + box.clientWidth / 2 : layout.xOf(item);
        reveal(
            box,
            x,
            option === undefined ? box.scrollTop + box.clientHeight / 2 : layout.yOf(option),
        );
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
        this.scrollTo(moment.step);
        this.paint();
    }

    paint() {
        if (!this.moment || !this.layout) return;
        new MatrixPainter(this.layers[0], this.box, this.layout).paint(this.moment);
        this.point(this.target);
    }

    fadeOut() {
        const [present, past] = this.layers;
        if (prefersStillness() || this.zoomed || !present.width || !present.height) return;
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
        this.moment = moment;
        this.target = {};
        this.layOut();
        /** @param {Int32Array} gone */
        const left = (gone) => `${gone.filter((count) => !count).length} of ${gone.length}`;
        byId("matrix-note").textContent =
            `${left(moment.hidden)} rows, ${left(moment.covered)} columns left`;
    }

    /** @param {Target} target */
    point(target) {
        this.target = target;
        if (this.layout && this.box.clientWidth)
            new MatrixPainter(this.layers[2], this.box, this.layout).paintTarget(target);
    }
}
