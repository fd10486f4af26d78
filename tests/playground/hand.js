// Algorithm X by hand.
import assert from "node:assert/strict";
import { click, enter, native, nativeCommand, openSample, settled, test } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {string} name */
const choose = (page, name) => click(page, `#columns button:has(span:text-is("${name}"))`);
/** @param {Page} page @param {string} name */
const take = (page, name) => click(page, `#rows button:has(b:text-is("${name}"))`);
/** @param {Page} page */
const story = async (page) => (await page.innerText("#story")).replace(/\n+/g, " ");

/** Tries every row of the last column that can be chosen, and so on below: not the engine's order.
 * Runs in the page, for speed. Gives how often "can this be completed?" was wrong. */
async function playEveryBranch() {
    /** @param {string} selector */
    const all = (selector) =>
        /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
    /** @param {HTMLElement} button */
    const press = async (button) => {
        button.click();
        while (all("body[data-busy=true]").length) await new Promise((done) => setTimeout(done));
    };
    let wrong = 0;
    /** @returns {Promise<boolean>} */
    const explore = async () => {
        await press(all("#completable")[0]);
        const isPromised = all("#oracle .good").length > 0;
        let isSolved = all("#story.good").length > 0;
        const column = all('#columns [aria-disabled="false"]').at(-1);
        if (column) await press(column);
        for (let k = 0; column && k < all("#rows button").length; k++) {
            await press(all("#rows button")[k]);
            isSolved = (await explore()) || isSolved;
            await press(all("#go-back")[0]);
        }
        wrong += Number(isSolved !== isPromised);
        return isSolved;
    };
    await explore();
    return wrong;
}

await test("a game on the toy matrix", async (page) => {
    await openSample(page, "matrix", "A toy matrix");
    await click(page, "#hand-tab");
    assert.equal(await page.innerText("#engine-tally"), "2 moves, 0 dead ends, 1 solution");
    await choose(page, "b");
    assert.deepEqual(await page.locator("#rows b").allInnerTexts(), ["row 1", "row 3", "row 4"]);
    await take(page, "row 3");
    assert.equal(
        await story(page),
        "You took row 3. That covers b and c, so 4 rows are out. " +
            "Dead end: a must be covered, and has no row left. Go back.",
    );
    assert.deepEqual(await page.locator("#hand-table .state").allInnerTexts(), [
        "out",
        "out",
        "taken",
        "out",
        "out",
        "",
    ]);
    await click(page, "#completable");
    assert.match(await page.innerText("#oracle"), /^No\./);
    await click(page, "#go-back");
    assert.deepEqual(await page.locator("#rows i").allInnerTexts(), ["", "✕ failed", ""]);
    await take(page, "row 4");
    await click(page, "#completable");
    await click(page, "#oracle button");
    assert.equal(await page.innerText("#oracle"), "Hint: row 2, in column a.");
    await take(page, "row 2");
    await choose(page, "e");
    await take(page, "row 6");
    assert.match(await story(page), /A solution!/);

    // The game outlasts a look at another tab, and its tree leads back to any position.
    await click(page, "#answer-tab");
    await click(page, "#hand-tab");
    assert.equal(await page.innerText("#own-tally"), "4 moves, 1 dead end, 1 solution");
    await click(page, "#own-tree .stuck");
    assert.match(await story(page), /^You took row 3/);
    await click(page, "#restart");
    assert.equal(await page.innerText("#own-tally"), "0 moves, 0 dead ends, 0 solutions");
});

await test("every branch by hand finds the native count", async (page) => {
    for (const [kind, name] of [
        ["matrix", "The same as 0s and 1s"],
        ["matrix", "Langford pairs"],
        ["matrix", "A crossword (colours)"],
        ["matrix", "A rota (multiplicities)"],
        ["sudoku", "4×4"],
    ]) {
        await click(page, "#answer-tab");
        await openSample(page, kind, name);
        const count = native([...(await nativeCommand(page)), "--count"]).stdout.trim();
        await click(page, "#hand-tab");
        assert.equal(await page.evaluate(playEveryBranch), 0, name);
        await page.check("#all-solutions");
        for (const tally of ["#own-tally", "#engine-tally"])
            assert.match(await page.innerText(tally), new RegExp(` ${count} solutions?$`), name);
    }
});

await test("colours and multiplicities are told", async (page) => {
    await click(page, "#hand-tab");
    await enter(page, "matrix", "2|a b | x\na x:red\na x:red\nb x:blue\nb\n");
    await choose(page, "a");
    await take(page, "row 1");
    assert.equal(
        await page.innerText("#latest"),
        "You took row 1. That gives x the colour red, and counts once for a, so 1 row is out.",
    );
    assert.equal(await page.locator('#columns [title="1 row left, has 1 of 2"]').count(), 1);
});

await test("a game proves that there is no solution", async (page) => {
    await click(page, "#hand-tab");
    await enter(page, "matrix", "a b c\na b\nb c\na c\n");
    await choose(page, "a");
    for (const row of ["row 1", "row 3"]) {
        assert.doesNotMatch(await story(page), /no solution/);
        await take(page, row);
        await click(page, "#go-back");
    }
    assert.match(await story(page), /has failed\. So there is no solution\.$/);
});

await test("a click on the board chooses a cell, which may stay empty", async (page) => {
    await openSample(page, "pieces", "Two tetrominoes");
    await click(page, "#hand-tab");
    await page.click("#hand-picture .paper", { position: { x: 20, y: 20 } });
    assert.deepEqual(await page.locator("#rows b").allInnerTexts(), [
        "A@r1c1",
        "B@r1c1",
        "leave r1c1",
    ]);
    await page.hover("#rows button");
    assert.equal(await page.textContent("#hand-picture .preview"), "AAAA");
    await take(page, "leave r1c1");
    assert.equal(await page.innerText("#latest"), "You left r1c1 as it is, so 2 rows are out.");
});

await test("Enter alone plays a game", async (page) => {
    await openSample(page, "matrix", "Langford pairs");
    await click(page, "#hand-tab");
    await page.focus("#choose-fewest");
    for (let k = 0; k < 100 && !(await story(page)).includes("A solution!"); k++) {
        await page.keyboard.press("Enter");
        await settled(page);
    }
    assert.match(await page.innerText("#own-tally"), /1 solution$/);
});

await test("a matrix too large to play, and a tree too large to draw, say so", async (page) => {
    await click(page, "#hand-tab");
    await openSample(page, "pieces", "Pentominoes on 6×10");
    await page.check("#all-solutions");
    assert.match(await page.innerText("#engine-tally"), /^400 moves.* so far; it goes on$/);
    const items = Array.from({ length: 1001 }, (_, k) => `i${k}`).join(" ");
    await enter(page, "matrix", `${items}\n${items}\n`);
    assert.match(await page.innerText("#preparing"), /has 1,001 columns.*the most are 1,000/);
    assert.ok(await page.isHidden("#game"));
});
