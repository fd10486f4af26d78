// Saving a panel as an SVG file that stands alone.
/* exported watchSave */

const SAVED_STYLES = [
    "fill",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "opacity",
    "font-weight",
    "paint-order",
    "marker-start",
    "marker-end",
    "font-family",
    "font-size",
    "text-anchor",
    "dominant-baseline",
];

/** A copy with the page's styles written out, and without what is not shown. @param {Element} element @returns {Element} */
function standaloneCopy(element) {
    const copy = /** @type {Element} */ (element.cloneNode(!element.children.length));
    const style = getComputedStyle(element);
    copy.removeAttribute("style");
    for (const name of SAVED_STYLES)
        copy.setAttribute(
            name,
            style.getPropertyValue(name).replace(/^url\(".*(#.*)"\)$/, "url($1)"),
        );
    for (const child of element.children)
        if (child.tagName === "title") copy.append(child.cloneNode(true));
        else if (child.tagName === "marker" || getComputedStyle(child).display !== "none")
            copy.append(standaloneCopy(child));
    return copy;
}

/** The entries of a panel that is a list, as one drawing: text in lines, and pictures six abreast.
 * @param {Element} sheet @param {Element[]} entries */
function addEntries(sheet, entries) {
    const { color: fill } = getComputedStyle(document.body);
    const hasPictures = entries.some((entry) => entry.querySelector("svg"));
    const [abreast, width, height] = hasPictures ? [6, 160, 180] : [1, 0, 22];
    entries.forEach((entry, k) => {
        const [x, y] = [(k % abreast) * width, Math.floor(k / abreast) * height];
        const parts = [...entry.querySelectorAll("b, span, i")].map((part) => part.textContent);
        const picture = entry.querySelector("svg");
        const words = parts.length || picture ? parts.join("  ") : (entry.textContent ?? "");
        addSvg(
            sheet,
            "text",
            { x, y, fill, style: "font: 14px monospace; white-space: pre" },
            words,
        );
        if (!picture) return;
        const copy = sheet.appendChild(standaloneCopy(picture));
        setAttributes(copy, {
            x,
            y: y + 8,
            width: 140,
            height: 140,
            preserveAspectRatio: "xMinYMin",
        });
    });
}

/**
 * The button "save-ID" saves the drawing in the box ID, or else its entries, cropped to what is drawn.
 * @param {string} id @param {string} [entries] a selector
 */
function watchSave(id, entries) {
    byId(`save-${id}`).addEventListener("click", () => {
        const svg = addSvg(document.body, "svg");
        const sheet = addSvg(svg, "g");
        const drawing = byId(id).querySelector("svg");
        if (entries) {
            const shown = [...document.querySelectorAll(entries)].filter((one) => one.clientHeight);
            addEntries(sheet, shown);
        } else if (drawing) {
            sheet.append(...standaloneCopy(drawing).children);
        }
        const box = sheet.getBBox();
        const [x, y, width, height] = [box.x - 8, box.y - 8, box.width + 16, box.height + 16];
        setAttributes(svg, { width, height, viewBox: `${x} ${y} ${width} ${height}` });
        const fill = getComputedStyle(svg).getPropertyValue("--panel");
        svg.prepend(addSvg(svg, "rect", { x, y, width, height, fill }));
        svg.remove();
        download(`${id}.svg`, new XMLSerializer().serializeToString(svg));
    });
}
