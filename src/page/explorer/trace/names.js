// Users' names, shortened where space is tight, but never so that two look the same.
/* exported shortNames, namesOf, widestOf, headingOf */

const LONGEST_NAME = 18;

/** The groups of names that share a short form. @param {Map<string, string>} short */
function clashesIn(short) {
    /** @type {Map<string, string[]>} */
    const groups = new Map();
    for (const [name, form] of short) {
        if (!groups.has(form)) groups.set(form, []);
        groups.get(form)?.push(name);
    }
    return [...groups.values()].filter((group) => group.length > 1);
}

/** @param {string[]} names @param {number} length at least 5 */
function shortNames(names, length) {
    const short = new Map(names.map((name) => [name, shorten(name, length)]));
    // First show where the names of a group start to differ; failing that, number them.
    for (const group of clashesIn(short)) {
        const spelled = group.map((name) => [...name]);
        const fork = spelled[0].findIndex((letter, k) =>
            spelled.some((name) => name[k] !== letter),
        );
        const start = Math.max(1, (fork < 0 ? spelled[0].length : fork) - 2);
        spelled.forEach((name, k) => {
            const rest = name.slice(start);
            const shown = rest.length < length ? rest : [...rest.slice(0, length - 2), "…"];
            short.set(group[k], `…${shown.join("")}`);
        });
    }
    clashesIn(short)
        .flat()
        .forEach((name, k) => short.set(name, `${shorten(name, length - 2)}#${k + 1}`));
    return names.map((name) => short.get(name) ?? name);
}

/** An item as Knuth's format writes it, with its bounds. @param {Item} item */
function headingOf({ name, primary, min, max }) {
    if (!primary || (min === 1 && max === 1)) return name;
    return min === max ? `${max}|${name}` : `${min}:${max}|${name}`;
}

/** @type {WeakMap<Matrix, {columns: string[], rows: string[], colours: Map<string, string>, columnWidth: number, rowWidth: number}>} */
const knownNames = new WeakMap();

/** @param {Matrix} matrix */
function namesOf(matrix) {
    const known = knownNames.get(matrix);
    if (known) return known;
    const colours = [...new Set(matrix.options.flatMap((row) => row.colours ?? []))].map(String);
    const labels = matrix.options.map(({ label }) => label);
    const columns = shortNames(matrix.items.map(headingOf), LONGEST_NAME);
    const rows = shortNames(labels, LONGEST_NAME);
    const names = {
        columns,
        rows,
        columnWidth: widestOf(columns),
        rowWidth: widestOf(rows),
        colours: new Map(shortNames(colours, 6).map((form, k) => [colours[k], form])),
    };
    knownNames.set(matrix, names);
    return names;
}

/** At font size 1. @param {string[]} names */
function widestOf(names) {
    return names.reduce((widest, name) => Math.max(widest, textWidth(name)), textWidth("0"));
}
