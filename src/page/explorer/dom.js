// Making and finding elements. Text only ever goes in as text, never as markup.
/* exported byId, setAttributes, addSvg, addHtml, clamp, counted, reveal, prefersStillness */

/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} id */
function byId(id) {
    const element = document.getElementById(id);
    if (!element) throw new Error(`The page has no #${id}`);
    return element;
}

/** @param {Element} element @param {Attributes} attributes */
function setAttributes(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {Attributes} attributes
 */
function addSvg(parent, tag, attributes = {}, text = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    setAttributes(element, attributes);
    element.textContent = text;
    return parent.appendChild(element);
}

/** @param {Element} parent @param {keyof HTMLElementTagNameMap} tag */
function addHtml(parent, tag, text = "") {
    const element = document.createElement(tag);
    element.textContent = text;
    return parent.appendChild(element);
}

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
    return Math.max(low, Math.min(high, value));
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Scrolls a box, and never the page, until a point of its contents is well inside it.
 * @param {Element} box @param {number} x @param {number} y
 */
function reveal(box, x, y) {
    const { clientWidth: width, clientHeight: height } = box;
    box.scrollLeft = clamp(box.scrollLeft, x - 0.7 * width, x - 0.3 * width);
    box.scrollTop = clamp(box.scrollTop, y - 0.8 * height, y - 0.3 * height);
}

function prefersStillness() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
