// Contrast, labels and widths, by axe-core. The explorer inside has tests of its own.
import assert from "node:assert/strict";
import { axeSource } from "../browser/packages.js";
import { click, enter, openLesson, openSample, test } from "./harness.js";

/** @param {import("playwright-core").Page} page @param {string} view */
async function audit(page, view) {
    /** @type {import("axe-core").AxeResults} */
    const { violations } = await page.evaluate("axe.run({ iframes: false })");
    const faults = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target }) => `${id}: ${target}`),
    );
    assert.deepEqual(faults, [], view);
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    assert.ok(overflow <= 0, `${view} is ${overflow} pixels too wide`);
}

for (const [colorScheme, width] of /** @type {const} */ ([
    ["light", 1440],
    ["dark", 375],
]))
    await test(
        `every view passes axe: ${colorScheme}, ${width} px`,
        async (page) => {
            await page.evaluate(axeSource);
            await page.check("#hasBoard");
            await click(page, "#watch-tab");
            await click(page, "#compare");
            await audit(page, "watching");
            await click(page, "#hand-tab");
            for (const [kind, name] of [
                ["pieces", "Two tetrominoes"],
                ["sudoku", "4×4"],
                ["matrix", "Langford pairs"],
            ]) {
                await openSample(page, kind, name);
                for (const selector of [
                    "#choose-fewest",
                    "#rows button",
                    "#choose-fewest",
                    "#completable",
                ])
                    await click(page, selector);
                await audit(page, `playing ${name}`);
            }
            await click(page, "#answer-tab");
            await click(page, "#list");
            await audit(page, "the answer");
            await enter(page, "sudoku", `11${".".repeat(79)}`);
            await audit(page, "a mistake");
            await page.click("#share");
            await page.waitForSelector("#sharing[open]");
            await audit(page, "sharing");
            await page.click("#close-sharing");
            for (const id of [
                "exact-cover",
                "choose-a-column",
                "first-packing",
                "no-solution",
                "modelling",
            ]) {
                await openLesson(page, id);
                await click(page, "#tasks form button >> nth=0");
                await audit(page, id);
            }
        },
        { colorScheme, viewport: { width, height: 800 } },
    );
