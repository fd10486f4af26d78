// The explorer page, used as a reader uses it. The files run one after another, in one browser.
import { finish } from "./harness.js";

await import("./controls.js");
await import("./story.js");
await import("./results.js");
await import("./links.js");
await import("./touch.js");
await import("./pictures.js");
await import("./access.js");
await finish();
