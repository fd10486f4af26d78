// The links view, which can take a step apart into its moves, one node at a time.
/* exported LinksPanel */

const NODE_CODE = ["x.up.down = x;  x.down.up = x;", "x.up.down = x.down;  x.down.up = x.up;"];
const HEAD_CODE = [
    "h.left.right = h;  h.right.left = h;",
    "h.left.right = h.right;  h.right.left = h.left;",
];

/** A whole step's moves: a sentence, and the code. @param {LinkMove[]} moves */
function describeMoves(moves) {
    const nodes = moves.filter(({ change }) => change[0] !== HEAD);
    if (!nodes.length)
        return [moves.length ? "Only heads move in this step." : "Nothing moves in this step.", ""];
    const { leaves } = nodes[nodes.length - 1];
    const subject = nodes.length === 1 ? "1 node x" : `Each of ${nodes.length} nodes x`;
    const deed = leaves ? "leaves its list, and keeps" : "comes back, by";
    return [`${subject} ${deed} its own pointers.`, NODE_CODE[Number(leaves)]];
}

/** @param {Matrix} matrix @param {LinkMove} move @param {string} position */
function describeMove({ items, options }, { change, leaves }, position) {
    const { name, primary } = items[change[1]];
    if (change[0] === HEAD && !primary)
        return [
            `${position}: the optional column ${name} is marked as ${leaves ? "taken" : "free again"}.`,
            "",
        ];
    if (change[0] === HEAD) {
        const deed = leaves
            ? "leaves the ring of columns, before its rows go"
            : "returns to the ring, after its rows";
        return [`${position}: the head h of column ${name} ${deed}.`, HEAD_CODE[Number(leaves)]];
    }
    const [row, above, below] = [change[0], change[2], change[3]].map((option) =>
        option === HEAD ? "the head" : `row ${options[option].label}`,
    );
    const deed = `${leaves ? "leaves" : "comes back to"} column ${name}`;
    const pointers = `${leaves ? "It still points" : "Since it left, it has pointed"} up at ${above} and down at ${below}`;
    return [`${position}: node x of ${row} ${deed}. ${pointers}.`, NODE_CODE[Number(leaves)]];
}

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

    /** Makes or unmakes one move. A step without any, such as a solution, is a stop too. @param {number} by */
    move(by) {
        if (!this.moment) return;
        const { index, step } = this.moment;
        const count = linkMovesOf(step).length;
        const made = (this.made ?? count) + by;
        const isWithin = made >= 1 && made <= count;
        const next = isWithin ? index : index + by;
        if (!this.steps[next]) return;
        this.seek(next);
        this.made = isWithin ? made : by > 0 ? 1 : linkMovesOf(this.steps[next]).length;
        this.update();
    }

    update() {
        if (!this.moment) return;
        const { matrix, history, step } = this.moment;
        // After a cut, the result comes from a search whose pointers the page does not have.
        const isOffered = matrix.links === true && !step.isCut;
        const isShown = this.isWanted && isOffered;
        document.body.classList.toggle("with-links", isShown);
        byId("show-links").hidden = !isOffered;
        byId("show-links").ariaPressed = `${isShown}`;
        if (!isShown) return;
        if (this.drawing?.matrix !== matrix) this.drawing = new LinksDrawing(this.box, matrix);
        const moves = linkMovesOf(step);
        const made = moves.slice(0, this.made);
        const lists = linksAfter(matrix, [...history.slice(0, -1).flatMap(linkMovesOf), ...made]);
        const recent = this.made === undefined ? made : made.slice(-1);
        // A row counts as chosen until the last of its moves is undone.
        const leaving = made.length < moves.length ? (step.unselected ?? []) : [];
        const chosen = step.event === "result" ? [] : [...this.moment.selected, ...leaving];
        this.drawing.update(lists, chosen, recent);
        [byId("link-story").textContent, byId("link-code").textContent] =
            this.made === undefined || !moves.length
                ? describeMoves(moves)
                : describeMove(matrix, recent[0], `${made.length} of ${moves.length}`);
        // Last, because the words above may change the size of the box.
        if (recent.length) this.drawing.reveal(recent[0].change);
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
