// The pieces of the text as pictures. A click on one removes it.
/* exported Gallery, isInk, blocksIn, joinBlocks */

const MAX_THUMBNAIL_SIDE = 24;
const HEADING = /^\s*(\w)\s*:/;

/** @param {string} character */
function isInk(character = " ") {
    return !/[.|\s]/.test(character);
}

/** @param {string} text */
function blocksIn(text) {
    return text.split(/\n\s*\n/).flatMap((block) => (block.trim() ? [block.trimEnd()] : []));
}

/** @param {string[]} blocks */
function joinBlocks(blocks) {
    return blocks.map((block) => `${block}\n`).join("\n");
}

/** Each piece's name, or "" in the mixed files where only fillit can tell. @param {string[]} blocks */
function namesOf(blocks) {
    const headings = blocks.map((block) => HEADING.exec(block)?.[1]);
    const inks = blocks.map((block, k) =>
        headings[k] ? undefined : /[A-Za-z\d]/.exec(block)?.[0],
    );
    const letters = inks.filter(Boolean);
    const different = new Set(letters).size;
    if (headings.some(Boolean)) return headings.map((name) => name ?? "");
    if (different < 2) return blocks.map((_, k) => PIECE_LETTERS[k]);
    return inks.map((ink) => (different === letters.length && ink) || "");
}

/** How fillit draws a cell of a grid. Undefined for squares. @param {string} grid @returns {Promise<CellShape | undefined>} */
async function cellShapeOf(grid) {
    const command = ["fillit", `--grid=${grid}`, "--any-shape", "--format=json", "-"];
    const job = { command, files: { "-": "#\n" } };
    const { output } = await runJob(job, new AbortController().signal, () => {});
    return output.startsWith("{") ? JSON.parse(output).solutions[0]?.cell : undefined;
}

class Gallery {
    #puzzle = BLANK_PUZZLE;
    /** @type {Map<string, CellShape | undefined>} by grid */
    #cellShapes = new Map([["square", undefined]]);

    /** @param {Edit} edit */
    constructor(edit) {
        this.edit = edit;
        useArrowKeys(byId("gallery"));
    }

    /** @param {Puzzle} puzzle */
    async show(puzzle) {
        this.#puzzle = puzzle;
        const gallery = emptied("gallery");
        if (!this.#cellShapes.has(puzzle.grid))
            this.#cellShapes.set(puzzle.grid, await cellShapeOf(puzzle.grid));
        if (puzzle !== this.#puzzle) return;
        gallery.replaceChildren();
        const blocks = blocksIn(puzzle.pieces);
        namesOf(blocks.slice(0, PIECE_LETTERS.length)).forEach((letter, index) => {
            const remove = () => {
                this.edit({ pieces: joinBlocks(blocks.toSpliced(index, 1)) });
                const next = gallery.children[index] ?? gallery.lastChild ?? byId("clear-pieces");
                /** @type {HTMLElement} */ (next).focus();
            };
            const label = `Remove piece ${letter || index + 1}`;
            const button = addButton(gallery, "", remove, {
                "aria-label": label,
                title: label,
                tabindex: -1,
            });
            this.#draw(button, blocks[index], inkOf(letter));
            addHtml(button, "span", {}, letter);
        });
        setTabStop(gallery);
    }

    /** @param {Element} button @param {string} block @param {string} ink */
    #draw(button, block, ink) {
        const { grid, hasBoard, board } = this.#puzzle;
        const lines = block.split("\n").filter((line) => line.trim());
        const drawing = lines.slice(HEADING.test(lines[0]) ? 1 : 0);
        const cells = allPlaces(MAX_THUMBNAIL_SIDE, MAX_THUMBNAIL_SIDE).filter(([row, column]) =>
            isInk(drawing[row]?.[column]),
        );
        const layerColumns = layerColumnsIn(drawing[0] ?? "");
        const cell = this.#cellShapes.get(grid);
        if (!cell && (layerColumns || (hasBoard && board.includes("|"))))
            addCubes(button, cells, layerColumns ?? MAX_THUMBNAIL_SIDE, ink);
        else addPicture(button, "", { rows: 0, columns: 0, cells, cell }, [{ cells, ink }]);
    }
}
