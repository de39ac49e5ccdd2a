// Replays what slotviz drew. It decides when a stored frame is shown, and nothing of what is in it.
// slotviz/render/export/page writes the data. Times are in milliseconds.

/**
 * @typedef {[start: number, end: number]} Span a stretch of `bytes`
 * @typedef {{heading: string, lines: string[], amount: string, colour: string}} Reason
 * @typedef {{index: number, start: number, rests: number[], title: string, caption: string, amount: string,
 *   why: Reason[], music: number | null, gain: number, lands: boolean, turbo: number}} Step
 *   `turbo` is how many times as fast it plays in Turbo
 * @typedef {{steps: {start: number, rests: number[]}[], end: number, opens: number | null,
 *   reels: {wide: Reel, tall: Reel}}} Side
 * @typedef {{glyphs: Record<string, [texture: number, advance: number]>, centre: number[], width: number,
 *   form: {before: string, group: string, point: string, places: number, after: string}}} Counter
 * @typedef {{size: number[], calls: Span, spin: number[], balance: Counter | null}} Reel
 * @typedef {{time: number, options: {title: string, chapter: number}[],
 *   boxes: {wide: number[][], tall: number[][]}}} Choice
 * @typedef {{name: string, title: string, steps: Step[], end: number, opens: number | null, cost: number,
 *   payout: number, cues: number[][], reels: {wide: Reel, tall: Reel}, paytable: number | null,
 *   dealtBy: string | null, choice: Choice | null, beside: (Side & {titles: string[]}) | null}} Chapter
 * @typedef {{bank: number, ante: string | null, buttons: Record<string, Record<string, number>>,
 *   cards: {mode: string, label: string, texture: number}[], ground: string, accent: string, confirm: string,
 *   tooLow: string, topUp: string}} Demo `buttons` has each one's texture in each of its states
 * @typedef {{title: string, texture?: number, pays?: string[][], diagram?: string}} Card
 * @typedef {{heading: string, paragraphs: string[], cards: Card[]}} Section
 * @typedef {{key: string, chapters: Chapter[], textures: Span[], sounds: Span[], colours: string[],
 *   paytables: Section[][], demo: Demo | null, speeds: [number, string][], musicLevel: number,
 *   moreKeys: string[][], old: string}} Book
 * @typedef {{time: number, paid: boolean, playsItself: boolean, free: boolean, from: number, to: number}} Frame
 */

import { after, newWallet } from "./wallet.js";

const SMALLEST_TARGET = 44; // CSS pixels, for a finger
const DOUBLE_TAP = 400; // a press so soon after a dialog has opened was meant for what lay under it
const [FRAME, IMAGE, FILL, CLIP, UNCLIP, LINE] = [0, 1, 2, 3, 4, 5];
const CALL = 7; // numbers in a call: its kind, its texture or colour, four coordinates, and its alpha or width

/** @type {<T extends HTMLElement>(id: string, kind: new () => T) => T} */
const element = (id, kind) => {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no #${id}`);
  return found;
};
const part = (/** @type {string} */ id) => element(id, HTMLElement);
const button = (/** @type {string} */ id) => element(id, HTMLButtonElement);

/** @type {<K extends keyof HTMLElementTagNameMap>(tag: K, ...parts: (Node | string)[]) => HTMLElementTagNameMap[K]} */
const make = (tag, ...parts) => {
  const made = document.createElement(tag);
  made.append(...parts); // a string goes in as text
  return made;
};
const classed = (/** @type {string} */ className, /** @type {HTMLElement} */ made) =>
  Object.assign(made, { className });

/** @type {Book} */
const book = JSON.parse(part("book").textContent ?? "");
const packed = atob(part("bytes").textContent ?? "");
const stage = element("stage", HTMLCanvasElement);
const scrubber = element("scrubber", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);
const picker = element("chapter", HTMLSelectElement);
const dialog = element("dialog", HTMLDialogElement);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const now = { chapter: 0, time: 0, playing: false, looping: false, muted: false, turbo: false };
/** The right side of a pair keeps its own clock. */
const beside = { time: 0 };
/** @type {{step?: Step, link?: string, dialogSince?: number, choice?: string}} */
const shown = {};

const chapter = () => book.chapters[now.chapter];
const rests = () => chapter().steps.flatMap((step) => step.rests);
const stepNow = () => chapter().steps.findLast((step) => step.start <= now.time) ?? chapter().steps[0];

// A demo is played through its wallet. With the steps open, any round can be looked at, and no money moves for that.

const { demo } = book;
const stock = { rounds: book.chapters, ante: demo?.ante ?? null, bank: demo?.bank ?? 0 };
const walletKey = `slotviz wallet ${location.pathname} ${packed.length}`;
let wallet = newWallet(stock);
let playedUntil = 0; // of the round that was paid for

const isInspecting = () => !demo || !part("side").hidden;
const isInPlay = () => wallet.phase === "playing" && now.chapter === wallet.round;
const pendingChoice = () => (isInPlay() && !wallet.hasChosen ? chapter().choice : null);

function withStorage(/** @type {(storage: Storage) => unknown} */ use) {
  try {
    use(sessionStorage);
  } catch {
    // A browser may forbid it. The balance then lasts until the page is reloaded.
  }
}

/** Makes a move, and brings the stage and the dialogs into line with the wallet. */
function move(/** @type {import("./wallet.js").Move} */ made) {
  const before = wallet;
  wallet = after(wallet, made, stock);
  if (wallet === before) return;
  withStorage((storage) => storage.setItem(walletKey, JSON.stringify(wallet)));
  if (wallet.dealt !== before.dealt) {
    playedUntil = 0;
    resume();
  }
  if (wallet.phase !== before.phase) ask();
}

/** Goes back to the round that was paid for, and plays on from as far as it had got. */
function resume() {
  if (now.chapter !== wallet.round || !playedUntil) open(wallet.round);
  now.time = playedUntil;
  now.playing = true;
  now.looping = false;
}

/** Shows the question that the wallet's phase asks, if it asks one. */
function ask() {
  if (!demo) return;
  if (wallet.phase === "shopping") {
    const cards = demo.cards.map(({ mode, label, texture }) => answer(label, { does: "buy", mode }, texture));
    openDialog(demo.confirm, [classed("answers", make("div", ...cards))]);
  } else if (wallet.phase === "broke") {
    openDialog(demo.tooLow, [classed("answers", make("div", answer(demo.topUp, { does: "topUp" })))]);
  } else {
    dialog.close();
  }
}

/** @type {(label: string, made: import("./wallet.js").Move, texture?: number) => HTMLButtonElement} */
function answer(label, made, texture) {
  const choice = make("button", texture === undefined ? label : pictureOf(texture));
  choice.ariaLabel = label;
  choice.onclick = () => {
    if (performance.now() - (shown.dialogSince ?? 0) >= DOUBLE_TAP) move(made);
    show();
  };
  return choice;
}

function choose(/** @type {number} */ round) {
  move({ does: "choose", round });
  shown.step = undefined;
  resume();
  show();
}

/** Tells the wallet what the stage has shown of the round that was paid for. */
function settle(/** @type {Frame | undefined} */ frame) {
  if (!isInPlay() || !frame) return;
  playedUntil = Math.max(playedUntil, now.time);
  if (frame.paid && wallet.owed) move({ does: "shown" });
  if (now.time >= chapter().end && !dialog.open) move({ does: "ended" });
}

// Pictures

function bytesOf(/** @type {Span} */ [start, end]) {
  const bytes = new Uint8Array(end - start);
  for (let at = start; at < end; at++) bytes[at - start] = packed.charCodeAt(at);
  return bytes;
}

const decode = (/** @type {number} */ texture) => createImageBitmap(new Blob([bytesOf(book.textures[texture])]));

function pictureOf(/** @type {number} */ texture) {
  const canvas = make("canvas");
  decode(texture).then((picture) => {
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
  });
  return canvas;
}

/** A canvas, and the stored frames that it shows. */
class Screen {
  /** @type {{reel: Reel, calls: Int16Array, frames: Frame[], pictures: Map<number, ImageBitmap>} | undefined} */
  loaded;
  /** @type {Reel | undefined} */
  wanted;
  /** @type {Frame | undefined} */
  frame;
  balance = 0; // as drawn

  constructor(/** @type {HTMLCanvasElement} */ canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  }

  get isReady() {
    return this.loaded?.reel === this.wanted;
  }

  get shape() {
    return this.canvas.clientWidth < this.canvas.clientHeight ? "tall" : "wide";
  }

  /** Where a box of the picture lies in the canvas's element, which is larger in one direction. */
  placeOf(/** @type {number[]} */ [x, y, width, height]) {
    const { canvas } = this;
    const scale = Math.min(canvas.clientWidth / canvas.width, canvas.clientHeight / canvas.height);
    const left = canvas.clientWidth / 2 + (x - canvas.width / 2) * scale;
    const top = canvas.clientHeight / 2 + (y - canvas.height / 2) * scale;
    return new DOMRect(left, top, width * scale, height * scale);
  }

  async load(/** @type {Side} */ { reels }) {
    const reel = reels[this.shape];
    if (reel === this.wanted) return;
    this.wanted = reel;
    this.canvas.ariaBusy = "true";
    const stream = new Blob([bytesOf(reel.calls)]).stream().pipeThrough(new DecompressionStream("deflate"));
    const calls = new Int16Array(await new Response(stream).arrayBuffer());
    /** @type {Frame[]} */
    const frames = [];
    const needed = new Set(Object.values(reel.balance?.glyphs ?? {}).map(([texture]) => texture));
    for (let at = 0; at < calls.length; at += CALL) {
      const [kind, which, seconds, thousandths, playsItself, free] = calls.subarray(at, at + 6);
      const time = seconds * 1000 + thousandths;
      if (kind === FRAME)
        frames.push({ time, paid: which > 0, playsItself: playsItself > 0, free: free > 0, from: at, to: at });
      if (kind === IMAGE) needed.add(which);
      frames[frames.length - 1].to = at + CALL;
    }
    const pictures = new Map();
    const kept = this.loaded?.pictures;
    await Promise.all([...needed].map(async (n) => pictures.set(n, kept?.get(n) ?? (await decode(n)))));
    if (reel !== this.wanted) return;
    this.loaded = { reel, calls, frames, pictures };
    [this.canvas.width, this.canvas.height] = reel.size;
    this.frame = undefined;
    show();
    this.canvas.ariaBusy = "false";
  }

  /** With reduced motion, playing goes from one settled picture to the next. */
  show(/** @type {Side} */ side, /** @type {number} */ time) {
    const isCalm = calm.matches && now.playing;
    const moment = isCalm ? (side.steps.flatMap((step) => step.rests).find((rest) => rest >= time) ?? time) : time;
    const frame = this.isReady ? this.loaded?.frames.findLast((one) => one.time <= moment) : undefined;
    if (frame && (frame !== this.frame || wallet.balance !== this.balance)) this.draw(frame);
    this.frame = frame;
  }

  draw(/** @type {Frame} */ frame) {
    const { loaded, pen } = this;
    if (!loaded) return;
    pen.save();
    for (let at = frame.from; at < frame.to; at += CALL) {
      const [kind, which, x, y, width, height, last] = loaded.calls.subarray(at, at + CALL);
      const picture = kind === IMAGE && loaded.pictures.get(which);
      pen.globalAlpha = kind === LINE ? 1 : last / 255;
      if (picture) {
        pen.drawImage(picture, x, y, width, height);
      } else if (kind === FILL) {
        pen.fillStyle = book.colours[which];
        pen.fillRect(x, y, width, height);
      } else if (kind === LINE) {
        Object.assign(pen, { strokeStyle: book.colours[which], lineWidth: last, lineCap: "round" });
        pen.stroke(new Path2D(`M${x / 2} ${y / 2}L${width / 2} ${height / 2}`));
      } else if (kind === CLIP || kind === UNCLIP) {
        pen.restore();
        pen.save();
        if (kind === CLIP) pen.clip(new Path2D(`M${x} ${y}h${width}v${height}h${-width}z`));
      }
    }
    pen.restore();
    this.balance = wallet.balance;
    if (loaded.reel.balance) drawBalance(loaded.reel.balance, wallet.balance);
    if (demo && frame.free !== this.frame?.free) {
      const backdrop = element("backdrop", HTMLCanvasElement);
      backdrop.getContext("2d")?.drawImage(this.canvas, 0, 0, backdrop.width, backdrop.height);
    }
  }
}

const left = new Screen(stage);
const right = new Screen(element("beside", HTMLCanvasElement));

async function load() {
  const other = chapter().beside;
  await Promise.all([left.load(chapter()), other && right.load(other)]);
}

/** Each button's look, by the names in slotviz/render/stage/buttons.py. One that is busy is unlit, and does nothing. */
function buttonStates() {
  let spin = "ready";
  if (wallet.phase === "playing") spin = isInPlay() && now.playing ? "stop" : "ready";
  if (now.time === pendingChoice()?.time) spin = "busy";
  const onOrOff = (/** @type {boolean} */ isOn) => (isOn ? "on" : "off");
  const buy = wallet.phase === "playing" ? "busy" : "ready";
  return { spin, buy, auto: onOrOff(wallet.auto), ante: onOrOff(wallet.ante), turbo: onOrOff(now.turbo) };
}

function showDock() {
  for (const [name, state] of Object.entries(buttonStates())) {
    const control = button(name);
    const texture = demo?.buttons[name]?.[state];
    if (texture === undefined || control.dataset.state === state) continue;
    control.dataset.state = state;
    control.disabled = state === "busy";
    if (state === "on" || state === "off") control.ariaPressed = String(state === "on");
    control.replaceChildren(pictureOf(texture));
  }
  const isPaidFor = now.chapter === wallet.round && now.time >= playedUntil;
  part("replay").hidden = !isInspecting() || isPaidFor;
}

/** Lays a button over each card of an offer that waits for the player. */
function showChoice() {
  const choice = pendingChoice();
  const isWaiting = choice && now.time === choice.time && left.isReady;
  const key = isWaiting ? `${now.chapter} ${stage.clientWidth} ${stage.clientHeight}` : "";
  if (key === shown.choice) return;
  shown.choice = key;
  const options = (isWaiting ? choice.options : []).map(({ title, chapter: round }, place) => {
    const { x, y, width, height } = left.placeOf(choice?.boxes[left.shape][place] ?? []);
    const option = Object.assign(make("button"), { ariaLabel: title, onclick: () => choose(round) });
    Object.assign(option.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    return option;
  });
  part("options").replaceChildren(...options);
}

/** The one figure that cannot be drawn ahead is set from slotviz's own letters. */
function drawBalance(/** @type {Counter} */ { glyphs, centre, width, form }, /** @type {number} */ amount) {
  const [whole, ...fraction] = (amount + 1e-9).toFixed(form.places).split(".");
  const text = form.before + [whole.replace(/\B(?=(\d{3})+$)/g, form.group), ...fraction].join(form.point) + form.after;
  const letters = [...text].map((letter) => glyphs[letter]);
  const across = letters.reduce((sum, [, advance]) => sum + advance, 0);
  const scale = Math.min(1, width / across);
  let x = centre[0] - (across * scale) / 2;
  for (const [texture, advance] of letters) {
    const picture = left.loaded?.pictures.get(texture);
    const top = Math.round(centre[1] - ((picture?.height ?? 0) * scale) / 2);
    if (picture) left.pen.drawImage(picture, Math.round(x), top, picture.width * scale, picture.height * scale);
    x += advance * scale;
  }
  stage.dataset.balance = text;
}

// Sound

/** @type {AudioContext | undefined} A browser allows it only after a key or a touch. */
let audio;
/** @type {Map<number, Promise<AudioBuffer>>} */
const buffers = new Map();
/** @type {{sound: number, source: AudioBufferSourceNode} | undefined} */
let music;

function sound(/** @type {number} */ number, level = 1, loop = false) {
  if (!audio || now.muted) return undefined;
  const buffer = buffers.get(number) ?? audio.decodeAudioData(bytesOf(book.sounds[number]).buffer);
  buffers.set(number, buffer);
  const source = new AudioBufferSourceNode(audio, { loop });
  source.connect(new GainNode(audio, { gain: level })).connect(audio.destination);
  buffer.then((decoded) => Object.assign(source, { buffer: decoded }).start(), console.warn);
  return source;
}

function accompany() {
  const wanted = !now.muted && (now.playing || now.time >= chapter().end) ? stepNow().music : null;
  if (wanted === (music?.sound ?? null)) return;
  music?.source.disconnect();
  const source = wanted === null ? undefined : sound(wanted, book.musicLevel, true);
  music = source && wanted !== null ? { sound: wanted, source } : undefined;
}

// What stands round the stage

function show() {
  const choice = pendingChoice();
  if (choice && now.time >= choice.time) {
    now.time = choice.time; // what follows depends on the player
    now.playing = false;
  }
  left.show(chapter(), now.time);
  settle(left.frame);
  left.show(chapter(), now.time); // with the balance as it now stands
  const other = chapter().beside;
  if (other) right.show(other, beside.time);
  if (demo) {
    showDock();
    showChoice();
  }
  if (stepNow() !== shown.step) explain(stepNow());
  scrubber.value = String(now.time);
  const switches = { play: now.playing, loop: now.looping, mute: now.muted, inspector: !part("side").hidden };
  for (const [id, on] of Object.entries(switches)) part(id).setAttribute("aria-pressed", String(on));
  part("onward").hidden = Boolean(demo) || now.playing || !book.chapters[now.chapter + 1];
  accompany();
  link();
}

function explain(/** @type {Step} */ step) {
  shown.step = step;
  const knownUntil = pendingChoice()?.time ?? Number.POSITIVE_INFINITY; // nothing tells which option was drawn
  const isKnown = step.rests[0] <= knownUntil;
  scrubber.max = String(Math.min(knownUntil, chapter().end));
  chapter().steps.forEach((one, place) => {
    const row = part("steps").children[place].children[0];
    row.setAttribute("aria-current", one === step ? "step" : "false");
    row.toggleAttribute("hidden", one.start > knownUntil);
    if (one === step) row.scrollIntoView({ block: "nearest" });
  });
  const reasons = (isKnown ? step.why : []).map(({ heading, lines, amount, colour }) => {
    const reason = make("section", make("h3", heading, make("b", amount)), ...lines.map((line) => make("p", line)));
    reason.style.borderColor = colour;
    return reason;
  });
  part("why").replaceChildren(...reasons);
  part("caption").textContent = isKnown ? step.caption : step.title;
  scrubber.setAttribute("aria-valuetext", step.title);
}

/** Browsers ignore a page that changes its address too often. Safari allows the fewest: 100 times in 30 seconds. */
const linking = { burst: 20, interval: 400, spare: 20, isRefilling: false };

function link() {
  const step = stepNow();
  const address = new URLSearchParams(book.chapters[1] ? { [book.key]: chapter().name } : {});
  address.set("step", String(step.index));
  if (!now.playing && now.time !== step.rests[0]) address.set("at", String(Math.round(now.time - step.start) / 1000));
  const hash = isInspecting() ? `#${address}` : ""; // a demo that is being played names no moment
  if (hash === shown.link || !linking.spare) return;
  linking.spare--;
  shown.link = hash;
  history.replaceState(null, "", hash || location.href.replace(/#.*/, ""));
  refillLinks();
}

function refillLinks() {
  if (linking.isRefilling || linking.spare === linking.burst) return;
  linking.isRefilling = true;
  setTimeout(() => {
    linking.isRefilling = false;
    linking.spare++;
    link();
    refillLinks();
  }, linking.interval);
}

function follow() {
  if (location.hash === shown.link) return;
  const address = new URLSearchParams(location.hash.slice(1));
  shown.link = location.hash;
  const number = Math.max(
    0,
    book.chapters.findIndex(({ name }) => name === address.get(book.key)),
  );
  const step = book.chapters[number].steps.find(({ index }) => String(index) === address.get("step"));
  const at = Number.parseFloat(address.get("at") ?? "");
  open(number);
  if (step) seek(Number.isFinite(at) ? step.start + Math.round(at * 1000) : step.rests[0]);
  if (demo) inspect(Boolean(step));
  show();
}

/** Opens or closes the steps. Without them, a demo shows only what has been paid for. */
function inspect(/** @type {boolean} */ isWanted) {
  part("side").hidden = !isWanted;
  shown.step = undefined; // a hidden list cannot scroll to its row
  if (!demo) return;
  part("transport").hidden = !isWanted;
  if (isWanted) return move({ does: "inspect" });
  speed.value = "1";
  if (wallet.phase === "playing") return resume();
  if (wallet.round >= 0) {
    open(wallet.round);
    playedUntil = chapter().end;
    return seek(playedUntil);
  }
  const losing = book.chapters.findIndex(({ payout, dealtBy }) => !payout && dealtBy === "");
  open(Math.max(0, losing));
  seek(rests()[0]);
}

function openDialog(/** @type {string} */ heading, /** @type {Node[]} */ content) {
  if (isInspecting()) now.playing = false; // a game that is being played only waits for the dialog to close
  part("heading").textContent = heading;
  part("sheet").replaceChildren(...content);
  shown.dialogSince = performance.now();
  if (!dialog.open) dialog.showModal();
  part("sheet").focus();
}

function toggleDialog(/** @type {string} */ id, /** @type {Node[]} */ content) {
  if (dialog.open) dialog.close();
  else openDialog(part(id).ariaLabel ?? "", content);
}

const pair = (/** @type {string[]} */ [name, value]) => classed("pair", make("p", name, make("b", value)));

function card(/** @type {Card} */ { title, texture, pays, diagram }) {
  const figure = make("figure", make("figcaption", title), ...(pays ?? []).map(pair));
  if (diagram) figure.append(make("pre", diagram));
  if (texture !== undefined) figure.prepend(pictureOf(texture));
  return figure;
}

// The playhead

function open(/** @type {number} */ number) {
  if (!book.chapters[number]) return;
  now.chapter = picker.selectedIndex = number;
  const { steps, end, opens, paytable } = chapter();
  const rows = steps.map(({ index, title, amount, rests }) => {
    const row = make("button", make("small", String(index)), title, make("b", amount));
    row.onclick = () => seek(rests[0]);
    return make("li", row);
  });
  part("steps").replaceChildren(...rows);
  Object.assign(scrubber, { min: steps[0].start, max: end });
  button("paytable").disabled = paytable === null;
  button("previous").disabled = number === 0;
  button("next").disabled = number === book.chapters.length - 1;
  part("following").textContent = book.chapters[number + 1]?.title ?? "";
  now.playing = opens === null && !(calm.matches && !audio);
  now.time = opens ?? (now.playing ? steps[0].start : steps[0].rests[0]);
  const other = chapter().beside;
  beside.time = other?.opens ?? pairedTime(now.time);
  part("room").classList.toggle("paired", Boolean(other));
  for (const id of ["beside", "titles"]) part(id).hidden = !other;
  part("titles").replaceChildren(...(other?.titles ?? []).map((title) => make("span", title)));
  shown.step = undefined;
  left.frame = undefined;
  load().catch(fail);
}

/** The right side's time at the same place in the same step. */
function pairedTime(/** @type {number} */ time) {
  const { steps, end, beside: other } = chapter();
  const place = steps.findLastIndex((step) => step.start <= time);
  const paired = other?.steps[place];
  if (!other || !paired || time >= end) return other?.end ?? 0;
  const rest = steps[place].rests.indexOf(time);
  if (rest >= 0) return paired.rests[Math.min(rest, paired.rests.length - 1)];
  const share = (time - steps[place].start) / ((steps[place + 1]?.start ?? end) - steps[place].start);
  return paired.start + share * ((other.steps[place + 1]?.start ?? other.end) - paired.start);
}

function seek(/** @type {number} */ time) {
  now.time = Math.min(Math.max(time, chapter().steps[0].start), chapter().end);
  beside.time = pairedTime(now.time);
  pause();
}

function pause() {
  now.playing = false;
  show();
}

function playFromStart(/** @type {number} */ number) {
  open(number);
  now.time = chapter().steps[0].start;
  beside.time = pairedTime(now.time);
  now.playing = true;
}

function playOn() {
  playFromStart(demo ? now.chapter : (now.chapter + 1) % book.chapters.length);
}

function spin() {
  if (!demo) return left.frame?.playsItself || playOn();
  if (wallet.phase !== "playing") return move({ does: "spin" });
  if (buttonStates().spin === "stop") stop();
  else resume();
}

/** Goes on to the end of the spin, where its result is shown. */
function stop() {
  const { steps } = chapter();
  const next = steps.find((step) => step.lands && step.start > now.time);
  const last = steps[steps.length - 1];
  now.time = next?.start ?? (now.time < last.start ? last.start : chapter().end);
  if (wallet.auto) move({ does: "auto" });
}

function toggleAutoplay() {
  move({ does: "auto" });
  if (wallet.auto && !now.playing) resume();
}

function turnSpin(/** @type {number} */ spins) {
  const landings = chapter().steps.filter((step) => step.lands);
  const current = landings.findLastIndex((step) => step.start <= now.time);
  const step = landings[Math.max(0, current + spins)] ?? chapter().steps.at(-1);
  seek(step.rests[0]);
}

/** After the last, it is the first again. */
function nextWin() {
  const wins = chapter().steps.filter((step) => step.gain > 0);
  const win = wins.find((step) => step.rests[0] > now.time) ?? wins[0];
  if (win) seek(win.rests[0]);
}

function biggestWin() {
  const biggest = chapter().steps.reduce((best, step) => (step.gain > best.gain ? step : best));
  if (biggest.gain > 0) seek(biggest.rests[0]);
}

function advance(/** @type {number} */ passed) {
  const { steps, end, cues } = chapter();
  const [before, step] = [now.time, stepNow()];
  const following = steps[steps.indexOf(step) + 1];
  const last = now.looping && following ? following.start - 1 : end;
  const lastBeside = pairedTime(last);
  const played = passed * Number(speed.value) * (now.turbo ? step.turbo : 1);
  now.time = Math.min(before + played, last);
  beside.time = Math.min(beside.time + played, lastBeside);
  for (const [time, number] of cues) if (before <= time && time < now.time) sound(number);
  const haveBothEnded = now.time === last && beside.time === lastBeside;
  if (haveBothEnded && now.looping) {
    now.time = step.start;
    beside.time = pairedTime(now.time);
  } else if (haveBothEnded) {
    now.playing = false;
  }
  show();
}

function byFrames(/** @type {number} */ count) {
  const frames = left.loaded?.frames ?? [];
  seek(frames[frames.findLastIndex(({ time }) => time <= now.time) + count]?.time ?? now.time);
}

function changeSpeed(/** @type {number} */ notches) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + notches, 0), speed.length - 1);
}

const toggle = (/** @type {"playing" | "looping" | "muted" | "turbo"} */ name) =>
  Object.assign(now, { [name]: !now[name] });

/** @type {Record<string, () => unknown>} By a button's id, or by the key of one that has no button. */
const commands = {
  play: () =>
    now.playing
      ? pause()
      : now.time < chapter().end || beside.time < pairedTime(now.time)
        ? toggle("playing")
        : playOn(),
  back: () => seek(rests().findLast((rest) => rest < now.time) ?? rests()[0]),
  forward: () => seek(rests().find((rest) => rest > now.time) ?? chapter().end),
  previous: () => open(now.chapter - 1),
  next: () => open(now.chapter + 1),
  spin,
  buy: () => move({ does: "shop" }),
  ante: () => move({ does: "ante" }),
  auto: toggleAutoplay,
  turbo: () => toggle("turbo"),
  loop: () => toggle("looping"),
  mute: () => toggle("muted"),
  inspector: () => inspect(part("side").hidden),
  full: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  paytable: () => {
    const sections = book.paytables[chapter().paytable ?? -1]?.flatMap(({ heading, paragraphs, cards }) => [
      ...(heading ? [make("h3", heading)] : []),
      ...paragraphs.map((paragraph) => make("p", paragraph)),
      classed("cards", make("div", ...cards.map(card))),
    ]);
    if (sections) toggleDialog("paytable", sections);
  },
  help: () => {
    const keys = controls.filter((one) => !one.hidden).map((one) => [one.ariaLabel ?? "", one.dataset.shown ?? ""]);
    toggleDialog("help", [...keys, ...book.moreKeys].map(pair));
  },
  ArrowUp: () => turnSpin(-1),
  ArrowDown: () => turnSpin(1),
  j: nextWin,
  h: biggestWin,
  Home: () => seek(rests()[0]),
  End: () => seek(chapter().end),
  ",": () => byFrames(-1),
  ".": () => byFrames(1),
  "[": () => changeSpeed(-1),
  "]": () => changeSpeed(1),
};

// Input

const controls = [...document.querySelectorAll("[data-shown]")].filter((one) => one instanceof HTMLElement);

/** @type {{byTab: boolean, down?: PointerEvent}} How the focus last moved, and a press that began on the stage. */
const input = { byTab: false };

/** The commands that a demo takes with its steps closed. Any other opens them, so that a replay is seen to be one. */
const OF_THE_GAME = ["spin", "buy", "ante", "auto", "turbo", "mute", "inspector", "full", "paytable", "help"];

function run(/** @type {string} */ name) {
  if (!isInspecting() && name === "play") return run("spin");
  if (!isInspecting() && !OF_THE_GAME.includes(name)) inspect(true);
  commands[name]();
  show();
}

function press(/** @type {KeyboardEvent} */ event) {
  // On a layout with no Latin letters, a key goes by its position.
  const key = /^\P{ASCII}$/u.test(event.key) ? event.code.replace("Key", "") : event.key;
  const typed = key.length === 1 ? key.toLowerCase() : key;
  const owner = controls.find(({ dataset: { keys } }) => keys === typed || keys?.split(" ").includes(typed));
  const name = owner?.id ?? typed;
  if (owner?.hidden && owner.id !== "spin" && OF_THE_GAME.includes(name)) return;
  if (key === "Tab") input.byTab = true;
  const isList = event.target instanceof HTMLSelectElement || event.target === part("why");
  const theirs =
    (event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(key)) ||
    (isList && input.byTab && [" ", "Enter", "ArrowUp", "ArrowDown"].includes(key)) ||
    (dialog.open && name !== "paytable" && name !== "help");
  if (theirs || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(commands, name)) return;
  event.preventDefault();
  run(name);
}

function touch(/** @type {PointerEvent} */ down, /** @type {PointerEvent} */ up) {
  if (!isInspecting()) return;
  const swiped = up.clientX - down.clientX;
  if (Math.abs(swiped) > 40) return run(swiped < 0 ? "forward" : "back");
  const box = left.placeOf(left.loaded?.reel.spin ?? []);
  const isWithin = (/** @type {number} */ offset, /** @type {number} */ length) =>
    Math.abs(offset - length / 2) < Math.max(length, SMALLEST_TARGET) / 2;
  const isOnSpin = !demo && isWithin(up.offsetX - box.x, box.width) && isWithin(up.offsetY - box.y, box.height);
  run(isOnSpin ? "spin" : "play");
}

function fail(/** @type {unknown} */ error) {
  part("loading").hidden = true;
  part("fault").textContent = `${book.old} (${error})`;
}

function startDemo(/** @type {Demo} */ { ground, accent }) {
  document.body.className = "demo";
  document.body.style.setProperty("--ground", ground);
  document.body.style.setProperty("--accent", accent);
  part("dock").hidden = false;
  part("menu").append(part("paytable"), part("inspector"), part("mute"), part("full"));
  withStorage((storage) => Object.assign(wallet, JSON.parse(storage.getItem(walletKey) ?? "{}"), { auto: false }));
  wallet = after(wallet, { does: "cancel" }, stock); // no question outlasts a reload
  dialog.onclose = () => {
    if (!dialog.open) move({ does: "cancel" });
    show();
  };
}

function start() {
  speed.append(...book.speeds.map(([value, text]) => new Option(text, String(value), false, value === 1)));
  picker.append(...book.chapters.map(({ title }) => new Option(title)));
  for (const id of ["chapters", "previous", "next"]) part(id).hidden = !book.chapters[1];
  for (const id of ["spin", "buy", "ante", "auto", "turbo"]) part(id).hidden = !demo?.buttons[id];
  if (demo) startDemo(demo);
  part("full").hidden = !document.fullscreenEnabled;
  part("side").hidden = innerWidth < 1000 || innerWidth < innerHeight;
  for (const control of controls) {
    control.title = `${control.ariaLabel} (${control.dataset.shown})`;
    if (control instanceof HTMLButtonElement) control.onclick = () => run(control.id);
  }
  scrubber.oninput = () => seek(Number(scrubber.value));
  picker.onchange = () => {
    open(picker.selectedIndex);
    show();
  };
  part("onward").onclick = () => run("next");
  addEventListener("pointerdown", (down) => {
    input.byTab = false;
    input.down = down.target === stage && down.button === 0 && !down.ctrlKey ? down : undefined;
  });
  stage.onpointerup = (up) => {
    if (input.down) touch(input.down, up);
    input.down = undefined;
  };
  for (const kind of ["keydown", "pointerup"]) {
    const allow = () => {
      audio ??= new AudioContext();
    };
    addEventListener(kind, allow, { capture: true });
  }
  // After a click, Space plays, as in the window. A button reached by Tab keeps the focus.
  addEventListener("click", ({ detail }) => {
    if (detail && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });
  addEventListener("keydown", press);
  addEventListener("hashchange", follow);
  new ResizeObserver(() => load().then(show, fail)).observe(part("room"));
  follow();
  let last = performance.now();
  requestAnimationFrame(function tick(time) {
    if (now.playing && left.isReady && !dialog.open) advance(Math.min(Math.max(time - last, 0), 100));
    last = time;
    requestAnimationFrame(tick);
  });
}

start();
