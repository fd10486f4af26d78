// Contrast and labels, as axe-core judges them.
import assert from "node:assert/strict";
import { axeSource } from "./packages.js";
import { press, sample, test } from "./harness.js";

for (const [command, keys, width] of /** @type {[string[], string[], number][]} */ ([
    [["fillit", sample("eight.txt")], ["Home", "n", "t"], 1440],
    [["dlx", "--all", sample("rota.dlx")], ["n", "l", "t"], 1440],
    [["dlx", "--all", sample("queens.dlx")], ["n"], 375],
    [["gyulhap", sample("board.txt")], ["End"], 1440],
]))
    await test(
        `axe: ${command.join(" ")}`,
        command,
        async (page) => {
            await page.evaluate(axeSource);
            const check = async () => {
                /** @type {import("axe-core").AxeResults} */
                const { violations, passes } = await page.evaluate("axe.run()");
                assert.deepEqual(
                    violations.flatMap(({ id, nodes }) =>
                        nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
                    ),
                    [],
                );
                assert.ok(passes.some(({ id }) => id === "color-contrast"));
            };
            for (const key of keys) {
                await press(page, key);
                await check();
            }
            await page.click("summary");
            await check();
        },
        width,
    );
