// Joins the panels to the player, and keeps them in step.

function explore() {
    const steps = readSteps();
    const first = steps[0].matrix;
    useCells(first?.board?.cell);
    const hasScene = Boolean(first ? sceneOf(first) : steps[0].picture);
    introduce(steps);
    document.body.classList.toggle("with-board", hasScene);
    const { width, height } = lattice.bounds(
        allPlaces(first?.board?.rows ?? 1, first?.board?.columns ?? 1),
    );
    document.body.classList.toggle("with-long-board", width > 2.5 * height);

    let moment = momentAt(steps, 0);
    /** @type {Target} */
    let pointed = {};
    /** @type {Pointer} */
    const point = (target) => {
        pointed = target;
        for (const panel of panels) panel.point(target);
        byId("readout").textContent = describeTarget(moment, target);
    };
    const player = new Player(steps, (index) => {
        const before = moment.matrix;
        moment = momentAt(steps, index);
        tell(moment);
        for (const panel of panels) panel.show(moment);
        point(moment.matrix === before ? pointed : {});
    });
    const seek = player.seek.bind(player);
    const matrixPanel = new MatrixPanel(point);
    // Those that change the layout come before those that measure it.
    /** @type {Panel[]} */
    const panels = [
        new FoundPanel(steps, seek),
        new ColumnsPanel(first, point),
        new LinksPanel(steps, point, seek),
        hasScene ? new BoardPanel(first?.board, point) : new ChosenPanel(point),
        matrixPanel,
        new TreePanel(steps, point, seek),
    ];
    byId(hasScene ? "board-panel" : "chosen-panel").append(byId("columns"));
    watchTheme(() => matrixPanel.paint());
    for (const id of ["board", "tree", "links"]) watchSave(id);
    watchSave("chosen", "#chosen li");
    watchSave("found", "#kept, #found li");
    markLongTexts();
    holdWhatIsPressed();
    guardFocus();
    addEventListener("hashchange", () => seek(stepInAddress() ?? 0));
    seek(stepInAddress() ?? 0);
}

explore();
