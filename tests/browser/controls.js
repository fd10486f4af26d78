// Moving through the steps and pointing, by mouse, by keyboard and on a phone.
import assert from "node:assert/strict";
import { expectBoard, position, press, sample, saved, stepTo, test } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const eight = ["fillit", sample("eight.txt")];
const two = ["fillit", sample("two.txt")];

/** @param {Page} page */
const snapshot = (page) =>
    page.evaluate(() => [
        document.querySelector("main")?.outerHTML,
        document.querySelector("canvas")?.toDataURL(),
    ]);

/** From now on, time passes only when the test says so. @param {Page} page */
async function stopClock(page) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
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
        await stopClock(page);
        for (let k = 0; k < 2; k++) {
            await use("#play", "Space");
            await page.clock.runFor(1100);
            assert.equal(await position(page), 3);
        }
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
        /^M0 0L.*M0 40L.*M0 80L.*M0 120L/,
    );
    await page.mouse.move(0, 0);
    await page.focus("#zoom");
    await press(
        page,
        ...((await page.isVisible("#show-links")) ? ["Tab"] : []),
        "Tab",
        "ArrowDown",
        "ArrowDown",
        "ArrowRight",
    );
    assert.match(await page.innerText("#readout"), /^Row A@r1c2 is open\. Column A /);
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

await test("after a click, the keys still drive the player", eight, async (page) => {
    await stopClock(page);
    for (const control of ["#zoom", "#theme", "#speed", "summary", "#slider", "#matrix", "#tree"]) {
        await page.fill("#slider", "5");
        await page.click(control);
        if (control === "#speed") await page.click(control);
        const state = () =>
            page.evaluate(() => [
                ...[...document.querySelectorAll("[aria-pressed]")].map(
                    (button) => button.ariaPressed,
                ),
                document.querySelector("select")?.value,
                document.querySelector("details")?.open,
            ]);
        const [before, start] = [await state(), await position(page)];
        await press(page, "ArrowRight");
        assert.equal(await position(page), start + 1, control);
        await page.focus(control);
        await press(page, "Space");
        assert.equal(await page.innerText("#play"), "Pause", control);
        await press(page, "Space");
        assert.deepEqual(await state(), before, control);
        await press(page, "Escape");
        assert.ok(!(await page.isVisible("#intro-again")));
    }
    await page.focus("#result");
    await press(page, "Tab", "Space");
    assert.equal(await page.innerText("#play"), "Play", "Space works a button that Tab reached");
});

await test("pointing survives a step", eight, async (page) => {
    await page.hover('#board [data-item="38"]');
    assert.match(await page.innerText("#readout"), /^Column r6c1 .* 4 open rows/);
    await press(page, "ArrowRight", "ArrowRight");
    assert.match(await page.innerText("#readout"), /^Column r6c1 .* used by row A@r3c1/);
});

await test("zoom follows the step's row", eight, async (page) => {
    await stepTo(page, /^Guess .*: H at/);
    await press(page, "z");
    for (const pattern of [/^Forced: E at/, /^With A at/]) {
        const place = /(\w) at (\w+)/.exec(await page.innerText("#sentence")) ?? [];
        const labels = await page.$eval("#matrix", (box) => {
            const { left, top, height } = box.getBoundingClientRect();
            return Array.from({ length: height / 10 }, (_, k) => {
                box.dispatchEvent(
                    new PointerEvent("pointermove", { clientX: left + 5, clientY: top + 10 * k }),
                );
                return document.querySelector("#readout")?.textContent?.split(" ")[1];
            });
        });
        assert.ok(labels.includes(`${place[1]}@${place[2]}`), place[0]);
        await stepTo(page, pattern);
    }
});

await test("the tree by keyboard, and saved", eight, async (page) => {
    await stepTo(page, /stays empty\.$/);
    await stepTo(page, /^Guess 2 of 2/);
    await page.focus("#save-tree");
    await press(page, "Tab", "ArrowLeft");
    assert.match(await page.innerText("#readout"), /^Guess 1 of 2: C at r1c1/);
    const svg = await saved(page, "#save-tree");
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg".*>C@r1c1</s);
    assert.doesNotMatch(svg, /var\(|H@r1c4/);
    await press(page, "ArrowDown", "Enter");
    assert.match(await page.innerText("#sentence"), /^Dead end/);
});

await test("the address keeps the step", eight, async (page) => {
    await page.fill("#slider", "20");
    await page.waitForURL(/#step=21$/);
    await page.reload();
    assert.equal(await position(page), 20);
    await page.evaluate(() => (location.hash = "#step=99999"));
    await page.waitForFunction(() => document.querySelector("#last")?.ariaDisabled === "true");
});

await test(
    "a phone shows every chosen row, and the whole readout",
    ["dlx", sample("rota.dlx")],
    async (page) => {
        await press(page, "End");
        await page.hover("#chosen li");
        assert.match(await page.innerText("#readout"), /^Row \d is chosen/);
        for (const id of ["#chosen", "#readout"])
            assert.ok(
                await page.$eval(
                    id,
                    (box) =>
                        box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth,
                ),
                id,
            );
    },
    375,
);
