// Sharing a puzzle as a link.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { address, click, enter, openSample, reload, settled, test } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** A link as docs/playground.md describes it. @param {unknown} puzzle */
const linkTo = (puzzle) => `#v1.${deflateSync(JSON.stringify(puzzle)).toString("base64url")}`;

/** @param {Page} page @param {string} link */
async function visit(page, link) {
    await page.goto("about:blank");
    await page.goto(link);
    await settled(page);
}

/** @param {Page} page */
async function ownLink(page) {
    await page.click("#share");
    await page.waitForSelector("#sharing[open]");
    return page.inputValue("#own-link");
}

await test("a link brings back each kind of puzzle", async (page) => {
    for (const [kind, name] of [
        ["pieces", "Pentominoes around a hole"],
        ["sudoku", "9×9, with guessing"],
        ["matrix", "A crossword (colours)"],
    ]) {
        await openSample(page, kind, name);
        const answer = await page.innerHTML("#answer");
        const link = await ownLink(page);
        await page.evaluate(() => localStorage.clear());
        await visit(page, link);
        assert.equal(await page.inputValue("#sample"), name);
        assert.equal(await page.innerHTML("#answer"), answer);
    }
});

await test("the links of each release open", async (page) => {
    const folder = `${process.env.SOURCE}/tests/release`;
    const files = readdirSync(folder)
        .map((name) => `${folder}/${name}/written/links.json`)
        .filter(existsSync);
    assert.ok(files.length);
    for (const { link, puzzle } of files.flatMap((file) =>
        JSON.parse(readFileSync(file, "utf8")),
    )) {
        await visit(page, address + link);
        const { kind, ...fields } = puzzle;
        assert.ok(await page.isVisible(`#${kind}-panel`));
        for (const [field, value] of Object.entries(fields)) {
            const control = page.locator(`#${field}-text, :is(input, select)#${field}`);
            assert.equal(
                await (typeof value === "boolean" ? control.isChecked() : control.inputValue()),
                value,
                field,
            );
        }
    }
});

await test("a link may hold more than 26 pieces with no blank line", async (page) => {
    const pieces = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcd"].map((name) => `${name}:\n#\n`).join("");
    await visit(page, address + linkTo({ kind: "pieces", pieces, anyShape: true }));
    assert.match(await page.innerText("#answer"), /30 pieces is 6×6/);
});

await test("a link replaces no work for good, and a reload does not open it again", async (page) => {
    await enter(page, "matrix", "mine\nmine\n");
    await visit(page, address + linkTo({ kind: "matrix", matrix: "x\nx\n" }));
    await enter(page, "matrix", "x y\nx y\n");
    await reload(page);
    assert.equal(await page.inputValue("#matrix-text"), "x y\nx y\n");
    await page.selectOption("#sample", "Your own 1");
    assert.equal(await page.inputValue("#matrix-text"), "mine\nmine\n");
});

await test("a link from another disk is pasted in", async (page) => {
    const link = linkTo({ kind: "matrix", matrix: "x y\r\nx y\r\n" });
    await ownLink(page);
    await page.fill("#their-link", "no link");
    await page.keyboard.press("Enter");
    await page.waitForSelector('#link-note:has-text("not a link to a puzzle")');
    await page.fill(
        "#their-link",
        `file:///elsewhere/p.html${link.slice(0, 20)} ${link.slice(20)}`,
    );
    await page.keyboard.press("Enter");
    await page.waitForSelector("#sharing", { state: "hidden" });
    await settled(page);
    assert.equal(await page.innerText("#answer pre"), "row 1:  x y");
});

await test("a broken or huge link gets a message, and a page that works", async (page) => {
    const good = linkTo({ kind: "matrix", matrix: "a b c\na b c\n" });
    for (const [link, message] of /** @type {[string, RegExp][]} */ ([
        [good.slice(0, -4), /damaged/],
        [`${good.slice(0, 20)}${good[20] === "A" ? "B" : "A"}${good.slice(21)}`, /damaged/],
        ["#v1.%%%", /damaged/],
        ["#v1.", /damaged/],
        ["#hello", /not a link/],
        [good.replace("v1", "v3"), /newer/],
        [linkTo(null), /damaged/],
        [linkTo({ kind: "constructor" }), /damaged/],
        [linkTo({ kind: "matrix", matrix: 7 }), /damaged/],
        [linkTo({ kind: "matrix", format: "dlx\0" }), /damaged/],
        [linkTo({ kind: "matrix", matrix: "a".repeat(200_001) }), /more than/],
        [linkTo({ kind: "matrix", matrix: "a".repeat(50_000_000) }), /more than/],
        [`#v1.${"A".repeat(500_000)}`, /more than/],
    ])) {
        await visit(page, address + link);
        assert.match(await page.innerText("#notice"), message, link.slice(0, 40));
        assert.match(await page.innerText("#answer h3"), /8 pieces/);
    }
    await click(page, "#rotate");
    assert.equal(await page.innerText("#notice"), "");
});

await test("a puzzle too large for a link says so", async (page) => {
    const noise = createHash("shake128", { outputLength: 70_000 }).digest("hex");
    await enter(page, "matrix", `| ${noise}\na\na\n`);
    assert.equal(await ownLink(page), "");
    assert.match(await page.innerText("#link-note"), /too large for a link/);
});
