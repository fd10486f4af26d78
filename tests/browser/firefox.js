// A smoke test in Firefox. Playwright cannot drive a stock Firefox, so the page gets one more
// script, which works the controls and prints what it sees with Firefox's dump().
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** Runs in the page, after its own script. @param {(text: string) => void} dump */
function visit(dump) {
    /** @param {string} id */
    const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
    /** @param {string} key */
    const press = (key) =>
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    /** @type {string[]} */
    const errors = [];
    addEventListener("error", ({ message }) => errors.push(message));
    for (const key of ["ArrowRight", "z", "n", "t", "l", ".", ".", "l", "End"]) press(key);
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
    const seen = {
        errors,
        sentence: element("sentence").textContent,
        letters: document.querySelectorAll("#board .piece text, #board .mark").length,
        isPainted: new Set(pixels).size > 2,
        hasTree: element("tree").querySelectorAll(".node").length > 0,
    };
    dump(`SEEN ${JSON.stringify(seen)}\n`);
}

mkdirSync("profile", { recursive: true });
writeFileSync("profile/user.js", 'user_pref("browser.dom.window.dump.enabled", true);\n');

for (const [[program, file], sentence, letters] of /** @type {const} */ ([
    [["fillit", "eight.txt"], "Result: this is the first packing.", 32],
    [["dlx", "crossword.dlx"], "Result: a solution, of 4 rows.", 4],
])) {
    const page = execFileSync(program, ["--format=html", `${process.env.SOURCE}/samples/${file}`], {
        encoding: "utf8",
    });
    writeFileSync(
        "page.html",
        page.replace("</body>", () => `<script type="module">(${visit})(dump);</script></body>`),
    );
    const output = execFileSync(
        process.env.FIREFOX ?? "firefox",
        [
            "--headless",
            "--offline",
            "--no-remote",
            "--profile",
            resolve("profile"),
            "--window-size=1440,810",
            "--screenshot",
            resolve("page.png"),
            pathToFileURL("page.html").href,
        ],
        {
            encoding: "utf8",
            env: { ...process.env, HOME: resolve(".") },
            stdio: ["ignore", "pipe", "ignore"],
        },
    );
    const seen = JSON.parse(/^SEEN (.*)$/m.exec(output)?.[1] ?? "null");
    assert.deepEqual(seen, { errors: [], sentence, letters, isPainted: true, hasTree: true });
}
console.log("2 passed, 0 failed");
