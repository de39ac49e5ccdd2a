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
 * @typedef {{box: number[], textures: Record<string, number>}} DrawnButton its picture in each state
 * @typedef {{size: number[], calls: Span, spin: number[], balance: Counter | null,
 *   buttons: Record<string, DrawnButton>}} Reel
 * @typedef {{name: string, title: string, steps: Step[], end: number, opens: number | null, cost: number,
 *   payout: number, cues: number[][], reels: {wide: Reel, tall: Reel}, paytable: number | null,
 *   offer: string | null, beside: (Side & {titles: string[]}) | null}} Chapter
 *   one that is bought has an `offer`, which is its title and its price
 * @typedef {{title: string, texture?: number, pays?: string[][], diagram?: string}} Card
 * @typedef {{heading: string, paragraphs: string[], cards: Card[]}} Section
 * @typedef {{key: string, chapters: Chapter[], textures: Span[], sounds: Span[], colours: string[],
 *   paytables: Section[][], bank: number | null, speeds: [number, string][], musicLevel: number,
 *   moreKeys: string[][], old: string, confirm: string}} Book
 * @typedef {{time: number, paid: boolean, playsItself: boolean, free: boolean, from: number, to: number}} Frame
 */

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

const now = { chapter: 0, time: 0, playing: false, looping: false, muted: false, auto: false, turbo: false };
/** The right side of a pair keeps its own clock. */
const beside = { time: 0 };
/** @type {{step?: Step, link?: string}} */
const shown = {};

const chapter = () => book.chapters[now.chapter];
const rests = () => chapter().steps.flatMap((step) => step.rests);
const stepNow = () => chapter().steps.findLast((step) => step.start <= now.time) ?? chapter().steps[0];

// A demo's play money. Only Spin and Buy change it: any other way to a round just shows it.

const isDemo = book.bank !== null;
const walletKey = `slotviz ${location.pathname} ${packed.length}`;
// `bank` includes the win of the round that was bought last, which `withheld` hides until it has been shown.
// `dealt` counts the rounds of each offer, and under "" those of Spin.
const wallet = { bank: book.bank ?? 0, bought: -1, withheld: 0, dealt: /** @type {Record<string, number>} */ ({}) };
const offers = [...new Set(book.chapters.flatMap(({ offer }) => offer ?? []))];

function withStorage(/** @type {(storage: Storage) => unknown} */ use) {
  try {
    use(sessionStorage);
  } catch {
    // A browser may forbid it. The balance then lasts until the page is reloaded.
  }
}

function changeWallet(/** @type {Partial<typeof wallet>} */ changes) {
  Object.assign(wallet, changes);
  withStorage((storage) => storage.setItem(walletKey, JSON.stringify(wallet)));
}

function dealNextRound(offer = "") {
  const stored = [...book.chapters.keys()].filter((number) => (book.chapters[number].offer ?? "") === offer);
  const dealt = wallet.dealt[offer] ?? 0;
  const bought = stored[dealt % stored.length];
  const { cost, payout } = book.chapters[bought];
  let bank = wallet.bank;
  while (book.bank && bank < cost) bank += book.bank; // play money never runs out
  changeWallet({
    bank: bank - cost + payout,
    bought,
    withheld: payout,
    dealt: { ...wallet.dealt, [offer]: dealt + 1 },
  });
  playFromStart(bought);
}

function balanceAt(/** @type {Frame} */ frame) {
  if (wallet.withheld && (frame.paid || now.chapter !== wallet.bought)) changeWallet({ withheld: 0 });
  return wallet.bank - wallet.withheld;
}

// Pictures

function bytesOf(/** @type {Span} */ [start, end]) {
  const bytes = new Uint8Array(end - start);
  for (let at = start; at < end; at++) bytes[at - start] = packed.charCodeAt(at);
  return bytes;
}

const decode = (/** @type {number} */ texture) => createImageBitmap(new Blob([bytesOf(book.textures[texture])]));

/** A canvas, and the stored frames that it shows. */
class Screen {
  /** @type {{reel: Reel, calls: Int16Array, frames: Frame[], pictures: Map<number, ImageBitmap>} | undefined} */
  loaded;
  /** @type {Reel | undefined} */
  wanted;
  /** @type {Frame | undefined} */
  frame;
  buttons = "";

  constructor(/** @type {HTMLCanvasElement} */ canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  }

  get isReady() {
    return this.loaded?.reel === this.wanted;
  }

  async load(/** @type {Side} */ { reels }) {
    const reel = reels[this.canvas.clientWidth < this.canvas.clientHeight ? "tall" : "wide"];
    if (reel === this.wanted) return;
    this.wanted = reel;
    this.canvas.ariaBusy = "true";
    const stream = new Blob([bytesOf(reel.calls)]).stream().pipeThrough(new DecompressionStream("deflate"));
    const calls = new Int16Array(await new Response(stream).arrayBuffer());
    /** @type {Frame[]} */
    const frames = [];
    const needed = new Set(Object.values(reel.balance?.glyphs ?? {}).map(([texture]) => texture));
    for (const { textures } of Object.values(reel.buttons)) for (const one of Object.values(textures)) needed.add(one);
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
    const buttons = JSON.stringify(buttonStates(frame));
    if (frame && (frame !== this.frame || buttons !== this.buttons)) this.draw(frame);
    this.frame = frame;
    this.buttons = buttons;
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
    if (loaded.reel.balance) drawBalance(loaded.reel.balance, balanceAt(frame));
    for (const [name, state] of Object.entries(buttonStates(frame))) {
      const drawn = loaded.reel.buttons[name];
      const picture = drawn && loaded.pictures.get(drawn.textures[state]);
      if (picture) pen.drawImage(picture, drawn.box[0], drawn.box[1]);
    }
  }
}

const left = new Screen(stage);
const right = new Screen(element("beside", HTMLCanvasElement));

async function load() {
  const other = chapter().beside;
  await Promise.all([left.load(chapter()), other && right.load(other)]);
}

/** As in slotviz/render/stage/buttons.py. */
function buttonStates(/** @type {Frame | undefined} */ frame) {
  let spin = now.playing && !frame?.paid ? "stop" : "ready";
  if (frame?.playsItself) spin = frame.free ? "free" : "busy";
  const buy = spin === "ready" ? "ready" : "busy";
  return { spin, buy, auto: now.auto ? "on" : "off", turbo: now.turbo ? "on" : "off" };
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
  const other = chapter().beside;
  left.show(chapter(), now.time);
  if (other) right.show(other, beside.time);
  const frame = left.frame;
  const states = buttonStates(frame);
  button("buy").disabled = states.buy !== "ready";
  for (const id of /** @type {const} */ (["auto", "turbo"])) part(id).setAttribute("aria-pressed", String(now[id]));
  scrubber.value = String(now.time);
  const switches = { play: now.playing, loop: now.looping, mute: now.muted, inspector: !part("side").hidden };
  for (const [id, on] of Object.entries(switches)) part(id).setAttribute("aria-pressed", String(on));
  if (stepNow() !== shown.step) explain(stepNow());
  button("spin").disabled = Boolean(frame?.playsItself);
  part("onward").hidden = isDemo || now.playing || !book.chapters[now.chapter + 1];
  accompany();
  link();
}

function explain(/** @type {Step} */ step) {
  shown.step = step;
  chapter().steps.forEach((one, place) => {
    const row = part("steps").children[place].children[0];
    row.setAttribute("aria-current", one === step ? "step" : "false");
    if (one === step) row.scrollIntoView({ block: "nearest" });
  });
  const reasons = step.why.map(({ heading, lines, amount, colour }) => {
    const reason = make("section", make("h3", heading, make("b", amount)), ...lines.map((line) => make("p", line)));
    reason.style.borderColor = colour;
    return reason;
  });
  part("why").replaceChildren(...reasons);
  part("caption").textContent = step.caption;
  scrubber.setAttribute("aria-valuetext", step.title);
}

function link() {
  const step = stepNow();
  const address = new URLSearchParams(book.chapters[1] ? { [book.key]: chapter().name } : {});
  address.set("step", String(step.index));
  if (!now.playing && now.time !== step.rests[0]) address.set("at", String(Math.round(now.time - step.start) / 1000));
  if (shown.link !== `#${address}`) location.replace(`#${address}`);
  shown.link = `#${address}`;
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
  else if (isDemo) seek(rests()[0]); // it waits for Spin
  show();
}

function openDialog(/** @type {string} */ id, /** @type {Node[]} */ content) {
  if (dialog.open) return dialog.close();
  pause();
  part("heading").textContent = part(id).ariaLabel;
  part("sheet").replaceChildren(...content);
  dialog.showModal();
  part("sheet").focus();
}

const pair = (/** @type {string[]} */ [name, value]) => classed("pair", make("p", name, make("b", value)));

function card(/** @type {Card} */ { title, texture, pays, diagram }) {
  const figure = make("figure", make("figcaption", title), ...(pays ?? []).map(pair));
  if (diagram) figure.append(make("pre", diagram));
  if (texture !== undefined) {
    decode(texture).then((picture) => {
      const canvas = Object.assign(make("canvas"), { width: picture.width, height: picture.height });
      canvas.getContext("2d")?.drawImage(picture, 0, 0);
      figure.prepend(canvas);
    });
  }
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
  playFromStart(isDemo ? now.chapter : (now.chapter + 1) % book.chapters.length);
}

function spin() {
  if (left.frame?.playsItself) return;
  if (!isDemo) return playOn();
  dealNextRound();
}

/** Goes on to the end of the spin, where its result is shown. */
function stop() {
  const { steps } = chapter();
  const next = steps.find((step) => step.lands && step.start > now.time) ?? steps[steps.length - 1];
  now.time = Math.max(now.time, next.start);
  now.auto = false;
}

function askToBuy() {
  if (!offers.length || buttonStates(left.frame).buy !== "ready") return;
  const choices = offers.map((offer) => {
    const choice = make("button", offer);
    choice.onclick = () => {
      dialog.close();
      dealNextRound(offer);
    };
    return choice;
  });
  openDialog("buy", [make("p", book.confirm), classed("offers", make("div", ...choices))]);
}

function toggleAutoplay() {
  now.auto = isDemo && !now.auto;
  if (!now.auto || now.playing) return;
  const isUnderWay = now.chapter === wallet.bought && now.time < chapter().end;
  if (isUnderWay) now.playing = true;
  else dealNextRound();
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
  } else if (haveBothEnded && now.auto) {
    dealNextRound();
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
  stop,
  buy: askToBuy,
  auto: toggleAutoplay,
  turbo: () => isDemo && toggle("turbo"),
  loop: () => toggle("looping"),
  mute: () => toggle("muted"),
  inspector: () => {
    part("side").toggleAttribute("hidden");
    shown.step = undefined; // a hidden list cannot scroll to its row
  },
  full: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  paytable: () => {
    const sections = book.paytables[chapter().paytable ?? -1]?.flatMap(({ heading, paragraphs, cards }) => [
      ...(heading ? [make("h3", heading)] : []),
      ...paragraphs.map((paragraph) => make("p", paragraph)),
      classed("cards", make("div", ...cards.map(card))),
    ]);
    if (sections) openDialog("paytable", sections);
  },
  help: () => {
    const keys = controls.filter((one) => !one.hidden).map((one) => [one.ariaLabel ?? "", one.dataset.shown ?? ""]);
    openDialog("help", [...keys, ...book.moreKeys].map(pair));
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

function run(/** @type {string} */ name) {
  commands[name]();
  show();
}

function press(/** @type {KeyboardEvent} */ event) {
  // On a layout with no Latin letters, a key goes by its position.
  const key = /^\P{ASCII}$/u.test(event.key) ? event.code.replace("Key", "") : event.key;
  const typed = key.length === 1 ? key.toLowerCase() : key;
  const owner = controls.find(({ dataset: { keys } }) => keys === typed || keys?.split(" ").includes(typed));
  const name = owner?.id ?? typed;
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
  const swiped = up.clientX - down.clientX;
  if (Math.abs(swiped) > 40) return run(swiped < 0 ? "forward" : "back");
  const scale = Math.min(stage.clientWidth / stage.width, stage.clientHeight / stage.height);
  const x = (up.offsetX - stage.clientWidth / 2) / scale + stage.width / 2;
  const y = (up.offsetY - stage.clientHeight / 2) / scale + stage.height / 2;
  const isHit = (/** @type {number[]} */ [edge, top, width, height]) =>
    x > edge && x < edge + width && y > top && y < top + height;
  if (isHit(left.loaded?.reel.spin ?? []))
    return run(isDemo && buttonStates(left.frame).spin === "stop" ? "stop" : "spin");
  run(Object.entries(left.loaded?.reel.buttons ?? {}).find(([, { box }]) => isHit(box))?.[0] ?? "play");
}

function fail(/** @type {unknown} */ error) {
  part("loading").hidden = true;
  part("fault").textContent = `${book.old} (${error})`;
}

function start() {
  speed.append(...book.speeds.map(([value, text]) => new Option(text, String(value), false, value === 1)));
  picker.append(...book.chapters.map(({ title }) => new Option(title)));
  for (const id of ["chapters", "previous", "next"]) part(id).hidden = !book.chapters[1];
  withStorage((storage) => Object.assign(wallet, JSON.parse(storage.getItem(walletKey) ?? "{}")));
  for (const id of ["spin", "auto", "turbo"]) part(id).hidden = !isDemo;
  part("buy").hidden = !offers.length;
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
  new ResizeObserver(() => load().catch(fail)).observe(part("room"));
  follow();
  let last = performance.now();
  requestAnimationFrame(function tick(time) {
    if (now.playing && left.isReady) advance(Math.min(Math.max(time - last, 0), 100));
    last = time;
    requestAnimationFrame(tick);
  });
}

start();
