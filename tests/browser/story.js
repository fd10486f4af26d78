// What the page says and draws: the goal, the reasons, and users' own words.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { drawn, press, run, sample, stepTo, test } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const eight = ["fillit", sample("eight.txt")];

/** Points at a row by keyboard. @param {Page} page @param {number} row from 1 */
async function readRow(page, row) {
    await page.focus("#show-links");
    await press(page, "Tab", ...Array(row).fill("ArrowDown"));
    const words = await page.innerText("#readout");
    await page.locator("#matrix").blur();
    return words;
}

await test("the goal, the pieces, the phases and the kept packing", eight, async (page) => {
    assert.match(await page.innerText("#goal"), /smallest square/);
    assert.match(await page.innerText("#intro"), /To cover a column/);
    assert.equal(await page.locator("#tray .piece text").count(), 32);
    assert.equal((await page.locator("#board .number").allTextContents()).join(""), "123456123456");
    assert.match(await page.innerText("#phases [aria-current]"), /fit/);
    await press(page, "n");
    const found = (await drawn(page, ".piece text")).length;
    await stepTo(page, /^With A/);
    assert.match(await page.innerText("#phases [aria-current]"), /first/);
    assert.deepEqual([found, await page.locator("#kept .piece text").count()], [32, 32]);
});

await test("a dead end's numbers can be counted on the board", eight, async (page) => {
    await stepTo(page, /sums do not match/);
    const sum = (await drawn(page, ".weighed text")).reduce((sum, text) => sum + parseInt(text), 0);
    assert.match(await page.innerText("#detail"), new RegExp(`the sum, ${sum},`));
    assert.match(await page.innerText("#sums"), new RegExp(`^Sum ${sum},`));
    assert.match(await page.innerText("#sums"), /pieces leave \d \(\w\) \+ \d \(\w\), so \d/);
    await stepTo(page, /empty cells can still be reached/);
    const [reached, lost] = [
        (await drawn(page, ".weighed text")).length,
        (await drawn(page, ".lost")).length,
    ];
    assert.match(
        await page.innerText("#sentence"),
        new RegExp(`only ${reached} of the ${reached + lost} `),
    );
});

await test("colours, and why a row is out", ["dlx", sample("crossword.dlx")], async (page) => {
    assert.match(await page.innerText("#intro"), /a crossword of 2x2 squares/);
    assert.doesNotMatch(await page.innerText("#intro"), /@draw/);
    await stepTo(page, /^Guess 1/);
    assert.match(await page.innerText("#columns"), /nw holds “a”/);
    assert.match(await readRow(page, 2), /set aside, to be tried for column top/);
    assert.match(await readRow(page, 5), /^Row 5 is open/);
    assert.match(
        await readRow(page, 6),
        /gives nw the colour “i”, but the chosen row 1 gave it “a”/,
    );
    await stepTo(page, /^Guess 2/);
    assert.match(await readRow(page, 1), /its turn for column top is over/);
});

await test("multiplicities", ["dlx", sample("rota.dlx")], async (page) => {
    await stepTo(page, /^Forced: row 3/);
    assert.match(await page.innerText("#columns"), /sat 1 of 2\s+sun 0 of at most 2/);
});

await test("a sudoku on its grid", ["dlx", sample("sudoku9.dlx")], async (page) => {
    await press(page, "End");
    const digits = run(["dlx", "--format=grid", sample("sudoku9.dlx")]).match(/\d/g) ?? [];
    assert.deepEqual(
        await drawn(page, ".mark"),
        digits.map((digit, k) => `${digit} ${Math.floor(k / 9)},${k % 9}`).sort(),
    );
});

const long = ["morning", "evening", "midnight"].map(
    (shift) => `the_weekday_${shift}_shift_at_the_front_desk`,
);
writeFileSync("long.dlx", `${long.join(" ")}\n${long.join("\n")}\n`);
await test("long names stay apart", ["dlx", "long.dlx"], async (page) => {
    await press(page, "l");
    const heads = await page.locator("#links .head text").allTextContents();
    assert.deepEqual(
        heads.map((head) => /morning|evening|midnight/.exec(head)?.[0]),
        ["morning", "evening", "midnight"],
    );
});

for (const name of ["</script><b>", "<!--<script>"]) {
    mkdirSync(dirname(name), { recursive: true });
    writeFileSync(name, `| ${name}\n${name} | x\n${name} x:${name}\n`);
    await test(`${name} stays text`, ["dlx", `./${name}`], async (page) => {
        assert.equal(await page.innerText("#intro .comment"), name);
        await press(page, "l", "End");
        assert.equal(await page.innerText("h1"), `dlx: ./${name}`);
        assert.equal(await page.innerText("#chosen span"), `${name} x:${name}`);
        assert.equal(await page.locator("script").count(), 3);
    });
}
