# 10 lines both ways. Wilds expand, and bring respins.
format: 1
id: star-wilds
title: Star Wilds
theme: stars
sheet:
  game_id: SV-STAR-96
  rtp: 96.15%
  rtp_source: slotviz stats with seed 1, over 200 million rounds (±0.06 points at 95%)
  source: the game file and strips bundled with slotviz
  checked: 2026-12-25
  unit: bets
  rounding: half_up
grid: {reels: 5, rows: 3}
pays: lines
lines: 10
both_ways: true
bets: {min: 0.1, max: 100}
max_win: 250
symbols:
  H1: {title: Rocket, pays: {3: 5, 4: 20, 5: 25}}
  H2: {title: Saucer, pays: {3: 2.5, 4: 6, 5: 12}}
  H3: {title: Comet, pays: {3: 1, 4: 2.5, 5: 6}}
  L1: {title: Ringed Planet, pays: {3: 0.6, 4: 1.8, 5: 5}, stack: 2}
  L2: {title: Blue Planet, pays: {3: 0.5, 4: 1.2, 5: 4}, stack: 2}
  L3: {title: Red Planet, pays: {3: 0.4, 4: 1, 5: 2.5}, stack: 2}
  L4: {title: Crescent, pays: {3: 0.3, 4: 0.8, 5: 2}, stack: 2}
  W: {title: Star, role: wild}
rules:
  - name: Wild reel
    text: A star fills its reel, and is held until the respins end.
    when: land
    cells: {symbol: W, held: false, spread: reel}
    do: [{become: W}, {hold: true}]
  - name: Extra spin
    text: After each spin that lands a new star, the other reels spin once more.
    when: paid
    if: newly_held > 0
    do: [{spins: +1}]
reels:
  base:
    - {H1: 6, H2: 8, H3: 10, L1: 14, L2: 16, L3: 20, L4: 20}
    - {H1: 6, H2: 8, H3: 10, L1: 14, L2: 16, L3: 20, L4: 20, W: 1}
    - {H1: 6, H2: 8, H3: 10, L1: 14, L2: 16, L3: 20, L4: 20, W: 1}
    - {H1: 6, H2: 8, H3: 10, L1: 14, L2: 16, L3: 20, L4: 20, W: 1}
    - {H1: 6, H2: 8, H3: 10, L1: 14, L2: 16, L3: 20, L4: 20}
languages:  # model-translated
  de:
    titles:
      Wild reel: Jokerwalze
      A star fills its reel, and is held until the respins end.: Ein Stern füllt seine Walze und bleibt bis zum Ende der
        Respins.
      Extra spin: Zusatzdrehung
      After each spin that lands a new star, the other reels spin once more.: Nach jeder Drehung mit einem neuen Stern
        drehen die übrigen Walzen noch einmal.
      slotviz stats with seed 1, over 200 million rounds (±0.06 points at 95%): slotviz stats mit Startwert 1, über 200
        Millionen Runden (±0,06 Punkte bei 95 %)
  es:
    titles:
      Wild reel: Rodillo comodín
      A star fills its reel, and is held until the respins end.: Una estrella llena su rodillo y queda fija hasta que
        acaban los regiros.
      Extra spin: Giro extra
      After each spin that lands a new star, the other reels spin once more.: Tras cada giro con una estrella nueva, los
        demás rodillos giran otra vez.
      slotviz stats with seed 1, over 200 million rounds (±0.06 points at 95%): slotviz stats con semilla 1, en 200 millones
        de rondas (±0,06 puntos al 95 %)
  ru:
    titles:
      Wild reel: Дикий барабан
      A star fills its reel, and is held until the respins end.: Звезда заполняет свой барабан и остаётся до конца респинов.
      Extra spin: Ещё спин
      After each spin that lands a new star, the other reels spin once more.: После каждого спина с новой звездой остальные
        барабаны вращаются ещё раз.
      slotviz stats with seed 1, over 200 million rounds (±0.06 points at 95%): slotviz stats с зерном 1, 200 миллионов
        раундов (±0,06 пункта при 95 %)
