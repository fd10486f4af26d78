// No work is lost: reload, Back, other tabs, undo and redo.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { address, click, enter, openSample, reload, settled, test } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {string[]} keys */
async function press(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
    await settled(page);
}

/** Leaves the page at once, and comes back. @param {Page} page */
async function leaveAndReturn(page) {
    await page.goto("about:blank");
    await page.goBack();
    await settled(page);
}

for (const [name, comeBack] of Object.entries({ reload, Back: leaveAndReturn }))
    await test(`${name} keeps all three editors and the games`, async (page) => {
        const noise = createHash("shake128", { outputLength: 70_000 }).digest("hex");
        const texts = {
            matrix: `| ${noise}\nä 결\nä\n결\n`,
            pieces: "####\n....\n....\n....\n",
            sudoku: `1${".".repeat(15)}`,
        };
        await click(page, "#hand-tab");
        for (const [kind, text] of Object.entries(texts)) {
            await enter(page, kind, text);
            for (const button of ["#choose-fewest", "#rows button"]) await click(page, button);
        }
        await click(page, "#pieces-tab");
        await page.click("#piece-pad button");
        await click(page, "#sudoku-tab");
        await page.focus("#sudoku-text");
        await page.keyboard.press("End");
        await page.keyboard.type(" ");
        await comeBack(page);
        assert.equal(await page.inputValue("#sudoku-text"), `${texts.sudoku} `);
        for (const [kind, text] of Object.entries(texts)) {
            await click(page, `#${kind}-tab`);
            if (kind === "sudoku") await enter(page, kind, text);
            assert.ok((await page.inputValue(`#${kind}-text`)) === text, kind);
            assert.match(await page.innerText("#own-tally"), /^1 move,/, kind);
        }
        assert.equal(await page.locator('#piece-pad [aria-pressed="true"]').count(), 1);
    });

await test("an arrow key on the list of samples loses nothing", async (page) => {
    await enter(page, "matrix", "mine\nmine\n");
    await page.focus("#sample");
    await press(page, "ArrowDown");
    assert.equal(await page.inputValue("#sample"), "A toy matrix");
    await reload(page);
    await page.focus("#sample");
    await press(page, "ArrowUp");
    assert.equal(await page.inputValue("#matrix-text"), "mine\nmine\n");
});

await test("undo and redo take whole steps, in any editor", async (page) => {
    const text = () => page.inputValue("#pieces-text");
    const seen = [await text()];
    await page.focus("#pieces-text");
    await page.keyboard.type("##");
    seen.push(await text());
    await click(page, '[aria-label="Remove piece C"]');
    seen.push(await text());
    await click(page, "#clear-pieces");
    assert.equal(await text(), "");
    await click(page, "#matrix-tab");
    await page.focus("#matrix-text");
    for (const wanted of seen.toReversed()) {
        await press(page, "ControlOrMeta+z");
        assert.equal(await text(), wanted);
    }
    assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
    await press(page, "ControlOrMeta+Shift+z");
    await click(page, "#redo");
    assert.equal(await text(), seen[2]);
});

await test("undo brings back a game that was started over", async (page) => {
    await openSample(page, "matrix", "A toy matrix");
    for (const button of ["#hand-tab", "#choose-fewest", "#rows button", "#restart", "#undo"])
        await click(page, button);
    assert.match(await page.innerText("#latest"), /^You took row 1/);
    for (const button of ["#choose-fewest", "#rows button"]) await click(page, button);
    assert.match(await page.innerText("#advice"), /^A solution/);
});

await test("Backspace erases the typo, and not the next clue", async (page) => {
    await enter(page, "sudoku", "..3.\n....\n....\n....\n");
    await page.focus("#sudoku-grid input");
    await press(page, "1", "4", "Backspace");
    assert.match(await page.inputValue("#sudoku-text"), /^1\.3\./);
    await press(page, "2");
    assert.match(await page.inputValue("#sudoku-text"), /^123\./);
});

await test("an empty Rows box leaves the board alone", async (page) => {
    await openSample(page, "pieces", "Pentominoes around a hole");
    await page.fill("#board-rows", "");
    await press(page, "Tab");
    assert.equal(await page.inputValue("#sample"), "Pentominoes around a hole");
    assert.equal(await page.inputValue("#board-rows"), "8");
});

await test("two tabs do not save over each other", async (page) => {
    const other = await page.context().newPage();
    await other.goto(`${address}#playground`);
    await enter(other, "matrix", "theirs\ntheirs\n");
    await page.waitForSelector('#answer:has-text("theirs")');
    await enter(page, "sudoku", ".".repeat(16));
    await reload(page);
    await click(page, "#matrix-tab");
    assert.equal(await page.inputValue("#matrix-text"), "theirs\ntheirs\n");
});

await test("a browser that cannot save says so, and damaged work is passed over", async (page) => {
    await click(page, "#rotate");
    await page.evaluate(() =>
        Object.keys(localStorage).forEach((key) => localStorage.setItem(key, "[1")),
    );
    await reload(page);
    await page.evaluate(() => {
        Storage.prototype.setItem = () => {
            throw new DOMException("", "QuotaExceededError");
        };
    });
    await click(page, "#flip");
    assert.match(await page.innerText("#notice"), /will not save your work/);
    assert.match(await page.innerText("#answer h3"), /8 pieces/);
});
