import { finish } from "./harness.js";

for (const name of ["answers", "editors", "watch", "hand", "links", "access"])
    await import(`./${name}.js`);

if (process.env.FIREFOX) await import("./firefox.js");
else console.log("Skipped in Firefox: there is none.");
await finish();
