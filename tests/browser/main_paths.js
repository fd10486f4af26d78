// The main paths through both pages, with real clicks and keys, in Firefox and in WebKit.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { eventually, firefox, webkit } from "./drivers.js";

const KEYS = { right: "\ue014", end: "\ue010", control: "\ue009" };

/** @param {import("./drivers.js").Driver} driver */
function userOf({ send }) {
    /** @param {string} value a selector */
    const find = async (value) =>
        Object.values(await send("FindElement", { using: "css selector", value }))[0];
    /** @param {string} script */
    const evaluate = (script) => send("ExecuteScript", { script: `return ${script}`, args: [] });
    /** @param {string} selector @param {RegExp} pattern */
    const sees = (selector, pattern, property = "textContent") =>
        eventually(async () =>
            assert.match(
                await evaluate(`String(document.querySelector('${selector}').${property})`),
                pattern,
            ),
        );
    return {
        send,
        sees,
        /** @param {string} file */
        opens: (file, hash = "") => send("Navigate", { url: pathToFileURL(file).href + hash }),
        /** @param {string[]} selectors */
        async clicks(...selectors) {
            for (const selector of selectors) {
                await sees("body", /false|undefined/, "dataset.busy");
                await eventually(async () => send("ElementClick", { id: await find(selector) }));
            }
        },
        /** @param {string} selector @param {string} text */
        types: async (selector, text) =>
            send("ElementSendKeys", { id: await find(selector), text }),
    };
}

/** @type {Record<string, (user: ReturnType<userOf>) => Promise<void>>} */
const PATHS = {
    async "the explorer"({ opens, clicks, types, sees }) {
        await opens("eight.html");
        await types("#telling", KEYS.right);
        await sees("#position", /^2 /);
        await clicks("#next-solution", "#zoom", "#zoom-board", "#theme");
        await sees("#sentence", /this is a packing/);
        await types("#telling", KEYS.end);
        await sees("#sentence", /^Result: this is the first packing/);
        await sees("#board", /^32$/, 'querySelectorAll(".piece text").length');
        await sees("#tree .current", /good/, "classList");
        await sees("canvas", /^\d{5}/, "toDataURL().length");
    },
    async "a lesson, a reload and Back"({ opens, clicks, sees, send }) {
        await opens("playground.html");
        await clicks(".matrix tr:nth-child(3) input", "#tasks .main");
        await sees(".verdict", /^Not yet.*Mon/);
        await clicks(".matrix tr:nth-child(4) input", "#tasks .main");
        await sees(".verdict", /^Right/);
        await send("Refresh");
        await sees("#tasks form + form h3", /^Step 2/);
        await clicks("#to-playground");
        await sees("#answer h3", /8 pieces is 6×6/);
        await send("Back");
        await sees("#to-course", /page/, "ariaCurrent");
    },
    async "a count, a game and the explorer inside"({ clicks, sees, send }) {
        await clicks("#to-playground", "#count");
        await sees("#reply", /^167 solutions/);
        await clicks("#hand-tab", "#choose-fewest", "#rows button", "#completable");
        await sees("#oracle", /^Yes/);
        await send("Refresh");
        await sees("#own-tally", /^1 move/);
        await clicks("#watch-tab");
        await sees("#nodes", /visits/);
        await send("SwitchToFrame", { id: 0 });
        await sees("#goal", /smallest square/);
        await send("SwitchToFrame", { id: null });
    },
    async "typing, undo and a link"({ clicks, types, sees, send, opens }) {
        await clicks("#answer-tab", "#matrix-tab", "#share");
        await sees("#own-link", /#v1/, "value");
        const link = await send("ExecuteScript", {
            script: 'return document.querySelector("#own-link").value',
            args: [],
        });
        await clicks("#close-sharing");
        await types("#matrix-text", "zz");
        await sees("#matrix-text", /zz/, "value");
        await types("#matrix-text", `${KEYS.control}z`);
        await sees("#matrix-text", /^[^z]*$/, "value");
        await clicks("#sudoku-tab");
        await opens("playground.html", new URL(link).hash);
        await sees("#answer h3", /^A solution with 2 rows/);
    },
};

let passed = 0;
for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
    if (!name.includes(process.env.ONLY ?? "")) continue;
    const driver = await start();
    try {
        await driver.send("SetWindowRect", { width: 1400, height: 950 });
        // Each path goes on from the one before.
        for (const [title, walk] of Object.entries(PATHS)) {
            console.log(`${name}: ${title}`);
            await walk(userOf(driver));
            passed++;
        }
    } finally {
        await driver.quit();
    }
}
assert.ok(passed > 0);
console.log(`${passed} passed, 0 failed`);
