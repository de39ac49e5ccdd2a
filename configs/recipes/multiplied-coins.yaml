# Each win doubles the multiplier of its positions. A crown then turns them into coins, and each pays its value times its spot.
# The super bonus starts with five spots already set.
format: 1
title: Multiplied Coins
theme: gems
grid: {reels: 6, rows: 5}
pays: anywhere
tumble: true
coins_per_bet: 100
max_win: 5000
multipliers: {cells: max}
symbols:
  H1: {pays: {8-9: 4, 10+: 12}, stack: 2}
  H2: {pays: {8-9: 2, 10+: 6}, stack: 2}
  H3: {pays: {8-9: 1.5, 10+: 4}, stack: 2}
  L1: {pays: {8-9: 0.8, 10+: 2}, stack: 2}
  L2: {pays: {8-9: 0.6, 10+: 1.6}, stack: 2}
  L3: {pays: {8-9: 0.4, 10+: 1}, stack: 2}
  L4: {pays: {8-9: 0.4, 10+: 1}, stack: 2}
  S: {role: scatter}
features:
  coins: {title: Coin spins, spins: 5}
rules:
  - {name: Gild, when: win, cells: {winning: true}, do: [mark, {spot: "min(8, spot * 2)"}], quiet: true}
  - {name: Coins, when: paid, if: count(S) > 0, cells: {marked: true, except: S}, do: {prize: {0.01: 16, 0.05: 4, 0.2: 1}}, effect: sweep}
  - {name: Multiply, when: paid, if: count(S) > 0, cells: {marked: true, except: S}, do: {prize: {times: spot}}}
  - {name: Payout, when: paid, if: count(S) > 0, cells: {marked: true}, do: [collect, {mark: false}]}
  - {name: Bonus, when: paid, during: base, if: count(S) >= 3, do: {start: coins}}
  - {name: Head start, when: feature_start, if: mode(super), cells: {random: 5}, do: [mark, {spot: [4, 8]}]}
modes:
  super: {title: Super bonus, cost: 8, land: {S: 3}}
reels:
  base: {H1: 26, H2: 30, H3: 32, L1: 34, L2: 36, L3: 38, L4: 38, S: 1}
