// Opens playground.html in the current folder. Any console error, dialog or request fails a test.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "../browser/packages.js";

/** @typedef {import("playwright-core").Page} Page */

export const address = pathToFileURL("playground.html").href;
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const tally = { passed: 0, failed: 0 };

/** @param {string} name */
const isWanted = (name) => new RegExp(process.env.ONLY ?? "").test(name);

/** Runs a native program. @param {string[]} command */
export const native = ([program, ...rest], input = "") =>
    spawnSync(program, rest, { encoding: "utf8", input, maxBuffer: 1 << 26 });

/**
 * @param {string} name @param {(page: Page) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function test(name, body, options = {}) {
    if (!isWanted(name)) return;
    const viewport = { width: 1440, height: 900 };
    const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    page.on("request", (request) => {
        if (request.url().split("#")[0] !== address && !request.url().startsWith("blob:"))
            faults.push(request.url());
    });
    await check(name, async () => {
        await page.goto(`${address}#playground`);
        await settled(page);
        await body(page);
        assert.deepEqual(faults, []);
    });
    await context.close();
}

/** @param {string} name @param {() => Promise<void>} body */
async function check(name, body) {
    if (!isWanted(name)) return;
    try {
        await body();
        tally.passed++;
    } catch (error) {
        tally.failed++;
        console.log(`FAIL: ${name}`, error);
    }
}

/** Waits until the page has nothing more to work out. @param {Page} page */
export async function settled(page) {
    await page.waitForSelector("body[data-busy=false]");
}

/** @param {Page} page */
export async function reload(page) {
    await page.reload();
    await settled(page);
}

/** @param {Page} page @param {string} id */
export async function openLesson(page, id) {
    await page.evaluate((hash) => (location.hash = hash), `#lesson=${id}`);
    await page.waitForSelector(`#course [aria-current][href="#lesson=${id}"]`);
    await settled(page);
}

/** @param {Page} page @param {string} selector */
export async function click(page, selector) {
    await page.click(selector);
    await settled(page);
}

/** @param {Page} page @param {string} kind @param {string} name */
export async function openSample(page, kind, name) {
    await click(page, `#${kind}-tab`);
    await page.selectOption("#sample", name);
    await settled(page);
}

/** @param {Page} page @param {string} field @param {string} text */
export async function enter(page, field, text) {
    await page.click(`#${field === "board" ? "pieces" : field}-tab`);
    await page.fill(`#${field}-text`, text);
    await settled(page);
}

/** Clicks, saves the files that come under their own names, and gives the first one's text.
 * @param {Page} page @param {string} selector */
export async function download(page, selector, count = 1) {
    /** @type {import("playwright-core").Download[]} */
    const files = [];
    const arrival = page.waitForEvent("download", (file) => files.push(file) === count);
    await page.click(selector);
    await arrival;
    for (const file of files) await file.saveAs(file.suggestedFilename());
    return readFileSync(files[0].suggestedFilename(), "utf8");
}

/** Downloads the input, and gives the command that the page shows for it. @param {Page} page */
export async function nativeCommand(page) {
    const command = (await page.innerText("#answer code")).split(" ");
    await download(page, "#save-input", command.includes("--board-file=board.txt") ? 2 : 1);
    return command;
}

export async function finish() {
    await browser.close();
    console.log(`${tally.passed} passed, ${tally.failed} failed`);
    process.exitCode = tally.failed || !tally.passed ? 1 : 0;
}
