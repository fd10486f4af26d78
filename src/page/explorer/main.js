// Joins the panels to the player, and keeps them in step.

/** The question that a search between "question" and its answer is working on. @param {Moment} moment */
function openQuestion({ history }) {
    const asked = history.findLast(({ event }) =>
        ["question", "yes", "no", "final"].includes(event),
    );
    return asked?.event === "question" && asked !== history.at(-1) ? asked.text : "";
}

/** @param {Moment} moment */
function tell(moment) {
    const { step, matrix } = moment;
    byId("story").className = toneOf(step);
    byId("event").textContent = step.event;
    byId("sentence").textContent = step.text;
    byId("question").textContent = openQuestion(moment);
    byId("notes").textContent = matrix.notes.join("\n");
}

function explore() {
    const steps = readSteps();
    const hasBoard = steps.some((step) => step.matrix?.board || step.picture);
    byId("title").textContent = document.title;
    byId("result").textContent = hasBoard ? "Final board" : "Result";
    byId("notice").textContent = steps
        .filter(({ event }) => event === "cut" || event === "count")
        .map(({ text }) => `${text.replace(" here,", "")}.`)
        .join(" ");
    document.body.classList.toggle("with-board", hasBoard);

    let moment = momentAt(steps, 0);
    /** @type {Pointer} */
    const point = (target) => {
        for (const panel of panels) panel.point(target);
        byId("readout").textContent = describeTarget(moment, target);
    };
    const player = new Player(steps, (index) => {
        moment = momentAt(steps, index);
        tell(moment);
        for (const panel of panels) panel.show(moment);
        point({});
    });
    const seek = player.seek.bind(player);
    const matrixPanel = new MatrixPanel(point);
    /** @type {Panel[]} */
    const panels = [
        new LinksPanel(steps, point, seek),
        hasBoard ? new BoardPanel(point) : new ChosenPanel(point),
        matrixPanel,
        new TreePanel(steps, point, seek),
    ];
    watchTheme(() => matrixPanel.paint());
    seek(0);
}

explore();
