// Lanterns: a small front end for Stake Engine's protocol, to try 'slotviz test' on. ../lanterns.yaml is its maths.
// ?draw=canvas (the default), html or pixi chooses how it is drawn, and faults.js lists what can go wrong.

import { has, hasStyle, startRound } from "./faults.js";
import { SYMBOLS, sceneOf } from "./scene.js";

const UNIT = 1_000_000; // the server counts money in millionths
const BIG_WIN = 15; // bets
const query = new URLSearchParams(location.search);
const isReplay = query.get("replay") === "true" && !has("stake-replay");

// All that is on show. Amounts are in the player's currency.
const state = {
  currency: query.get("currency") ?? "USD",
  language: query.get("lang") ?? "en",
  isSocial: query.get("social") === "true",
  balance: null,
  bet: 1,
  win: 0,
  tumbleWin: 0,
  bigWin: null,
  multiplier: null,
  freeSpin: null,
  board: [], // by reel and row, each {name, multiplier, fall}
  lit: [],
  lines: [], // each a list of cells
  badges: [],
  isReplay,
  notice: "",
  button: "",
};

const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

async function tween(milliseconds, apply) {
  const start = performance.now();
  for (let share = 0; share < 1; ) {
    await new Promise(requestAnimationFrame);
    share = Math.min(1, (performance.now() - start) / milliseconds);
    apply(share);
  }
}

let onPress = () => {};

async function press(label) {
  state.button = label;
  const pressed = await new Promise((done) => {
    onPress = done;
  });
  state.button = "";
  return pressed;
}

async function ask(route, body) {
  const post = { method: "POST", body: JSON.stringify({ sessionID: query.get("sessionID"), ...body }) };
  const reply = await (await fetch(`https://${query.get("rgs_url")}${route}`, body && post)).json();
  if (reply.error) throw new Error(`${reply.error}: ${reply.message}`);
  return reply;
}

function setBalance(reply) {
  state.balance = reply.balance.amount / UNIT - (has("wrong-balance") ? 1 : 0);
}

const inMoney = (hundredths) => (hundredths / 100) * state.bet;
const isAt = (reel, row) => (at) => at.reel === reel && at.row === row;

// Each reel has a hidden symbol at both ends, so the top row that shows is 1.
async function land(board) {
  state.board = board;
  const heights = board.map((cells) => cells.map((cell) => cell.fall));
  await tween(300, (share) => {
    board.forEach((cells, reel) => {
      cells.forEach((cell, row) => {
        cell.fall = heights[reel][row] * (1 - share ** 2);
      });
    });
  });
  await wait(300);
}

function otherSymbol(name) {
  return name === "L1" ? "L2" : "L1";
}

function ownBoard() {
  const anySymbol = () => SYMBOLS[Math.floor(Math.random() * 5)];
  return Array.from({ length: 5 }, () => Array.from({ length: 6 }, () => ({ name: anySymbol(), fall: 5 })));
}

function badgeOf(win) {
  const { overlay = win.positions[1], globalMult, winWithoutMult } = win.meta;
  const scale = has("wrong-badge") ? 2 : 1;
  const place = has("badge-misplaced") ? { reel: 0, row: 1 } : overlay;
  return { ...place, amount: scale * inMoney(win.win), base: scale * inMoney(winWithoutMult), multiplier: globalMult };
}

function badgesOf(wins) {
  const badges = wins.map(badgeOf);
  const amount = badges.reduce((sum, badge) => sum + badge.amount, 0);
  if (has("no-badges")) return [];
  if (has("one-total")) return [{ reel: 2, row: 2.5, amount, base: amount }];
  return hasStyle("tumble-badge") ? [{ ...badges[0], amount, multiplier: 1 }] : badges;
}

function lineOf(win) {
  return win.positions.map(({ reel, row }) => ({ reel, row: has("wrong-line") ? (row % 4) + 1 : row }));
}

function cellsToLight(wins) {
  const cells = wins.flatMap((win) => win.positions);
  if (has("no-lights") || hasStyle("lines")) return [];
  if (has("mirrored-lights")) return cells.map(({ reel, row }) => ({ reel: 4 - reel, row }));
  if (has("winner-not-lit")) return cells.slice(1);
  if (!has("loser-lit")) return cells;
  const everyCell = state.board.flatMap((_, reel) => [1, 2, 3, 4].map((row) => ({ reel, row })));
  const loses = ({ reel, row }) => !cells.some(isAt(reel, row)) && state.board[reel][row].name.length > 1;
  return [...cells, everyCell.find(loses)];
}

async function countUp(amount) {
  await tween(1000, (share) => {
    state.bigWin = share * amount;
  });
  await wait(600);
  state.bigWin = null;
}

let tumbles = 0;

const handlers = {
  async reveal(event) {
    state.tumbleWin = 0;
    tumbles = 0;
    const board = event.board.map((cells) => cells.map((cell) => ({ ...cell, fall: 5 })));
    if (has("wrong-symbol")) board[0][1] = { name: otherSymbol(board[0][1].name), fall: 5 };
    await land(board);
  },

  async winInfo(event) {
    if (has("page-error")) setTimeout(() => null.glow);
    if (has("round-never-ends")) await new Promise(() => {});
    if (has("win-missing")) return;
    state.lit = cellsToLight(event.wins);
    state.lines = hasStyle("lines") ? event.wins.map(lineOf) : [];
    state.badges = badgesOf(event.wins);
    await wait(800);
    state.lit = [];
    state.lines = [];
    state.badges = [];
  },

  async tumbleBoard(event) {
    const board = state.board.map((cells, reel) => {
      const leaves = (row) => event.explodingSymbols.some(isAt(reel, row));
      const leavingBelow = (row) => cells.filter((_, lower) => lower > row && leaves(lower)).length;
      const arrivals = event.newSymbols[reel].map((cell) => ({ ...cell, fall: event.newSymbols[reel].length }));
      const survivors = cells.map((cell, row) => ({ ...cell, fall: leavingBelow(row) }));
      return [...arrivals, ...survivors.filter((_, row) => !leaves(row))];
    });
    tumbles += 1;
    if (has("step-missing") && tumbles === 1)
      state.board = board.map((cells) => cells.map((cell) => ({ ...cell, fall: 9 })));
    else await land(board);
  },

  updateTumbleWin(event) {
    state.tumbleWin = inMoney(event.amount);
  },

  async boardMultiplierInfo(event) {
    state.lit = event.multInfo.positions;
    await wait(600);
    state.lit = [];
  },

  updateGlobalMult(event) {
    if (state.freeSpin) state.multiplier = event.globalMult;
  },

  async setWin(event) {
    await wait(500);
    if (event.amount >= 100 * BIG_WIN) await countUp(inMoney(event.amount));
  },

  setTotalWin(event) {
    state.win = inMoney(event.amount) * (has("wrong-amount") ? 10 : 1);
    if (has("dead-win-meter")) state.win = 0;
    if (has("false-win") && !event.amount) state.win = 2.5 * state.bet;
  },

  async freeSpinTrigger(event) {
    state.lit = event.positions;
    state.notice = `${event.totalFs} FREE SPINS`;
    await press("CONTINUE");
    state.lit = [];
    state.notice = "";
  },

  updateFreeSpin(event) {
    state.freeSpin = { number: has("wrong-counter") ? 1 : event.amount, total: event.total };
  },

  async freeSpinEnd(event) {
    await countUp(inMoney(event.amount));
    state.freeSpin = null;
    state.multiplier = null;
  },
};

async function show(round) {
  state.win = 0;
  if (has("other-round")) return land(ownBoard());
  for (const event of round.state) await handlers[event.type]?.(event);
  if (has("extra-board")) await land(ownBoard());
}

async function finish(round) {
  await show(round);
  if (!round.active) return;
  const ending = ask("/wallet/end-round", {}).then(setBalance);
  if (!has("stake-race")) await ending;
  if (has("bad-request")) await ask("/wallet/end-round", {}).catch(() => {});
}

async function play() {
  const opening = await ask("/wallet/authenticate", {});
  state.currency = opening.balance.currency;
  state.bet = has("stake-bet-levels") ? 1 : opening.config.defaultBetLevel / UNIT;
  setBalance(opening);
  await press("START");
  if (opening.round?.active && !has("stake-resume")) {
    state.bet = opening.round.amount / UNIT;
    await finish(opening.round);
  }
  while (true) {
    const mode = (await press("SPIN")) === "buy" ? "BONUS" : "BASE";
    state.notice = "";
    const reply = await ask("/wallet/play", { amount: Math.round(state.bet * UNIT), mode }).catch(() => null);
    if (reply) await playRound(reply);
    else if (has("stake-refused-bet")) return;
    else state.notice = "TRY AGAIN";
  }
}

async function playRound(reply) {
  startRound(reply.round.payoutMultiplier);
  if (has("stake-logs")) console.log(reply);
  if (!has("late-debit")) setBalance(reply);
  if (has("win-told-early")) state.balance += reply.round.payout / UNIT;
  await finish(reply.round);
  if (has("late-debit") && !reply.round.active) setBalance(reply);
}

async function replay() {
  const round = await ask(`/bet/replay/${["game", "version", "mode", "event"].map((key) => query.get(key)).join("/")}`);
  state.bet = Number(query.get("amount") ?? UNIT) / UNIT;
  while (true) {
    await press("PLAY");
    await show(round);
  }
}

// The name "example.invalid" is reserved, and belongs to no host.
if (has("stake-outside-host")) new Image().src = "https://example.invalid/logo.png";
if (has("stake-absolute-path")) new Image().src = "/symbols/S.svg";

if (hasStyle("polling")) setInterval(() => fetch(`faults.js?at=${Date.now()}`), 1000);

const view = await import(`./view-${["html", "pixi"].find((name) => name === query.get("draw")) ?? "canvas"}.js`);
const draw = await view.open((key) => onPress(key));
addEventListener("keydown", (event) => {
  if (event.code === "Space" && state.button === "SPIN" && !has("stake-space-bar")) onPress();
});
requestAnimationFrame(function frame() {
  draw(sceneOf(state, innerWidth, innerHeight));
  requestAnimationFrame(frame);
});
await (isReplay ? replay() : play());
