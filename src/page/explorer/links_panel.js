// The links view, which can take a step apart into its moves, one node at a time.
/* exported LinksPanel */

class LinksPanel {
    box = byId("links");
    isWanted = false;
    /** @type {Moment | undefined} */
    moment;
    /** @type {LinksDrawing | undefined} */
    drawing;
    /** @type {number | undefined} how many of the step's moves are made, once it is taken apart */
    made;

    /** @param {Step[]} steps @param {Pointer} point @param {(index: number) => void} seek */
    constructor(steps, point, seek) {
        this.steps = steps;
        this.seek = seek;
        watchPointer(this.box, point);
        byId("show-links").addEventListener("click", () => {
            this.isWanted = !this.isWanted;
            this.update();
        });
        byId("link-back").addEventListener("click", () => this.move(-1));
        byId("link-forward").addEventListener("click", () => this.move(1));
    }

    /** Makes or unmakes one move, going on to the nearest step that has any. @param {number} by */
    move(by) {
        if (!this.moment) return;
        const count = linkMovesOf(this.moment.step).length;
        let made = (this.made ?? count) + by;
        if (made < 0 || made > count) {
            let index = this.moment.index + by;
            while (this.steps[index] && !linkMovesOf(this.steps[index]).length) index += by;
            if (!this.steps[index]) return;
            made = by > 0 ? 1 : linkMovesOf(this.steps[index]).length - 1;
            this.seek(index);
        } else {
            this.seek(this.moment.index);
        }
        this.made = made;
        this.update();
    }

    /** @param {Matrix} matrix @param {LinkMove[]} moves */
    describe(matrix, moves) {
        const move = moves[(this.made ?? 0) - 1];
        if (!moves.length) return ["No node moves in this step.", ""];
        if (this.made === 0) return [`Before the first of this step's moves.`, ""];
        const { leaves, change } = move ?? moves[moves.length - 1];
        const code = leaves
            ? "x.up.down = x.down;  x.down.up = x.up;"
            : "x.up.down = x;  x.down.up = x;";
        if (!move) {
            const nodes = moves.length === 1 ? "1 node x" : `Each of ${moves.length} nodes x`;
            return [
                `${nodes} ${leaves ? "leaves its list, and keeps" : "comes back, by"} its own pointers.`,
                code,
            ];
        }
        const [row, above, below] = [change[0], change[2], change[3]].map((option) =>
            option === HEAD ? "the head" : `row ${matrix.options[option].label}`,
        );
        const deed = `${leaves ? "leaves" : "comes back to"} column ${matrix.items[change[1]].name}`;
        const pointers = `${leaves ? "It still points" : "It has always pointed"} up at ${above} and down at ${below}`;
        return [`${this.made} of ${moves.length}: node x of ${row} ${deed}. ${pointers}.`, code];
    }

    update() {
        if (!this.moment) return;
        const { matrix, history, step } = this.moment;
        const isShown = this.isWanted && matrix.links === true;
        document.body.classList.toggle("with-links", isShown);
        byId("show-links").hidden = !matrix.links;
        byId("show-links").ariaPressed = `${isShown}`;
        if (!isShown) return;
        if (this.drawing?.matrix !== matrix) this.drawing = new LinksDrawing(this.box, matrix);
        const moves = linkMovesOf(step);
        const made = moves.slice(0, this.made);
        const lists = linksAfter(matrix, [...history.slice(0, -1).flatMap(linkMovesOf), ...made]);
        this.drawing.update(this.moment, lists, this.made === undefined ? made : made.slice(-1));
        [byId("link-story").textContent, byId("link-code").textContent] = this.describe(
            matrix,
            moves,
        );
    }

    /** @param {Moment} moment */
    show(moment) {
        this.moment = moment;
        this.made = undefined;
        this.update();
    }

    /** @param {Target} target */
    point(target) {
        markTarget(this.box, target);
    }
}
