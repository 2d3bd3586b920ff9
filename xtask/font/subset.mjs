// Writes static/fonts/: the part of STIX Two Math that formulas need, and its licence.
// The whole font is 400 KB. A symbol that is left out comes from a font on the student's device.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';

import subsetFont from 'subset-font';

const PACKAGE = new URL('node_modules/@fontsource/stix-two-math/', import.meta.url);
const FONTS = new URL('../../static/fonts/', import.meta.url);

const RANGES = [
  [0x20, 0x7e], // ASCII
  [0x302, 0x305], // hats and bars over a letter
  [0x391, 0x3c9], // Greek
  [0x1d434, 0x1d467], // italic letters
  [0x1d6fc, 0x1d71b], // italic Greek
  [0x1d7ce, 0x1d7d7], // bold digits
];
const SYMBOLS = '\u00a0ℎ±·×÷ŷ‖′″…⋯−∂∇∑∏√∞∈≈≠≤≥←→↦⊙⊤⋅∣∥⏞⏟ˆ¯˜⟨⟩';

/** An unchanged file is left alone, so that a watcher does not build again. */
function write(name, bytes) {
  const file = new URL(name, FONTS);
  if (!existsSync(file) || !readFileSync(file).equals(bytes)) writeFileSync(file, bytes);
}

const letters = RANGES.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, step) => first + step));
const whole = readFileSync(new URL('files/stix-two-math-latin-400-normal.woff2', PACKAGE));
mkdirSync(FONTS, { recursive: true });
write('maths.woff2', await subsetFont(whole, String.fromCodePoint(...letters) + SYMBOLS, { targetFormat: 'woff2' }));
write('maths-licence.txt', readFileSync(new URL('LICENSE', PACKAGE)));
