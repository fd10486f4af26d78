// The rows chosen so far, for a problem that has no board.
/* exported ChosenPanel */

class ChosenPanel {
    area = byId("chosen");

    /** @param {Pointer} point */
    constructor(point) {
        watchPointer(this.area, point);
    }

    /** @param {Moment} moment */
    show({ matrix, selected, step }) {
        this.area.replaceChildren();
        for (const option of selected) {
            const line = addHtml(this.area, "li");
            setAttributes(line, targetAttributes({ option }));
            addHtml(line, "b", {}, matrix.options[option].label);
            addHtml(line, "span", {}, spellOption(matrix, option));
            if (matrix.options[option].cost) addHtml(line, "i", {}, costOf(matrix, [option]));
        }
        byId("chosen-note").textContent = selected.length
            ? [counted(selected.length, "row"), costOf(matrix, selected)].filter(Boolean).join(", ")
            : "";
        this.area.scrollTop = step.options ? 0 : this.area.scrollHeight;
    }

    /** @param {Target} target */
    point(target) {
        markTarget(this.area, target);
    }
}
