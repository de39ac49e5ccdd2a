// A demo's play money and controls, as one state machine. It knows nothing of the page.
// Money moves in three places only: a stake in `deal`, a win in "shown", and play money in "topUp".

/**
 * @typedef {"idle" | "playing" | "shopping" | "broke"} Phase
 * @typedef {{phase: Phase, balance: number, round: number, owed: number, auto: boolean, ante: boolean,
 *   hasChosen: boolean, dealt: Record<string, number>}} Wallet
 *   `round` was paid for last, and `owed` is its win until that has been shown. `dealt` counts rounds by their mode.
 * @typedef {{rounds: {dealtBy: string | null, cost: number, payout: number}[], ante: string | null, bank: number}} Stock
 * @typedef {{does: "spin" | "shop" | "cancel" | "topUp" | "auto" | "ante" | "shown" | "ended" | "inspect"}
 *   | {does: "buy", mode: string} | {does: "choose", round: number}} Move
 */

/** @type {(stock: Stock) => Wallet} */
export const newWallet = ({ bank }) => ({
  phase: "idle",
  balance: bank,
  round: -1,
  owed: 0,
  auto: false,
  ante: false,
  hasChosen: false,
  dealt: {},
});

/** @type {(wallet: Wallet, stock: Stock, mode: string) => Wallet} */
function deal(wallet, { rounds }, mode) {
  const stored = [...rounds.keys()].filter((number) => rounds[number].dealtBy === mode);
  const count = Object.hasOwn(wallet.dealt, mode) ? wallet.dealt[mode] : 0;
  const round = stored[count % stored.length];
  const { cost, payout } = rounds[round];
  if (wallet.balance < cost - 1e-9) return { ...wallet, phase: "broke", auto: false };
  const dealt = { ...wallet.dealt, [mode]: count + 1 };
  return { ...wallet, phase: "playing", balance: wallet.balance - cost, round, owed: payout, hasChosen: false, dealt };
}

/** @type {(wallet: Wallet, stock: Stock) => Wallet} */
const dealASpin = (wallet, stock) => deal(wallet, stock, (wallet.ante && stock.ante) || "");

/** @type {(wallet: Wallet) => Wallet} */
const paid = (wallet) => ({ ...wallet, balance: wallet.balance + wallet.owed, owed: 0 });

/**
 * Returns the wallet after a move. A move that its phase does not list changes nothing.
 * @type {(wallet: Wallet, move: Move, stock: Stock) => Wallet}
 */
export function after(wallet, move, stock) {
  switch (`${wallet.phase} ${move.does}`) {
    case "idle spin":
      return dealASpin(wallet, stock);
    case "idle auto":
      return dealASpin({ ...wallet, auto: true }, stock);
    case "idle shop":
      return { ...wallet, phase: "shopping" };
    case "idle ante":
    case "playing ante":
      return { ...wallet, ante: Boolean(stock.ante) && !wallet.ante };
    case "playing auto":
      return { ...wallet, auto: !wallet.auto };
    case "playing inspect":
      return { ...wallet, auto: false };
    case "playing choose":
      if (move.does !== "choose" || wallet.hasChosen) return wallet;
      return { ...wallet, round: move.round, owed: stock.rounds[move.round].payout, hasChosen: true };
    case "playing shown":
      return paid(wallet);
    case "playing ended":
      return wallet.auto ? dealASpin(paid(wallet), stock) : { ...paid(wallet), phase: "idle" };
    case "shopping buy":
      return move.does === "buy" ? deal(wallet, stock, move.mode) : wallet;
    case "broke topUp":
      return { ...wallet, phase: "idle", balance: wallet.balance + stock.bank };
    case "shopping cancel":
    case "broke cancel":
      return { ...wallet, phase: "idle" };
    default:
      return wallet;
  }
}
