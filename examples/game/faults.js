// The switches. Open the game with ?fault=NAME, or with several as ?fault=wrong-amount,loser-lit.
// NAME@2.4 plants it only in the rounds that pay 2.4 times the bet.

const FAULTS = {
  "wrong-symbol": "The top left cell shows another symbol.",
  "winner-not-lit": "A win's first cell stays dark.",
  "loser-lit": "A cell that does not win is lit too.",
  "win-missing": "Wins are not shown.",
  "false-win": "A losing spin shows a win.",
  "step-missing": "The first tumble's board is skipped.",
  "extra-board": "The round ends on another board.",
  "other-round": "The game plays boards of its own.",
  covered: "A panel lies over the bottom row.",
  "cut-off": "The board hangs off the screen.",
  "wrong-amount": "The win meter shows ten times the win.",
  "wrong-badge": "Badges show twice the amount.",
  "wrong-currency": "Amounts are in euros, whatever the session's currency.",
  "wrong-bet": "The bet meter shows twice the bet.",
  "wrong-multiplier": "The multiplier meter is one too high.",
  "wrong-value": "Multiplier symbols show one more than their value.",
  "wrong-counter": "The free-spin counter sticks at 1.",
  "wrong-balance": "The balance is 1 too low.",
  "win-told-early": "The balance holds the win from the start of the spin.",
  "badge-misplaced": "Badges stand in the top left corner.",
  "missing-glyph": "The font has no currency sign.",
  "text-overlap": "The tumble total is printed over the win meter.",
  "text-off-screen": "The balance hangs off the screen.",
  "page-error": "The page throws an exception.",
  "round-never-ends": "The game stalls on its first win.",
  "bad-request": "The game ends a round twice.",
  "dead-win-meter": "The win meter stays at zero, while the tumble total and the banner are right.",
  "mirrored-lights": "The lit cells are mirrored from left to right.",
  "no-lights": "Winners are not marked, but have their badges.",
  "no-badges": "Wins have no badges.",
  "one-total": "One total stands in the middle of the board, in place of the badges.",
  "wrong-line": "With style=lines, each line is drawn a row too low.",
  "inexact-win": "Wins are rounded to whole cents.",
  "wallet-decimals": "The balance has four decimals.",
  "late-debit": "The bet leaves the balance only when the round is over.",
  "stake-race": "The game does not wait for the answer to end-round.",
  "stake-refused-bet": "The game stops for good when a bet is refused.",
  "replay-covered": "In replay mode a panel lies over the bottom row.",
  "stake-outside-host": "The game asks another host for a picture.",
  "stake-absolute-path": "The game asks the site's root for a picture.",
  "stake-space-bar": "Space does not bet.",
  "stake-bet-levels": "The game always starts at a bet of 1.",
  "stake-resume": "An active round is not resumed.",
  "stake-replay": "Replay mode is ignored.",
  "stake-social": "Social mode still says BET.",
  "stake-logs": "The game logs each round.",
};

const switches = (new URLSearchParams(location.search).get("fault") ?? "")
  .split(",")
  .filter(Boolean)
  .map((word) => word.split("@"));

for (const [name] of switches) {
  if (!(name in FAULTS)) throw new Error(`There is no fault '${name}'. Choose from: ${Object.keys(FAULTS).join(", ")}`);
}

// Ways in which right games differ. Open the game with ?style=NAME, or with several.
const STYLES = {
  "tumble-badge": "One badge shows the sum of a tumble's wins.",
  lines: "A line is drawn through each win, and no cell is lit. It needs the rounds of ../lantern-lines.yaml.",
  shifting: "A message above the board pushes it down while a win is shown.",
  polling: "The game asks its host for something every second.",
  "buy-button": "A large button with no word that says so buys a bonus.",
};

const styles = (new URLSearchParams(location.search).get("style") ?? "").split(",").filter(Boolean);

for (const name of styles) {
  if (!(name in STYLES)) throw new Error(`There is no style '${name}'. Choose from: ${Object.keys(STYLES).join(", ")}`);
}

export function hasStyle(name) {
  return styles.includes(name);
}

let payout = null;

export function startRound(payoutMultiplier) {
  payout = payoutMultiplier;
}

export function has(fault) {
  return switches.some(([name, only]) => name === fault && (only === undefined || Number(only) === payout));
}
