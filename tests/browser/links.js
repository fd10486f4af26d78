// The links view shows only states that the algorithm is in.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { press, sample, saved, test } from "./harness.js";

const toy = ["dlx", sample("toy.dlx")];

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
        [
            () => page.click("#link-forward"),
            async () => {
                await page.click("#link-back");
                await page.click("#link-back");
            },
        ],
        [() => press(page, "."), () => press(page, "End")],
    ]) {
        // The head of column a goes first.
        await forward();
        await forward();
        assert.deepEqual(await pointers(), unlinked);
        assert.equal(await page.locator("#links .out").count(), 1);
        await back();
        assert.deepEqual(await pointers(), linked);
    }
    await press(page, "l");
    assert.ok(await page.isVisible("#matrix"));
});

/** What is shown after each press of "Next node". @param {import("playwright-core").Page} page */
const everyMove = (page) =>
    page.evaluate(() => {
        /** @param {string} selector */
        const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
        const frames = [];
        while (find("#forward").ariaDisabled !== "true") {
            find("#link-forward").click();
            const frame = find("#links").getBoundingClientRect();
            const node = document.querySelector("#links g.moved rect")?.getBoundingClientRect();
            frames.push({
                sentence: find("#sentence").innerText,
                story: find("#link-story").innerText,
                covered: document.querySelectorAll("#links .head.covered").length,
                out: document.querySelectorAll("#links .node.out").length,
                inSight:
                    !node ||
                    (node.top >= frame.top &&
                        node.bottom <= frame.bottom &&
                        node.left >= frame.left &&
                        node.right <= frame.right),
            });
        }
        return frames;
    });

await test(
    "heads leave before their nodes, and return after them",
    [...toy, "--all"],
    async (page) => {
        await press(page, "l");
        const frames = await everyMove(page);
        assert.equal(frames.filter(({ sentence }) => sentence.startsWith("Solution")).length, 2);
        for (const { covered, out, story } of frames) assert.ok(covered > 0 || out === 0, story);
        assert.match(frames.at(-2)?.story ?? "", /the head h of column a returns/);
        assert.match(await saved(page, "#save-links"), /marker-end="url\(#tip-list\)"/);
    },
);

const names = [..."abcdefghijklmnopqrstuvwx"];
writeFileSync(
    "wide.dlx",
    [
        names.join(" "),
        ...names.map((name, k) => `${name} ${names[(k + 1) % names.length]}`),
        "",
    ].join("\n"),
);
await test(
    "the moving node is in sight",
    ["dlx", "wide.dlx"],
    async (page) => {
        await press(page, "l");
        assert.deepEqual(
            (await everyMove(page)).filter(({ inSight }) => !inSight),
            [],
        );
    },
    375,
);
