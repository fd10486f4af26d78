// Keeping the page steady. Text has boxes of a fixed height, and what was pressed stays where it is.
/* exported markLongTexts, holdWhatIsPressed */

/** A box with the class "fixed" gets "more" while some of its text is below its edge. */
function markLongTexts() {
    for (const box of document.querySelectorAll(".fixed")) {
        const mark = () =>
            box.classList.toggle("more", box.scrollHeight - box.scrollTop > box.clientHeight + 2);
        box.addEventListener("scroll", mark);
        new ResizeObserver(mark).observe(box);
        new MutationObserver(() => {
            box.scrollTop = 0;
            mark();
        }).observe(box, { childList: true, subtree: true });
    }
}

/** On a phone a step can change the height of the panels above, so the page scrolls to make up for it. */
function holdWhatIsPressed() {
    const main = /** @type {HTMLElement} */ (document.querySelector("main"));
    /** @type {Element | null | undefined} */
    let held;
    let top = 0;
    /** @param {MouseEvent} event */
    const note = ({ target }) => {
        held = target instanceof Element ? target.closest("button, section > div") : null;
        top = held?.getBoundingClientRect().top ?? 0;
    };
    main.addEventListener("click", note, { capture: true });
    main.addEventListener("click", () => {
        if (held?.getClientRects().length) scrollBy(0, held.getBoundingClientRect().top - top);
    });
}
