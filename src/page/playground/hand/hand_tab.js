// Algorithm X by hand: joins a game to its buttons, lists, pictures and trees.
/* exported HandTab */

/** Shows one game, and takes its moves. */
class GameView {
    /** @param {Game} game @param {{steps: EngineStep[], cut: boolean}} search
     * @param {Activity} activity @param {() => void} save */
    constructor(game, search, activity, save) {
        this.save = save;
        this.game = game;
        this.search = search;
        this.activity = activity;
        this.panels = [new HandPicture(game, (item) => this.choose(item)), new HandTable(game)];
        this.showEngineTree();
        this.show();
    }

    /** After a move the focus goes to what comes next, so that Enter alone plays a game. */
    show(movesFocus = false) {
        const { game } = this;
        const { tone, latest, advice } = tellPosition(game);
        byId("story").className = tone;
        byId("latest").textContent = latest;
        byId("advice").textContent = advice;
        emptied("oracle");
        byId("go-back").ariaDisabled = `${!game.node.parent}`;
        byId("choose-fewest").ariaDisabled = `${game.node.verdict !== "open"}`;
        for (const panel of this.panels) panel.show();
        showColumns(game, (item) => this.choose(item));
        showRows(
            game,
            (move) => this.play(move),
            (option) => this.panels.forEach((panel) => panel.preview(option)),
        );
        this.#showOwnTree();
        if (!movesFocus) return;
        const row = /** @type {HTMLElement | null} */ (
            byId("rows").querySelector('[tabindex="0"]')
        );
        const isOver = tone === "bad" || (tone === "good" && !row);
        (isOver ? byId("go-back") : (row ?? byId("choose-fewest"))).focus({ preventScroll: true });
    }

    /** @param {number} item */
    choose(item) {
        if (item < 0 || !this.game.canChoose(item)) return;
        this.activity.cancel();
        this.game.node.item = item;
        this.save();
        this.show(true);
    }

    /** @param {Move} move */
    play(move) {
        this.activity.start("Covering", async (run) => {
            await this.game.play(run, move);
            this.save();
            this.show(true);
        });
    }

    /** @param {MoveNode} [node] */
    goTo(node, movesFocus = true) {
        if (!node) return;
        this.activity.cancel();
        this.game.node = node;
        this.save();
        this.show(movesFocus);
    }

    restart() {
        this.game.restart();
        this.goTo(this.game.root);
    }

    askIfCompletable() {
        const { game } = this;
        this.activity.start("Searching", async (run) => {
            /** @type {number[] | null} */
            const solution = await game.ask(run, "complete", game.node.moves());
            const oracle = emptied("oracle");
            const no = game.node.parent
                ? "No solution holds all your moves. Go back."
                : "This puzzle has no solution.";
            const text = solution ? "Yes, it can be completed." : `No. ${no}`;
            addHtml(oracle, "b", { class: solution ? "good" : "bad" }, text);
            const item = game.node.item ?? game.position.fewest;
            if (!solution || item < 0) return;
            const moves = game.movesFor(item);
            const move = moves.find(
                ({ option }) => option === undefined || solution.includes(option),
            );
            const hint = `Hint: ${move && moveName(game.matrix, move)}, in column ${columnName(game.matrix, item)}.`;
            addButton(oracle, "Give me a hint", () => {
                this.choose(item);
                addHtml(emptied("oracle"), "b", {}, hint);
            });
        });
    }

    #showOwnTree() {
        const { game } = this;
        const box = emptied("own-tree");
        const drawn = drawTree(box, game.root, (move) => moveName(game.matrix, move), 26);
        for (const [node, element] of drawn) {
            const visit = () => {
                this.goTo(node, false);
                /** @type {SVGElement | null} */ (box.querySelector("[aria-current]"))?.focus();
            };
            element.setAttribute("role", "button");
            element.tabIndex = node === game.node ? 0 : -1;
            element.addEventListener("click", visit);
            element.addEventListener("keydown", (event) => {
                if (event.key !== "Enter" && event.key !== " ") return;
                event.preventDefault();
                visit();
            });
            if (node !== game.node) continue;
            element.setAttribute("aria-current", "true");
            scrollWithin(box, element);
        }
        byId("own-tally").textContent = tellTree(game.root);
    }

    showEngineTree() {
        const goesOn = inputById("all-solutions").checked;
        const root = engineTree(this.search.steps, goesOn);
        const isSolved = root.all().some(({ verdict }) => verdict === "solution");
        const isCut = this.search.cut && (goesOn || !isSolved);
        drawTree(emptied("engine-tree"), root, (move) => moveName(this.game.matrix, move), 1);
        byId("engine-tally").textContent = tellTree(root) + (isCut ? " so far; it goes on" : "");
    }
}

const MAX_SAVED_GAMES = 30;

/** A short key for a puzzle: its kind, its length and its FNV-1a hash. @param {Puzzle} puzzle */
function gameKey(puzzle) {
    const text = puzzleText(puzzle);
    let hash = 0x811c9dc5;
    for (let k = 0; k < text.length; k++) hash = Math.imul(hash ^ text.charCodeAt(k), 0x01000193);
    return `${puzzle.kind}-${text.length}-${hash >>> 0}`;
}

/** Each puzzle has a game of its own in the store. */
class HandTab {
    /** @type {GameView | undefined} */
    #view;
    /** The puzzle and the moves that the view shows. */
    #key = "";
    /** @type {SavedGame | undefined} */
    #saved;
    #preparing = new Activity("preparing");
    #playing = new Activity("playing");

    /** @param {Store} store */
    constructor(store) {
        this.store = store;
        for (const id of ["columns", "rows", "own-tree"]) useArrowKeys(byId(id));
        /** @type {Record<string, (view: GameView) => void>} */
        const actions = {
            "choose-fewest": (view) => view.choose(view.game.position.fewest),
            "go-back": (view) => view.goTo(view.game.node.parent),
            restart: (view) => view.restart(),
            completable: (view) => view.askIfCompletable(),
            "all-solutions": (view) => view.showEngineTree(),
        };
        for (const [id, act] of Object.entries(actions))
            byId(id).addEventListener("click", () => this.#view && act(this.#view));
    }

    /** @param {Puzzle} puzzle */
    show(puzzle) {
        const key = gameKey(puzzle);
        const saved = this.store.state.games[key];
        const view = key === this.#key ? this.#view : undefined;
        if (view && saved === this.#saved) return;
        this.#playing.cancel();
        this.#view = view;
        byId("game").hidden = !view;
        this.#preparing.start("Building the matrix", async (run) => {
            const game = view?.game ?? (await Game.begin(run, puzzle));
            const search = view?.search ?? (await game.ask(run, "tree", []));
            await game.restore(run, saved);
            byId("game").hidden = false;
            byId("column-legend").textContent = COLUMN_LEGENDS[puzzle.kind];
            [this.#key, this.#saved] = [key, saved];
            this.#view = new GameView(game, search, this.#playing, () => this.#save(game));
        });
    }

    /** @param {Game} game */
    #save(game) {
        const others = Object.entries(this.store.state.games).filter(([key]) => key !== this.#key);
        this.#saved = game.saved();
        const games = Object.fromEntries(others.slice(1 - MAX_SAVED_GAMES));
        this.store.change({ games: { ...games, [this.#key]: this.#saved } });
    }
}
