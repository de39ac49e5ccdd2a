// What the game asks of its server, and how far it has read into the round that it was sent.

// A request for a spin is held until slotviz has chosen the round. That it comes at all proves that the last
// round is over. The request that ends a round is held only to see whether the game waits for its answer.
const held = { play: [], "end-round": [] }; // each {send, body}
const routesToHold = new Set(["play"]);
let talksToServer = false;

function queueFor(url) {
  talksToServer ||= String(url).includes("/wallet/");
  const route = String(url).match(/\/wallet\/(play|end-round)\b/)?.[1];
  return routesToHold.has(route) ? held[route] : null;
}

function release(route) {
  for (const request of held[route].splice(0)) request.send();
}

// The mode that the held spin asks for, which tells a plain spin from a purchase. It is null if none is held.
async function modeAskedFor() {
  if (!held.play.length) return null;
  try {
    return String(realParse(await held.play[0].body).mode ?? "");
  } catch {
    return ""; // the server will say what is wrong with the request
  }
}

const realFetch = fetch.bind(window);
window.fetch = (resource, options) => {
  const send = () => awaited(realFetch(resource, options));
  const queue = queueFor(resource?.url ?? resource);
  if (!queue) return send();
  const body = options?.body ?? resource.clone?.().text();
  return new Promise((done) => queue.push({ send: () => done(send()), body }));
};

const requestUrls = new WeakMap();
const { open: realOpen, send: realSend } = XMLHttpRequest.prototype;
XMLHttpRequest.prototype.open = function (...values) {
  requestUrls.set(this, values[1]);
  return realOpen.apply(this, values);
};
XMLHttpRequest.prototype.send = function (body) {
  const send = () => {
    const ended = new Promise((done) => this.addEventListener("loadend", done));
    realSend.call(this, body);
    if (this.readyState !== XMLHttpRequest.DONE) awaited(ended);
  };
  const queue = queueFor(requestUrls.get(this));
  if (queue) queue.push({ send, body });
  else send();
};

// `reached` is the event that the game is playing. It stays null in a game that copies all its events at once.
// `read` is whether the game has looked at any of them, or null if the reply did not pass through here.
let reading = { reached: null, read: null };
const SWEEP = 3; // a game that reads this many events in one go, from the first, is searching and not playing

function forgetRound() {
  reading = { reached: null, read: null };
}

function watchEvents(reply) {
  const state = reply?.round?.state ?? reply?.state;
  const events = state?.events ?? state;
  if (!Array.isArray(events) || !events[0]?.type) return reply;
  const own = { reached: null, read: false };
  reading = own;
  const readTogether = new Set();
  const endOfGo = () => {
    const isSweep = readTogether.has(0) && readTogether.size >= Math.min(SWEEP, events.length);
    if (!isSweep) own.reached = Math.max(...readTogether);
    readTogether.clear();
  };
  events.forEach((event, index) => {
    for (let [key, value] of Object.entries(event instanceof Object ? event : {})) {
      Object.defineProperty(event, key, {
        get() {
          own.read = true;
          if (!readTogether.size) queueMicrotask(endOfGo);
          readTogether.add(index);
          return value;
        },
        set(changed) {
          value = changed;
        },
      });
    }
  });
  return reply;
}

// What the game logs is turned into text here. The browser would keep each object for ever, and show a watched
// event with no values in it.
function inWords(value) {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value).slice(0, LONGEST_LOG);
  } catch {
    return String(value);
  }
}
const LONGEST_LOG = 400;
for (const level of ["log", "info", "debug", "warn", "error"]) {
  const write = console[level].bind(console);
  console[level] = (...values) => write(values.map(inWords).join(" "));
}

const realParse = JSON.parse;
JSON.parse = (...values) => watchEvents(realParse(...values));
const { json: realJson, text: realText } = Response.prototype;
Response.prototype.json = function () {
  return awaited(realJson.call(this).then(watchEvents));
};
Response.prototype.text = function () {
  return awaited(realText.call(this));
};
