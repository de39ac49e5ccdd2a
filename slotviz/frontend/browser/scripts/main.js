// What slotviz calls. It steps the clock, and reports what has changed on the page in each frame.

const LEAST_MOVE = 1; // pixels
const LEAST_FADE = 0.04; // of alpha, light or veil
const COVER_SIZE = 1.5; // a cover is this much larger than what it covers. A smaller thing is part of it.
const SHADOW_REACH = 0.35; // of a text's height. A copy this near is its shadow or its outline.

function withoutShadows(items) {
  const texts = items.filter((item) => item.look.text);
  const shadows = texts.filter((text, place) => {
    const reach = SHADOW_REACH * (text.box[3] - text.box[1]);
    const isCopy = (other) =>
      other.look.text === text.look.text &&
      Math.abs(other.box[0] + other.box[2] - text.box[0] - text.box[2]) < 2 * reach &&
      Math.abs(other.box[1] + other.box[3] - text.box[1] - text.box[3]) < 2 * reach;
    return texts.slice(place + 1).some((other) => isCopy(other) && other.alpha >= text.alpha);
  });
  return shadows.length ? items.filter((item) => !shadows.includes(item)) : items;
}

// Gives each item its `veil`: how much of it is lost behind the panels that are drawn after it.
function addVeils(items) {
  const panels = [];
  for (let place = items.length - 1; place >= 0; place--) {
    const item = items[place];
    const area = areaOf(item.box);
    let clear = 1;
    for (const panel of panels) {
      if (panel.area >= COVER_SIZE * area) clear *= 1 - (panel.opacity * areaOf(shared(panel.box, item.box))) / area;
    }
    item.veil = 1 - clear;
    if (item.look.solid) panels.push({ box: item.box, area, opacity: item.look.solid * item.alpha });
  }
}

function differs(item, told) {
  if (item.look !== told.look) return true;
  for (let side = 0; side < 4; side++) {
    if (Math.abs(item.box[side] - told.box[side]) > LEAST_MOVE) return true;
  }
  return ["alpha", "light", "veil"].some((key) => Math.abs(item[key] - told[key]) > LEAST_FADE);
}

let told = new Map(); // by id, each item as it was last reported
let lastNumber = 0;

// Adds rows of [frame, number, look, left, top, right, bottom, alpha, light, veil]. A look of -1 means it has gone.
function noteChanges(frame, report, lookNumbers) {
  const items = withoutShadows(readPage());
  addVeils(items);
  const onShow = new Map();
  for (const item of items) {
    if (onShow.has(item.id)) continue;
    const before = told.get(item.id);
    if (before && !differs(item, before)) {
      onShow.set(item.id, before);
      continue;
    }
    item.number = before?.number ?? ++lastNumber;
    onShow.set(item.id, item);
    if (!lookNumbers.has(item.look)) lookNumbers.set(item.look, report.looks.push(item.look) - 1);
    const shares = [item.alpha, item.light, item.veil].map((share) => Math.round(share * 100));
    report.rows.push(frame, item.number, lookNumbers.get(item.look), ...item.box.map(Math.round), ...shares);
  }
  for (const [id, item] of told) {
    if (!onShow.has(id)) report.rows.push(frame, item.number, -1, 0, 0, 0, 0, 0, 0, 0);
  }
  told = onShow;
}

const MOST_LOOKS = 20000; // a count-up makes a new look in every frame

window.slotviz = {
  // Steps up to `frames` frames. With `read` it reports them, and with `afresh` as if it had reported none before.
  async step({ frames, milliseconds, read, afresh }) {
    if (afresh) told = new Map();
    if (looks.size > MOST_LOOKS) looks.clear();
    const report = { looks: [], rows: [] };
    unread.clear();
    const lookNumbers = new Map();
    for (let frame = 0; frame < frames; frame++) {
      await stepClock(milliseconds);
      if (read) noteChanges(frame, report, lookNumbers);
    }
    const waitsForEnd = held["end-round"].length > 0;
    return { ...report, ...reading, unread: [...unread], modeAskedFor: await modeAskedFor(), waitsForEnd };
  },

  // Lets the game's request for a spin go out.
  deal(seed) {
    seedRandom(seed);
    forgetRound();
    release("play");
  },

  holdEndRound() {
    routesToHold.add("end-round");
  },

  draw(on) {
    setDrawing(on);
    if (on) renderStages();
  },

  // Keys go to the document that has the focus, which must be the game's. A button that kept it would take Space.
  focusIfGame() {
    if (talksToServer) window.focus();
    if (document.activeElement?.matches("button, input[type=button]")) document.activeElement.blur();
  },

  tidy: renderStages,
  buttons: readButtons,
  drawLayers,
  listPieces,
  drawPieces,
};
