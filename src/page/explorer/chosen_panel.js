// The rows chosen so far, for a problem that has no board.
/* exported ChosenPanel */

class ChosenPanel {
    area = byId("chosen");

    /** @param {Pointer} point */
    constructor(point) {
        watchPointer(this.area, point);
    }

    /** @param {Moment} moment */
    show({ matrix, selected }) {
        this.area.replaceChildren();
        for (const option of selected) {
            const line = addHtml(this.area, "li");
            setAttributes(line, targetAttributes({ option }));
            addHtml(line, "b", matrix.options[option].label);
            addHtml(line, "span", spellOption(matrix, option));
        }
        this.area.scrollTop = this.area.scrollHeight;
    }

    /** @param {Target} target */
    point(target) {
        markTarget(this.area, target);
    }
}
