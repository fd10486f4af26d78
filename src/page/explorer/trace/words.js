// What the page says about the row or column that the reader points at.
/* exported spellOption, costOf, progressOf, describeTarget */

/** @param {Matrix} matrix @param {number} option */
function spellOption(matrix, option) {
    const { items, colours } = matrix.options[option];
    return items
        .map((item, k) => matrix.items[item].name + (colours?.[k] ? `:${colours[k]}` : ""))
        .join(" ");
}

/** "cost 12", or "" if none of the rows has a cost. @param {Matrix} matrix @param {number[]} options */
function costOf(matrix, options) {
    const costs = options.flatMap((option) => matrix.options[option].cost ?? []);
    return costs.length ? `cost ${costs.reduce((sum, cost) => sum + BigInt(cost), 0n)}` : "";
}

/** "1 of 2" for a required column; for an optional one, the colour that it holds. @param {Moment} moment @param {number} item */
function progressOf({ matrix, selected }, item) {
    const { primary, min, max } = matrix.items[item];
    const rows = selected
        .map((option) => matrix.options[option])
        .filter(({ items }) => items.includes(item));
    if (primary) return `${rows.length} of ${min === max ? max : `at most ${max}`}`;
    if (!rows.length) return "free";
    const colour = colourIn(rows[0], item);
    return colour === undefined ? "used" : `holds “${colour}”`;
}

/** @param {Matrix} matrix @param {number} option @param {number} taken @param {number} item */
function clashOf({ items, options }, option, taken, item) {
    const { name, group, max } = items[item];
    const [own, held] = [option, taken].map((row) => colourIn(options[row], item));
    const other = `the chosen row ${options[taken].label}`;
    if (own !== undefined && held !== undefined)
        return `it gives ${name} the colour “${own}”, but ${other} gave it “${held}”`;
    if (max > 1) return `column ${name} already has all the ${max} rows that it can take`;
    if (group === "order") return `with ${other}, it would break the order (column ${name})`;
    return `it uses ${name}, and so does ${other}`;
}

/** @param {Moment} moment @param {number} option */
function whyOut({ matrix, hiddenBy }, option) {
    const step = hiddenBy.get(option);
    if (!step) return "it is not in this solution";
    if (step.event === "forbid") return "it was ruled out";
    const row = matrix.options[option];
    const taken = step.option === undefined ? undefined : matrix.options[step.option];
    /** @param {number} item */
    const agrees = (item) =>
        taken && colourIn(row, item) !== undefined && colourIn(row, item) === colourIn(taken, item);
    const item = step.covered?.find((item) => row.items.includes(item) && !agrees(item));
    const column = `column ${matrix.items[step.item ?? row.items[0]].name}`;
    if (step.event === "choose" || step.option === option || item === undefined)
        return `its turn for ${column} is over`;
    if (step.option === undefined) return `${column} takes no more rows`;
    return clashOf(matrix, option, step.option, item);
}

/** @param {Moment} moment @param {number} option */
function stateOfRow(moment, option) {
    const { matrix, selected, hidden, hiddenBy, waiting } = moment;
    if (selected.includes(option)) return "is chosen";
    if (waiting.has(option))
        return `is set aside, to be tried for column ${matrix.items[hiddenBy.get(option)?.item ?? 0].name}`;
    return hidden[option] ? `is out: ${whyOut(moment, option)}` : "is open";
}

/** @param {Moment} moment @param {number} item */
function describeColumn(moment, item) {
    const { matrix, covered, hidden, selected } = moment;
    const { name, primary, min, max } = matrix.items[item];
    const rows = rowsOfColumn(matrix, item);
    const chosen = rows.filter((option) => selected.includes(option));
    const state = !covered[item]
        ? `has ${counted(rows.filter((option) => !hidden[option]).length, "open row")}`
        : chosen.length
          ? `is used by ${chosen.map((option) => `row ${matrix.options[option].label}`).join(", ")}`
          : "is covered";
    const demand = !primary ? "optional" : min < max ? `needs at least ${min}` : "required";
    const progress = progressOf(moment, item);
    return `Column ${name} (${demand}${["free", "used"].includes(progress) ? "" : `, ${progress}`}) ${state}.`;
}

/** The row comes first, and its columns last, since a narrow screen may cut the end. @param {Moment} moment @param {Target} target */
function describeTarget(moment, { option, item, note }) {
    if (note) return note;
    const { matrix } = moment;
    const row =
        option === undefined
            ? ""
            : `Row ${matrix.options[option].label} ${stateOfRow(moment, option)}.`;
    const column = item === undefined ? "" : describeColumn(moment, item);
    const uses = option === undefined ? "" : `The row uses ${spellOption(matrix, option)}.`;
    const cost = option === undefined ? "" : costOf(matrix, [option]);
    return [row, column, uses, cost && `It has ${cost}.`].filter(Boolean).join(" ");
}
