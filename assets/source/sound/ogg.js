import { execFileSync } from "node:child_process";
import { RATE } from "./signal.js";

/** @import {Sound} from "./signal.js" */

/**
 * Encodes each sound as sounds/NAME.ogg. The stream's serial number is fixed, as it is otherwise random.
 * @type {(sounds: Record<string, Sound>) => Record<string, Buffer>}
 */
export function toOggFiles(sounds) {
  const options = [
    "--quiet",
    "--raw",
    "--raw-chan=1",
    `--raw-rate=${RATE}`,
    "--serial=1",
    "--quality=4",
    "-",
  ];
  return Object.fromEntries(
    Object.entries(sounds).map(([name, sound]) => {
      const input = Int16Array.from(sound, (sample) => Math.round(32767 * sample));
      return [`sounds/${name}.ogg`, execFileSync("oggenc", options, { input })];
    }),
  );
}
