// Saving a drawing as an SVG file that stands alone.
/* exported watchSave */

const SAVED_STYLES = [
    "fill",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "opacity",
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

/** @param {string} id of the box that holds the drawing; the button's is "save-" and that */
function watchSave(id) {
    byId(`save-${id}`).addEventListener("click", () => {
        const drawing = byId(id).querySelector("svg");
        if (!drawing) return;
        const svg = standaloneCopy(drawing);
        const { width, height } = drawing.viewBox.baseVal ?? {};
        if (width && height) setAttributes(svg, { width, height });
        const fill = getComputedStyle(drawing).getPropertyValue("--panel");
        svg.prepend(addSvg(svg, "rect", { width: "100%", height: "100%", fill }));
        download(`${id}.svg`, new XMLSerializer().serializeToString(svg));
    });
}
