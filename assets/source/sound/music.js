// A waltz of sixteen bars in D, in six voices that the game adds one by one.
import { seeded } from "../lib/maths.js";
import { bass, chime, flute, glass, harp, tick, tine } from "./instruments.js";
import { add, circulate, normalise, reverb, silence } from "./signal.js";

/** @import {Sound} from "./signal.js" */

const QUAVER = 1 / 3;
const BAR = 6 * QUAVER;

// Each word is a quaver: a note, "-" to hold the last one or "." to rest. Notes joined by "+" sound together.
// The harmony:  D    A/C#  Bm  F#m | G  D/F#  Em7  A  |  Bm  F#m  G  D  |  Em7  Gm  D/A  A7
const HARP = `
  D4 A4 D5 F#4 A4 . | C#4 A4 C#5 E4 A4 . | B3 F#4 B4 D4 F#4 . | A3 F#4 A4 C#4 F#4 .
  G3 D4 B4 G4 D4 . | F#3 D4 A4 F#4 D4 . | G3 E4 B4 G4 D4 . | A3 E4 A4 C#4 E4 A4
  B3 F#4 B4 D4 F#4 . | A3 F#4 A4 C#4 F#4 . | G3 D4 B4 G4 D4 . | A3 F#4 A4 D4 F#4 .
  G3 E4 B4 G4 D4 . | G3 D4 A#4 G4 D4 . | A3 F#4 A4 D4 F#4 . | A3 E4 G4 C#4 E4 A4`;
const MELODY = `
  F#5 - - G5 A5 - | E5 - - - A5 - | D5 - - E5 F#5 - | C#5 - - - . .
  B4 - D5 - G5 - | A5 - - G5 F#5 - | G5 - F#5 - D5 - | E5 - - - A5 C#6
  D6 - - C#6 B5 - | C#6 - - - F#5 - | B5 - - A5 G5 - | A5 - - - D5 -
  G5 - B5 - E6 - | D6 - - - A#5 - | A5 - F#5 - D5 - | E5 - - - . .`;
const BASS = `
  D3 - - - A2 - | C#3 - - - A2 - | B2 - - - F#2 - | F#2 - - - A2 -
  G2 - - - D3 - | F#2 - - - D3 - | E2 - - - B2 - | A2 - - - A2 -
  B2 - - - D3 - | F#2 - - - A2 - | G2 - - - B2 - | D3 - - - F#2 -
  E2 - - - B2 - | G2 - - - D3 - | A2 - - - F#2 - | A2 - - - C#3 -`;
const GLASS = [
  "F#3+A3+D4",
  "E3+A3+E4",
  "F#3+B3+D4",
  "F#3+A3+C#4",
  "G3+B3+D4",
  "A3+D4+F#4",
  "G3+B3+E4",
  "A3+C#4+E4",
  "B3+D4+F#4",
  "A3+C#4+F#4",
  "B3+D4+G4",
  "A3+D4+F#4",
  "B3+E4+G4",
  "A#3+D4+G4",
  "A3+D4+F#4",
  "G3+C#4+E4",
]
  .map((chord) => `${chord} - - - - -`)
  .join(" ");
const FLUTE = `
  A4 - - - F#4 - | A4 - B4 - C#5 - | B4 - - - - - | A4 - F#4 - A4 -
  G4 - - - B4 - | D5 - - - A4 - | B4 - - - - - | C#5 - B4 - A4 -
  F#4 - - - D5 - | A4 - C#5 - A4 - | D5 - - - B4 - | F#5 - E5 - F#5 -
  E5 - D5 - B4 - | A#4 - D5 - G5 - | F#5 - - - A4 - | C#5 - A4 - G4 -`;
const CHIMES = `
  D6 . . . . . | . . E6 C#6 . . | F#6 . . . . . | . . A6 F#6 C#6 A5
  D6 . . . . . | F#6 . . . . . | E6 . . . B5 . | . A6 E6 C#6 . .
  F#6 . . . . . | . . A6 F#6 . . | G6 . . . D6 . | . F#6 A6 D7 . .
  B6 . . . G6 . | . . G6 A#6 . . | A6 . . . F#6 . | . A6 G6 E6 C#6 A5`;

/** @type {(score: string, instrument: (note: string, seconds: number) => Sound) => Sound} */
function perform(score, instrument) {
  const words = score.split(/[\s|]+/).filter(Boolean);
  if (words.length !== 16 * 6) throw new Error(`a voice has ${words.length} quavers, not 96: ${score}`);
  const track = silence(16 * BAR),
    random = seeded(4);
  words.forEach((word, quaver) => {
    if (word === "-" || word === ".") return;
    let held = 1;
    while (words[quaver + held] === "-") held++;
    const stress = [1, 0.66, 0.8, 0.66, 0.8, 0.7][quaver % 6] * random(0.92, 1);
    for (const note of word.split("+"))
      add(track, instrument(note, held * QUAVER), quaver * QUAVER + random(0.012, 0.02), stress);
  });
  return track;
}

/** The harp over a ticking escapement: the voice that plays alone. */
function clockwork() {
  const track = perform(HARP, harp);
  for (let beat = 0; beat < 16 * 3; beat++)
    add(track, tick(beat % 3 ? 1760 : 1175), 2 * beat * QUAVER + 0.016, 0.2);
  return track;
}

/** @type {(track: Sound, wet: number, decibels: number) => Sound} */
const master = (track, wet, decibels) => normalise(circulate(track, reverb(wet, 2.4)), decibels);

/** Levels are set so that all six together leave room for the effects. @returns {Record<string, Sound>} */
export const music = () => ({
  "music-1": master(clockwork(), 0.45, -15),
  "music-2": master(perform(MELODY, tine), 0.45, -12),
  "music-3": master(perform(BASS, bass), 0.12, -15),
  "music-4": master(perform(GLASS, glass), 0.5, -19),
  "music-5": master(perform(FLUTE, flute), 0.4, -20),
  "music-6": master(perform(CHIMES, chime), 0.6, -18),
});
