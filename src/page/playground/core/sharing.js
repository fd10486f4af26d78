// The dialog that gives and takes links.
/* exported Sharing */

class Sharing {
    /** @param {() => Puzzle} currentPuzzle @param {(puzzle: Partial<Puzzle>) => void} take */
    constructor(currentPuzzle, take) {
        this.take = take;
        this.dialog = /** @type {HTMLDialogElement} */ (byId("sharing"));
        byId("share").addEventListener("click", () => this.#offer(currentPuzzle()));
        byId("copy-link").addEventListener("click", () => this.#copy());
        byId("close-sharing").addEventListener("click", () => this.dialog.close());
        byId("link-form").addEventListener("submit", async (event) => {
            event.preventDefault();
            if (await this.open(inputById("their-link").value, "link-note")) this.dialog.close();
        });
        byId("their-link").addEventListener("beforeinput", (event) => {
            if ((event.data?.length ?? 0) <= 2 * MAX_LINK_LENGTH) return;
            event.preventDefault();
            byId("link-note").textContent = HUGE_LINK;
        });
    }

    /** @param {string} link @param {string} noteId where to say what is wrong with it */
    async open(link, noteId) {
        try {
            this.take(await readLink(link));
            return true;
        } catch (error) {
            byId(noteId).textContent = /** @type {Error} */ (error).message;
            return false;
        }
    }

    /** @param {Puzzle} puzzle */
    async #offer(puzzle) {
        const link = await writeLink(puzzle);
        inputById("own-link").value = link ? new URL(link, location.href).href : "";
        inputById("copy-link").disabled = !link;
        inputById("their-link").value = "";
        byId("link-note").textContent = link
            ? ""
            : "This puzzle is too large for a link. Download the input, and send that.";
        this.dialog.showModal();
        inputById("own-link").select();
    }

    async #copy() {
        inputById("own-link").select();
        try {
            await navigator.clipboard.writeText(inputById("own-link").value);
            byId("link-note").textContent = "Copied.";
        } catch {
            byId("link-note").textContent = "The link is selected. Copy it with your usual keys.";
        }
    }
}
