// The controls that move through the steps.
/* exported Player */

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
        const stops = solutionStops(steps);
        byId("next-solution").hidden = !stops.length;
        const actions = {
            first: () => this.seek(0),
            back: () => this.seek(this.index - 1),
            play: () => (this.timer === undefined ? this.play() : this.pause()),
            forward: () => this.seek(this.index + 1),
            last: () => this.seek(this.last),
            result: () => this.seek(this.last),
            "next-solution": () => this.nextSolution(stops),
        };
        for (const [id, action] of Object.entries(actions))
            byId(id).addEventListener("click", action);
        this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
        this.speed.addEventListener("change", () => this.keepPace());
        watchKeys((by) => {
            this.speed.selectedIndex = clamp(
                this.speed.selectedIndex + by,
                0,
                this.speed.length - 1,
            );
            this.keepPace();
        });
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
        putStepInAddress(this.index);
    }

    /** @param {number} index */
    seek(index) {
        this.pause();
        this.go(index);
    }

    /** @param {number[]} stops */
    nextSolution(stops) {
        const next = stops.find((stop) => stop > this.index);
        this.seek(next ?? stops[0]);
        if (next === undefined)
            byId("question").textContent =
                stops.length > 1
                    ? "This page has no later solution, so here is the first again."
                    : "This page has no other solution.";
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
        byId("telling").ariaLive = "off";
    }

    keepPace() {
        if (this.timer !== undefined) this.play();
    }

    pause() {
        clearInterval(this.timer);
        this.timer = undefined;
        byId("play").textContent = "Play";
        byId("telling").ariaLive = "polite";
    }
}
