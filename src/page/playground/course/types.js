// A lesson, as its file in lessons/ holds it, and what the course gives to each kind of task.

/** @typedef {{id: string, title: string, minutes: number, tasks: Task[]}} Lesson */

/**
 * In the texts, **stars** mark a new term and `backticks` a name.
 * @typedef {object} Task
 * @property {keyof typeof TASK_KINDS} kind
 * @property {string[]} say the paragraphs that come first
 * @property {string} ask
 * @property {string} hint
 * @property {string[]} after the paragraphs that a right answer reveals
 * @property {Partial<Puzzle>} puzzle
 * @property {boolean} [watch] after a right answer, offer the explorer on the puzzle
 * @property {number} [row] cover: the row that is taken, from 1
 * @property {number} [move] links: which of the engine's moves, from 0; -1 is the last
 * @property {string} [piece] placements: its name
 * @property {string[]} [flags] count: options for the program
 * @property {Record<string, string>} [reasons] count: what to say to a likely wrong number
 * @property {Record<string, string>} [meanings] model: what the puzzle's columns stand for, by their letters
 */

/** @typedef {{picked?: number[], rows?: number[], texts?: Record<string, string>}} Work what the learner has entered */

/**
 * @typedef {object} Setting
 * @property {Task} task
 * @property {Puzzle} puzzle
 * @property {Game} game the puzzle's matrix, and the way to ask the engine about it
 * @property {HTMLElement} area for the task's controls
 * @property {Run} run only for setting the task up
 * @property {() => Work} work
 * @property {(change: Work, field?: string) => void} save typing in one field is one step to undo
 * @property {(change: Work) => void} submit saves, and checks at once
 */

/**
 * A step that is right but does not finish the task has `isRight` undefined.
 * @typedef {object} Judgement
 * @property {boolean | undefined} isRight
 * @property {string} reason
 * @property {(area: Element) => void} [draw] what shows it
 * @property {Work} [change] to the work
 */

/**
 * @typedef {object} Exercise
 * @property {(work: Work) => void} show
 * @property {(run: Run, work: Work) => Promise<Judgement>} check
 * @property {string} [button] the words on the button that checks; "" if a click on a choice does
 */
