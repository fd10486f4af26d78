// Every task of the course: wrong tries get their reasons, and a right one leads on.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { address, click, openLesson, reload, settled, test } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {(task: import("playwright-core").Locator) => Promise<unknown>} Deed */

/** @param {Deed} deed @returns {Deed} */
const checked = (deed) => async (task) => {
    await deed(task);
    await task.locator("button.main").click();
};
/** Ticks or unticks rows. @param {string[]} names */
const tick = (...names) =>
    checked(async (task) => {
        for (const name of names) await task.getByLabel(name, { exact: true }).click();
    });
/** Paints or clears cells, as "12" for row 1, column 2. @param {string} cells */
const paint = (cells) =>
    checked(async (task) => {
        for (const [row, column] of cells.split(" "))
            await task.getByLabel(`Row ${row}, column ${column}`).click();
    });
/** @param {Record<string, string>} values by the names of the controls */
const choose = (values) =>
    checked(async (task) => {
        for (const [name, value] of Object.entries(values))
            await task.locator(`[name="${name}"]`).selectOption(value);
    });
/** @param {number} count */
const guess = (count) => checked((task) => task.locator("input").fill(`${count}`));
/** @param {string | RegExp} name @returns {Deed} */
const press = (name) => (task) => task.getByRole("button", { name, exact: true }).click();
/** @param {number} side @param {string} required @param {(row: number, column: number) => string} entries */
const model = (side, required, entries) =>
    checked(async (task) => {
        await task.locator("[name=required]").fill(required);
        for (let k = 0; k < side * side; k++)
            await task
                .locator(`[name="${k}"]`)
                .fill(entries(1 + Math.floor(k / side), 1 + (k % side)));
    });
const RIGHT = /^Right\./;
const lines = "r1 r2 r3 r4 c1 c2 c3 c4";

/** For each lesson, each task's tries and the replies to them. @type {Record<string, [Deed, RegExp][][]>} */
const TRIES = {
    "exact-cover": [
        [
            [tick(), /No row is chosen/],
            [tick("Ann", "Ben"), /Tue may have only one 1.* Ann and Ben/],
            [tick("Ben"), /Wed is required.*take one away/],
            [tick("Ann", "Ben"), /Mon is required.*add more/],
            [tick("Cy"), RIGHT],
        ],
        [[tick("row 2", "row 3", "row 5"), RIGHT]],
    ],
    "dancing-links": [
        [
            [tick("row 1", "row 3"), /No column has a 1 in both row 2 and row 3/],
            [tick("row 3"), /Column c has a 1 in both row 2 and row 4/],
            [tick("row 4", "row 6", "row 7"), RIGHT],
        ],
        [
            [choose({ "0.down": "row 3" }), /Going up from row 3, the list leads to row 2/],
            [choose({ "2.up": "row 1", "1.up": "row 2" }), /Leave the pointers of row 2/],
            [choose({ "1.up": "row 1" }), RIGHT],
        ],
        [
            [choose({}), /Going down from row 1, the list leads to row 3/],
            [choose({ "0.down": "row 2", "2.up": "row 2" }), RIGHT],
        ],
    ],
    "choose-a-column": [
        [
            [press("a"), /4 rows to try.* 12 moves\. Another/],
            [press("e"), /^Right.* 5 moves/],
        ],
    ],
    "pieces-as-rows": [
        [
            [paint("11 12"), /3 cells, and you marked 2/],
            [paint("22"), /do not have the shape/],
            [paint("22 21"), /A@r1c1\. 3 more/],
            [paint("12 13 22"), /2 more/],
            [paint("21 22 31"), /1 more/],
            [paint("21 22 31"), /have that one already/],
            [paint("21 31 23 32"), RIGHT],
        ],
        [[tick("A@r1c1", "B@r1c3", "C@r3c1"), RIGHT]],
    ],
    "optional-columns": [
        [
            [choose({}), /misses this right solution\. Column r\dc\d is required/],
            [
                choose({ pieces: "optional", cells: "optional" }),
                /allows this wrong solution\. Piece A is left out/,
            ],
            [choose({ pieces: "required" }), /^Right.* 4 solutions/],
        ],
        [[tick("A@r1c1", "B@r1c3"), RIGHT]],
    ],
    twins: [
        [
            [guess(3), /different pieces/],
            [guess(9), /fewer than 9/],
            [guess(6), RIGHT],
        ],
        [
            [
                tick("A@r1c1", "A@r1c2", "A@r1c4", "B@r1c2", "B@r1c3", "B@r1c4"),
                /A<B\.3 has a 1 in both A@r1c3 and B@r1c1/,
            ],
            [tick("B@r1c1"), /^Right.*no row is left/],
        ],
        [[guess(24), RIGHT]],
    ],
    "first-packing": [
        [
            [
                press(/A@r1c1, B@r2c3/),
                /A in the same place, and B at r1c3\. That comes before r2c3/,
            ],
            [press(/A@r1c1, B@r1c3/), RIGHT],
        ],
        [
            [press(/A@r1c2$/), /no way to fit/],
            [press(/A@r2c4$/), /earlier place too/],
            [press(/A@r2c2$/), /^Yes/],
            [press(/B@r1c2$/), /^Yes/],
            [press(/C@r2c3$/), /^Yes/],
            [press(/D@r1c1$/), RIGHT],
        ],
    ],
    "no-solution": [
        [
            [paint("12 21"), /weight of 0 to 1.* from 0 to 7\. The board weighs 2/],
            [paint("14 23 32 34 41 43"), /^Right.*at most 7.*exactly 8/],
        ],
        [[paint("14 23 32 41 36 45 54 63"), /^Right.*at least 9.*exactly 8/]],
    ],
    modelling: [
        [
            [checked(async () => {}), /no required column/],
            [
                model(3, "r1 r2 r3 oops", (r) => `r${r}`),
                /No row has a 1 in your required column oops/,
            ],
            [model(3, "r1 r2 r3", (r) => `r${r}`), /allows this wrong solution.* same file/],
            [model(3, "r1 r2 r3", (r, c) => `r${r} |:${c}`), /^Right.* 6 solutions/],
        ],
        [
            [
                model(4, lines, (r, c) => `r${r} c${c} a${r + c}`),
                /allows this wrong solution.* same diagonal/,
            ],
            [
                model(4, `${lines} a2`, (r, c) => `r${r} c${c} a${r + c} b${r - c}`),
                /misses this right solution\. Column a2 is required/,
            ],
            [model(4, lines, (r, c) => `r${r} c${c} a${r + c} b${r - c}`), /^Right.* 2 solutions/],
        ],
    ],
};

/** Whatever is wider than its box. @param {Page} page */
const cutOff = (page) =>
    page.$$eval("html, .matrix, .fields input", (boxes) =>
        boxes
            .filter((box) => box.scrollWidth > box.clientWidth)
            .map((box) => box.className || box.tagName),
    );
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

for (const [id, tasks] of Object.entries(TRIES))
    await test(
        `the lesson ${id}`,
        async (page) => {
            await openLesson(page, id);
            for (const [index, tries] of tasks.entries()) {
                assert.equal(await page.locator("#tasks form").count(), index + 1);
                assert.ok(await page.isHidden("#lesson-end"));
                const task = page.locator("#tasks form").nth(index);
                for (const [deed, reply] of tries) {
                    await deed(task);
                    await settled(page);
                    assert.match(await task.locator(".verdict").innerText(), reply);
                    assert.deepEqual(await cutOff(page), []);
                    // With SHOTS=FOLDER, what the learner sees after each try is saved there.
                    if (process.env.SHOTS)
                        await task.screenshot({
                            path: `${process.env.SHOTS}/${id}-${index}-${tries.findIndex(([one]) => one === deed)}.png`,
                        });
                }
            }
            await reload(page);
            assert.equal(await page.locator("#tasks .after:visible").count(), tasks.length);
            assert.ok(await page.isVisible("#lesson-end a"));
        },
        PHONE,
    );

await test("a first visit starts the course, and Back goes back a lesson", async (page) => {
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await page.goto(address);
    await settled(page);
    const files = readdirSync(`${process.env.SOURCE}/src/page/playground/lessons`);
    assert.equal(await page.locator("#lessons a").count(), files.length);
    await page.locator("#tasks").getByLabel("Ann").check();
    await openLesson(page, "twins");
    await page.goBack();
    await page.waitForSelector('#lesson-title:has-text("1. Exact cover")');
    assert.ok(await page.locator("#tasks").getByLabel("Ann").isChecked());
    await click(page, "#undo");
    assert.ok(!(await page.locator("#tasks").getByLabel("Ann").isChecked()));
    await page.click("#to-playground");
    await page.waitForSelector("#answer h3");
});
