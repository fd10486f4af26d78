// The panel that shows a problem's scene: fillit's board with its tray, a grid, or pictures.
/* exported BoardPanel, sceneOf */

const SCENE_TITLES = { board: "Board", grid: "Grid", tiles: "Pictures" };

/** @param {Matrix} matrix @returns {Scene | undefined} */
function sceneOf(matrix) {
    if (matrix.board) return new BoardScene(matrix, matrix.board);
    if (matrix.grid) return new GridScene(matrix, matrix.grid);
    return matrix.tiles && new TilesScene(matrix.tiles);
}

/** @param {Sum} sum */
function describeSum({ cells, pieces, modulus }) {
    if (!modulus) return `These numbers add up to ${cells}, but the pieces need ${pieces}.`;
    return `Sum ${cells}, remainder ${cells % modulus} on dividing by ${modulus}. The pieces leave ${pieces % modulus}.`;
}

class BoardPanel {
    area = byId("board");
    tray = byId("tray");
    /** @type {Matrix | undefined} */
    matrix;
    /** @type {Scene | undefined} */
    scene;
    /** @type {[Place, Target][]} */
    spots = [];
    /** @type {Element | undefined} */
    overlay;
    /** @type {Place} */
    cursor = [0, -1];

    /** @param {Pointer} point */
    constructor(point) {
        watchPointer(this.area, point, ({ target }) => {
            const spot = target instanceof SVGElement ? target.dataset.spot : undefined;
            return spot === undefined ? {} : this.spots[Number(spot)][1];
        });
        watchPointer(this.tray, point);
        watchArrows(this.area, (down, right) => {
            const [row, column] = this.cursor;
            const ahead = this.spots.filter(
                ([[r, c]]) => Math.sign(r - row) === down && Math.sign(c - column) === right,
            );
            const here = this.spots.find(([[r, c]]) => r === row && c === column);
            const next = here ? (ahead.at(down + right > 0 ? 0 : -1) ?? here) : this.spots[0];
            if (!next) return;
            this.cursor = next[0];
            point(next[1]);
        });
    }

    /** @param {Moment} moment */
    show(moment) {
        const { matrix, step, selected } = moment;
        const scene = sceneOf(matrix) ?? (step.picture && pictureScene(step.picture));
        [this.matrix, this.scene, this.overlay] = [matrix, scene, undefined];
        this.area.replaceChildren();
        this.showTray(moment);
        byId("sums").textContent = (step.sums ?? []).map(describeSum).join(" ");
        this.spots = scene?.spots(moment) ?? [];
        if (!scene) return;
        byId("board-panel").className = scene.kind;
        byId("board-title").textContent = SCENE_TITLES[scene.kind];
        const svg = addCanvas(this.area, scene, true);
        scene.draw(svg, selected);
        scene.annotate(svg, moment);
        this.overlay = addSvg(svg, "g");
        this.spots.forEach(([place, target], k) =>
            addSvg(svg, "path", {
                class: "cell",
                d: areaPath([place]),
                "data-spot": k,
                ...targetAttributes(target),
            }),
        );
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
            const [rows, columns] = [0, 1].map(
                (axis) => Math.max(...shape.map((place) => place[axis])) + 1,
            );
            const svg = addCanvas(chip, { rows, columns });
            addPiece(svg, shape, matrix.board?.letters[item][0] ?? name);
            if (min !== 1 || max !== 1) addHtml(chip, "small", {}, progressOf(moment, item));
        });
        this.tray.classList.toggle("crowded", this.tray.children.length > 10);
    }

    /** @param {Target} target */
    point({ option, item }) {
        markTarget(this.tray, {
            item: option === undefined ? item : this.matrix?.options[option].items[0],
        });
        if (!this.overlay || !this.scene) return;
        this.overlay.replaceChildren();
        if (option !== undefined) addShape(this.overlay, this.scene.placesOf({ option }), "ghost");
        if (item !== undefined) addShape(this.overlay, this.scene.placesOf({ item }), "spot");
    }
}
