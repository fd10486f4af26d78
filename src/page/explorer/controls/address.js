// The step in the page's address, as #step=12, so that a reload or a link comes back to it.
/* exported stepInAddress, putStepInAddress */

/** The index of the step, or undefined. */
function stepInAddress() {
    const number = /^#step=(\d+)$/.exec(location.hash)?.[1];
    return number === undefined ? undefined : Number(number) - 1;
}

/** @type {number | undefined} */
let addressTimer;

/** Waits for a pause, since browsers limit how often an address may change. @param {number} index */
function putStepInAddress(index) {
    clearTimeout(addressTimer);
    if (index === (stepInAddress() ?? 0)) return;
    addressTimer = setTimeout(() => {
        try {
            history.replaceState(null, "", `#step=${index + 1}`);
        } catch {
            // A page in a sandboxed frame has no address of its own.
        }
    }, 150);
}
