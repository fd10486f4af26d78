// The panel that shows a problem's scene: fillit's board with its tray, a grid, or pictures.
/* exported BoardPanel, sceneOf */

const SCENE_TITLES = { board: "Board", grid: "Grid", tiles: "Pictures" };

/** @type {WeakMap<Matrix, Scene | undefined>} */
const knownScenes = new WeakMap();

/** @param {Matrix} matrix */
function sceneOf(matrix) {
    const { board, grid, tiles } = matrix;
    if (!knownScenes.has(matrix))
        knownScenes.set(
            matrix,
            board
                ? new BoardScene(matrix, board)
                : grid
                  ? new GridScene(matrix, grid)
                  : tiles && new TilesScene(tiles),
        );
    return knownScenes.get(matrix);
}

/** @param {Matrix} matrix @param {Sum} sum */
function describeSum({ items }, { cells, pieces, modulus, remainders = [] }) {
    if (!modulus) return `These numbers add up to ${cells}, but the pieces need ${pieces}.`;
    const terms = remainders.map(
        ([item, remainder, copies]) =>
            `${copies > 1 ? `${copies}×` : ""}${remainder} (${items[item].name})`,
    );
    const total = terms.length ? `${terms.join(" + ")}, so ${pieces % modulus}` : pieces % modulus;
    return `Sum ${cells}, remainder ${cells % modulus} on dividing by ${modulus}. The pieces leave ${total}.`;
}

/** The nearest spot in a direction: along the row, or in the next row that has any.
 * @param {[Place, Target][]} spots @param {Place} from @param {number} down @param {number} right */
function spotBeyond(spots, [row, column], down, right) {
    /** @param {[Place, Target]} spot */
    const distance = ([[r, c]]) => 1000 * Math.abs(r - row) + Math.abs(c - column);
    return spots
        .filter(
            ([[r, c]]) => Math.sign(r - row) === down && (down || Math.sign(c - column) === right),
        )
        .sort((a, b) => distance(a) - distance(b))
        .at(0);
}

class BoardPanel {
    area = byId("board");
    tray = byId("tray");
    isZoomed = false;
    /** @type {Moment | undefined} */
    moment;
    /** @type {Scene | undefined} */
    scene;
    /** @type {[Place, Target][]} */
    spots = [];
    /** @type {Element | undefined} */
    overlay;
    /** @type {Place} */
    cursor = [0, -1];

    /** @param {Board | undefined} firstBoard @param {Pointer} point */
    constructor(firstBoard, point) {
        this.firstBoard = firstBoard;
        watchPointer(this.area, point, ({ target }) => {
            const spot = target instanceof SVGElement ? target.dataset.spot : undefined;
            return spot === undefined ? {} : this.spots[Number(spot)][1];
        });
        watchPointer(this.tray, point);
        watchArrows(this.area, (down, right) => {
            const [row, column] = this.cursor;
            const here = this.spots.find(([[r, c]]) => r === row && c === column);
            const next = here
                ? (spotBeyond(this.spots, this.cursor, down, right) ?? here)
                : this.spots[0];
            if (!next) return;
            this.cursor = next[0];
            point(next[1]);
            this.follow(`[data-spot="${this.spots.indexOf(next)}"]`);
        });
        byId("zoom-board").addEventListener("click", () => {
            this.isZoomed = !this.isZoomed;
            byId("zoom-board").ariaPressed = `${this.isZoomed}`;
            this.area.classList.toggle("zoomed", this.isZoomed);
            if (this.moment) this.show(this.moment);
        });
        addEventListener("resize", () => this.moment && this.show(this.moment));
    }

    /** @param {string} selector of what a zoomed board should bring into view */
    follow(selector) {
        const element = this.isZoomed && [...this.area.querySelectorAll(selector)].at(-1);
        if (element) scrollWithin(this.area, element);
    }

    /** @param {Moment} moment */
    show(moment) {
        const { matrix, step, selected } = moment;
        const scene =
            sceneOf(matrix) ?? (step.picture && pictureScene(step.picture, this.firstBoard));
        const old = this.area.firstChild;
        [this.moment, this.scene, this.overlay] = [moment, scene, undefined];
        this.showTray(moment);
        byId("sums").textContent = (step.sums ?? [])
            .map((sum) => describeSum(matrix, sum))
            .join(" ");
        this.spots = scene?.spots(moment) ?? [];
        if (scene) this.draw(scene, moment);
        // Only now, so that a zoomed board keeps its place.
        old?.remove();
        if (selected.length) this.follow(".piece, .written");
    }

    /** @param {Scene} scene @param {Moment} moment */
    draw(scene, moment) {
        byId("board-panel").className = scene.kind;
        byId("board-title").textContent = SCENE_TITLES[scene.kind];
        const svg = addNumberedCanvas(this.area, scene, this.isZoomed);
        scene.draw(svg, moment.selected);
        scene.annotate(svg, moment);
        this.overlay = addSvg(svg, "g");
        this.spots.forEach(([place, target], k) =>
            addSvg(svg, "path", {
                class: "cell",
                d: lattice.areaPath([place]),
                "data-spot": k,
                ...targetAttributes(target),
            }),
        );
    }

    /** In a solid, a piece is drawn as cubes, as it lies in its first row.
     * @param {Element} chip @param {Matrix} matrix @param {number} item @param {Place[]} shape */
    addTrayPiece(chip, matrix, item, shape) {
        const { board, items, options, layer_columns: layerColumns } = matrix;
        const letter = board?.letters[item][0] ?? items[item].name;
        const option =
            layerColumns && lattice.isSquare
                ? options.findIndex((row) => row.items[0] === item)
                : -1;
        if (!layerColumns || option < 0) return addPiece(addCanvas(chip, shape), shape, letter);
        addCubes(chip, this.scene?.placesOf({ option }) ?? [], layerColumns, inkOf(letter));
        addHtml(chip, "small", {}, letter);
    }

    /** @param {Moment} moment */
    showTray(moment) {
        const { matrix, step, selected } = moment;
        this.tray.replaceChildren();
        matrix.shapes?.forEach((shape, item) => {
            const { name, min, max } = matrix.items[item];
            const placed = selected.filter(
                (option) => matrix.options[option].items[0] === item,
            ).length;
            const chip = addHtml(this.tray, "span");
            setAttributes(chip, {
                role: "img",
                "aria-label": `${name}: ${progressOf(moment, item)} placed`,
                ...targetAttributes({ item }),
            });
            chip.classList.toggle("placed", placed === max);
            chip.classList.toggle("focus", item === step.item);
            this.addTrayPiece(chip, matrix, item, shape);
            if (min !== 1 || max !== 1) addHtml(chip, "small", {}, progressOf(moment, item));
        });
        this.tray.classList.toggle("crowded", this.tray.children.length > 10);
    }

    /** @param {Target} target */
    point({ option, item, place }) {
        markTarget(this.tray, {
            item: option === undefined ? item : this.moment?.matrix.options[option].items[0],
        });
        if (!this.overlay || !this.scene) return;
        this.overlay.replaceChildren();
        if (option !== undefined) addShape(this.overlay, this.scene.placesOf({ option }), "ghost");
        if (item !== undefined) addShape(this.overlay, this.scene.placesOf({ item }), "spot");
        if (place) addShape(this.overlay, [place], "spot");
    }
}
