// Writes pages in the current folder and opens them. Any console error or request fails a test.
// With ONLY=TEXT in the environment, only the tests with that in their name run.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "./packages.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const NO_SOLUTION = 3;
const tally = { passed: 0, failed: 0 };

/** @param {string[]} command */
export function run([program, ...rest]) {
    const { status, stdout, stderr } = spawnSync(program, rest, { encoding: "utf8" });
    assert.ok(status === 0 || status === NO_SOLUTION, `${program}: status ${status}: ${stderr}`);
    return stdout;
}

/** @param {string} name */
export const sample = (name) => `${process.env.SOURCE}/samples/${name}`;

/** The index of the step that is shown. @param {Page} page */
export const position = async (page) => Number(await page.inputValue("#slider"));

/** @param {Page} page @param {string[]} keys */
export async function press(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
}

/** Steps forward to the next sentence that matches. @param {Page} page @param {RegExp} pattern */
export async function stepTo(page, pattern) {
    const found = await page.evaluate((pattern) => {
        const forward = /** @type {HTMLElement} */ (document.querySelector("#forward"));
        while (forward.ariaDisabled !== "true") {
            forward.click();
            if (pattern.test(document.querySelector("#sentence")?.textContent ?? "")) return true;
        }
        return false;
    }, pattern);
    assert.ok(found, `no step says ${pattern}`);
}

/** The text of the file that a button saves. @param {Page} page @param {string} selector */
export async function saved(page, selector) {
    const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.locator(selector).dispatchEvent("click"),
    ]);
    return readFileSync(await download.path(), "latin1");
}

/** Each text on the board, as "TEXT ROW,COLUMN". @param {Page} page @param {string} selector */
export const drawn = (page, selector) =>
    page.$$eval(`#board ${selector}`, (texts) =>
        texts
            .map(
                (text) =>
                    `${text.textContent} ${["y", "x"].map((axis) => Math.floor(Number(text.getAttribute(axis)) / 40))}`,
            )
            .sort(),
    );

/** The board on the page must be the one that the command prints. @param {Page} page @param {string[]} command */
export async function expectBoard(page, command) {
    const printed = run(command)
        .split("\n")
        .flatMap((line, row) => [...line].map((letter, column) => `${letter} ${row},${column}`));
    assert.deepEqual(
        await drawn(page, ".piece text"),
        printed.filter((cell) => /^\w/.test(cell)).sort(),
    );
}

/** @param {string} name @param {string[]} command @param {(page: Page) => Promise<void>} body */
export async function test(name, command, body, width = 1440) {
    if (!name.includes(process.env.ONLY ?? "")) return;
    const page = await browser.newPage({
        viewport: { width, height: 810 },
        reducedMotion: "reduce",
        hasTouch: width < 800,
    });
    page.setDefaultTimeout(60_000);
    const url = pathToFileURL("page.html").href;
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
        "request",
        (request) =>
            request.url().split("#")[0] === url ||
            request.url().startsWith("blob:") ||
            faults.push(request.url()),
    );
    try {
        run([...command, "--format=html", "-o", "page.html"]);
        await page.goto(url);
        await body(page);
        assert.deepEqual(faults, []);
        tally.passed++;
    } catch (error) {
        tally.failed++;
        console.log(`FAIL: ${name}`, error, faults);
    }
    await page.close();
}

export async function finish() {
    await browser.close();
    console.log(`${tally.passed} passed, ${tally.failed} failed`);
    process.exitCode = tally.failed ? 1 : 0;
}
