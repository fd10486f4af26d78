// The packages that `npm ci --prefix src/page` installs.
import { createRequire } from "node:module";

const require = createRequire(new URL("../../src/page/", import.meta.url));

/** @type {typeof import("playwright-core")} */
export const { chromium } = require("playwright-core");
/** @type {string} */
export const axeSource = require("axe-core").source;
