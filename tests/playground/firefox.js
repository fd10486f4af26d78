// A smoke test in Firefox. Playwright cannot drive a stock Firefox, so the page gets one more
// script, which works the controls and prints what it sees with Firefox's dump().
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { check } from "./harness.js";

/** Runs in the page, after its own script. @param {(text: string) => void} dump */
async function visit(dump) {
    /** @param {string} selector */
    const find = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
    /** @param {string} selector */
    const shown = async (selector) => {
        while (!find(selector)) await new Promise((done) => setTimeout(done, 20));
        return find(selector);
    };
    /** @param {string} selector */
    const press = async (selector) => {
        find(selector).click();
        await shown("#results[data-busy=false]");
    };
    const seen = [(await shown("#answer h3")).textContent];
    for (const button of ["#count", "#hand-tab", "#choose-fewest", "#rows button", "#completable"])
        await press(button);
    seen.push(find("#reply").textContent, find("#oracle b").textContent);
    // The explorer's frame is closed to this page, so it gets a script that reports from inside.
    const report = `<script type="module">
parent.postMessage(document.getElementById("sentence").textContent.length > 0, "*")<\u002fscript>`;
    window.Blob = class extends Blob {
        /** @param {BlobPart[]} parts @param {BlobPropertyBag} [options] */
        constructor(parts = [], options) {
            super(options?.type === "text/html" ? [...parts, report] : parts, options);
        }
    };
    const explorerSpeaks = new Promise((done) =>
        addEventListener("message", ({ data }) => done(data)),
    );
    await press("#watch-tab");
    seen.push(`The explorer speaks: ${await explorerSpeaks}`);
    await press("#share");
    await shown("#sharing[open]");
    const link = find("#own-link").value;
    await press("#sudoku-tab");
    location.hash = new URL(link).hash;
    seen.push((await shown('#pieces-tab[aria-selected="true"]')).textContent?.trim() ?? "");
    dump(`SEEN ${JSON.stringify(seen)}\n`);
}

await check("the page works in Firefox", async () => {
    mkdirSync("profile");
    writeFileSync("profile/user.js", 'user_pref("browser.dom.window.dump.enabled", true);\n');
    const page = readFileSync("playground.html", "utf8");
    writeFileSync("visited.html", `${page}<script type="module">(${visit})(dump);</script>`);
    const flags = ["--headless", "--offline", "--no-remote", "--profile", resolve("profile")];
    const firefox = spawn(
        process.env.FIREFOX ?? "",
        [...flags, pathToFileURL("visited.html").href],
        {
            env: { ...process.env, HOME: resolve(".") },
            stdio: ["ignore", "pipe", "ignore"],
            timeout: 300_000,
        },
    );
    const exit = once(firefox, "exit");
    let seen;
    for await (const line of createInterface(firefox.stdout)) {
        if (!line.startsWith("SEEN ")) continue;
        seen = JSON.parse(line.slice(5));
        break;
    }
    firefox.kill();
    await exit;
    assert.deepEqual(seen, [
        "The smallest square for 8 pieces is 6×6.",
        "167 solutions.",
        "Yes, it can be completed.",
        "The explorer speaks: true",
        "Pieces",
    ]);
});
