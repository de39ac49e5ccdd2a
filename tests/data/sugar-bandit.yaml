# A pitch that combines multiplied coins, duel reels, a gamble, an ante and two buys.
# `slotviz tune --rtp 96.3` set its reels, so that each mode returns that at its price with the best choices.
format: 1
id: sugar-bandit
title: Sugar Bandit 1000
theme: orchard
grid: {reels: 6, rows: 5}
pays: cluster
tumble: true
max_win: 5000
bets: {min: 0.2, max: 100}
symbols:
  H1: {pays: {5: 1, 6: 1.5, 7: 2, 8-9: 3, 10-12: 6, 13+: 25}, stack: 2}
  H2: {pays: {5: 0.6, 6: 1, 7: 1.3, 8-9: 2, 10-12: 4, 13+: 15}, stack: 2}
  H3: {pays: {5: 0.4, 6: 0.6, 7: 0.8, 8-9: 1.2, 10-12: 3, 13+: 10}, stack: 2}
  L1: {pays: {5: 0.3, 6: 0.4, 7: 0.5, 8-9: 0.6, 10-12: 1.5, 13+: 5}, stack: 2}
  L2: {pays: {5: 0.2, 6: 0.3, 7: 0.4, 8-9: 0.5, 10-12: 1, 13+: 4}, stack: 2}
  L3: {pays: {5: 0.1, 6: 0.2, 7: 0.3, 8-9: 0.4, 10-12: 0.8, 13+: 3}, stack: 2}
  L4: {pays: {5: 0.1, 6: 0.2, 7: 0.3, 8-9: 0.4, 10-12: 0.6, 13+: 2}, stack: 2}
  W: {title: Wild, role: wild}
  S: {title: Bonus, role: scatter}
  R: {title: Rainbow}
  VS: {title: Duel}
multipliers:
  positions: {start: 1, step: 0, factor: 2, max: 8, during: always}
quiet: [positions]
features:
  sweet: {title: Sweet spins, spins: 14}
  wild: {title: Bandit spins, spins: 7, multiplier: 3}
rules:
  - {name: Gild, when: win, cells: {winning: true}, do: mark, quiet: true}
  - name: Duel reel
    when: land
    cells: {symbol: VS, spread: reel, except: S, group: reel}
    do: [{become: W}, {multiplier: {2: 70, 3: 25, 5: 5}}]
    effect: lightning
  - name: Coins
    when: paid
    if: count(R) > 0
    cells: {marked: true, except: [R, S]}
    do: [{prize: {0.1: 50, 0.2: 30, 0.5: 15, 2: 4, 10: 1}}, {prize: {times: spot}}]
    effect: sweep
  - {name: Payout, when: paid, if: count(R) > 0, cells: {marked: true}, do: [collect, {mark: false}]}
  - {name: Head start, when: feature_start, if: mode(super), cells: {random: 6}, do: [mark, {spot: [2, 4]}]}
  - name: Your bonus
    when: paid
    during: base
    cells: S
    if: cells >= 3
    do:
      offer:
        14 spins: {start: sweet}
        7 spins at ×3: {start: wild}
        Gamble: [{start: sweet}, {spins: [6, 10, 20]}]
modes:
  ante: {title: Ante bet, cost: 1.25, reels: ante}
  duel: {title: Duel spin, cost: 20, reels: duel, land: {VS: 1}}
  bonus: {title: Buy bonus, cost: 100, free_reels: bought, land: {S: 3}}
  super: {title: Super bonus, cost: 200, free_reels: super, land: {S: 3}}
reels:
  base:
    - {H1: 36, H2: 40, H3: 44, L1: 49, L2: 52, L3: 55, L4: 59, W: 1, S: 3, R: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 48, L2: 52, L3: 55, L4: 59, W: 1, S: 4, R: 1, VS: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 48, L2: 52, L3: 55, L4: 59, W: 1, S: 4, R: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 48, L2: 52, L3: 56, L4: 58, W: 1, S: 4, R: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 48, L2: 52, L3: 56, L4: 58, W: 1, S: 4, R: 1, VS: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 48, L2: 52, L3: 56, L4: 58, W: 1, S: 4, R: 1}
  ante:
    - {H1: 36, H2: 39, H3: 43, L1: 48, L2: 52, L3: 56, L4: 60, W: 1, S: 5, R: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 48, L2: 52, L3: 56, L4: 60, W: 1, S: 5, R: 1, VS: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 48, L2: 52, L3: 56, L4: 60, W: 1, S: 5, R: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 48, L2: 52, L3: 56, L4: 60, W: 1, S: 5, R: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 48, L2: 52, L3: 56, L4: 59, W: 1, S: 5, R: 1, VS: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 48, L2: 52, L3: 56, L4: 59, W: 1, S: 6, R: 1}
  duel:
    - {H1: 36, H2: 40, H3: 44, L1: 23, L2: 23, L3: 30, L4: 56, W: 1, S: 5, R: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 23, L2: 23, L3: 30, L4: 56, W: 1, S: 5, R: 1, VS: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 23, L2: 23, L3: 30, L4: 56, W: 1, S: 5, R: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 23, L2: 24, L3: 30, L4: 56, W: 1, S: 5, R: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 24, L2: 24, L3: 30, L4: 56, W: 1, S: 5, R: 1, VS: 1}
    - {H1: 36, H2: 40, H3: 44, L1: 24, L2: 24, L3: 31, L4: 56, W: 1, S: 5, R: 1}
  bought:
    - {H1: 36, H2: 40, H3: 48, L1: 48, L2: 52, L3: 60, L4: 56, W: 2, S: 5, R: 4}
    - {H1: 36, H2: 40, H3: 47, L1: 48, L2: 52, L3: 60, L4: 56, W: 3, S: 5, R: 4, VS: 2}
    - {H1: 36, H2: 40, H3: 47, L1: 48, L2: 52, L3: 59, L4: 56, W: 3, S: 5, R: 4}
    - {H1: 36, H2: 40, H3: 47, L1: 48, L2: 52, L3: 59, L4: 56, W: 3, S: 5, R: 4}
    - {H1: 36, H2: 40, H3: 47, L1: 48, L2: 52, L3: 59, L4: 56, W: 3, S: 5, R: 4, VS: 2}
    - {H1: 36, H2: 40, H3: 47, L1: 48, L2: 52, L3: 59, L4: 56, W: 3, S: 5, R: 4}
  super:
    - {H1: 38, H2: 46, H3: 50, L1: 62, L2: 56, L3: 60, L4: 66, W: 2, S: 6, R: 5}
    - {H1: 38, H2: 46, H3: 50, L1: 62, L2: 56, L3: 60, L4: 66, W: 2, S: 6, R: 5, VS: 3}
    - {H1: 37, H2: 46, H3: 49, L1: 61, L2: 56, L3: 60, L4: 65, W: 3, S: 5, R: 5}
    - {H1: 37, H2: 46, H3: 49, L1: 61, L2: 56, L3: 60, L4: 65, W: 3, S: 5, R: 5}
    - {H1: 37, H2: 45, H3: 49, L1: 61, L2: 55, L3: 60, L4: 65, W: 3, S: 5, R: 5, VS: 4}
    - {H1: 37, H2: 45, H3: 49, L1: 61, L2: 55, L3: 60, L4: 65, W: 3, S: 5, R: 6}
sheet: {game_id: SB-1000, unit: bets, rounding: down}
