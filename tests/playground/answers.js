// The Answer tab against the native programs.
import assert from "node:assert/strict";
import {
    click,
    download,
    enter,
    native,
    nativeCommand,
    openSample,
    settled,
    test,
} from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** The texts in the answer's picture, as "row,column text".
 * @param {Page} page @param {number[]} step how far apart the columns and the rows are */
function drawnCells(page, step = [1, 1]) {
    return page.$$eval(
        "#answer .shape text",
        (texts, [across, down]) =>
            texts.map((text) => {
                const [x, y] = ["x", "y"].map((axis) => Number(text.getAttribute(axis)));
                // Cells less than a unit apart overlap: each is two columns wide.
                const column = Math.round(x / across - (across < 1 ? 1 : 0.5));
                return `${Math.floor(y / down)},${column} ${text.textContent}`;
            }),
        step,
    );
}

/** The same for rows of text. @param {string[]} rows */
function writtenCells(rows) {
    return rows.flatMap((line, row) =>
        [...line].flatMap((mark, column) => (/\w/.test(mark) ? [`${row},${column} ${mark}`] : [])),
    );
}

/** 20 queens: one solution is easy to find, and there are 39 billion to count. */
function endlessCount() {
    const side = 20;
    const range = [...Array(side).keys()];
    const diagonals = [...Array(2 * side).keys()].flatMap((k) => [`a${k}`, `b${k}`]);
    const items = [...range.flatMap((k) => [`r${k}`, `c${k}`]), "|", ...diagonals];
    const squares = range.flatMap((r) =>
        range.map((c) => `r${r} c${c} a${r + c} b${r - c + side}`),
    );
    return [items.join(" "), ...squares].join("\n");
}

for (const kind of ["pieces", "sudoku", "matrix"])
    await test(`every sample of ${kind} gets the native answer`, async (page) => {
        await click(page, `#${kind}-tab`);
        const names = await page.locator("#sample option").allInnerTexts();
        assert.ok(names.length >= 6);
        for (const name of names) {
            await openSample(page, kind, name);
            const command = await nativeCommand(page);
            const answer = native([...command, ...(kind === "sudoku" ? ["--format=grid"] : [])]);
            assert.equal(answer.status, 0, name);
            assert.equal(await download(page, "#save-answer"), answer.stdout, name);
            if (kind === "matrix") {
                const shown = (await page.innerText("#answer pre")).replace(/^.*?: {2}/gm, "");
                assert.equal(`${shown}\n`, answer.stdout, name);
                continue;
            }
            const rows = answer.stdout.split("\n");
            const digits = rows.map((row) => row.replace(/\D/g, "")).filter(Boolean);
            const wanted = writtenCells(kind === "sudoku" ? digits : rows);
            const [{ cell }] = JSON.parse(native([...command, "--format=json"]).stdout).solutions;
            assert.deepEqual((await drawnCells(page, cell?.step)).sort(), wanted.sort(), name);
        }
    });

await test("counts and lists", async (page) => {
    for (const [kind, name, count] of /** @type {[string, string, number][]} */ ([
        ["pieces", "Eight tetrominoes", 167],
        ["pieces", "Pentominoes around a hole", 520],
        ["pieces", "A calendar: pick a date", 64],
        ["pieces", "The Soma cube, in layers", 11520],
        ["sudoku", "9×9, with no guessing", 1],
        ["sudoku", "9×9, with guessing", 1],
        ["sudoku", "Empty 4×4", 288],
        ["matrix", "Eight queens", 92],
        ["matrix", "A rota (multiplicities)", 4],
    ])) {
        await openSample(page, kind, name);
        assert.equal(native([...(await nativeCommand(page)), "--count"]).stdout, `${count}\n`);
        await click(page, "#count");
        assert.match(
            await page.innerText("#reply"),
            new RegExp(`^${count.toLocaleString("en")} solutions?\\.`),
            name,
        );
        await click(page, "#list");
        assert.equal(await page.locator(".solutions > *").count(), Math.min(count, 12), name);
    }
});

await test("a count is exact beyond 64 bits", async (page) => {
    const items = Array.from({ length: 70 }, (_, k) => `i${k}`);
    await enter(page, "matrix", [items.join(" "), ...items, ...items].join("\n"));
    await click(page, "#count");
    assert.equal(await page.innerText("#reply"), `${(2n ** 70n).toLocaleString("en")} solutions.`);
});

await test("dumps and explanations are the native ones", async (page) => {
    await openSample(page, "pieces", "Two tetrominoes");
    const command = await nativeCommand(page);
    for (const option of await page.locator("#dump-format option").all()) {
        const format = (await option.getAttribute("value")) ?? "";
        await page.selectOption("#dump-format", format);
        const wanted = native([...command, `--dump=${format}`]).stdout;
        assert.equal(await download(page, "#save-dump"), wanted, format);
    }
    await click(page, "#explain");
    assert.equal(await page.textContent("#reply pre"), native([...command, "--explain"]).stdout);
});

await test("no solution is said, with the reason", async (page) => {
    await enter(page, "matrix", "a b\na\n");
    assert.match(await page.innerText("#answer"), /There is no solution\.\s+.*'b'/);
    await click(page, "#count");
    assert.equal(await page.innerText("#reply"), "0 solutions.");
    await click(page, "#save-answer");
    assert.match(await page.innerText("#saving"), /no solution to download/);
});

await test("a long search shows progress, and stops", async (page) => {
    await enter(page, "matrix", endlessCount());
    await page.click("#count");
    await page.waitForSelector("#asking [data-done]");
    const [worker] = page.workers();
    const closed = new Promise((resolve) => worker.once("close", resolve));
    await click(page, "#asking button");
    await closed;
    assert.match(await page.innerText("#asking"), /^Stopped\./);

    // An edit ends a search too, and its result never shows.
    await page.click("#asking button");
    await page.waitForSelector("#asking.busy");
    await page.fill("#matrix-text", "a\na\n");
    await settled(page);
    assert.equal(await page.innerText("#answer h3"), "A solution with 1 row.");
    assert.equal(await page.innerText("#asking"), "");
});

await test("questions: unique, how often and why not", async (page) => {
    await enter(page, "matrix", "a b c\na b\nc\nb c\n");
    await click(page, "#unique");
    assert.match(await page.innerText("#reply"), /^Yes/);
    await click(page, "#frequencies");
    assert.deepEqual(await page.locator("#reply th + td").allInnerTexts(), ["1", "1", "0"]);
    await click(page, "#reply button");
    const command = await nativeCommand(page);
    assert.match(await page.innerText("#reply pre"), /\ba\b/);
    await enter(page, "matrix", "a b c\na b\nb c\n");
    await nativeCommand(page);
    await click(page, "#explain");
    assert.equal(await page.textContent("#reply pre"), native([...command, "--explain"]).stdout);
});

await test("questions: the most that fit, and heat maps", async (page) => {
    await openSample(page, "pieces", "Two tetrominoes");
    await click(page, "#unique");
    assert.match(await page.innerText("#reply"), /^No, there is more/);
    await click(page, "#frequencies");
    await page.$eval("#reply img", (/** @type {HTMLImageElement} */ image) => image.decode());
    await openSample(page, "pieces", "Dominoes on a chessboard");
    await enter(page, "board", ".###\n####\n####\n###.\n");
    await click(page, "#most");
    assert.equal(await page.innerText("#reply h3"), "The most that fit: 6 pieces, on 12 cells.");
});

await test("the calendar shows its labels, and a date can be picked", async (page) => {
    await openSample(page, "pieces", "A calendar: pick a date");
    await page.selectOption("#leave select >> nth=0", "Dec");
    await page.selectOption("#leave select >> nth=1", "25");
    await settled(page);
    const uncovered = await page.$$eval("#answer .labels text", (labels) =>
        labels.flatMap((label) => {
            const { x, y, width, height } = label.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".inked")
                ? []
                : label.textContent;
        }),
    );
    assert.deepEqual(uncovered, ["Dec", "25"]);
});
