// Pointing at rows and columns, with a mouse, a finger or the arrow keys.
/* exported targetAttributes, watchPointer, markTarget, watchArrows */

/** Attributes that make an element stand for a row, a column or both. @param {Target} target */
function targetAttributes({ option, item }) {
    return {
        ...(option === undefined ? {} : { "data-option": option }),
        ...(item === undefined ? {} : { "data-item": item }),
    };
}

/** @param {MouseEvent} event @returns {Target} */
function targetUnder({ target }) {
    const element = target instanceof Element ? target.closest("[data-option], [data-item]") : null;
    const [option, item] = ["data-option", "data-item"].map((name) =>
        element?.hasAttribute(name) ? Number(element.getAttribute(name)) : undefined,
    );
    return { option, item };
}

/** A finger points with a whole tap, so a swipe only scrolls, and nothing changes while it is down.
 * @param {HTMLElement} area @param {Pointer} point */
function watchPointer(area, point, find = targetUnder) {
    let isFinger = false;
    area.addEventListener("pointerdown", (event) => (isFinger = event.pointerType === "touch"));
    area.addEventListener(
        "pointermove",
        (event) => event.pointerType === "touch" || point(find(event)),
    );
    area.addEventListener("click", (event) => point(find(event)));
    area.addEventListener("pointerleave", (event) => event.pointerType === "touch" || point({}));
    area.addEventListener("blur", () => isFinger || area.matches(":hover") || point({}));
}

/** Marks the elements that stand for the target's row or column. @param {Element} area @param {Target} target */
function markTarget(area, { option, item }) {
    for (const element of area.querySelectorAll(".pointed")) element.classList.remove("pointed");
    for (const element of area.querySelectorAll(`[data-option="${option}"], [data-item="${item}"]`))
        element.classList.add("pointed");
}

/**
 * Gives the arrow keys to an area that was reached by keyboard. After a click they still step.
 * @param {HTMLElement} area @param {(down: number, right: number) => void} move
 */
function watchArrows(area, move) {
    /** @type {Record<string, [number, number] | undefined>} */
    const moves = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
    let isActive = false;
    area.addEventListener("focus", () => (isActive = area.matches(":focus-visible")));
    area.addEventListener("pointerdown", () => (isActive = false));
    area.addEventListener("keydown", (event) => {
        const by = moves[event.key];
        if (!by || !isActive || event.altKey || event.metaKey) return;
        event.preventDefault();
        move(...by);
    });
}
