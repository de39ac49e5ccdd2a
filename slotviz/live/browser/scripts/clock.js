// Runs in the game's page before its own scripts. Time stands still until slotviz steps it.
(() => {
  const realTimeout = setTimeout.bind(window);
  const RealDate = Date;
  const epoch = RealDate.now();
  const LONGEST_WAIT = 20000; // for a download, in real milliseconds
  const timers = new Map();
  let frames = new Map();
  let now = 0;
  let lastId = 0;

  performance.now = () => now;
  window.Date = new Proxy(RealDate, {
    construct: (date, parts, subclass) => Reflect.construct(date, parts.length ? parts : [epoch + now], subclass),
    get: (date, key) => (key === "now" ? () => Math.floor(epoch + now) : date[key]),
  });
  const schedule = (repeats) => (run, delay, ...values) => {
    const wait = Math.max(1, Number(delay) || 0);
    timers.set(++lastId, { at: now + wait, every: repeats ? wait : 0, run: () => run(...values) });
    return lastId;
  };
  window.setTimeout = schedule(false);
  window.setInterval = schedule(true);
  window.clearTimeout = window.clearInterval = (id) => void timers.delete(id);
  window.requestAnimationFrame = (run) => (frames.set(++lastId, run), lastId);
  window.cancelAnimationFrame = (id) => void frames.delete(id);

  // The clock waits for the network, so a slow reply leaves no pause in the film.
  const pending = new Set();
  const awaited = (promise) => {
    const settled = promise.catch(() => {}).then(() => pending.delete(settled));
    pending.add(settled);
    return promise;
  };
  const realFetch = fetch.bind(window);
  window.fetch = (...values) => awaited(realFetch(...values));

  // Which of the round's events the game read last tells how far it has got.
  let reached = null;
  const watched = (reply) => {
    const events = reply?.round?.state;
    (Array.isArray(events) ? events : []).forEach((event, index) => {
      for (let [key, value] of Object.entries(event instanceof Object ? event : {})) {
        const get = () => ((reached = index), value);
        Object.defineProperty(event, key, { get, set: (changed) => (value = changed) });
      }
    });
    return reply;
  };
  const { parse } = JSON;
  const { json } = Response.prototype;
  JSON.parse = (...values) => watched(parse(...values));
  Response.prototype.json = function () {
    return awaited(json.call(this).then(watched));
  };

  // Gives promises their turn, as the browser does between two callbacks.
  const channel = new MessageChannel();
  const call = (run) =>
    new Promise((done) => {
      try {
        run();
      } catch (error) {
        reportError(error);
      }
      channel.port1.onmessage = done;
      channel.port2.postMessage(0);
    });

  const nextTimer = (until) => {
    let first;
    for (const entry of timers) if (entry[1].at <= until && (!first || entry[1].at < first[1].at)) first = entry;
    return first;
  };

  const stepStyles = (milliseconds) => {
    for (const animation of document.getAnimations()) {
      if (animation.playState === "running") animation.pause(), (animation.stepped = true);
      if (!animation.stepped || animation.playState !== "paused") continue;
      animation.currentTime += milliseconds * animation.playbackRate;
      if (animation.currentTime >= animation.effect.getComputedTiming().endTime) animation.finish();
    }
  };

  window.slotvizStep = async (milliseconds) => {
    if (pending.size) {
      await Promise.race([Promise.all(pending), new Promise((done) => realTimeout(done, LONGEST_WAIT))]);
      pending.clear();
    }
    const until = now + milliseconds;
    for (let due; (due = nextTimer(until)); ) {
      const [id, timer] = due;
      now = timer.at;
      if (timer.every) timer.at += timer.every;
      else timers.delete(id);
      await call(timer.run);
    }
    now = until;
    stepStyles(milliseconds);
    for (const id of [...frames.keys()]) {
      const run = frames.get(id);
      if (frames.delete(id)) await call(() => run(now));
    }
    return reached;
  };
})();
