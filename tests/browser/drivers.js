// Playwright cannot drive a stock Firefox or WebKit. Both speak WebDriver: Firefox over its own
// socket protocol, Marionette, and WebKit over HTTP.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a test that has failed waits this long. PATIENCE is in seconds. */
const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 120) * 1000;

/** Each command's name in Marionette, and its path over HTTP. */
const COMMANDS = {
    Navigate: "url",
    Refresh: "refresh",
    Back: "back",
    SetWindowRect: "window/rect",
    FindElement: "element",
    ElementClick: "element/ID/click",
    ElementSendKeys: "element/ID/value",
    ExecuteScript: "execute/sync",
    SwitchToFrame: "frame",
};

/**
 * @typedef {object} Driver
 * @property {(command: keyof COMMANDS, parameters?: Record<string, unknown>) => Promise<any>} send
 * @property {() => Promise<void>} quit
 */

/** Tries again until nothing is thrown. @template T @param {() => Promise<T>} attempt */
export async function eventually(attempt) {
    for (const end = Date.now() + PATIENCE_MILLISECONDS; ; await sleep(100))
        try {
            return await attempt();
        } catch (error) {
            if (Date.now() > end) throw error;
        }
}

/** Gives the way to end it. @param {string} program @param {string[]} flags */
function start(program, flags) {
    const child = spawn(program, flags, { stdio: "ignore" });
    const exit = once(child, "exit");
    process.on("exit", () => child.kill());
    return async () => void (child.kill(), await exit);
}

/** @returns {Promise<Driver>} */
export async function firefox() {
    const profile = resolve("profile");
    mkdirSync(profile);
    writeFileSync(`${profile}/user.js`, 'user_pref("marionette.port", 0);\n');
    const flags = ["--headless", "--marionette", "--no-remote", "--profile", profile];
    const quit = start(process.env.FIREFOX ?? "firefox", flags);
    const socket = await eventually(async () => {
        const opened = connect(
            Number(readFileSync(`${profile}/MarionetteActivePort`)),
            "127.0.0.1",
        );
        await once(opened, "connect");
        return opened;
    });
    const chunks = socket[Symbol.asyncIterator]();
    let unread = Buffer.alloc(0);
    /** A message is its length, a colon, and JSON. @returns {Promise<any>} */
    const receive = async () => {
        const start = unread.indexOf(":") + 1;
        const end = start + parseInt(unread.toString("latin1", 0, start));
        if (!(unread.length >= end)) {
            unread = Buffer.concat([unread, (await chunks.next()).value]);
            return receive();
        }
        const message = unread.toString("utf8", start, end);
        unread = unread.subarray(end);
        return JSON.parse(message);
    };
    /** @param {string} command */
    const send = async (command, parameters = {}) => {
        const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
        socket.write(`${Buffer.byteLength(message)}:${message}`);
        const [, , error, result] = await receive();
        if (error) throw new Error(`${command}: ${error.message}`);
        return result?.value;
    };
    await receive();
    await send("NewSession");
    return { send, quit: () => (socket.destroy(), quit()) };
}

/** @returns {Promise<Driver>} */
export async function webkit() {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
    await once(probe.close(), "close");
    const quit = start("WebKitWebDriver", [`--port=${port}`]);
    /** @param {string} path @param {string} method @param {object} [parameters] */
    const request = async (path, method, parameters) => {
        const reply = await fetch(`http://127.0.0.1:${port}/${path}`, {
            method,
            body: JSON.stringify(parameters),
        });
        const { value } = await reply.json();
        if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
        return value;
    };
    await eventually(() => request("status", "GET"));
    const { sessionId } = await request("session", "POST", { capabilities: {} });
    return {
        send: (command, parameters = {}) =>
            request(
                `session/${sessionId}/${COMMANDS[command].replace("ID", `${parameters.id}`)}`,
                "POST",
                parameters,
            ),
        quit: () => request(`session/${sessionId}`, "DELETE").finally(quit),
    };
}
