// Runs the C programs in workers, so that the page stays alive and a search can be ended at once.
/* exported fromBase64, runJob */

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const compiledPrograms = new Map();
/** @type {Worker[]} */
const idleWorkers = [];
const workerAddress = URL.createObjectURL(
    new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }),
);

/** @param {string} text */
function fromBase64(text) {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

/** @param {string} name */
async function compileProgram(name) {
    const packed = new Blob([fromBase64(byId(`${name}.wasm.gz`).textContent ?? "")]);
    const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/**
 * @param {Job} job @param {AbortSignal} signal @param {(percent: number) => void} onProgress
 * @returns {Promise<Outcome>}
 */
async function runJob(job, signal, onProgress) {
    const [name] = job.command;
    if (!compiledPrograms.has(name)) compiledPrograms.set(name, compileProgram(name));
    const module = await compiledPrograms.get(name);
    signal.throwIfAborted();
    const worker = idleWorkers.pop() ?? new Worker(workerAddress);
    return new Promise((resolve, reject) => {
        /** @param {unknown} reason */
        const fail = (reason) => {
            signal.removeEventListener("abort", abort);
            worker.onmessage = null;
            worker.terminate();
            reject(reason);
        };
        const abort = () => fail(signal.reason);
        signal.addEventListener("abort", abort);
        worker.onerror = () => fail(new Error(`This browser could not start ${name}.`));
        worker.onmessage = ({ data }) => {
            if ("percent" in data) return onProgress(data.percent);
            if ("failure" in data)
                return fail(new Error(`${name} could not finish in this page: ${data.failure}.`));
            signal.removeEventListener("abort", abort);
            idleWorkers.push(worker);
            resolve(data.outcome);
        };
        worker.postMessage({ module, job });
    });
}
