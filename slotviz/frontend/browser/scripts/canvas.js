// Reads a 2D canvas, by keeping a list of what has been drawn on it and not yet wiped.

const MOST_MARKS = 3000; // on a canvas that is never wiped, the oldest are dropped
const MOST_COPIED_MARKS = 400;
const canvasMarks = new WeakMap(); // by canvas, each {fields, box, alpha}
const clips = new WeakMap(); // by context, a stack of boxes
const outlines = new WeakMap(); // by context or Path2D, the path being built: {box, steps, lines}
const paintedAt = new WeakMap(); // by context, the time of its last fill or image

function after(type, name, note) {
  const real = type.prototype[name];
  if (!real) return;
  type.prototype[name] = function (...values) {
    const result = real.apply(this, values);
    note(this, ...values);
    return result;
  };
}

// Those that something other than a 2D pen draws on. A 2D canvas with no marks is only empty.
const usedCanvases = new WeakSet();
after(HTMLCanvasElement, "getContext", (canvas, kind) => kind !== "2d" && usedCanvases.add(canvas));
after(HTMLCanvasElement, "transferControlToOffscreen", (canvas) => usedCanvases.add(canvas));

function clipsOf(pen) {
  if (!clips.has(pen)) clips.set(pen, [EVERYWHERE]);
  return clips.get(pen);
}

function onCanvas(pen, box) {
  const { a, b, c, d, e, f } = pen.getTransform();
  return placed({ a, b, c, d, tx: e, ty: f }, box);
}

function wipe(pen, box) {
  const wiped = shared(box, clipsOf(pen).at(-1));
  const whole = [0, 0, pen.canvas.width, pen.canvas.height];
  const marks = canvasMarks.get(pen.canvas) ?? [];
  const liesUnder = (mark) => areaOf(shared(mark.box, wiped)) >= 0.9 * areaOf(shared(mark.box, whole));
  canvasMarks.set(
    pen.canvas,
    marks.filter((mark) => !liesUnder(mark)),
  );
}

function mark(pen, fields, localBox, ownAlpha = 1) {
  const box = onCanvas(pen, localBox);
  const alpha = pen.globalAlpha * ownAlpha;
  const effects = [...(fields.effects ?? [])];
  if (pen.globalCompositeOperation !== "source-over") effects.push(`blend ${pen.globalCompositeOperation}`);
  if (fields.solid === 1 && alpha === 1 && !effects.length) wipe(pen, box);
  if (pen.shadowBlur) effects.push("shadow");
  if (pen.filter && pen.filter !== "none") effects.push("filter");
  if (alpha < FAINTEST || !middleIsIn(box, clipsOf(pen).at(-1))) return;
  if (!canvasMarks.has(pen.canvas)) canvasMarks.set(pen.canvas, []);
  const marks = canvasMarks.get(pen.canvas);
  marks.push({ fields: { ...fields, effects }, box, alpha });
  if (marks.length > MOST_MARKS) marks.splice(0, MOST_MARKS / 2);
}

// A colour as the canvas gives it back is #rrggbb, or rgba() if it is not opaque.
function paintOf(style) {
  if (typeof style !== "string") return { colour: "gradient", alpha: 1 };
  const parts = style.match(/^rgba\((.*), ([\d.]+)\)$/);
  return parts ? { colour: `rgb(${parts[1]})`, alpha: Number(parts[2]) } : { colour: style, alpha: 1 };
}

function markShape(pen, action, outline) {
  if (!outline) return;
  const { colour, alpha } = paintOf(action === "fill" ? pen.fillStyle : pen.strokeStyle);
  const isPanel = action === "fill" && outline.steps === "r" && colour !== "gradient";
  const fields = { names: [`shape: ${action} ${outline.steps} ${colour}`], solid: Number(isPanel) };
  let { box } = outline;
  if (action === "stroke") {
    box = box.map((side, at) => side + (at < 2 ? -0.5 : 0.5) * pen.lineWidth);
    fields.lines = linesIn(box, outline.lines ?? []);
  }
  mark(pen, fields, box, alpha);
}

function markText(pen, value, x, y, style) {
  const text = String(value);
  if (!text.trim()) return;
  const size = pen.measureText(text);
  const box = [
    x - size.actualBoundingBoxLeft,
    y - size.actualBoundingBoxAscent,
    x + size.actualBoundingBoxRight,
    y + size.actualBoundingBoxDescent,
  ];
  const [, pixels, family] = pen.font.match(/([\d.]+)px\S* (.*)/) ?? [];
  const fields = { names: [`"${text}"`], text, style: `${family} on a canvas`, size: Math.round(pixels), family };
  mark(pen, fields, box, paintOf(style).alpha);
}

const imageFacts = new WeakMap(); // by image, and then by the part of it
function markImage(pen, image, ...numbers) {
  const whole = [0, 0, image.naturalWidth ?? image.width, image.naturalHeight ?? image.height];
  const part = numbers.length === 8 ? numbers.slice(0, 4) : whole;
  const [x, y, width = whole[2], height = whole[3]] = numbers.length === 8 ? numbers.slice(4) : numbers;
  const target = [x, y, x + width, y + height];
  const drawnOnIt = canvasMarks.get(image);
  if (drawnOnIt?.length && drawnOnIt.length <= MOST_COPIED_MARKS) {
    const from = [part[0], part[1], part[0] + part[2], part[1] + part[3]];
    for (const one of drawnOnIt.filter(({ box }) => middleIsIn(box, from))) {
      mark(pen, one.fields, placed(fitting(from, target), one.box), one.alpha);
    }
    return;
  }
  if (!whole[2]) return; // it has not loaded yet
  if (!imageFacts.has(image)) imageFacts.set(image, new Map());
  const known = imageFacts.get(image);
  const key = `${image.src} ${part}`;
  if (!known.has(key)) known.set(key, inspectImage(image, ...part));
  const { solid, lettering, hash } = known.get(key);
  const file = fileName(image.src);
  const name = file && part === whole ? file : `${file || "picture"} ${hash || part}`;
  mark(pen, { names: [name], solid, lettering }, target);
}

function extend(owner, step, box) {
  const outline = outlines.get(owner) ?? { box, steps: "", lines: [] };
  outlines.set(owner, {
    box: [0, 1, 2, 3].map((side) => (side < 2 ? Math.min : Math.max)(outline.box[side], box[side])),
    steps: (outline.steps + step).slice(0, 12),
    lines: outline.lines,
  });
}

function extendLine(owner, step, numbers) {
  const [x, y] = numbers.slice(STEP_ENDS[step]);
  extend(owner, step[0], [x, y, x, y]);
  const { lines } = outlines.get(owner);
  if (step === "moveTo" || !lines.length) lines.push([]);
  lines.at(-1).push({ x, y });
}

const rectangle = (x, y, width, height) => placed(IDENTITY, [x, y, x + width, y + height]);
const penTypes = [CanvasRenderingContext2D, window.OffscreenCanvasRenderingContext2D].filter(Boolean);

for (const type of [...penTypes, Path2D]) {
  for (const name of ["rect", "roundRect"]) {
    after(type, name, (owner, ...sides) => extend(owner, "r", rectangle(...sides)));
  }
  for (const name of Object.keys(STEP_ENDS)) {
    after(type, name, (owner, ...numbers) => extendLine(owner, name, numbers));
  }
  after(type, "arc", (owner, x, y, radius) => extend(owner, "c", [x - radius, y - radius, x + radius, y + radius]));
  after(type, "ellipse", (owner, x, y, wide, high) => extend(owner, "e", [x - wide, y - high, x + wide, y + high]));
}

for (const type of penTypes) {
  const outlineOf = (pen, path) => outlines.get(path instanceof Path2D ? path : pen);
  after(type, "beginPath", (pen) => outlines.delete(pen));
  after(type, "save", (pen) => clipsOf(pen).push(clipsOf(pen).at(-1)));
  after(type, "restore", (pen) => clipsOf(pen).length > 1 && clipsOf(pen).pop());
  after(type, "clip", (pen, path) => {
    const outline = outlineOf(pen, path);
    if (outline) clipsOf(pen).push(shared(clipsOf(pen).pop(), onCanvas(pen, outline.box)));
  });
  after(type, "reset", (pen) => canvasMarks.delete(pen.canvas));
  after(type, "clearRect", (pen, ...sides) => wipe(pen, onCanvas(pen, rectangle(...sides))));
  after(type, "fillRect", (pen, ...sides) => {
    const box = rectangle(...sides);
    // A gradient's alpha cannot be asked for. One that is first drawn over the whole canvas is its backdrop.
    const isWhole = areaOf(onCanvas(pen, box)) >= pen.canvas.width * pen.canvas.height;
    if (isWhole && typeof pen.fillStyle !== "string" && paintedAt.get(pen) !== now) canvasMarks.delete(pen.canvas);
    paintedAt.set(pen, now);
    markShape(pen, "fill", { box, steps: "r" });
  });
  after(type, "strokeRect", (pen, ...sides) => markShape(pen, "stroke", { box: rectangle(...sides), steps: "r" }));
  after(type, "fill", (pen, path) => markShape(pen, "fill", outlineOf(pen, path)));
  after(type, "stroke", (pen, path) => markShape(pen, "stroke", outlineOf(pen, path)));
  after(type, "fillText", (pen, text, x, y) => markText(pen, text, x, y, pen.fillStyle));
  after(type, "drawImage", (pen, ...values) => {
    paintedAt.set(pen, now);
    markImage(pen, ...values);
  });
}

// Setting a canvas's size wipes it.
for (const side of ["width", "height"]) {
  const property = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, side);
  Object.defineProperty(HTMLCanvasElement.prototype, side, {
    ...property,
    set(length) {
      property.set.call(this, length);
      canvasMarks.delete(this);
    },
  });
}

// A mark has no identity from frame to frame, so it is known by what it is and where.
function readCanvas(canvas, box, alpha) {
  const toPage = fitting([0, 0, canvas.width, canvas.height], box);
  return canvasMarks.get(canvas).map((one) => {
    const { family, ...fields } = one.fields;
    if (family) fields.missing = missingFromSystem(fields.text, family);
    const place = placed(toPage, one.box);
    const id = `${fields.names[0]} ${Math.round(place[0])} ${Math.round(place[1])}`;
    return { id, look: lookOf(fields), box: place, alpha: alpha * one.alpha, light: 1 };
  });
}
