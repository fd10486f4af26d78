// The explorer in the page, and the switches.
import assert from "node:assert/strict";
import { click, download, native, nativeCommand, openSample, settled, test } from "./harness.js";

/** @param {string[]} command */
function nativeNodes(command) {
    const { stderr } = native([...command, "--engine=links", "--jobs=1", "--stats"]);
    const counts = [...stderr.matchAll(/nodes: (\d+)/g)].map((match) => Number(match[1]));
    assert.ok(counts.length);
    return `${counts.reduce((sum, count) => sum + count).toLocaleString("en")} nodes`;
}

await test("the explorer is the native page, with each switch", async (page) => {
    const command = await nativeCommand(page);
    await click(page, "#watch-tab");
    for (const [technique, ...flags] of [
        [""],
        ["residues", "--without=residues"],
        ["fewest", "--without=residues", "--branch=first"],
        ["area", "--without=residues,area", "--branch=first"],
    ]) {
        if (technique) await click(page, `#use-${technique}`);
        const wanted = native([...command, ...flags, "--format=html"]).stdout;
        assert.ok((await download(page, "#save-page")) === wanted, technique);
        assert.ok((await page.innerText("#nodes")).includes(nativeNodes([...command, ...flags])));
    }
});

await test("the explorer plays inside the page", async (page) => {
    await openSample(page, "sudoku", "4×4");
    await click(page, "#watch-tab");
    const explorer = page.frameLocator("iframe");
    const opening = await explorer.locator("#sentence:not(:empty)").innerText();
    await explorer.locator("h1").click();
    await page.keyboard.press("End");
    assert.notEqual(await explorer.locator("#sentence").innerText(), opening);
});

await test("the comparison has the native node counts", async (page) => {
    await openSample(page, "matrix", "Eight queens");
    const command = [...(await nativeCommand(page)), "--count"];
    await click(page, "#watch-tab");
    await page.selectOption("#goal", "count");
    await settled(page);
    await click(page, "#compare");
    const trials = [
        [],
        ["--branch=first"],
        ["--without=memo"],
        ["--branch=first", "--without=memo"],
    ];
    const wanted = trials.map((flags) => nativeNodes([...command, ...flags]));
    assert.deepEqual(await page.locator("#comparison th + td").allInnerTexts(), wanted);
    assert.notEqual(wanted[0], wanted[1]);
});

await test("a search too long to measure is cut short", async (page) => {
    await openSample(page, "pieces", "Twenty-five tetrominoes");
    await click(page, "#watch-tab");
    await page.click("#use-area");
    await page.waitForSelector('#nodes:has-text("visits over")');
});
