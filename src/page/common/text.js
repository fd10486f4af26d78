// Counts, lists and users' own names, as text.
/* exported RIGHT_TO_LEFT, counted, shorten, listed, isolate, isolateWords, textWidth */

/** "1 row", "2,000 rows". @param {number | bigint} count @param {string} noun */
function counted(count, noun) {
    return `${count.toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** Keeps both ends, where long names tend to differ. @param {string} text @param {number} length */
function shorten(text, length) {
    const characters = [...text];
    if (characters.length <= length) return text;
    const tail = (length - 1) >> 1;
    return [...characters.slice(0, length - 1 - tail), "…", ...characters.slice(-tail)].join("");
}

/** "a, b and c". @param {string[]} names */
function listed(names, most = 6) {
    const shown =
        names.length > most + 1 ? [...names.slice(0, most), `${names.length - most} more`] : names;
    return new Intl.ListFormat("en-GB").format(shown);
}

const RIGHT_TO_LEFT =
    /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u202b\u202e\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a name that runs from right to left from reordering the words round it. @param {string} name */
function isolate(name) {
    return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** The same for each name in a sentence. @param {string} sentence */
function isolateWords(sentence) {
    return sentence.replace(/[^\s“”'(]*[^\s“”'().,:;]/g, isolate);
}

const measuringPen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
);
measuringPen.font = `100px ${getComputedStyle(document.documentElement).getPropertyValue("--mono")}`;
const LETTER_WIDTH = measuringPen.measureText("0").width / 100;

/** In the page's fixed-width font, at size 1. Only ASCII is sure to keep to that width. @param {string} text */
function textWidth(text) {
    if (/^[ -~]*$/.test(text)) return text.length * LETTER_WIDTH;
    return measuringPen.measureText(text).width / 100;
}
