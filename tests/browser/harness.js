// Writes pages in the current folder and opens them. Any console error or request fails a test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const tally = { passed: 0, failed: 0 };

/** @param {string[]} command */
export const run = ([program, ...rest]) => execFileSync(program, rest, { encoding: "utf8" });

/** @param {string} name @param {string[]} command @param {(page: Page) => Promise<void>} body */
export async function test(name, command, body, width = 1440) {
    const page = await browser.newPage({
        viewport: { width, height: 810 },
        reducedMotion: "reduce",
    });
    const url = pathToFileURL("page.html").href;
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url() === url || faults.push(request.url()));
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
