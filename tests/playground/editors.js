// Drawing, typing and pasting, and mistakes at their place.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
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

/** @param {string} grid @param {number} row @param {number} column */
const cell = (grid, row, column) => `#${grid} [aria-label="Row ${row}, column ${column}"]`;

/** The text that "Show me" selects, with its offset. @param {Page} page @param {string} field */
async function shownFault(page, field) {
    await page.click("#solving button");
    return page.$eval(`#${field}-text:focus`, (/** @type {HTMLTextAreaElement} */ area) => [
        area.selectionStart,
        area.value.slice(area.selectionStart, area.selectionEnd),
    ]);
}

/** @param {Page} page @param {string} selector @param {string} text */
async function paste(page, selector, text) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.focus(selector);
    await page.keyboard.press("ControlOrMeta+V");
    await settled(page);
}
const withClipboard = { permissions: ["clipboard-read", "clipboard-write"] };

await test("pieces are drawn and removed", async (page) => {
    await openSample(page, "pieces", "Two tetrominoes");
    await click(page, '[aria-label="Remove piece A"]');
    await page.hover(cell("piece-pad", 3, 2));
    await page.mouse.down();
    for (const column of [3, 4]) await page.hover(cell("piece-pad", 3, column));
    await page.mouse.up();
    for (const key of ["ArrowDown", "ArrowRight", "Space"]) await page.keyboard.press(key);
    await click(page, "#add-piece");
    assert.equal(
        await page.inputValue("#pieces-text"),
        "##..\n##..\n....\n....\n\n###.\n.#..\n....\n....\n",
    );
    assert.equal(await page.innerText("#answer h3"), "The smallest square for 2 pieces is 4×4.");

    await page.click(cell("piece-pad", 5, 5));
    await click(page, "#add-piece");
    assert.ok(await page.isChecked("#anyShape"));
    assert.match(await page.innerText("#answer h3"), /3 pieces/);
});

await test("a piece in the gallery has the name that fillit gives it, or none", async (page) => {
    await page.check("#anyShape");
    for (const [text, names] of [
        ["XX\n\nXXX\n", "A,B"],
        ["QQ\n\nZZZ\n\n#\n", "Q,Z,"],
        ["T: 2\n##\n\nX\n", "T,"],
    ]) {
        await enter(page, "pieces", text);
        assert.equal(`${await page.locator("#gallery span").allTextContents()}`, names);
        const drawn = await page.locator("#answer .shape text").allTextContents();
        for (const name of names.split(",").filter(Boolean)) assert.ok(drawn.includes(name), text);
    }
});

await test("a board is drawn", async (page) => {
    await openSample(page, "pieces", "Two tetrominoes");
    await page.check("#hasBoard");
    for (const [id, size] of [
        ["#board-rows", "4"],
        ["#board-columns", "3"],
    ]) {
        await page.fill(id, size);
        await page.keyboard.press("Enter");
    }
    await click(page, cell("board-pad", 1, 1));
    assert.equal(await page.inputValue("#board-text"), ".##\n###\n###\n###\n");
    assert.match(
        (await page.getAttribute("#answer svg", "aria-label")) ?? "",
        /: {2}\.A, BBA, BBA, \.\.A$/,
    );
    await click(page, cell("board-pad", 1, 3));
    assert.equal(await page.innerText("#answer h3"), "There is no solution.");
});

await test("pieces are left out, and a hint stays on the board", async (page) => {
    await openSample(page, "pieces", "Pentominoes on 6×10");
    await enter(page, "board", "IIIII\n#####\n#####\n#####\n");
    assert.equal(await page.innerText("#answer h3"), "There is no solution.");
    await click(page, "#leftovers");
    assert.equal(await page.innerText("#answer h3"), "4 pieces on your board.");
    await click(page, "#hand-tab");
    assert.equal(await page.textContent("#hand-picture .inked"), "IIIII");
});

await test("a mistake is the native message, at its place", async (page) => {
    for (const [field, text, command, offset, character] of /** @type {const} */ ([
        ["matrix", "𝒶 b\n𝒶 zz\n", ["dlx"], 8, "z"],
        ["pieces", "##..\n....\n##..\n....\n", ["fillit"], 10, "#"],
    ])) {
        writeFileSync("bad.txt", text);
        const [, line, column, message] =
            /bad\.txt:(\d+):(\d+): (.*)/.exec(native([...command, "bad.txt"]).stderr) ?? [];
        await enter(page, field, text);
        assert.equal(
            await page.innerText(`#${field}-fault`),
            `Line ${line}, column ${column}: ${message}`,
        );
        assert.equal(await page.textContent(`#${field}-panel mark`), character);
        assert.deepEqual(await shownFault(page, field), [offset, character]);
        assert.ok(await page.isHidden("#answer"));
    }
    await openSample(page, "pieces", "Two tetrominoes");
    assert.equal(await page.innerText("#pieces-fault"), "");
    await page.check("#hasBoard");
    await enter(page, "board", "####\n\n####\n");
    assert.match(await page.innerText("#board-fault"), /^Line \d, column 1/);
    await enter(page, "matrix", "");
    assert.match(await page.innerText("#solving"), /^In the matrix/);
});

await test("a matrix is read in the format that is named", async (page) => {
    await enter(page, "matrix", "Alice: a b\nBob: c\n");
    assert.match(await page.innerText("#matrix-fault"), /--input=sets/);
    await page.selectOption("#format", "sets");
    await settled(page);
    assert.equal(await page.innerText("#answer pre"), "Alice:  a b\nBob:  c");
    await click(page, "#hand-tab");
    await click(page, "#choose-fewest");
    assert.equal(await page.innerText("#rows b"), "Alice");
});

await test("a bad grid comment is marked, and the matrix still solved", async (page) => {
    await enter(page, "matrix", "| @grid 2y2\na\na\n");
    assert.match(await page.innerText("#matrix-fault"), /^Line 1, column 9/);
    assert.equal(await page.innerText("#answer h3"), "A solution with 1 row.");
});

await test(
    "a sudoku is typed, pasted and checked",
    async (page) => {
        await openSample(page, "sudoku", "Empty 4×4");
        await page.focus(cell("sudoku-grid", 1, 1));
        await page.keyboard.type("1x2 .34");
        await settled(page);
        assert.equal(await page.inputValue("#sudoku-text"), "12..\n34..\n....\n....\n");
        assert.match(await page.innerText("#answer h3"), /has more than one solution/);
        await page.keyboard.type("3");
        await settled(page);
        assert.equal(
            await page.innerText("#sudoku-fault"),
            "Line 2, column 3: the sudoku's row 2 has two 3s",
        );
        assert.equal(await page.locator('#sudoku-grid [aria-invalid="true"]').count(), 2);
        for (const key of ["ArrowLeft", "Backspace"]) await page.keyboard.press(key);
        assert.equal(await page.inputValue("#sudoku-text"), "12..\n34..\n....\n....\n");

        await paste(
            page,
            cell("sudoku-grid", 1, 1),
            "0 0 | 0 4\r\n0 0 | 1 0\r\n----+----\r\n0 1 | 0 2\r\n3 0 | 0 0",
        );
        assert.equal(
            (await page.locator("#answer .shape text").allTextContents()).join(""),
            "1324241341323241",
        );
        for (const [text, fault] of [
            ["123", /column 3: a sudoku has 16, 36 or 81 cells, and this has 3$/],
            ["..\n.<", /^Line 2, column 2: '<' is neither/],
            [`5${".".repeat(15)}`, /column 1: this sudoku has the digits 1 to 4$/],
            [`1.....\n..1...${".".repeat(24)}`, /box 1 has two 1s$/],
        ]) {
            await enter(page, "sudoku", `${text}`);
            assert.match(await page.innerText("#sudoku-fault"), new RegExp(fault));
        }
    },
    withClipboard,
);

await test(
    "a huge paste is refused, and the text kept",
    async (page) => {
        await enter(page, "matrix", "a\na\n");
        for (const length of [5_000_000, 199_999]) {
            await paste(page, "#matrix-text", "a".repeat(length));
            assert.match(await page.innerText("#matrix-fault"), /was not put in.*200,000/);
            assert.equal(await page.inputValue("#matrix-text"), "a\na\n");
        }
    },
    withClipboard,
);

await test("users' text stays text", async (page) => {
    const names = ["<img/src=x/onerror=alert(1)>", "</script><b>&amp;"];
    await enter(page, "matrix", `${names.join(" ")}\n${names.join("\n")}\n`);
    for (const name of names) assert.ok((await page.innerText("#answer")).includes(name));
    await click(page, "#hand-tab");
    await click(page, "#choose-fewest");
    await click(page, "#rows button");
    assert.ok((await page.innerText("#latest")).includes(names[0]));
    await click(page, "#watch-tab");
    await page.frameLocator("iframe").locator("#play").waitFor();
    await enter(page, "matrix", `a\n${names[0]}\n`);
    assert.ok((await page.innerText("#matrix-fault")).includes(names[0]));
    assert.equal(await page.locator("img").count(), 0);
});

await test("a sudoku's downloaded input can be pasted back", async (page) => {
    await openSample(page, "sudoku", "9×9, with guessing");
    assert.match(await page.innerText("#answer h3"), /the only solution/);
    const input = await download(page, "#save-input");
    await openSample(page, "sudoku", "Empty 4×4");
    await enter(page, "sudoku", input);
    assert.equal(await page.inputValue("#sample"), "9×9, with guessing");
});

await test("every piece is painted, in fillit's colour", async (page) => {
    const text = "#\n\n".repeat(62);
    await page.check("#anyShape");
    await enter(page, "pieces", text);
    const svg = native(
        ["fillit", "--any-shape", "--pieces=1:62", "--format=svg", "-"],
        text,
    ).stdout;
    const wanted = [...svg.matchAll(/fill="(#\w{6})"[^>]*>\s*<text/g)].map((match) => match[1]);
    assert.equal(wanted.length, 62);
    for (const part of ["#gallery", "#answer"])
        assert.deepEqual(
            await page.$$eval(`${part} .inked .fill`, (all) =>
                all.map((path) => path.getAttribute("fill")),
            ),
            wanted,
            part,
        );
});

await test("copies that touch have the colours that fillit gives them", async (page) => {
    await openSample(page, "pieces", "Dominoes on a chessboard");
    const svg = native([...(await nativeCommand(page)), "--format=svg"]).stdout;
    const wanted = [...svg.matchAll(/fill="(#\w{6})"[^>]*>\s*<text/g)].map((match) => match[1]);
    assert.ok(new Set(wanted).size > 1);
    const inks = await page.$$eval("#answer .inked text", (all) =>
        all.map((text) => text.parentElement?.querySelector(".fill")?.getAttribute("fill")),
    );
    assert.deepEqual(inks, wanted);
});

await test("no message names an option that the page lacks", async (page) => {
    for (const [field, text] of [
        ["pieces", "D: any\n##\n"],
        ["pieces", "#|#\n"],
        ["pieces", "#\n\n".repeat(63)],
        ["matrix", "a,b,price\n1,0,7\n0,1,9\n"],
        ["matrix", "a b c\na b\nb c\n"],
    ]) {
        if (field === "pieces") await page.check("#anyShape");
        await enter(page, field, text);
        const said = (
            await page.locator("#solving, #answer:visible :is(h3, .remark)").allInnerTexts()
        ).join(" ");
        assert.match(said, /\w/, text);
        assert.doesNotMatch(said, /--(?!any-shape|input|rotate|flip|grid|leftovers)/, text);
    }
});
