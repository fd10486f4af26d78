// Making and finding elements. Text only ever goes in as text, never as markup.
/* exported byId, inputById, addHtml, addButton, addSvg, emptied, counted, shorten, listed,
   useArrowKeys, setTabStop, download, scrollWithin */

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

/**
 * @template {Element} Child
 * @param {Element} parent @param {Child} child @param {Attributes} attributes @param {string} text
 */
function addChild(parent, child, attributes, text) {
    for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, `${value}`);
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

/** @param {Element} group */
function membersOf(group) {
    return /** @type {HTMLElement[]} */ ([...group.querySelectorAll("[tabindex]")]);
}

/** Makes one member the place where Tab enters the group. @param {Element} group @param {Element | null} [member] */
function setTabStop(group, member) {
    const members = membersOf(group);
    for (const other of members) other.tabIndex = other === (member ?? members[0]) ? 0 : -1;
}

/** The nearest member above (-1) or below (1). @param {HTMLElement[]} members @param {Element} from @param {number} direction */
function memberBeyond(members, from, direction) {
    const origin = from.getBoundingClientRect();
    let [nearest, least] = [-1, Infinity];
    members.forEach((member, index) => {
        const { x, y, width } = member.getBoundingClientRect();
        const along = (y - origin.y) * direction;
        const distance = 100 * along + Math.abs(x + width / 2 - origin.x - origin.width / 2);
        if (along > origin.height / 2 && distance < least) [nearest, least] = [index, distance];
    });
    return nearest;
}

/** Tab stops once in the group, and the arrows move among its members: whatever has a tabindex.
 * @param {HTMLElement} group */
function useArrowKeys(group) {
    group.addEventListener("focusin", ({ target }) => {
        if (target !== group) setTabStop(group, /** @type {Element} */ (target));
    });
    group.addEventListener("keydown", (event) => {
        const members = membersOf(group);
        const index = members.indexOf(/** @type {HTMLElement} */ (event.target));
        if (index < 0 || event.altKey || event.metaKey) return;
        const next = {
            ArrowLeft: () => index - 1,
            ArrowRight: () => index + 1,
            ArrowUp: () => memberBeyond(members, members[index], -1),
            ArrowDown: () => memberBeyond(members, members[index], 1),
            Home: () => 0,
            End: () => members.length - 1,
        }[event.key];
        if (!next) return;
        event.preventDefault();
        members[next()]?.focus();
    });
}

/** @param {string} name @param {string} text */
function download(name, text) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Scrolls a box, and never the page, until an element is in view. @param {Element} box @param {Element} element */
function scrollWithin(box, element) {
    const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom)
        box.scrollTop += inner.top - outer.top - outer.height / 2;
    if (inner.left < outer.left || inner.right > outer.right)
        box.scrollLeft += inner.left - outer.left - outer.width / 2;
}
