// The explorer page, used as a reader uses it.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { finish, run, test } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const samples = `${process.env.SOURCE}/samples`;
const eight = ["fillit", `${samples}/eight.txt`];
const two = ["fillit", `${samples}/two.txt`];
const toy = ["dlx", `${samples}/toy.dlx`];

/** @param {Page} page */
const position = async (page) => Number(await page.inputValue("#slider"));
/** @param {Page} page @param {string[]} keys */
async function press(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
}
/** @param {Page} page */
const snapshot = (page) =>
    page.evaluate(() => [
        document.querySelector("main")?.outerHTML,
        document.querySelector("canvas")?.toDataURL(),
    ]);

/** The board on the page must be the one that the command prints. @param {Page} page @param {string[]} command */
async function expectBoard(page, command) {
    const drawn = await page.$$eval("#board text", (texts) =>
        texts.map(
            (text) =>
                `${text.textContent} ${["y", "x"].map((axis) => Math.floor(Number(text.getAttribute(axis)) / 40))}`,
        ),
    );
    const printed = run(command)
        .split("\n")
        .flatMap((line, row) => [...line].map((letter, column) => `${letter} ${row},${column}`));
    assert.deepEqual(drawn.sort(), printed.filter((cell) => /^\w/.test(cell)).sort());
}

for (const by of ["mouse", "keyboard"])
    await test(`controls by ${by}`, eight, async (page) => {
        /** @param {string} id @param {string} key */
        const use = (id, key) => (by === "mouse" ? page.click(id) : press(page, key));
        const last = Number(await page.getAttribute("#slider", "max"));
        for (const [id, key, wanted] of /** @type {const} */ ([
            ["#forward", "ArrowRight", 1],
            ["#last", "End", last],
            ["#back", "ArrowLeft", last - 1],
            ["#result", "r", last],
            ["#first", "Home", 0],
        ])) {
            await use(id, key);
            assert.equal(await position(page), wanted);
        }
        for (const [id, key] of [
            ["#zoom", "z"],
            ["#theme", "t"],
        ]) {
            const [, before] = await snapshot(page);
            await use(id, key);
            assert.ok((await snapshot(page))[1] !== before, id);
        }
        await (by === "mouse" ? page.selectOption("#speed", "3") : press(page, "+"));
        assert.equal(await page.inputValue("#speed"), "3");
        await use("#play", "Space");
        await page.waitForFunction(() => Number(document.querySelector("input")?.value) > 0);
        await use("#play", "Space");
        const paused = await position(page);
        await page.waitForTimeout(450);
        assert.equal(await position(page), paused);
        await page.click("#slider");
        assert.ok(Math.abs((await position(page)) - last / 2) < 3);
        await use("#result", "r");
        await expectBoard(page, eight);
    });

await test("pointing, both ways", two, async (page) => {
    await page.hover('#board [data-item="7"]');
    assert.match(await page.innerText("#readout"), /^Column r2c2/);
    assert.ok(
        await page.$$eval("canvas", ([, , top]) =>
            top.getContext("2d")?.getImageData(0, 0, top.width, top.height).data.some(Boolean),
        ),
    );
    await page.hover("#matrix", { position: { x: 5, y: 80 } });
    assert.match(await page.innerText("#readout"), /^Row A@r1c1/);
    assert.match(
        (await page.getAttribute(".ghost .area", "d")) ?? "",
        /^M0 0h.*M0 40h.*M0 80h.*M0 120h/,
    );
    await page.mouse.move(0, 0);
    await page.focus("#tree");
    await press(page, "Shift+Tab", "ArrowDown", "ArrowDown", "ArrowRight");
    assert.match(await page.innerText("#readout"), /^Column A .* Row A@r1c2/);
    await page.focus("#board");
    await press(page, "ArrowDown", "ArrowDown", "ArrowRight");
    assert.match(await page.innerText("#readout"), /^Column r2c2/);
});

await test("stepping back restores everything", eight, async (page) => {
    await page.fill("#slider", "10");
    const seen = [];
    for (let k = 0; k < 10; k++) {
        seen.push(String(await snapshot(page)));
        await press(page, "ArrowRight");
    }
    assert.equal(new Set(seen).size, seen.length);
    for (const wanted of seen.reverse()) {
        await press(page, "ArrowLeft");
        assert.ok(String(await snapshot(page)) === wanted);
    }
    await page.click("#tree .node circle");
    assert.equal(await position(page), 1);
});

await test("a node leaves with its pointers, and comes back", toy, async (page) => {
    // The node of row 1 in column b, then the pointers at it from the head and from row 3.
    const pointers = () =>
        Promise.all(
            ["#up_0_1", "#down_0_1", "#down_-1_1", "#up_2_1"].map((id) =>
                page.getAttribute(id, "data-to"),
            ),
        );
    const [linked, unlinked] = [
        ["-1", "2", "0", "0"],
        ["-1", "2", "2", "-1"],
    ];
    await page.click("#show-links");
    assert.deepEqual(await pointers(), linked);
    for (const [forward, back] of [
        [() => page.click("#link-forward"), () => page.click("#link-back")],
        [() => press(page, "."), () => press(page, "End")],
    ]) {
        await forward();
        assert.deepEqual(await pointers(), unlinked);
        assert.equal(await page.locator("#links .out").count(), 1);
        await back();
        assert.deepEqual(await pointers(), linked);
    }
    await press(page, "l");
    assert.ok(await page.isVisible("#matrix"));
});

writeFileSync("many.txt", run(["fillit", "--generate=26"]));
await test("a cut page ends on the final board", ["fillit", "many.txt"], async (page) => {
    assert.match(await page.innerText("#notice"), /stops after 3000 steps/);
    await press(page, "End");
    await expectBoard(page, ["fillit", "many.txt"]);
});

writeFileSync("tiles.txt", "RCB\nRCW\nRCG\nBTB\n");
// Twelve columns, and a row for each pair: too many solutions for one page.
const names = [..."abcdefghijkl"];
const pairs = names.flatMap((a, k) => names.slice(k + 1).map((b) => `${a} ${b}\n`));
writeFileSync("pairs.dlx", `${names.join(" ")}\n${pairs.join("")}`);
const twins = ["fillit", `${samples}/twins.txt`];
for (const [command, result] of /** @type {[string[], RegExp][]} */ ([
    [[...twins, "--model=shapes"], /Every piece|final board/],
    [[...two, "--all"], /final board/],
    [[...two, "--count"], /final board/],
    [[...toy, "--count"], /solutions is 2$/],
    [["dlx", "--all", "pairs.dlx"], /ordinary search/],
    [["gyulhap", "tiles.txt"], /solutions is 1$/],
]))
    await test(command.join(" "), command, async (page) => {
        for (let k = 0; k < 12; k++) await press(page, "ArrowRight");
        await press(page, "r");
        assert.match(await page.innerText("#sentence"), result);
        if (command[0] === "fillit") await expectBoard(page, command.slice(0, 2));
    });

await test(
    "phone width",
    two,
    async (page) => {
        for (const key of ["End", "z", "l"]) {
            await press(page, key);
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        }
    },
    360,
);

for (const name of ["</script><b>", "<!--<script>"]) {
    mkdirSync(dirname(name), { recursive: true });
    writeFileSync(name, `${name} | x\n${name} x:${name}\n`);
    await test(`${name} stays text`, ["dlx", `./${name}`], async (page) => {
        await press(page, "l", "End");
        assert.equal(await page.innerText("h1"), `dlx: ./${name}`);
        assert.equal(await page.innerText("#chosen span"), `${name} x:${name}`);
        assert.equal(await page.locator("script").count(), 3);
    });
}

await finish();
