import { smooth, TAU } from "../lib/maths.js";
import { hiss, record, taper } from "./signal.js";

/** @import {Sound} from "./signal.js" */

/** The frequency of a note such as "F#4". @param {string} note */
export function pitch(note) {
  const semitone = "C.D.EF.G.A.B".indexOf(note[0]) + Number(note[1] === "#");
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (semitone - 9) / 12);
}

/**
 * Something struck or plucked, given as its modes: frequency ratio, strength and decay time.
 * @type {(modes: number[][], attack: number) => (note: string) => Sound}
 */
const struck = (modes, attack) => (note) => {
  const hertz = pitch(note),
    audible = modes.filter(([ratio]) => ratio * hertz < 15000);
  return taper(
    record(5 * modes[0][2], (time) =>
      audible.reduce(
        (sum, [ratio, gain, decay]) =>
          sum + gain * Math.sin(TAU * ratio * hertz * time) * Math.exp(-time / decay),
        0,
      ),
    ),
    attack,
  );
};

/** A tooth of a music box's comb, with the overtones of a bar clamped at one end. */
export const tine = struck(
  [
    [1, 1, 0.55],
    [1.003, 0.25, 0.5],
    [2, 0.12, 0.3],
    [3, 0.04, 0.15],
    [6.27, 0.2, 0.06],
    [17.55, 0.06, 0.012],
  ],
  0.001,
);
export const harp = struck(
  [
    [1, 1, 0.42],
    [2, 0.5, 0.26],
    [3, 0.22, 0.17],
    [4, 0.12, 0.1],
    [5, 0.06, 0.07],
    [7, 0.03, 0.04],
  ],
  0.003,
);
export const bass = struck(
  [
    [1, 1, 0.6],
    [2, 0.65, 0.4],
    [3, 0.32, 0.25],
    [4, 0.15, 0.15],
    [6, 0.05, 0.08],
  ],
  0.006,
);
export const chime = struck(
  [
    [1, 1, 0.7],
    [1.002, 0.4, 0.7],
    [2.76, 0.2, 0.2],
    [4, 0.1, 0.2],
    [5.4, 0.07, 0.08],
  ],
  0.001,
);

/** One beat of an escapement. @param {number} hertz */
export function tick(hertz) {
  const click = hiss(3, "band", 2);
  return taper(
    record(
      0.09,
      (time) =>
        (Math.sin(TAU * hertz * time) + 0.5 * Math.sin(TAU * 2.41 * hertz * time)) * Math.exp(-time / 0.011) +
        2 * click(3 * hertz) * Math.exp(-time / 0.004),
    ),
    0.0003,
  );
}

/** Softly bowed glass: two detuned sets of harmonics that swell and die away. @type {(note: string, seconds: number) => Sound} */
export function glass(note, seconds) {
  const hertz = pitch(note);
  const harmonics = (/** @type {number} */ phase) =>
    Math.sin(phase) + 0.3 * Math.sin(2 * phase) + 0.14 * Math.sin(3 * phase) + 0.05 * Math.sin(4 * phase);
  return record(
    seconds + 0.7,
    (time) =>
      (harmonics(TAU * hertz * 0.998 * time) + 0.5 * harmonics(TAU * hertz * 1.003 * time)) *
      smooth(0, 0.6, time) *
      smooth(seconds + 0.7, seconds - 0.3, time),
  );
}

/** An organ's flute pipe, with breath and a late vibrato. @type {(note: string, seconds: number) => Sound} */
export function flute(note, seconds) {
  const hertz = pitch(note),
    breath = hiss(5, "band", 6);
  return record(seconds + 0.08, (time) => {
    const phase = TAU * hertz * time + 0.0009 * hertz * smooth(0.15, 0.6, time) * Math.sin(TAU * 5 * time);
    const tone =
      Math.sin(phase) + 0.25 * Math.sin(2 * phase) + 0.16 * Math.sin(3 * phase) + 0.04 * Math.sin(5 * phase);
    return (
      (tone + 0.5 * breath(2 * hertz)) * smooth(0, 0.06, time) * smooth(seconds + 0.08, seconds - 0.1, time)
    );
  });
}
