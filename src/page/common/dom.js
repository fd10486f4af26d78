// Making and finding elements. Text only ever goes in as text, never as markup.
/* exported byId, inputById, setAttributes, addHtml, addButton, addSvg, emptied, clamp,
   download, reveal, scrollWithin, guardFocus */

/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} id */
function byId(id) {
    const element = document.getElementById(id);
    if (!element) throw new Error(`The page has no #${id}`);
    return element;
}

/** @param {string} id */
function inputById(id) {
    return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} id */
function emptied(id) {
    byId(id).replaceChildren();
    return byId(id);
}

/** @param {Element} element @param {Attributes} attributes */
function setAttributes(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
}

/**
 * @template {Element} Child
 * @param {Element} parent @param {Child} child @param {Attributes} attributes @param {string} text
 */
function addChild(parent, child, attributes, text) {
    setAttributes(child, attributes);
    child.textContent = text;
    return parent.appendChild(child);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {Attributes} attributes
 */
function addHtml(parent, tag, attributes = {}, text = "") {
    return addChild(parent, document.createElement(tag), attributes, text);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Element} parent @param {Tag} tag @param {Attributes} attributes
 */
function addSvg(parent, tag, attributes = {}, text = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    return addChild(parent, element, attributes, text);
}

/** @param {Element} parent @param {string} text @param {() => void} act @param {Attributes} attributes */
function addButton(parent, text, act, attributes = {}) {
    const button = addHtml(parent, "button", { type: "button", ...attributes }, text);
    button.addEventListener("click", act);
    return button;
}

/** @param {number} value @param {number} low @param {number} high */
function clamp(value, low, high) {
    return Math.max(low, Math.min(high, value));
}

/** @param {string} name @param {BlobPart} contents */
function download(name, contents) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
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

/** The same for an element that is not wholly in view. @param {Element} box @param {Element} element */
function scrollWithin(box, element) {
    const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
    const isLevel = inner.top >= outer.top && inner.bottom <= outer.bottom;
    if (isLevel && inner.left >= outer.left && inner.right <= outer.right) return;
    reveal(box, inner.left - outer.left + box.scrollLeft, inner.top - outer.top + box.scrollTop);
}

/** When the element with the focus is hidden or removed, the part of the page round it takes over. */
function guardFocus() {
    /** @type {HTMLElement[]} the element, then the parts that hold it, from the inside out */
    let holders = [];
    document.addEventListener("pointerdown", () => (holders = []));
    document.addEventListener("focusin", (event) => {
        const path = /** @type {HTMLElement[]} */ (event.composedPath());
        holders = path.filter(
            (part, k) => !k || part.matches?.("form, section, main, [role=tabpanel]"),
        );
    });
    const isShown = (/** @type {Element} */ element) => element.getClientRects().length > 0;
    new MutationObserver(() => {
        if (!holders.length || isShown(holders[0])) return;
        if (document.activeElement !== document.body && document.activeElement !== holders[0])
            return;
        const heir = holders.find(isShown);
        if (!heir) return;
        heir.tabIndex = -1;
        heir.focus({ preventScroll: true });
    }).observe(document.body, {
        subtree: true,
        childList: true,
        attributeFilter: ["hidden", "class"],
    });
}
