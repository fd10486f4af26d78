// A game of Algorithm X. It only records the student's moves: what they cover, what is left and
// whether that can be completed are answers from the C library, through src/cli/playground/hand.c.
/* exported Game */

/** Beyond these the lists of columns and rows are no longer of use to a person. */
const MAX_GAME_COLUMNS = 1000;
const MAX_GAME_ROWS = 10_000;
/** Merely reading a longer dump would hold up the page. */
const MAX_GAME_CHARACTERS = 4_000_000;

class Game {
    /** @type {Map<string, Position>} by the moves that lead there */
    #positions = new Map();
    root = new MoveNode();
    node = this.root;

    /** @param {Matrix} matrix @param {string} dlx the same, as a DLX file @param {number[]} given */
    constructor(matrix, dlx, given) {
        this.matrix = matrix;
        this.dlx = dlx;
        this.given = given;
    }

    /** @param {Run} run @param {Puzzle} puzzle */
    static async begin(run, puzzle) {
        const json = await dumpOf(run, puzzle, "json");
        if (json.length > MAX_GAME_CHARACTERS)
            throw new Error("This matrix is too large to play by hand.");
        /** @type {Matrix} */
        const matrix = JSON.parse(json);
        const [columns, rows] = [matrix.items.length, matrix.options.length];
        if (columns > MAX_GAME_COLUMNS || rows > MAX_GAME_ROWS)
            throw new Error(
                `This matrix has ${counted(columns, "column")} and ${counted(rows, "row")}. By ` +
                    `hand, the most are ${counted(MAX_GAME_COLUMNS, "column")} and ` +
                    `${counted(MAX_GAME_ROWS, "row")}.`,
            );
        matrix.grid = await gridOf(run, puzzle);
        const game = new Game(matrix, await dumpOf(run, puzzle, "dlx"), givenOptions(puzzle));
        game.#arrive(game.root, await game.positionAfter(run, []));
        return game;
    }

    get position() {
        return /** @type {Position} */ (this.node.position);
    }

    /** @param {Run} run @param {"position" | "complete" | "tree"} question @param {Move[]} moves */
    async ask(run, question, moves) {
        const words = [
            ...this.given.map((option) => `take=${option}`),
            ...moves.map(({ item, option }) =>
                option === undefined ? `leave=${item}` : `take=${option}`,
            ),
        ];
        const outcome = await run({
            command: ["hand", question, ...words],
            files: { "-": this.dlx },
        });
        if (outcome.status !== EXIT.done) throw errorIn(outcome);
        return JSON.parse(outcome.output);
    }

    /** @param {Run} run @param {Move[]} moves @returns {Promise<Position>} */
    async positionAfter(run, moves) {
        const key = JSON.stringify(moves);
        const position = this.#positions.get(key) ?? (await this.ask(run, "position", moves));
        this.#positions.set(key, position);
        return position;
    }

    /** @returns {SavedGame} */
    saved() {
        const all = this.root.all();
        const nodes = all.map(({ parent, move, item }) => ({
            parent: parent ? all.indexOf(parent) : -1,
            move,
            item,
        }));
        return { nodes, current: all.indexOf(this.node) };
    }

    /** @param {Run} run @param {SavedGame} saved */
    async restore(run, saved = { nodes: [{ parent: -1 }], current: 0 }) {
        /** @type {MoveNode[]} */
        const all = [];
        for (const { parent, move, item } of saved.nodes) {
            const node = new MoveNode(all[parent], move);
            const position = await this.positionAfter(run, node.moves());
            all.push(Object.assign(node, { item, position, verdict: position.verdict }));
        }
        [this.root, this.node] = [all[0], all[saved.current]];
    }

    /** @param {MoveNode} node @param {Position} position */
    #arrive(node, position) {
        this.node = Object.assign(node, { position, verdict: position.verdict });
    }

    /** @param {Run} run @param {Move} move */
    async play(run, move) {
        const { node } = this;
        const position = await this.positionAfter(run, [...node.moves(), move]);
        this.#arrive(node.childBy(move) ?? new MoveNode(node, move), position);
    }

    restart() {
        this.root.children = [];
        this.root.item = undefined;
        this.node = this.root;
    }

    /** The rows that the student has taken, in order. */
    taken(node = this.node) {
        return node.moves().flatMap(({ option }) => option ?? []);
    }

    /** @param {number} item */
    canChoose(item) {
        const { covered, rows } = this.position.columns[item];
        return this.node.verdict !== "stuck" && !covered && rows > 0;
    }

    /** Every solution from here makes one of these moves. @param {number} item @returns {Move[]} */
    movesFor(item, node = this.node) {
        const { open, columns } = /** @type {Position} */ (node.position);
        const options = open.filter((option) => this.matrix.options[option].items.includes(item));
        return [
            ...options.map((option) => ({ item, option })),
            ...(columns[item].needs ? [] : [{ item }]),
        ];
    }

    /** Whether the student has shown that no solution lies below. @param {MoveNode} node @returns {boolean} */
    hasFailed(node) {
        if (node.verdict !== "open") return node.verdict === "stuck";
        const failed = node.children.filter((child) => this.hasFailed(child));
        const items = failed.flatMap(({ move }) => move?.item ?? []);
        return [...new Set(items)].some(
            (item) =>
                items.filter((other) => other === item).length === this.movesFor(item, node).length,
        );
    }

    /** What the latest move did. */
    changes() {
        const { columns, open } = this.position;
        const before = this.node.parent?.position ?? this.position;
        const remaining = new Set([...open, this.node.move?.option]);
        return {
            covered: columns.flatMap(({ covered }, k) =>
                covered && !before.columns[k].covered ? [k] : [],
            ),
            removed: before.open.filter((option) => !remaining.has(option)),
        };
    }
}
