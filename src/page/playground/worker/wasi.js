// The worker that runs one program at a time. It gives the program as much of WASI, WebAssembly's
// system calls, as it needs: arguments, a clock, files to read, and two streams to write.

const ERRNO = { ok: 0, badFile: 8, tooLarge: 22, noSuchFile: 44, unsupported: 52 };
const FILE_TYPE = { unknown: 0, terminal: 2, folder: 3 };
const [STDIN, STDOUT, STDERR, FOLDER] = [0, 1, 2, 3];
const MAX_OUTPUT_BYTES = 48 << 20;

class ProgramExit {
    /** @param {number} status */
    constructor(status) {
        this.status = status;
    }
}

class System {
    /** @type {WebAssembly.Memory} */
    memory = new WebAssembly.Memory({ initial: 0 });
    /** @type {Map<number, Uint8Array>} what is still unread of each open file */
    unread = new Map();
    /** @type {Uint8Array[][]} */
    written = [[], [], []];
    bytesWritten = 0;

    /** @param {Job} job */
    constructor({ command, files }) {
        const encoder = new TextEncoder();
        this.words = command.map((word) => encoder.encode(`${word}\0`));
        this.files = new Map(
            Object.entries(files).map(([name, text]) => [name, encoder.encode(text)]),
        );
        this.unread.set(STDIN, this.files.get("-") ?? new Uint8Array());
    }

    /** @param {number} address @param {number} length */
    bytes(address, length) {
        return new Uint8Array(this.memory.buffer, address, length);
    }

    /** @param {number} address @param {number} value */
    store(address, value) {
        new DataView(this.memory.buffer).setUint32(address, value, true);
        return ERRNO.ok;
    }

    /** The buffers of a read or write. @param {number} address @param {number} count */
    buffers(address, count) {
        const pairs = new Uint32Array(this.memory.buffer, address, 2 * count);
        return Array.from({ length: count }, (_, k) => this.bytes(pairs[2 * k], pairs[2 * k + 1]));
    }

    /** Standard error poses as a terminal, so that the program shows its progress there.
     * @param {Uint8Array} bytes */
    showsProgress(bytes) {
        if (bytes[0] !== "\r".charCodeAt(0)) return false;
        const percent = /([\d.]+)% done/.exec(new TextDecoder().decode(bytes));
        if (percent) postMessage({ percent: Number(percent[1]) });
        return true;
    }

    /** The calls by their WASI names. Any other one fails.
     * @type {Record<string, (...values: number[]) => number>} */
    calls = {
        args_sizes_get: (count, size) => {
            this.store(count, this.words.length);
            return this.store(size, this.words.flatMap((word) => [...word]).length);
        },
        args_get: (pointers, text) => {
            this.words.forEach((word, k) => {
                this.store(pointers + 4 * k, text);
                this.bytes(text, word.length).set(word);
                text += word.length;
            });
            return ERRNO.ok;
        },
        environ_sizes_get: (count, size) => this.store(count, 0) || this.store(size, 0),
        environ_get: () => ERRNO.ok,
        clock_time_get: (_clock, _precision, result) => {
            const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
            new DataView(this.memory.buffer).setBigUint64(result, nanoseconds, true);
            return ERRNO.ok;
        },
        proc_exit: (status) => {
            throw new ProgramExit(status);
        },

        // The files lie in one folder, named ".".
        fd_prestat_get: (file, result) =>
            file === FOLDER ? this.store(result, 0) || this.store(result + 4, 1) : ERRNO.badFile,
        fd_prestat_dir_name: (_file, name) => {
            this.bytes(name, 1)[0] = ".".charCodeAt(0);
            return ERRNO.ok;
        },
        fd_fdstat_get: (file, result) => {
            const type = file === STDERR ? "terminal" : file === FOLDER ? "folder" : "unknown";
            this.bytes(result, 24).fill(0)[0] = FILE_TYPE[type];
            return ERRNO.ok;
        },
        path_open: (_folder, _flags, path, length, ...rest) => {
            const contents = this.files.get(new TextDecoder().decode(this.bytes(path, length)));
            if (!contents) return ERRNO.noSuchFile;
            const file = FOLDER + this.unread.size;
            this.unread.set(file, contents);
            return this.store(rest[4], file);
        },
        fd_close: () => ERRNO.ok,
        fd_read: (file, address, count, result) => {
            const unread = this.unread.get(file);
            if (!unread) return ERRNO.badFile;
            let length = 0;
            for (const buffer of this.buffers(address, count)) {
                const part = unread.subarray(length, length + buffer.length);
                buffer.set(part);
                length += part.length;
            }
            this.unread.set(file, unread.subarray(length));
            return this.store(result, length);
        },
        fd_write: (file, address, count, result) => {
            if (file !== STDOUT && file !== STDERR) return ERRNO.badFile;
            const buffers = this.buffers(address, count);
            const bytes = new Uint8Array(buffers.reduce((sum, { length }) => sum + length, 0));
            let length = 0;
            for (const buffer of buffers) {
                bytes.set(buffer, length);
                length += buffer.length;
            }
            if (file === STDOUT && (this.bytesWritten += length) > MAX_OUTPUT_BYTES)
                return ERRNO.tooLarge;
            if (file === STDOUT || !this.showsProgress(bytes)) this.written[file].push(bytes);
            return this.store(result, length);
        },
    };
}

/** @param {WebAssembly.Module} module @param {Job} job @returns {Promise<Outcome>} */
async function execute(module, job) {
    const system = new System(job);
    const calls = WebAssembly.Module.imports(module).map(({ name }) => [
        name,
        system.calls[name] ?? (() => ERRNO.unsupported),
    ]);
    const { exports } = await WebAssembly.instantiate(module, {
        wasi_snapshot_preview1: Object.fromEntries(calls),
    });
    system.memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    let status = 0;
    try {
        /** @type {() => void} */ (exports._start)();
    } catch (thrown) {
        if (!(thrown instanceof ProgramExit)) throw thrown;
        status = thrown.status;
    }
    if (system.bytesWritten > MAX_OUTPUT_BYTES)
        throw new Error(`its output is over ${MAX_OUTPUT_BYTES >> 20} MiB`);
    // Not through a Blob, which WebKit cannot read in the worker of a page on disk.
    const [, output, messages] = system.written.map((parts) => {
        const decoder = new TextDecoder();
        return (
            parts.map((part) => decoder.decode(part, { stream: true })).join("") + decoder.decode()
        );
    });
    return { status, output, messages };
}

addEventListener("message", ({ data: { module, job } }) =>
    execute(module, job).then(
        (outcome) => postMessage({ outcome }),
        (error) => postMessage({ failure: error.message }),
    ),
);
