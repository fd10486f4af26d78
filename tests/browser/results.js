// Every page ends on its result, and no panel contradicts it.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { drawn, expectBoard, press, run, sample, stepTo, test } from "./harness.js";

const two = ["fillit", sample("two.txt")];
const toy = ["dlx", sample("toy.dlx")];

writeFileSync("many.txt", run(["fillit", "--generate=26"]));
await test("a cut page ends on the final board", ["fillit", "many.txt"], async (page) => {
    assert.match(await page.innerText("#notice"), /stops after 3000 steps/);
    await press(page, "End");
    await expectBoard(page, ["fillit", "many.txt"]);
    assert.match(await page.innerText("#detail"), /stop early/);
    const panels = page.locator("#matrix-panel:visible, #tree-panel:visible");
    assert.equal(await panels.count(), 0);
    await press(page, "ArrowLeft");
    assert.equal(await panels.count(), 2);
});

const anyOrder = ["fillit", "--any-order", "many.txt"];
await test("what a cut page calls the first packing is the first", anyOrder, async (page) => {
    assert.notEqual(run(anyOrder), run(["fillit", "many.txt"]));
    await press(page, "End");
    assert.match(await page.innerText("#sentence"), /the first packing/);
    await expectBoard(page, ["fillit", "many.txt"]);
});

await test(
    "the last tree is the one that found the packing",
    ["fillit", sample("eight.txt")],
    async (page) => {
        await press(page, "End");
        assert.match((await page.getAttribute("#tree .current", "class")) ?? "", /good/);
    },
);

writeFileSync("crossed.txt", "####\n....\n....\n....\n\n#...\n#...\n#...\n#...\n");
await test("the result may be on a later board", ["fillit", "crossed.txt"], async (page) => {
    await stepTo(page, /do not fit in 4x4/);
    await press(page, "End");
    await expectBoard(page, ["fillit", "crossed.txt"]);
});

await test("from solution to solution", [...toy, "--all"], async (page) => {
    for (const number of [1, 2, 1]) {
        await press(page, "n");
        assert.match(await page.innerText("#sentence"), new RegExp(`^Solution ${number}:`));
    }
    assert.match(
        await page.innerText("#question"),
        /no later solution, so here is the first again/,
    );
    await press(page, "r");
    await page.click("#found li:first-child button");
    assert.deepEqual(await page.locator("#found span").allInnerTexts(), [
        "rows 1, 5",
        "rows 2, 4, 6",
    ]);
    await page.click("#found li:last-child button");
    assert.match(await page.innerText("#sentence"), /^Solution 2:/);
});

await test("the haps are listed", ["gyulhap", sample("board.txt")], async (page) => {
    await press(page, "End");
    const printed = run(["gyulhap", sample("board.txt")])
        .trim()
        .split("\n")
        .slice(1);
    assert.deepEqual((await page.locator("#found li").allInnerTexts()).sort(), printed);
    assert.equal(await page.locator("#board .tile").count(), 9);
});

writeFileSync("none.dlx", "a b c\na b\nb c\n");
await test("no row is chosen beside no solution", ["dlx", "--all", "none.dlx"], async (page) => {
    await press(page, "End");
    assert.equal(await page.innerText("#sentence"), "There is no solution.");
    assert.equal(await page.locator("#chosen li").count(), 0);
});

writeFileSync("gyul.txt", "RCB\nRCW\nBTB\n");
// Twelve columns, and a row for each pair: 11 x 9 x 7 x 5 x 3 solutions, too many for one page.
const names = [..."abcdefghijkl"];
const pairs = names.flatMap((a, k) => names.slice(k + 1).map((b) => `${a} ${b}\n`));
writeFileSync("pairs.dlx", `${names.join(" ")}\n${pairs.join("")}`);
const packings = run([...two, "--count"]).trim();
for (const [command, result] of /** @type {[string[], RegExp][]} */ ([
    [["fillit", sample("twins.txt"), "--model=shapes"], /the first packing/],
    [[...two, "--all"], new RegExp(`are ${packings} packings`)],
    [[...two, "--count"], new RegExp(`are ${packings} packings`)],
    [[...two, "--board=3"], /do not fit/],
    [[...toy, "--count"], /are 2 solutions/],
    [[...toy, "--first"], /the first solution, of 2 rows/],
    [["dlx", "--all", "pairs.dlx"], /are 10395 solutions/],
    [["dlx", "--count", "--without=memo", "pairs.dlx"], /are 10395 solutions/],
    [["dlx", "--count", "none.dlx"], /no solution/],
    [["gyulhap", "gyul.txt"], /no haps.*Gyul!/],
]))
    await test(command.join(" "), command, async (page) => {
        for (let k = 0; k < 12; k++) await press(page, "ArrowRight");
        await press(page, "r");
        assert.match(await page.innerText("#sentence"), result);
        if (command[0] === "fillit" && !command.includes("--board=3"))
            await expectBoard(page, command.slice(0, 2));
    });

writeFileSync("copies.txt", "D: 3\n##\n");
const copies = ["fillit", "--any-shape", "--board=3x2", "copies.txt"];
for (const command of [copies, [...copies, "--count"]])
    await test(`copies that touch are drawn apart: ${command.at(-1)}`, command, async (page) => {
        await press(page, "End");
        await expectBoard(page, copies);
        const inks = await page.$$eval("#board .piece .area", (all) =>
            all.map((path) => path.getAttribute("fill")),
        );
        assert.equal(new Set(inks).size, 3);
        for (const ink of inks)
            assert.ok(run([...copies, "--format=svg"]).includes(`fill="${ink}"`));
    });

const soma = ["fillit", "--any-shape", "--rotate", "--board=3x3x3", sample("soma.txt")];
await test("a solid's layers", soma, async (page) => {
    assert.equal(
        (await page.locator("#board .number").allTextContents()).join(""),
        "123".repeat(4),
    );
    assert.deepEqual(await page.locator("#board .layer").allTextContents(), [
        "layer 1",
        "layer 2",
        "layer 3",
    ]);
    assert.equal(await page.locator("#tray .cubes").count(), 7);
    await press(page, "End");
    await expectBoard(page, soma);
});

writeFileSync("priced.dlx", "a b\na |3\nb |4\na b |5\n");
await test("a list shows costs", ["dlx", "--all", "priced.dlx"], async (page) => {
    await press(page, "End");
    assert.deepEqual(await page.locator("#found i").allInnerTexts(), ["cost 7", "cost 5"]);
    assert.match(await page.innerText("#chosen-note"), /cost 7/);
});

writeFileSync(
    "fewer.dlx",
    `${names.slice(0, 8).join(" ")}\n${pairs.filter((pair) => !/[i-l]/.test(pair)).join("")}`,
);
await test(
    "a count says what comes from the memo",
    ["dlx", "--count", "fewer.dlx"],
    async (page) => {
        await press(page, "End");
        const met = await page.locator("#found li").count();
        assert.ok(met < 105);
        assert.match(
            await page.innerText("#telling"),
            /105 solutions.*at \d+ steps it took a count from the memo/,
        );
    },
);

const seeded = ["dlx", "--seed=3", sample("queens.dlx")];
await test("a seed gives its own solution, and says so", seeded, async (page) => {
    await press(page, "End");
    const squares = [...run(seeded).matchAll(/r(\d) c(\d)/g)].map(
        ([, row, column]) => `Q ${Number(row) - 1},${Number(column) - 1}`,
    );
    assert.deepEqual(await drawn(page, ".mark"), squares.sort());
    assert.match(await page.innerText("#detail"), /seed/);
});

const unique = [
    "fillit",
    "--any-shape",
    "--rotate",
    "--flip",
    "--board=3x20",
    "--count",
    "--unique",
    sample("pentominoes.txt"),
];
await test("a cut page gives the count that was asked for", unique, async (page) => {
    assert.match(await page.innerText("#notice"), /stops after/);
    await press(page, "End");
    assert.match(await page.innerText("#sentence"), /are 2 packings up to symmetry/);
});
