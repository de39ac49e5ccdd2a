// The page's time stands still until slotviz steps it. These scripts run before the game's own, in one scope.

const realTimeout = setTimeout.bind(window);
const realFrame = requestAnimationFrame.bind(window);
const LONGEST_DOWNLOAD = 20000; // real milliseconds that the clock waits for one
const LONGEST_REAL_FRAME = 100; // real milliseconds. A frame that is out of sight may get none.

let now = 0;
let lastTimerId = 0;
const timers = new Map();
const frameCallbacks = new Map();

const RealDate = Date;
const epoch = RealDate.now();
performance.now = () => now;
window.Date = new Proxy(RealDate, {
  construct: (date, parts, subclass) => Reflect.construct(date, parts.length ? parts : [epoch + now], subclass),
  get: (date, key) => (key === "now" ? () => Math.floor(epoch + now) : date[key]),
});

function schedule(run, delay, values, repeats) {
  const wait = Math.max(1, Number(delay) || 0);
  lastTimerId += 1;
  if (typeof run !== "function") return lastTimerId; // a browser accepts setTimeout(undefined)
  timers.set(lastTimerId, { at: now + wait, every: repeats ? wait : 0, run: () => run(...values) });
  return lastTimerId;
}
window.setTimeout = (run, delay, ...values) => schedule(run, delay, values, false);
window.setInterval = (run, delay, ...values) => schedule(run, delay, values, true);
window.clearTimeout = (id) => void timers.delete(id);
window.clearInterval = window.clearTimeout;
window.requestAnimationFrame = (run) => {
  lastTimerId += 1;
  frameCallbacks.set(lastTimerId, run);
  return lastTimerId;
};
window.cancelAnimationFrame = (id) => void frameCallbacks.delete(id);

// Chance is repeatable too, so that a round played again for its picture looks as it did. This is a 32-bit
// xorshift generator.
let randomState = 1;
function seedRandom(seed) {
  randomState = seed || 1;
}
seedRandom(0x2545f491);
Math.random = () => {
  randomState ^= randomState << 13;
  randomState ^= randomState >>> 17;
  randomState ^= randomState << 5;
  return (randomState >>> 0) / 2 ** 32;
};

// The clock waits for the network, so a slow reply costs the game no time.
const downloads = new Set();
function awaited(promise) {
  const settled = promise.catch(() => {}).then(() => downloads.delete(settled));
  downloads.add(settled);
  return promise;
}

// Gives promises their turn, as the browser does between two callbacks.
const turns = new MessageChannel();
function nextTurn() {
  return new Promise((done) => {
    turns.port1.onmessage = done;
    turns.port2.postMessage(0);
  });
}

async function call(run) {
  try {
    run();
  } catch (error) {
    reportError(error);
  }
  await nextTurn();
}

async function waitForDownloads() {
  const patience = new Promise((done) => realTimeout(done, LONGEST_DOWNLOAD, "too slow"));
  while (downloads.size) {
    if ((await Promise.race([Promise.all(downloads), patience])) === "too slow") downloads.clear();
    await nextTurn();
  }
}

function firstTimerDue(until) {
  let first = null;
  for (const [id, timer] of timers) {
    if (timer.at <= until && (!first || timer.at < first.timer.at)) first = { id, timer };
  }
  return first;
}

// The document does not list the animations within its shadow roots.
const shadowRoots = new Set();
const realAttachShadow = Element.prototype.attachShadow;
Element.prototype.attachShadow = function (options) {
  const root = realAttachShadow.call(this, options);
  shadowRoots.add(new WeakRef(root));
  return root;
};

function allRoots() {
  for (const reference of shadowRoots) {
    if (!reference.deref()) shadowRoots.delete(reference);
  }
  return [document, ...[...shadowRoots].map((reference) => reference.deref())];
}

// An image counts as shown only once it has loaded, so the clock waits for it.
function awaitImages() {
  for (const image of allRoots().flatMap((root) => [...root.querySelectorAll("img[src]")])) {
    if (!image.complete && image.loading !== "lazy") awaited(image.decode());
  }
}

// Nor does it list an animation that runs backwards while that is at either end.
const reversed = new Set();
const realReverse = Animation.prototype.reverse;
Animation.prototype.reverse = function () {
  reversed.add(this);
  realReverse.call(this);
};

// slotviz has stopped the document's timeline, so an animation moves only when its time is set.
async function stepStyles(milliseconds) {
  const listed = new Set([...allRoots().flatMap((root) => root.getAnimations()), ...reversed]);
  for (const animation of reversed) {
    if (animation.playState !== "running") reversed.delete(animation);
  }
  const running = [...listed].filter((one) => one.playState === "running" && one.timeline === document.timeline);
  for (const animation of running) {
    // Setting the start time makes a pending start or a reversal take effect now, and not with a real frame.
    const time = animation.currentTime;
    if (animation.pending) animation.startTime = document.timeline.currentTime;
    animation.currentTime = time + milliseconds * animation.playbackRate;
  }
  if (running.every((animation) => animation.playState === "running")) return;
  // The browser sends animationend and transitionend only with a real frame.
  await new Promise((done) => {
    realFrame(done);
    realTimeout(done, LONGEST_REAL_FRAME);
  });
}

async function stepClock(milliseconds) {
  if (downloads.size) await waitForDownloads();
  const until = now + milliseconds;
  for (let due = firstTimerDue(until); due; due = firstTimerDue(until)) {
    now = due.timer.at;
    if (due.timer.every) due.timer.at += due.timer.every;
    else timers.delete(due.id);
    await call(due.timer.run);
  }
  now = until;
  await stepStyles(milliseconds);
  for (const [id, run] of [...frameCallbacks]) {
    if (frameCallbacks.delete(id)) await call(() => run(now));
  }
  awaitImages();
  if (downloads.size) await waitForDownloads();
}
