// What the panels draw can be read, and saved.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { drawn, press, run, sample, saved, stepTo, test } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** The texts of the first kind that overlap another element of the second.
 * @param {Page} page @param {string} texts @param {string} others */
const overlaps = (page, texts, others) =>
    page.evaluate(
        ([texts, others]) => {
            /** @param {string} selector */
            const boxes = (selector) =>
                [...document.querySelectorAll(selector)]
                    .map((element) => ({ element, box: element.getBoundingClientRect() }))
                    .filter(({ box }) => box.width);
            if (!boxes(texts).length) return ["there is no text"];
            return boxes(texts)
                .filter(({ element, box: a }) =>
                    boxes(others).some(
                        ({ element: other, box: b }) =>
                            other !== element &&
                            a.left < b.right &&
                            b.left < a.right &&
                            a.top + 2 < b.bottom &&
                            b.top < a.bottom - 2,
                    ),
                )
                .map(({ element }) => element.textContent);
        },
        [texts, others],
    );

const wide = ["月曜日の朝の受付当番", "火曜日の夜の受付当番", "水曜日の昼の受付当番"];
writeFileSync("wide-letters.dlx", `${wide.join(" ")}\n${wide.join("\n")}\n`);
await test("wide letters do not overlap", ["dlx", "wide-letters.dlx"], async (page) => {
    await press(page, "l");
    assert.deepEqual(await overlaps(page, "#links .head text", "#links .head text"), []);
});

writeFileSync("hebrew.dlx", "2|שבת b\nשבת\nשבת b\n");
await test("a Hebrew name leaves its counter in order", ["dlx", "hebrew.dlx"], async (page) => {
    const [name, first, last] = await page.$eval("#columns li", (chip) => {
        const range = document.createRange();
        const counter = /** @type {Text} */ (chip.lastChild);
        const lefts = [1, counter.length - 1].map((offset) => {
            range.setStart(counter, offset);
            range.setEnd(counter, offset + 1);
            return range.getBoundingClientRect().left;
        });
        return [chip.children[0].getBoundingClientRect().left, ...lefts];
    });
    assert.ok(name < first && first < last);
});

const queens = ["dlx", "--all", sample("queens.dlx")];
await test("no node covers a label of the tree", queens, async (page) => {
    for (const key of ["n", "n", "End"]) {
        await press(page, key);
        assert.deepEqual(await overlaps(page, "#tree .live text", "#tree circle"), []);
    }
});

await test("the arrow keys reach every square of the queens' grid", queens, async (page) => {
    await page.focus("#save-board");
    await press(page, "Tab", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight");
    assert.match(await page.innerText("#readout"), /uses r2 c3 /);
});

await test("clues are drawn as clues", ["dlx", sample("sudoku.dlx")], async (page) => {
    const clues = await drawn(page, ".clue");
    assert.ok(clues.length >= 4 && clues.length < 16);
    await press(page, "End");
    assert.deepEqual(await drawn(page, ".clue"), clues);
});

const strip = [
    "fillit",
    "--any-shape",
    "--rotate",
    "--flip",
    "--board=3x20",
    sample("pentominoes.txt"),
];
await test("a long board has legible numbers, and zooms", strip, async (page) => {
    const heightOf = async (/** @type {string} */ selector) =>
        (await page.locator(selector).first().boundingBox())?.height ?? 0;
    assert.ok((await heightOf("#board .number")) >= 10);
    assert.ok((await heightOf("#board .cell")) >= 25);
    assert.deepEqual(await overlaps(page, "#board .number", "#board .number"), []);
    await page.click("#zoom-board");
    assert.ok((await heightOf("#board .cell")) >= 35);
    assert.equal(await page.locator("#board .number").count(), 23);
});

/** How much of a saved drawing's box is margin, in its widest direction. @param {Page} page @param {string} svg */
const marginOf = (page, svg) =>
    page.evaluate((text) => {
        const root = /** @type {SVGSVGElement} */ (
            new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg")
        );
        const { width, height } = /** @type {SVGGElement} */ (
            document.body.appendChild(root).lastChild
        ).getBBox();
        root.remove();
        return Math.max(root.viewBox.baseVal.width - width, root.viewBox.baseVal.height - height);
    }, svg);

for (const [command, panels] of /** @type {[string[], Record<string, RegExp>][]} */ ([
    [queens, { board: />Q</, tree: />start</, found: />1<.*>Q</s }],
    [["dlx", "--all", sample("toy.dlx")], { chosen: />5 {2}c d e</, found: />1 {2}rows 1, 5</ }],
]))
    await test(`every panel is saved, cropped: ${Object.keys(panels)}`, command, async (page) => {
        await stepTo(page, /^Solution 1/);
        for (const [id, contents] of Object.entries(panels)) {
            const svg = await saved(page, `#save-${id}`);
            assert.match(svg, contents, id);
            assert.ok(Math.abs((await marginOf(page, svg)) - 16) < 4, id);
        }
        assert.match(await saved(page, "#save-matrix"), /^.PNG/);
    });

for (const [grid, board, file, corners] of /** @type {const} */ ([
    ["hex", "--board=4x7", "tetrahexes.txt", 6],
    ["triangle", "--board=6x6", "hexiamonds.txt", 3],
    ["balls", `--board-file=${sample("pyramid-board.txt")}`, "pyramid.txt", 1],
])) {
    const command = ["fillit", `--grid=${grid}`, "--rotate", "--flip", board, sample(file)];
    await test(`the cells of --grid=${grid}`, command, async (page) => {
        const path = await page.getAttribute("#board .cell", "d");
        assert.equal(path?.split("L").length, corners);
        await press(page, "End");
        const letters = await page.locator("#board .piece text").allTextContents();
        assert.deepEqual(letters.sort(), run(command).match(/\w/g)?.sort());
    });
}
