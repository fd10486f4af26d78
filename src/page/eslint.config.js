import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
    {
        // The scripts of a page share one scope, and it is tsc that sees all of it.
        files: ["src/page/*/**/*.js"],
        languageOptions: { sourceType: "script" },
        rules: {
            "no-undef": "off",
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
                    property,
                    message: "Users' text must stay text.",
                })),
            ],
        },
    },
    {
        files: ["tests/browser/*.js", "tests/playground/*.js"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
