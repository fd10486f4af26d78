// A puzzle as the part of a link after "#": "v1." and then its JSON, deflated, in URL-safe base 64.
// A puzzle with a "grid" or a "leave" needs "v2.", since older pages would pass over those fields.
// The format's checksum tells a link that was cut short or changed on its way.
/* exported writeLink, readLink */

const MAX_LINK_LENGTH = 60_000;
/** A short link can unpack to any size. JSON spends at most 6 bytes on a character. */
const MAX_UNPACKED_BYTES = 2 * 6 * MAX_TEXT_LENGTH + 1000;

const BROKEN_LINK = "This link is damaged or cut short. Ask for it again, and copy all of it.";
const HUGE_LINK = "This link holds more than the playground can open. Ask for the file instead.";

/** Undefined if the puzzle is too large for a link. @param {Puzzle} puzzle */
async function writeLink(puzzle) {
    const json = new Blob([puzzleText(puzzle)]);
    const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
    const bytes = new Uint8Array(await packed.arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const version = puzzle.kind === "pieces" && (puzzle.grid !== "square" || puzzle.leave) ? 2 : 1;
    const link = `#v${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
    return link.length <= MAX_LINK_LENGTH ? link : undefined;
}

/** Undefined if it unpacks to too much. @param {string} code */
async function unpackLink(code) {
    const packed = new Blob([fromBase64(code.replaceAll("-", "+").replaceAll("_", "/"))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const parts = [];
    for (let size = 0; size <= MAX_UNPACKED_BYTES;) {
        const { value } = await reader.read();
        if (!value) return JSON.parse(await new Blob(parts).text());
        parts.push(value);
        size += value.length;
    }
    await reader.cancel();
}

/** A field that a link lacks is blank, so that old links outlive new fields.
 * @param {keyof Puzzle} field @param {unknown} value */
function checkedField(field, value = BLANK_PUZZLE[field]) {
    if (typeof value !== typeof BLANK_PUZZLE[field]) throw new Error(BROKEN_LINK);
    if (typeof value !== "string") return value;
    if (value.length > MAX_TEXT_LENGTH) throw new Error(HUGE_LINK);
    if (["format", "grid"].includes(field) && !/^[a-z]{1,20}$/.test(value))
        throw new Error(BROKEN_LINK);
    return value.replace(/\r\n?/g, "\n"); // as a text area would hold it
}

/** Throws an error that can be shown. @param {string} link @returns {Promise<Partial<Puzzle>>} */
async function readLink(link) {
    if (link.length > 2 * MAX_LINK_LENGTH) throw new Error(HUGE_LINK);
    // Mail programs break long lines.
    const [, version, code] = /#v(\d+)\.(.*)$/.exec(link.replace(/\s/g, "")) ?? [];
    if (!version)
        throw new Error("This is not a link to a puzzle: it has no part that starts #v1.");
    if (version !== "1" && version !== "2") throw new Error("This link needs a newer playground.");
    const shared = await unpackLink(code).catch(() => null);
    if (shared === undefined) throw new Error(HUGE_LINK);
    const fields = Object.entries(FIELDS_OF_KIND).find(([kind]) => kind === shared?.kind)?.[1];
    if (!fields) throw new Error(BROKEN_LINK);
    return Object.fromEntries(fields.map((field) => [field, checkedField(field, shared[field])]));
}
