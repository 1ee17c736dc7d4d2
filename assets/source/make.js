// Usage: node make.js [GROUP...]. Writes the named groups of files, or all, to the folder above.
import { mkdirSync, writeFileSync } from "node:fs";
import { cavern } from "./art/cavern.js";
import { explosion } from "./art/explosion.js";
import { garden } from "./art/garden.js";
import { hazards } from "./art/hazards.js";
import { interfaceFrames } from "./art/interface.js";
import { logo } from "./art/logo.js";
import { machine } from "./art/machine.js";
import { largeMoon, moons } from "./art/moons.js";
import { particles } from "./art/particles.js";
import { planets } from "./art/planets.js";
import { shipFrames } from "./art/ship.js";
import { nebula, starFrames, stars } from "./art/sky.js";
import { sunFrames } from "./art/sun.js";
import { packAtlas } from "./lib/atlas.js";
import { halve, toPng } from "./lib/picture.js";
import { effects } from "./sound/effects.js";
import { music } from "./sound/music.js";
import { toOggFiles } from "./sound/ogg.js";

/** Each group gives the contents of its files by name. @type {Record<string, () => Promise<Record<string, Buffer>>>} */
const GROUPS = {
  art: () => {
    const parts = [
      shipFrames,
      planets,
      moons,
      sunFrames,
      machine,
      hazards,
      particles,
      starFrames,
      interfaceFrames,
    ];
    return packAtlas("art", Object.assign({}, ...parts.map((part) => part())), {
      height: 2304,
      colourStep: 2,
      scale: 2,
    });
  },
  explosion: () => packAtlas("Explosion", explosion(), { height: 2048, colourStep: 10 }),
  sky: async () => ({
    "nebula.png": toPng(nebula()),
    "stars-far.png": toPng(stars(2, 900, 1.1)),
    "stars-near.png": toPng(stars(7, 70, 2.2)),
  }),
  loose: async () => ({
    "logo.png": toPng(logo(shipFrames())),
    "ship.png": toPng(halve(shipFrames().ship)),
    "moon.png": toPng(largeMoon()),
  }),
  cavern: async () => cavern(),
  garden: async () => garden(),
  effects: async () => toOggFiles(effects()),
  music: async () => toOggFiles(music()),
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
const unknown = wanted.find((group) => !Object.hasOwn(GROUPS, group));
if (unknown !== undefined) {
  console.error(`make-assets: no group "${unknown}"; choose from ${Object.keys(GROUPS).join(", ")}`);
  process.exit(2);
}
for (const group of wanted) {
  for (const [name, contents] of Object.entries(await GROUPS[group]())) {
    const file = new URL(`../${name}`, import.meta.url);
    mkdirSync(new URL(".", file), { recursive: true });
    writeFileSync(file, contents);
    console.log(`${name}: ${contents.length} bytes`);
  }
}
