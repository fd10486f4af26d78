// Light or dark: as the system is, until the reader says otherwise.
/* exported watchTheme */

/** @param {() => void} repaint */
function watchTheme(repaint) {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const root = document.documentElement;
    /** @param {boolean} isDark */
    const apply = (isDark) => {
        root.classList.toggle("dark", isDark);
        byId("theme").ariaPressed = `${isDark}`;
        repaint();
    };
    system.addEventListener("change", () => apply(system.matches));
    byId("theme").addEventListener("click", () => apply(!root.classList.contains("dark")));
    apply(system.matches);
}
