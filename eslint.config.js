import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build/", "build-*/"] },
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
    {
        // These scripts share one scope, and it is tsc that sees all of it.
        files: ["src/page/explorer/*.js"],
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
        files: ["tests/browser/*.js"],
        languageOptions: { globals: { ...globals.node, ...globals.browser } },
    },
];
