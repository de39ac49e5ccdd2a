// What the three readers share. Each turns its part of the page into items, in the order in which they are drawn.
//
// An item is {id, look, box, alpha, light}. `box` is [left, top, right, bottom], and `light` is the brightness of
// its tint. A look says what it is, and is the same object for as long as that holds:
//   names    what it shows, such as a texture's label
//   effects  how it is shown, such as a blend mode or a CSS class
//   text, style, size, missing   a text's string, its kind, its font's size, and the letters that the font lacks
//   solid    how opaque it is all over, from 0 to 1
//   lettering   whether it is a picture of words
//   lines    the lines that it draws, each as [x, y, x, y, …] in hundredths of its box

const unread = new Set(); // in words, each kind of thing on the page that the readers cannot read

const looks = new Map();
function lookOf(fields) {
  const key = JSON.stringify(fields);
  if (!looks.has(key)) looks.set(key, fields);
  return looks.get(key);
}

let lastNodeId = 0;
const nodeIds = new WeakMap();
function idOf(node) {
  if (!nodeIds.has(node)) nodeIds.set(node, ++lastNodeId);
  return nodeIds.get(node);
}

const IDENTITY = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };
const EVERYWHERE = [-1e6, -1e6, 1e6, 1e6];
const FAINTEST = 0.05; // an alpha below which nothing can be seen

function combined(outer, inner) {
  return {
    a: inner.a * outer.a + inner.b * outer.c,
    b: inner.a * outer.b + inner.b * outer.d,
    c: inner.c * outer.a + inner.d * outer.c,
    d: inner.c * outer.b + inner.d * outer.d,
    tx: inner.tx * outer.a + inner.ty * outer.c + outer.tx,
    ty: inner.tx * outer.b + inner.ty * outer.d + outer.ty,
  };
}

function placed(matrix, [left, top, right, bottom]) {
  const middleX = (left + right) / 2;
  const middleY = (top + bottom) / 2;
  const x = middleX * matrix.a + middleY * matrix.c + matrix.tx;
  const y = middleX * matrix.b + middleY * matrix.d + matrix.ty;
  const across = (Math.abs((right - left) * matrix.a) + Math.abs((bottom - top) * matrix.c)) / 2;
  const down = (Math.abs((right - left) * matrix.b) + Math.abs((bottom - top) * matrix.d)) / 2;
  return [x - across, y - down, x + across, y + down];
}

// The matrix that lays one box on another.
function fitting(from, to) {
  const a = (to[2] - to[0]) / (from[2] - from[0]);
  const d = (to[3] - to[1]) / (from[3] - from[1]);
  return { a, b: 0, c: 0, d, tx: to[0] - from[0] * a, ty: to[1] - from[1] * d };
}

function shared(one, other) {
  return [
    Math.max(one[0], other[0]),
    Math.max(one[1], other[1]),
    Math.min(one[2], other[2]),
    Math.min(one[3], other[3]),
  ];
}

function areaOf(box) {
  return Math.max(0, box[2] - box[0]) * Math.max(0, box[3] - box[1]);
}

function middleIsIn(box, outer) {
  const x = (box[0] + box[2]) / 2;
  const y = (box[1] + box[3]) / 2;
  return x >= outer[0] && x <= outer[2] && y >= outer[1] && y <= outer[3];
}

// Where each kind of step in a path ends, as the place of its x among its numbers.
const STEP_ENDS = { moveTo: 0, lineTo: 0, arcTo: 0, quadraticCurveTo: 2, bezierCurveTo: 4 };
const MOST_POINTS = 400; // forty paylines of ten points. A shape with more is an ornament.

// Takes lines as lists of {x, y}, and returns them as a look holds them.
function linesIn(box, lines) {
  const drawn = lines.filter((points) => points.length > 1);
  if (!drawn.length || drawn.flat().length > MOST_POINTS) return undefined;
  const across = (x) => Math.round((100 * (x - box[0])) / (box[2] - box[0]));
  const down = (y) => Math.round((100 * (y - box[1])) / (box[3] - box[1]));
  return drawn.map((points) => points.flatMap(({ x, y }) => [across(x), down(y)]));
}

// FNV-1a, of a string or of bytes.
function digest(data) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < data.length; at++) {
    hash = Math.imul(hash ^ (typeof data === "string" ? data.charCodeAt(at) : data[at]), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

// A file's name, the same on whatever port and in whatever folder the game is served.
function fileName(url) {
  if (!url || url.startsWith("blob:")) return "";
  if (url.startsWith("data:")) return `data ${digest(url)}`;
  const folder = location.pathname.replace(/[^/]*$/, "");
  const path = url.replace(/^https?:\/\/[^/]+/, "").replace(/\?.*/, "");
  return path.startsWith(folder) ? path.slice(folder.length) : path;
}

const SAMPLE = { width: 192, height: 24 }; // wide enough to keep the strokes of a sentence apart
const LETTERING = { leastAspect: 4, fewestStrokes: 14, mostInk: 0.85 }; // about seven letters, with gaps
const realDrawImage = CanvasRenderingContext2D.prototype.drawImage;

// Draws on a small canvas of our own, and returns its pixels. Another site's picture cannot be read.
function pixelsOf(draw) {
  const canvas = Object.assign(document.createElement("canvas"), SAMPLE);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  try {
    draw(pen);
    return pen.getImageData(0, 0, SAMPLE.width, SAMPLE.height).data;
  } catch {
    return null;
  }
}

// What part of an image holds: {solid, lettering, hash}.
function inspectImage(image, x, y, width, height) {
  const pixels = pixelsOf((pen) =>
    realDrawImage.call(pen, image, x, y, width, height, 0, 0, SAMPLE.width, SAMPLE.height),
  );
  if (!pixels) return { solid: 0, lettering: false, hash: "" };
  let ink = 0;
  for (let at = 3; at < pixels.length; at += 4) ink += pixels[at] / 255;
  ink /= SAMPLE.width * SAMPLE.height;
  const isWide = width / height >= LETTERING.leastAspect;
  return {
    solid: ink > LETTERING.mostInk ? Math.round(ink * 10) / 10 : 0,
    lettering: isWide && ink <= LETTERING.mostInk && strokesAcross(pixels) >= LETTERING.fewestStrokes,
    hash: digest(pixels),
  };
}

// How often the middle row goes from dark or clear to bright.
function strokesAcross(pixels) {
  const row = [];
  for (let x = 0; x < SAMPLE.width; x++) {
    const at = 4 * ((SAMPLE.height / 2) * SAMPLE.width + x);
    row.push(Math.max(pixels[at], pixels[at + 1], pixels[at + 2]) * pixels[at + 3]);
  }
  const half = Math.max(...row) / 2;
  return row.filter((light, x) => x > 0 && light > half && row[x - 1] <= half).length;
}

// The letters of a text for which the browser draws its sign for "no such letter".
const NO_SUCH_LETTER = "\u{10FFFF}";
const realFillText = CanvasRenderingContext2D.prototype.fillText;
const systemGlyphs = new Map();
function systemGlyph(letter, family) {
  const key = `${family} ${letter}`;
  if (!systemGlyphs.has(key)) {
    const pixels = pixelsOf((pen) => {
      pen.font = `18px ${family}`;
      realFillText.call(pen, letter, 2, 18);
    });
    systemGlyphs.set(key, digest(pixels ?? letter));
  }
  return systemGlyphs.get(key);
}

function missingFromSystem(text, family) {
  const unusual = new Set(text.match(/[^\p{ASCII}\p{Z}\p{M}\p{Cf}]/gu));
  return [...unusual].filter((letter) => systemGlyph(letter, family) === systemGlyph(NO_SUCH_LETTER, family)).join("");
}
