// The course: the list of lessons, and the tasks of the open one, each revealed by the one before.
/* exported LESSONS, Course */

/** @type {Lesson[]} from the files that assemble.sh puts in the page */
const LESSONS = [...document.querySelectorAll("[data-lesson]")].map((element) => ({
    ...JSON.parse(new TextDecoder().decode(fromBase64(element.textContent ?? ""))),
    id: element.getAttribute("data-lesson"),
}));

const TASK_KINDS = {
    rows: rowsTask,
    cover: coverTask,
    links: linksTask,
    column: columnTask,
    placements: placementsTask,
    required: requiredTask,
    count: countTask,
    first: firstTask,
    walk: walkTask,
    weights: weightsTask,
    model: modelTask,
};

/** @type {Work} */
const NO_WORK = {};

class TaskView {
    element = document.createElement("form");
    /** @type {Exercise | undefined} */
    #exercise;
    /** @type {Work | undefined} */
    #shown;

    /** @param {Course} course @param {Lesson} lesson @param {number} index */
    constructor(course, lesson, index) {
        const { element } = this;
        this.course = course;
        this.store = course.store;
        this.lesson = lesson;
        this.index = index;
        this.task = lesson.tasks[index];
        this.key = `${lesson.id}/${index}`;
        this.puzzle = { ...BLANK_PUZZLE, ...this.task.puzzle };
        addHtml(element, "h3", {}, `Step ${index + 1} of ${lesson.tasks.length}`);
        for (const text of this.task.say) addProse(element, text);
        addProse(element, this.task.ask, "ask");
        this.area = addHtml(element, "div", { class: "exercise" });
        this.buttons = addHtml(element, "div", { class: "line" });
        this.verdict = addHtml(element, "div", { class: "verdict", role: "status" });
        this.hint = addHtml(element, "details");
        addHtml(this.hint, "summary", {}, "A hint");
        addProse(this.hint, this.task.hint);
        this.after = addHtml(element, "div", { class: "after" });
        for (const text of this.task.after) addProse(this.after, text);
        if (this.task.watch) this.#offerExplorer();
        element.addEventListener("submit", (event) => {
            event.preventDefault();
            this.#check();
        });
    }

    get #work() {
        return this.store.state.work[this.key] ?? NO_WORK;
    }

    /** @param {Work} change @param {string} [field] */
    #save(change, field) {
        const work = { ...this.store.state.work, [this.key]: { ...this.#work, ...change } };
        this.store.change({ work }, field && `${this.key} ${field}`);
    }

    /** @param {Run} run */
    async prepare(run) {
        const { task, puzzle, area } = this;
        const game = await Game.begin(run, puzzle);
        /** @type {Setting} */
        const setting = {
            task,
            puzzle,
            area,
            game,
            run,
            work: () => this.#work,
            save: (change, field) => this.#save(change, field),
            submit: (change) => {
                this.#save(change);
                this.#check();
            },
        };
        this.#exercise = await TASK_KINDS[task.kind](setting);
        const { button = "Check" } = this.#exercise;
        if (button) addHtml(this.buttons, "button", { class: "main" }, button);
    }

    show() {
        const isDone = this.course.tasksDone(this.lesson) > this.index;
        [this.after.hidden, this.hint.hidden] = [!isDone, isDone];
        if (this.#work === this.#shown) return;
        this.#shown = this.#work;
        this.#exercise?.show(this.#work);
        // A reason stays in sight while the learner acts on it, but it is about an earlier try.
        this.verdict.classList.add("earlier");
    }

    #check() {
        this.course.work("Checking", async (run) => {
            const work = this.#work;
            const { isRight, reason, draw, change } = await /** @type {Exercise} */ (
                this.#exercise
            ).check(run, work);
            if (work !== this.#work) return;
            if (change) this.#save(change);
            this.verdict.replaceChildren();
            this.verdict.className = `verdict ${isRight === false ? "bad" : "good"}`;
            addProse(
                this.verdict,
                `${isRight ? "**Right.** " : isRight === false ? "**Not yet.** " : ""}${reason}`,
            );
            draw?.(addHtml(this.verdict, "div", { class: "solutions" }));
            if (isRight) this.course.finish(this.lesson, this.index);
            this.verdict.scrollIntoView({ block: "nearest" });
        });
    }

    #offerExplorer() {
        const button = addButton(this.after, "Watch the engine do it", () =>
            this.course.work("Searching", async (run) => {
                const { output } = await runPuzzle(
                    run,
                    this.puzzle,
                    "--format=html",
                    ...(this.puzzle.kind === "pieces" ? [] : ["--all"]),
                );
                const box = addHtml(this.after, "div", { class: "explorer" });
                showExplorer(box, output).focus();
                box.scrollIntoView({ block: "nearest" });
                button.remove();
            }),
        );
    }
}

class Course {
    #activity = new Activity("teaching");
    /** @type {Lesson | undefined} */
    #lesson;
    /** @type {TaskView[]} */
    #views = [];

    /** @param {Store} store */
    constructor(store) {
        this.store = store;
        for (const { id, title, minutes } of LESSONS) {
            const link = addHtml(
                addHtml(byId("lessons"), "li"),
                "a",
                { href: `#lesson=${id}` },
                title,
            );
            addHtml(link, "small", {}, `${minutes} min`);
        }
    }

    /** @param {Lesson} lesson */
    tasksDone({ id }) {
        return this.store.state.progress[id] ?? 0;
    }

    /** @param {Lesson} lesson @param {number} index of the task */
    finish(lesson, index) {
        const done = Math.max(this.tasksDone(lesson), index + 1);
        this.store.note({ progress: { ...this.store.state.progress, [lesson.id]: done } });
    }

    /** Any work ends by adding the tasks that are due. @param {string} label @param {(run: Run) => Promise<void>} job */
    work(label, job) {
        this.#activity.start(label, async (run) => {
            await job(run);
            const lesson = this.#lesson;
            while (lesson && this.#isTaskDue(lesson)) {
                const view = new TaskView(this, lesson, this.#views.length);
                await view.prepare(run);
                this.#views.push(view);
                byId("tasks").append(view.element);
                view.show();
            }
        });
    }

    /** @param {Lesson} lesson */
    #isTaskDue(lesson) {
        return this.#views.length < Math.min(lesson.tasks.length, this.tasksDone(lesson) + 1);
    }

    show() {
        const lesson = LESSONS.find(({ id }) => id === this.store.state.view.lesson);
        const isDone = (/** @type {Lesson} */ one) => this.tasksDone(one) >= one.tasks.length;
        byId("lessons")
            .querySelectorAll("a")
            .forEach((link, k) => {
                link.ariaCurrent = LESSONS[k] === lesson ? "page" : null;
                link.classList.toggle("done", isDone(LESSONS[k]));
            });
        const resumed = lesson ?? LESSONS.find((one) => !isDone(one)) ?? LESSONS[0];
        byId("to-course").setAttribute("href", `#lesson=${resumed.id}`);
        if (lesson !== this.#lesson) this.#open(lesson);
        if (!lesson) return;
        for (const view of this.#views) view.show();
        byId("lesson-end").hidden = !isDone(lesson);
        if (this.#isTaskDue(lesson) && !this.#activity.isRunning)
            this.work("Preparing", async () => {});
    }

    /** @param {Lesson | undefined} lesson */
    #open(lesson) {
        const isTurn = Boolean(this.#lesson);
        [this.#lesson, this.#views] = [lesson, []];
        emptied("tasks");
        if (!lesson) return;
        const number = LESSONS.indexOf(lesson) + 1;
        byId("lesson-title").textContent = `${number}. ${lesson.title}`;
        const next = LESSONS.at(number);
        const [href, words] = next
            ? [`#lesson=${next.id}`, `Next: ${next.title}`]
            : ["#playground", "On to the free playground"];
        addHtml(emptied("lesson-end"), "a", { href }, words);
        if (!isTurn) return;
        scrollTo(0, 0);
        byId("lesson-title").focus();
    }
}
