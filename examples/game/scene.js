// Where everything is. A scene is a list of things to draw, from back to front, each with its middle and its size:
//   {kind: "panel" | "lit" | "symbol" | "text" | "button", key, x, y, width, height, name, text, alpha, onBoard}
// A line is {kind: "line", key, points}.

import { has, hasStyle } from "./faults.js";

export const SYMBOLS = ["H1", "H2", "L1", "L2", "L3", "S", "M"];
const REELS = 5;
const ROWS = 4;
const SOCIAL_COINS = { XSC: "SC", XGC: "GC" };

function money(amount, { currency, language }, digits = {}) {
  if (currency in SOCIAL_COINS) return `${amount.toFixed(2)} ${SOCIAL_COINS[currency]}`;
  const style = { style: "currency", currency: has("wrong-currency") ? "EUR" : currency };
  return amount.toLocaleString(language, { ...style, ...digits });
}

// A win is exact to four decimals. The balance and the bet keep to their currency's.
function winText(amount, state) {
  return money(amount, state, has("inexact-win") ? {} : { maximumFractionDigits: 4 });
}

function* boardOf(state, cell, left, top) {
  const place = (reel, row) => ({ x: left + (reel + 0.5) * cell, y: top + (row - 0.5) * cell, onBoard: true });
  for (const [reel, cells] of state.board.entries()) {
    for (const [row, { name, multiplier, fall }] of cells.entries()) {
      if (row > ROWS || row - fall < 0.6) continue;
      const isLit = state.lit.some((at) => at.reel === reel && at.row === row);
      const key = `${reel} ${row}`;
      const at = { ...place(reel, row - fall), key, alpha: state.lit.length && !isLit ? 0.4 : 1 };
      if (isLit) yield { kind: "lit", ...at, width: cell * 0.96, height: cell * 0.96 };
      yield { kind: "symbol", ...at, name, width: cell * 0.86, height: cell * 0.86 };
      if (multiplier) {
        const text = `×${multiplier + (has("wrong-value") ? 1 : 0)}`;
        yield { kind: "text", ...at, key: `value ${key}`, text, height: cell * 0.3 };
      }
    }
  }
  for (const [number, cells] of state.lines.entries()) {
    yield { kind: "line", key: number, points: cells.map(({ reel, row }) => place(reel, row)), onBoard: true };
  }
  for (const [number, badge] of state.badges.entries()) {
    const sum = `${winText(badge.base, state)} × ${badge.multiplier}`;
    const text = badge.multiplier > 1 ? sum : winText(badge.amount, state);
    const height = cell * Math.min(0.4, 1.6 / text.length); // no wider than its cell
    yield { kind: "text", key: `badge ${number}`, ...place(badge.reel, badge.row), text, height };
  }
}

function* meter(key, label, text, x, y, size) {
  yield { kind: "text", key: `label ${key}`, text: label, x, y: y - size * 0.5, height: size * 0.55, alpha: 0.8 };
  yield { kind: "text", key, text, x, y: y + size * 0.4, height: size };
}

export function* sceneOf(state, width, height) {
  const cell = Math.min(width / (REELS + 0.4), height / (ROWS + 2.8));
  const middle = width / 2;
  const left = has("cut-off") ? -cell / 3 : middle - (REELS * cell) / 2;
  const top = (height - (ROWS + 0.8) * cell) / 2;
  const bottom = top + ROWS * cell;
  const size = cell * 0.26;
  const shift = hasStyle("shifting") && state.badges.length ? cell * 0.25 : 0;
  const board = { x: left + (REELS * cell) / 2, y: (top + bottom) / 2 + shift, onBoard: true };

  yield { kind: "panel", key: "board", ...board, width: (REELS + 0.2) * cell, height: (ROWS + 0.2) * cell };
  yield* boardOf(state, cell, left, top + shift);
  if (shift) yield { kind: "text", key: "message", text: "WELL DONE", x: middle, y: top, height: size * 0.7 };
  if (has("covered") || (has("replay-covered") && state.isReplay))
    yield { kind: "panel", key: "cover", ...board, y: bottom, width: REELS * cell, height: cell * 1.2 };

  const above = top - cell * 0.55;
  const below = bottom + cell * 0.55;
  const aside = cell * 1.8;
  if (state.freeSpin) {
    const { number, total } = state.freeSpin;
    yield* meter("counter", "FREE SPIN", `${number} / ${total}`, middle - aside, above, size);
  }
  if (state.multiplier) {
    const text = `×${state.multiplier + (has("wrong-multiplier") ? 1 : 0)}`;
    yield* meter("multiplier", "MULTIPLIER", text, middle + aside, above, size);
  }
  if (state.tumbleWin) {
    const [x, y] = has("text-overlap") ? [middle + size, below] : [middle, above];
    yield* meter("tumble", "TUMBLE WIN", winText(state.tumbleWin, state), x, y, size);
  }
  if (state.balance !== null) {
    const x = has("text-off-screen") ? size : middle - aside;
    const digits = has("wallet-decimals") ? { minimumFractionDigits: 4 } : {};
    yield* meter("balance", "BALANCE", money(state.balance, state, digits), x, below, size);
  }
  yield* meter("win", "WIN", winText(state.win, state), middle, below, size);
  const betLabel = state.isSocial && !has("stake-social") ? "PLAY" : "BET";
  yield* meter("bet", betLabel, money(state.bet * (has("wrong-bet") ? 2 : 1), state), middle + aside, below, size);

  const banner = state.bigWin === null ? state.notice : winText(state.bigWin, state);
  if (banner) {
    yield { kind: "panel", key: "banner", ...board, width: 4.4 * cell, height: 0.9 * cell };
    yield { kind: "text", key: "banner", ...board, text: banner, height: cell * 0.55 };
  }
  if (state.button) {
    const box = { x: middle, y: bottom + cell * 1.35, width: cell * 1.8, height: cell * 0.55 };
    yield { kind: "button", key: "button", text: state.button, ...box };
    if (hasStyle("buy-button") && state.button === "SPIN") {
      yield { kind: "button", key: "buy", text: "LUCKY DIP", ...box, x: middle + 2 * cell, width: cell * 2 };
    }
  }
}
