import { finish } from "./harness.js";

for (const name of ["answers", "editors", "watch", "hand", "links", "store", "course", "access"])
    await import(`./${name}.js`);

await finish();
