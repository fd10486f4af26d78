// How rows and columns are named on the page.
/* exported headingOf, spellOption, describeTarget */

/** An item as Knuth's format writes it, with its bounds. @param {Item} item */
function headingOf({ name, primary, min, max }) {
    if (!primary || (min === 1 && max === 1)) return name;
    return min === max ? `${max}|${name}` : `${min}:${max}|${name}`;
}

/** @param {Matrix} matrix @param {number} option */
function spellOption(matrix, option) {
    const { items, colours } = matrix.options[option];
    return items
        .map((item, k) => matrix.items[item].name + (colours?.[k] ? `:${colours[k]}` : ""))
        .join(" ");
}

/** @param {Item} item */
function demandOf({ primary, min, max }) {
    if (!primary) return "optional";
    return `needs ${min === max ? max : `${min} to ${max}`} row${max === 1 ? "" : "s"}`;
}

/** @param {Moment} moment @param {Target} target */
function describeTarget({ matrix, selected, covered, hidden }, { option, item }) {
    const parts = [];
    if (item !== undefined) {
        const column = matrix.items[item];
        const state = covered[item] ? "covered" : "open";
        parts.push(`Column ${column.name} (${demandOf(column)}, ${state})`);
    }
    if (option !== undefined) {
        const state = selected.includes(option) ? "chosen" : hidden[option] ? "out" : "open";
        parts.push(
            `Row ${matrix.options[option].label} (${state}): ${spellOption(matrix, option)}`,
        );
    }
    return parts.join(" · ");
}
