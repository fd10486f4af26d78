// A matrix's text, and the format to read it in.
/* exported MatrixEditor */

class MatrixEditor {
    /** @param {Edit} edit */
    constructor(edit) {
        this.textEditor = new TextEditor("matrix", edit);
        byId("format").addEventListener("change", () =>
            edit({ format: inputById("format").value }),
        );
    }

    /** @param {Puzzle} puzzle */
    show({ matrix, format }) {
        this.textEditor.show(matrix);
        inputById("format").value = format;
    }
}
