// Groups of controls in which the arrow keys move the focus.
/* exported useArrowKeys, setTabStop */

/** @param {Element} group */
function membersOf(group) {
    return /** @type {HTMLElement[]} */ ([...group.querySelectorAll("[tabindex]")]);
}

/** Makes one member the place where Tab enters the group. @param {Element} group @param {Element | null} [member] */
function setTabStop(group, member) {
    const members = membersOf(group);
    for (const other of members) other.tabIndex = other === (member ?? members[0]) ? 0 : -1;
}

/** The nearest member above (-1) or below (1). @param {HTMLElement[]} members @param {Element} from @param {number} direction */
function memberBeyond(members, from, direction) {
    const origin = from.getBoundingClientRect();
    let [nearest, least] = [-1, Infinity];
    members.forEach((member, index) => {
        const { x, y, width } = member.getBoundingClientRect();
        const along = (y - origin.y) * direction;
        const distance = 100 * along + Math.abs(x + width / 2 - origin.x - origin.width / 2);
        if (along > origin.height / 2 && distance < least) [nearest, least] = [index, distance];
    });
    return nearest;
}

/** Tab stops once in the group, and the arrows move among its members: whatever has a tabindex.
 * @param {HTMLElement} group */
function useArrowKeys(group) {
    group.addEventListener("focusin", ({ target }) => {
        if (target !== group) setTabStop(group, /** @type {Element} */ (target));
    });
    group.addEventListener("keydown", (event) => {
        const members = membersOf(group);
        const index = members.indexOf(/** @type {HTMLElement} */ (event.target));
        if (index < 0 || event.altKey || event.metaKey) return;
        const next = {
            ArrowLeft: () => index - 1,
            ArrowRight: () => index + 1,
            ArrowUp: () => memberBeyond(members, members[index], -1),
            ArrowDown: () => memberBeyond(members, members[index], 1),
            Home: () => 0,
            End: () => members.length - 1,
        }[event.key];
        if (!next) return;
        event.preventDefault();
        members[next()]?.focus();
    });
}
