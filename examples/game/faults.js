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

let payout = null;

export function startRound(payoutMultiplier) {
  payout = payoutMultiplier;
}

export function has(fault) {
  return switches.some(([name, only]) => name === fault && (only === undefined || Number(only) === payout));
}
