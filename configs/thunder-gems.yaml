# 6×5 tumbles, with orbs that add up through the bonus.
format: 1
id: thunder-gems
title: Thunder Gems
theme: thunder
sheet:
  game_id: SV-THUN-96
  rtp: 96.08%
  rtp_source: slotviz stats with seed 1, over 200 million rounds (±0.15 points at 95%)
    and 10 million bought rounds (±0.08)
  source: the game file and strips bundled with slotviz
  checked: 2026-12-25
  unit: bets
  rounding: half_up
grid: {reels: 6, rows: 5}
pays: anywhere
tumble: true
max_win: 5000
symbols:
  H1: {title: Winged Helm, pays: {8-9: 7, 10-11: 20, 12+: 50}}
  H2: {title: Goblet, pays: {8-9: 2.5, 10-11: 8, 12+: 25}}
  H3: {title: Lyre, pays: {8-9: 2, 10-11: 5, 12+: 15}}
  H4: {title: Laurel, pays: {8-9: 1.5, 10-11: 2.5, 12+: 12}}
  L1: {title: Garnet, pays: {8-9: 0.9, 10-11: 1.5, 12+: 8}, stack: 2}
  L2: {title: Citrine, pays: {8-9: 0.6, 10-11: 1.1, 12+: 6}, stack: 2}
  L3: {title: Jade, pays: {8-9: 0.45, 10-11: 0.9, 12+: 4}, stack: 2}
  L4: {title: Lapis, pays: {8-9: 0.3, 10-11: 0.8, 12+: 3}, stack: 2}
  S: {title: Temple, role: scatter, pays: {4: 3, 5: 5, 6+: 100}}
  M:
    title: Thunder Orb
    role: multiplier
    values: {2: 400, 3: 250, 5: 170, 10: 70, 25: 15, 50: 4, 100: 1.5, 500: 0.2}
multipliers: {whole_win: by_rules}
free_spins: {symbol: S, awards: {4+: 15}, retrigger: {3+: 5}}
variables:
  total: {lasts: feature, meter: Total multiplier, shows: multiplier, during: free_spins}
rules:
  - name: Orbs
    text: When a winning spin ends, the orbs in view add up and multiply its win.
    when: paid
    during: base
    if: win > 0
    cells: M
    do: [{multiply: multipliers}]
  - name: Thunder
    text: In free spins those orbs add to a total that lasts through the bonus, and the total multiplies the win.
    when: paid
    during: free_spins
    if: win > 0
    cells: M
    do: [{add: {total: multipliers}}, {multiply: total}]
modes:
  bonus: {title: Buy free spins, cost: 91, land: {S: 4}, rtp: 96.06%}
reels:
  base: {H1: 13, H2: 15, H3: 17, H4: 19, L1: 20, L2: 22, L3: 24, L4: 28, S: 4, M: 1}
  free: {H1: 14, H2: 16, H3: 18, H4: 20, L1: 20, L2: 22, L3: 24, L4: 28, S: 3, M: 8}
languages:  # model-translated
  de:
    titles:
      Total multiplier: Gesamtfaktor
      Orbs: Kugeln
      When a winning spin ends, the orbs in view add up and multiply its win.: Am Ende einer Gewinndrehung werden die
        sichtbaren Kugeln addiert und vervielfachen den Gewinn.
      Thunder: Donner
      In free spins those orbs add to a total that lasts through the bonus, and the total multiplies the win.: In Freispielen
        erhöhen diese Kugeln eine Summe, die den ganzen Bonus lang gilt und den Gewinn vervielfacht.
      slotviz stats with seed 1, over 200 million rounds (±0.15 points at 95%) and 10 million bought rounds (±0.08): slotviz
        stats mit Startwert 1, über 200 Millionen Runden (±0,15 Punkte bei 95 %) und 10 Millionen gekaufte Runden (±0,08)
  es:
    titles:
      Total multiplier: Multiplicador total
      Orbs: Orbes
      When a winning spin ends, the orbs in view add up and multiply its win.: Al acabar un giro ganador, los orbes a
        la vista se suman y multiplican su premio.
      Thunder: Trueno
      In free spins those orbs add to a total that lasts through the bonus, and the total multiplies the win.: En los
        giros gratis esos orbes se añaden a un total que dura todo el bono, y el total multiplica el premio.
      slotviz stats with seed 1, over 200 million rounds (±0.15 points at 95%) and 10 million bought rounds (±0.08): slotviz
        stats con semilla 1, en 200 millones de rondas (±0,15 puntos al 95 %) y 10 millones de rondas compradas (±0,08)
  ru:
    titles:
      Total multiplier: Общий множитель
      Orbs: Сферы
      When a winning spin ends, the orbs in view add up and multiply its win.: В конце выигрышного спина сферы на поле
        складываются и умножают выигрыш.
      Thunder: Гром
      In free spins those orbs add to a total that lasts through the bonus, and the total multiplies the win.: Во фриспинах
        эти сферы пополняют общий множитель, который сохраняется весь бонус и умножает выигрыш.
      slotviz stats with seed 1, over 200 million rounds (±0.15 points at 95%) and 10 million bought rounds (±0.08): slotviz
        stats с зерном 1, 200 миллионов раундов (±0,15 пункта при 95 %) и 10 миллионов купленных раундов (±0,08)
