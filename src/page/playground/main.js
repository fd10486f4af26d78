// Keeps the editors, the open tab, the course and the address in step with the store.

/** The programs wait for a pause in the typing. */
const PAUSE_MILLISECONDS = 150;

/** @param {string} id @param {(name: string) => void} onSelect @returns {(name: string) => void} */
function watchTabs(id, onSelect) {
    const tabs = [...byId(id).querySelectorAll("button")];
    useArrowKeys(byId(id));
    for (const tab of tabs) tab.addEventListener("click", () => onSelect(tab.value));
    return (name) => {
        for (const tab of tabs) {
            tab.ariaSelected = `${tab.value === name}`;
            tab.tabIndex = tab.value === name ? 0 : -1;
            byId(`${tab.value}-panel`).hidden = tab.value !== name;
        }
    };
}

/** A first visit starts at the first lesson. @returns {State} */
function firstState() {
    const samples = Object.values(SAMPLES).map((kind) => Object.values(kind)[0]);
    const puzzle = Object.assign({ ...BLANK_PUZZLE }, ...samples);
    const view = { lesson: LESSONS[0].id, tab: "answer" };
    return { puzzle, sketch: [], kept: [], games: {}, work: {}, progress: {}, view };
}

class Playground {
    store = new Store(firstState());
    #timer = 0;

    constructor() {
        const { store } = this;
        /** @type {Edit} */
        const edit = (change, group) =>
            store.change({ puzzle: { ...store.state.puzzle, ...change } }, group);
        this.menu = new SampleMenu(store);
        this.editors = {
            pieces: new PiecesEditor(store, edit, () => this.menu.replace({ pieces: "" })),
            sudoku: new SudokuEditor(edit),
            matrix: new MatrixEditor(edit),
        };
        /** @type {Record<string, Tab>} */
        this.tabs = { answer: new AnswerTab(), watch: new WatchTab(), hand: new HandTab(store) };
        this.course = new Course(store);
        this.sharing = new Sharing(
            () => store.state.puzzle,
            (puzzle) => {
                this.turnTo({ lesson: "" });
                this.menu.replace(puzzle);
            },
        );
        this.selectKind = watchTabs("kinds", (name) => {
            const [{ puzzle }, kind] = [store.state, /** @type {Puzzle["kind"]} */ (name)];
            if (kind !== puzzle.kind) store.note({ puzzle: { ...puzzle, kind } });
        });
        this.selectTab = watchTabs("tabs", (tab) => this.turnTo({ tab }));
        store.onChange = (before) => this.show(before);
        watchUndo(store);
        guardFocus();
        addEventListener("hashchange", () => this.followAddress(location.hash));
    }

    /** @param {Partial<State["view"]>} change */
    turnTo(change) {
        this.store.note({ view: { ...this.store.state.view, ...change } });
    }

    /** A puzzle's link is opened once, and then leaves the address: a reload must not open it over
     * later work. @param {string} hash */
    async followAddress(hash) {
        if (hash.length <= 1) return this.turnTo({});
        const id = /^#lesson=(.*)$/.exec(hash)?.[1];
        const lesson = LESSONS.find((one) => one.id === id)?.id ?? "";
        this.turnTo({ lesson });
        if (id !== undefined && !lesson) {
            byId("notice").textContent = "This copy of the page has no such lesson.";
        } else if (id === undefined && hash !== "#playground") {
            clearTimeout(this.#timer);
            Activity.cancelAll();
            document.body.dataset.busy = "true";
            if (!(await this.sharing.open(hash, "notice"))) this.showTab();
        }
    }

    /** @param {State} before */
    show(before) {
        const { state, canUndo, canRedo, isSaved } = this.store;
        const { puzzle, view } = state;
        byId("undo").ariaDisabled = `${!canUndo}`;
        byId("redo").ariaDisabled = `${!canRedo}`;
        byId("notice").textContent = isSaved
            ? ""
            : "This browser will not save your work. Download the input before you leave the page.";
        byId("free").hidden = byId("share").hidden = Boolean(view.lesson);
        byId("course").hidden = !view.lesson;
        byId("to-course").ariaCurrent = view.lesson ? "page" : null;
        byId("to-playground").ariaCurrent = view.lesson ? null : "page";
        const address = view.lesson ? `#lesson=${view.lesson}` : "#playground";
        if (location.hash !== address) history.replaceState(null, "", address);
        if (view !== before.view) {
            clearTimeout(this.#timer);
            Activity.cancelAll();
        }
        this.course.show();
        if (view.lesson) return;
        this.editors.pieces.showSketch();
        if (puzzle !== before.puzzle || view !== before.view)
            this.showPuzzle(puzzle === before.puzzle);
        else if (view.tab === "hand" && state.games !== before.games) this.tabs.hand.show(puzzle);
    }

    /** @param {boolean} atOnce */
    showPuzzle(atOnce) {
        const { puzzle, view } = this.store.state;
        Activity.cancelAll();
        this.selectKind(puzzle.kind);
        this.selectTab(view.tab);
        this.editors[puzzle.kind].show(puzzle);
        this.menu.show(puzzle);
        clearTimeout(this.#timer);
        if (atOnce) return this.showTab();
        document.body.dataset.busy = "true";
        this.#timer = setTimeout(() => this.showTab(), PAUSE_MILLISECONDS);
    }

    showTab() {
        const { puzzle, view } = this.store.state;
        Activity.cancelAll();
        this.tabs[view.tab].show(puzzle);
    }
}

new Playground().followAddress(location.hash);
