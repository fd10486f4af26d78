// Taps and swipes on a phone. Nothing may move between touch and release.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { position, press, sample, stepTo, test } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const PHONE = 375;
const eight = ["fillit", sample("eight.txt")];

/** Brings an element clear of the sticky bars, and gives its centre. @param {Page} page @param {string} selector */
async function bringUp(page, selector) {
    await page.locator(selector).evaluate((element) => element.scrollIntoView({ block: "center" }));
    return centreOf(page, selector);
}

/** @param {Page} page @param {string} selector */
const centreOf = (page, selector) =>
    page.locator(selector).evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });

/** Puts a finger down, slides it up by so many pixels, and lifts it.
 * @param {Page} page @param {{x: number, y: number}} spot */
async function touch(page, { x, y }, slide = 0) {
    if (!slide) return page.touchscreen.tap(x, y);
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const part of [0.3, 0.6, 1])
        await session.send("Input.dispatchTouchEvent", {
            type: "touchMove",
            touchPoints: [{ x, y: y - part * slide }],
        });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** @param {Page} page @param {string} text */
const readoutHas = (page, text) => page.waitForSelector(`#readout:has-text("${text}")`);

await test(
    "touch: the first tap in each panel counts, and a swipe does not",
    eight,
    async (page) => {
        await stepTo(page, /^Guess .*: H at/);
        const footer = await page.locator("footer").boundingBox();
        await touch(page, await bringUp(page, '#board [data-item="38"]'));
        await readoutHas(page, "Column r6c1");
        await touch(page, await bringUp(page, "#matrix"));
        await readoutHas(page, "The row uses");
        assert.deepEqual(await page.locator("footer").boundingBox(), footer);
        const chosen = await page.innerText("#readout");
        for (const panel of ["#matrix", "#board"]) {
            const { x, y } = await bringUp(page, panel);
            await touch(page, { x: x - 40, y: y + 60 }, 90);
            assert.equal(await page.innerText("#readout"), chosen, panel);
        }
    },
    PHONE,
);

await test(
    "touch: a tap on a node goes to that node, which stays put",
    eight,
    async (page) => {
        await press(page, "n");
        const node = "#tree .node.live >> nth=2 >> circle";
        await page.locator(node).dispatchEvent("click");
        const wanted = await position(page);
        await press(page, "n");
        const spot = await bringUp(page, node);
        await touch(page, spot);
        await readoutHas(page, "is chosen");
        assert.equal(await position(page), wanted);
        assert.deepEqual(await centreOf(page, node), spot);
    },
    PHONE,
);

await test(
    "touch: Next node stays under the finger",
    ["dlx", "--all", sample("toy.dlx")],
    async (page) => {
        await press(page, "l");
        const spot = await bringUp(page, "#link-forward");
        const last = Number(await page.getAttribute("#slider", "max"));
        while ((await position(page)) < last) {
            await page.tap("#link-forward");
            const { y } = await centreOf(page, "#link-forward");
            assert.ok(Math.abs(y - spot.y) <= 3, `it moved from ${spot.y} to ${y}`);
        }
    },
    PHONE,
);

const names = Array.from({ length: 20 }, (_, k) => `a_rather_long_name_${k}`).join(" ");
writeFileSync("wordy.dlx", `${names}\n${names}\n`);
await test(
    "touch: a long reason says that there is more",
    ["dlx", "wordy.dlx"],
    async (page) => {
        await press(page, "End");
        await page.tap("#chosen b");
        await page.waitForSelector("#readout.more");
        await page.$eval("#readout", (box) => (box.scrollTop = box.scrollHeight));
        await page.waitForSelector("#readout:not(.more)");
    },
    PHONE,
);

await test(
    "the focus is never lost, nor under a bar",
    ["dlx", "--all", sample("toy.dlx")],
    async (page) => {
        for (const [selector, key] of [
            ["#intro", "n"],
            ["#zoom", "l"],
            ["#link-back", "l"],
            ["#save-tree", "Home"],
        ]) {
            await page.focus(selector);
            await press(page, key);
            assert.ok(
                await page.evaluate(() => document.activeElement?.matches("main, section")),
                selector,
            );
        }
        await press(page, "End");
        await page.focus("summary");
        for (let k = 0; k < 12; k++) {
            await press(page, "Shift+Tab");
            const hidden = await page.evaluate(() => {
                const focused = /** @type {Element} */ (document.activeElement);
                const { x, y, width, height } = focused.getBoundingClientRect();
                return focused.contains(document.elementFromPoint(x + width / 2, y + height / 2))
                    ? ""
                    : focused.outerHTML;
            });
            assert.equal(hidden, "");
        }
    },
    PHONE,
);
