# 10 lines. In free spins, a drawn symbol expands.
format: 1
id: tomb-book
title: Tomb Book
theme: tomb
sheet:
  game_id: SV-TOMB-96
  rtp: 96.21%
  rtp_source: slotviz stats with seed 1, over 200 million rounds (±0.16 points at 95%)
    and 10 million bought rounds (±0.09)
  source: the game file and strips bundled with slotviz
  checked: 2026-12-25
  unit: bets
  rounding: half_up
grid: {reels: 5, rows: 3}
pays: lines
lines: 10
needs_natural: true
max_win: 4000
symbols:
  H1: {title: Gold Mask, pays: {2: 0.5, 3: 5, 4: 40, 5: 400}}
  H2: {title: Black Cat, pays: {3: 3, 4: 16, 5: 100}}
  H3: {title: Scarab, pays: {3: 1.5, 4: 8, 5: 50}}
  H4: {title: Eye, pays: {3: 1, 4: 6, 5: 30}}
  L1: {title: Ankh, pays: {3: 0.5, 4: 3, 5: 12}}
  L2: {title: Lotus, pays: {3: 0.5, 4: 2, 5: 10}}
  L3: {title: Urn, pays: {3: 0.4, 4: 1.6, 5: 8}}
  L4: {title: Feather, pays: {3: 0.3, 4: 1.3, 5: 6}}
  B: {title: Book, role: [wild, scatter], pays: {3: 2, 4: 10, 5: 100}}
free_spins: {symbol: B, awards: {3+: 10}}
variables:
  special: {lasts: feature, meter: Special symbol}
rules:
  - name: Chosen symbol
    text: As free spins start, one paying symbol is drawn to be special.
    when: feature_start
    do: [{draw: {special: [H1, H2, H3, H4, L1, L2, L3, L4]}}]
  - name: More spins
    text: Three or more books in a free spin give ten more.
    when: before_wins
    during: free_spins
    cells: B
    if: cells >= 3
    do: [{spins: +10}]
  - name: Expansion
    text: After the lines are paid, a special symbol that is on enough reels fills them. It then pays on every line,
      whether or not the reels are neighbours.
    when: paid
    during: free_spins
    if: pays(special, reels(special)) > 0
    cells: {symbol: special, spread: reel}
    do: [{become: special}, {pay: "pays(special, reels(special)) * lines"}]
modes:
  bonus: {title: Buy free spins, cost: 77.5, land: {B: 3}, rtp: 95.94%}
reels:
  base: {H1: 4, H2: 5, H3: 6, H4: 7, L1: 9, L2: 10, L3: 11, L4: 12, B: 2}
  free: {H1: 4, H2: 5, H3: 6, H4: 7, L1: 8, L2: 9, L3: 10, L4: 10, B: 1}
languages:  # model-translated
  de:
    titles:
      Special symbol: Sondersymbol
      Chosen symbol: Gewähltes Symbol
      As free spins start, one paying symbol is drawn to be special.: Zu Beginn der Freispiele wird ein Gewinnsymbol zum
        Sondersymbol gezogen.
      More spins: Mehr Freispiele
      Three or more books in a free spin give ten more.: Drei oder mehr Bücher in einem Freispiel geben zehn weitere.
      Expansion: Ausdehnung
      ? After the lines are paid, a special symbol that is on enough reels fills them. It then pays on every line, whether
        or not the reels are neighbours.
      : Nach den Linien füllt ein Sondersymbol, das auf genug Walzen liegt, diese Walzen. Es zahlt dann auf jeder Linie,
        auch wenn die Walzen nicht benachbart sind.
      slotviz stats with seed 1, over 200 million rounds (±0.16 points at 95%) and 10 million bought rounds (±0.09): slotviz
        stats mit Startwert 1, über 200 Millionen Runden (±0,16 Punkte bei 95 %) und 10 Millionen gekaufte Runden (±0,09)
  es:
    titles:
      Special symbol: Símbolo especial
      Chosen symbol: Símbolo elegido
      As free spins start, one paying symbol is drawn to be special.: Al empezar los giros gratis se sortea un símbolo
        especial.
      More spins: Más giros
      Three or more books in a free spin give ten more.: Tres o más libros en un giro gratis dan diez más.
      Expansion: Expansión
      ? After the lines are paid, a special symbol that is on enough reels fills them. It then pays on every line, whether
        or not the reels are neighbours.
      : Tras pagar las líneas, el símbolo especial que está en bastantes rodillos los llena. Paga entonces en cada línea,
        sean vecinos o no.
      slotviz stats with seed 1, over 200 million rounds (±0.16 points at 95%) and 10 million bought rounds (±0.09): slotviz
        stats con semilla 1, en 200 millones de rondas (±0,16 puntos al 95 %) y 10 millones de rondas compradas (±0,09)
  ru:
    titles:
      Special symbol: Особый символ
      Chosen symbol: Выбранный символ
      As free spins start, one paying symbol is drawn to be special.: В начале фриспинов жребий выбирает особый символ.
      More spins: Ещё спины
      Three or more books in a free spin give ten more.: Три книги и больше во фриспине дают ещё десять.
      Expansion: Расширение
      ? After the lines are paid, a special symbol that is on enough reels fills them. It then pays on every line, whether
        or not the reels are neighbours.
      : После выплат по линиям особый символ, выпавший на достаточном числе барабанов, заполняет их и платит по всем линиям,
        даже если барабаны не соседние.
      slotviz stats with seed 1, over 200 million rounds (±0.16 points at 95%) and 10 million bought rounds (±0.09): slotviz
        stats с зерном 1, 200 миллионов раундов (±0,16 пункта при 95 %) и 10 миллионов купленных раундов (±0,09)
