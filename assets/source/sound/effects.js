// Pitched effects keep to D major, the key of the music.
import { bell, seeded, smooth, TAU, times } from "../lib/maths.js";
import { bass, chime, glass, harp, tick, tine } from "./instruments.js";
import {
  add,
  circulate,
  filter,
  hiss,
  normalise,
  oscillator,
  record,
  reverb,
  silence,
  taper,
} from "./signal.js";

/** @import {Sound} from "./signal.js" */
/** A sound, when it starts and how loud it is. @typedef {[Sound, number, number]} Cue */

/** @type {(seconds: number, wet: number, cues: Cue[]) => Sound} */
function arrange(seconds, wet, cues) {
  const track = silence(seconds + 4);
  for (const cue of cues) add(track, ...cue);
  return track.slice(0, silence(seconds).length).map(reverb(wet, Math.min(seconds, 2)));
}

/** @type {(instrument: (note: string) => Sound, notes: string, start: number, step: number, gain: number) => Cue[]} */
const run = (instrument, notes, start, step, gain) =>
  notes.split(" ").map((note, index) => [instrument(note), start + index * step, gain]);

/** Every tone fits the loop a whole number of times, and the filters run round it. */
function thrust() {
  const random = seeded(6),
    rumble = filter("low", 0.9),
    jet = filter("band", 1.1),
    floor = filter("low", 0.7);
  const roar = circulate(
    record(2, () => random(-1, 1)),
    (sample) => 5 * (rumble(sample, 280) - floor(sample, 50)) + 0.6 * jet(sample, 950),
  );
  add(
    roar,
    record(
      2,
      (time) =>
        (0.12 * Math.sin(TAU * 73.5 * time) + 0.08 * Math.sin(TAU * 147 * time)) *
        (1 + 0.5 * Math.sin(TAU * 18 * time)),
    ),
    0,
  );
  return roar;
}

function shot() {
  const tone = oscillator(),
    shimmer = oscillator();
  const zap = record(0.22, (time) => {
    const hertz = 440 + 1700 * Math.exp(-time / 0.035);
    return (tone(hertz) + 0.3 * shimmer(2.01 * hertz)) * Math.exp(-time / 0.045);
  });
  return arrange(0.3, 0.3, [
    [zap, 0, 1],
    [tick(2350), 0, 0.4],
  ]);
}

/** A falling thump under a burst of noise that darkens as it dies. @type {(decay: number, hertz: number) => Sound} */
function blast(decay, hertz) {
  const thump = oscillator(),
    roar = hiss(8, "low", 0.8);
  return taper(
    record(6 * decay, (time) => {
      const envelope = Math.exp(-time / decay);
      return Math.tanh(
        envelope * (4 * roar(220 + 4500 * envelope ** 3) + thump(hertz * (1 + 2 * envelope ** 5)) * envelope),
      );
    }),
  );
}

function crash() {
  const random = seeded(9);
  /** @type {Cue[]} */
  const debris = times(16, (index) => [
    tick(random(1100, 3600)),
    0.12 + 0.06 * index + random(0, 0.05),
    0.22 * 0.86 ** index,
  ]);
  return arrange(2, 0.3, [[blast(0.33, 48), 0, 1], ...debris]);
}

/** Air that rises in pitch as it passes. @type {(seconds: number, from: number, to: number) => Sound} */
function whoosh(seconds, from, to) {
  const air = hiss(12, "band", 3);
  return record(
    seconds,
    (time) => air(from * (to / from) ** (time / seconds)) * bell(time / seconds - 0.45, 0.2),
  );
}

/** A clock being wound. @type {(count: number, step: number) => Cue[]} */
const ratchet = (count, step) => times(count, (index) => [tick(1100 + 90 * index), index * step, 0.5]);

/** A rough pulse through two vowel resonances. */
function growl() {
  const random = seeded(13),
    jitter = hiss(14, "low", 0.7),
    chest = filter("band", 1.5),
    throat = filter("band", 5),
    mouth = filter("band", 6);
  const folds = oscillator(),
    rattle = oscillator();
  return record(1.4, (time) => {
    const swell = smooth(0, 0.3, time) * smooth(1.4, 0.6, time);
    const pulse = folds(52 + 24 * swell + 260 * jitter(40)) > 0.8 ? 1 + random(-0.7, 0.7) : 0;
    const voice =
      chest(pulse, 130) + 2.2 * throat(pulse, 300 + 220 * swell) + 1.6 * mouth(pulse, 850 + 300 * swell);
    return swell * Math.tanh(1.6 * voice * (1 + 0.6 * rattle(23)));
  });
}

function win() {
  /** @type {Cue[]} */
  const chord = ["D4", "F#4", "A4", "D5"].map((note) => [glass(note, 2), 1.1, 0.2]);
  return arrange(4.5, 0.5, [
    ...run(harp, "G3 D4 G4 B4 D5 G5 A3 E4 A4 C#5 E5 A5", 0, 0.1, 0.6),
    ...run(tine, "B5 C#6 D6", 0, 0.6, 0.9),
    ...run(bass, "G2 A2 D3", 0, 0.6, 0.7),
    ...run(chime, "D5 F#5 A5 D6 F#6 A6 D7", 1.2, 0.09, 0.4),
    ...chord,
  ]);
}

/** @type {(sound: Sound, decibels: number) => Sound} */
const once = (sound, decibels) => normalise(taper(sound), decibels);

/** @returns {Record<string, Sound>} */
export const effects = () => ({
  thrust: normalise(thrust(), -13),
  shot: once(shot(), -12),
  hit: once(
    arrange(0.45, 0.25, [
      [blast(0.05, 110), 0, 1],
      [tick(830), 0, 0.6],
      [tick(1370), 0.03, 0.3],
    ]),
    -8,
  ),
  crash: once(crash(), -4),
  "planet-lit": once(
    arrange(2.8, 0.5, [
      ...ratchet(4, 0.035),
      ...run(chime, "D5 A5 D6 F#6 A6", 0.12, 0.075, 0.6),
      [bass("D3"), 0.12, 0.8],
    ]),
    -6,
  ),
  skim: once(arrange(0.8, 0.4, [[whoosh(0.4, 900, 4200), 0, 2], ...run(tine, "A6 D7", 0.1, 0.07, 0.2)]), -13),
  respawn: once(
    arrange(1, 0.4, [
      ...ratchet(6, 0.04),
      [whoosh(0.5, 300, 2400), 0, 2],
      ...run(tine, "A4 D5 A5", 0.2, 0.07, 0.5),
    ]),
    -11,
  ),
  win: once(win(), -5),
  "menu-move": once(
    arrange(0.14, 0.2, [
      [tick(1175), 0, 1],
      [tick(1760), 0.022, 0.4],
    ]),
    -15,
  ),
  "menu-choose": once(arrange(0.8, 0.3, [[tick(880), 0, 0.7], ...run(tine, "A5 D6", 0.01, 0.07, 0.7)]), -12),
  growl: once(growl(), -8),
});
