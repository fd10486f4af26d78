// The keys of the whole page.
/* exported watchKeys */

/** Keys that press a button, by its id. @type {Record<string, string | undefined>} */
const SHORTCUTS = {
    " ": "play",
    ArrowLeft: "back",
    ArrowRight: "forward",
    Home: "first",
    End: "last",
    n: "next-solution",
    r: "result",
    l: "show-links",
    z: "zoom",
    b: "zoom-board",
    t: "theme",
    ",": "link-back",
    ".": "link-forward",
};

/** @param {(by: number) => void} changeSpeed */
function watchKeys(changeSpeed) {
    const notes = /** @type {HTMLDetailsElement} */ (byId("help"));
    // A control that was reached with Tab keeps the keys that work it. One that was clicked does not.
    let isTabbing = false;
    document.addEventListener("pointerdown", () => (isTabbing = false));
    document.addEventListener("keydown", (event) => {
        const { key, target } = event;
        if (key === "Tab") isTabbing = true;
        if (key === "Escape" && notes.open) {
            if (notes.contains(document.activeElement)) notes.querySelector("summary")?.focus();
            notes.open = false;
        }
        if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
        const owners = key === " " ? "button, select, summary" : key.length > 1 ? "select" : "";
        const owner =
            owners && target instanceof HTMLElement && target.matches(owners) ? target : null;
        if (owner && isTabbing) return;
        const id = SHORTCUTS[key.length === 1 ? key.toLowerCase() : key];
        if (key === "+" || key === "=" || key === "-") {
            changeSpeed(key === "-" ? -1 : 1);
        } else if (id && byId(id).offsetParent) {
            event.preventDefault();
            // Firefox works a focused control when the key comes up, whatever was prevented.
            if (owner) byId("telling").focus({ preventScroll: true });
            byId(id).click();
        }
    });
}
