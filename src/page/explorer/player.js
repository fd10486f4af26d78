// The controls that move through the steps, and the keys.
/* exported Player */

/** Keys that press a button, by its id. @type {Record<string, string | undefined>} */
const SHORTCUTS = {
    " ": "play",
    ArrowLeft: "back",
    ArrowRight: "forward",
    Home: "first",
    End: "last",
    r: "result",
    l: "show-links",
    z: "zoom",
    t: "theme",
    ",": "link-back",
    ".": "link-forward",
};

class Player {
    slider = /** @type {HTMLInputElement} */ (byId("slider"));
    speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    index = 0;
    /** @type {number | undefined} */
    timer;

    /** @param {Step[]} steps @param {(index: number) => void} show */
    constructor(steps, show) {
        this.show = show;
        this.last = steps.length - 1;
        this.slider.max = `${this.last}`;
        const result = steps.findLastIndex(({ event }) =>
            ["answer", "count", "final"].includes(event),
        );
        const actions = {
            first: () => this.seek(0),
            back: () => this.seek(this.index - 1),
            play: () => (this.timer === undefined ? this.play() : this.pause()),
            forward: () => this.seek(this.index + 1),
            last: () => this.seek(this.last),
            result: () => this.seek(result < 0 ? this.last : result),
        };
        for (const [id, action] of Object.entries(actions))
            byId(id).addEventListener("click", action);
        this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
        this.speed.addEventListener("change", () => this.keepPace());
        document.addEventListener("keydown", (event) => this.press(event));
    }

    /** @param {KeyboardEvent} event */
    press(event) {
        const { key, target } = event;
        if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
        // A focused control keeps the keys that work it.
        const owners =
            key === " " ? "button, select, summary" : key.length > 1 ? "select" : undefined;
        if (owners && target instanceof Element && target.matches(owners)) return;
        const id = SHORTCUTS[key.length === 1 ? key.toLowerCase() : key];
        if (key === "+" || key === "=" || key === "-") {
            this.speed.selectedIndex = clamp(
                this.speed.selectedIndex + (key === "-" ? -1 : 1),
                0,
                this.speed.length - 1,
            );
            this.keepPace();
        } else if (id && byId(id).offsetParent) {
            event.preventDefault();
            byId(id).click();
        }
    }

    /** @param {number} index */
    go(index) {
        this.index = clamp(index, 0, this.last);
        const position = `${this.index + 1} / ${this.last + 1}`;
        this.slider.value = `${this.index}`;
        this.slider.ariaValueText = `Step ${position}`;
        byId("position").textContent = position;
        for (const id of ["first", "back"]) byId(id).ariaDisabled = `${this.index === 0}`;
        for (const id of ["forward", "last"]) byId(id).ariaDisabled = `${this.index === this.last}`;
        this.show(this.index);
    }

    /** @param {number} index */
    seek(index) {
        this.pause();
        this.go(index);
    }

    play() {
        if (this.index === this.last) this.go(0);
        clearInterval(this.timer);
        this.timer = setInterval(
            () => {
                this.go(this.index + 1);
                if (this.index === this.last) this.pause();
            },
            1000 / Number(this.speed.value),
        );
        byId("play").textContent = "Pause";
        // A screen reader cannot keep up with play.
        byId("sentence").ariaLive = "off";
    }

    keepPace() {
        if (this.timer !== undefined) this.play();
    }

    pause() {
        clearInterval(this.timer);
        this.timer = undefined;
        byId("play").textContent = "Play";
        byId("sentence").ariaLive = "polite";
    }
}
