// Holds the puzzle, and keeps its editor, the open tab and the address in step with it.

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

class Playground {
    /** @type {Puzzle} */
    puzzle = Object.assign(
        { ...BLANK_PUZZLE },
        ...Object.values(SAMPLES).map((samples) => Object.values(samples)[0]),
    );
    tab = "answer";
    #timer = 0;

    constructor() {
        /** @type {Edit} */
        const edit = (change) => this.edit(change);

        /** @type {Record<Puzzle["kind"], Editor>} */
        this.editors = {
            pieces: new PiecesEditor(edit),
            sudoku: new SudokuEditor(edit),
            matrix: new MatrixEditor(edit),
        };
        /** @type {Record<string, Tab>} */
        this.tabs = { answer: new AnswerTab(), watch: new WatchTab(), hand: new HandTab() };
        this.sharing = new Sharing(() => this.puzzle, edit);
        this.selectKind = watchTabs("kinds", (kind) => {
            if (kind !== this.puzzle.kind) edit({ kind: /** @type {Puzzle["kind"]} */ (kind) });
        });
        this.selectTab = watchTabs("tabs", (tab) => {
            this.tab = tab;
            this.showTab();
        });
        byId("sample").addEventListener("change", () =>
            edit(SAMPLES[this.puzzle.kind][inputById("sample").value] ?? {}),
        );
    }

    /** @param {Partial<Puzzle>} change */
    edit(change) {
        this.puzzle = { ...this.puzzle, ...change };
        emptied("notice");
        this.showEditor();
        Activity.cancelAll();
        byId("results").dataset.busy = "true";
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.showTab(), PAUSE_MILLISECONDS);
        this.sharing.remember(this.puzzle);
    }

    showEditor() {
        const { puzzle } = this;
        this.selectKind(puzzle.kind);
        this.editors[puzzle.kind].show(puzzle);
        const samples = Object.entries(SAMPLES[puzzle.kind]);
        const [current = ""] =
            samples.find(([, sample]) =>
                Object.entries(sample).every(
                    ([field, value]) => puzzle[/** @type {keyof Puzzle} */ (field)] === value,
                ),
            ) ?? [];
        const menu = emptied("sample");
        if (!current) addHtml(menu, "option", { value: "" }, "Your own");
        for (const [name] of samples) addHtml(menu, "option", {}, name);
        inputById("sample").value = current;
    }

    showTab() {
        clearTimeout(this.#timer);
        Activity.cancelAll();
        this.selectTab(this.tab);
        this.tabs[this.tab].show(this.puzzle);
    }
}

const playground = new Playground();
playground.showEditor();
playground.sharing.openAddress().then((isOpened) => isOpened || playground.showTab());
