# Hold and win, with collectors and jackpots.
format: 1
id: coin-vault
title: Coin Vault
theme: vault
sheet:
  game_id: SV-COIN-96
  rtp: 95.98%
  rtp_source: slotviz stats with seed 1, over 200 million rounds (±0.15 points at 95%)
    and 10 million bought rounds (±0.16)
  source: the game file and strips bundled with slotviz
  checked: 2026-12-25
  unit: bets
  rounding: half_up
grid: {reels: 5, rows: 3}
pays: lines
lines: 20
max_win: 2000
jackpots: {Mini: 20, Minor: 50, Major: 200, Grand: 1000}
symbols:
  H1: {title: Gold Bars, pays: {3: 1, 4: 6, 5: 25}}
  H2: {title: Money Bag, pays: {3: 1, 4: 4, 5: 15}}
  H3: {title: Pocket Watch, pays: {3: 0.75, 4: 2.5, 5: 10}}
  L1: {title: Banknotes, pays: {3: 0.4, 4: 1.2, 5: 4}, stack: 2}
  L2: {title: Key, pays: {3: 0.3, 4: 1, 5: 3}, stack: 2}
  L3: {title: Padlock, pays: {3: 0.25, 4: 0.8, 5: 2.5}, stack: 2}
  W: {title: Top Hat, role: wild}
  C: {title: Coin, stack: 2, prizes: {1: 500, 2: 280, 3: 120, 5: 60, 10: 25, 20: 10, 50: 3, 200: 0.4}}
  F: {title: Magnet}
  G: {title: Safe}
  X: {title: Empty Box}
features:
  vault: {title: Vault, respins: true, spins: 3, reels: vault}
rules:
  - name: Magnet pull
    text: A magnet on the last reel collects the prize of every coin in view.
    when: paid
    during: base
    if: count(F) > 0
    cells: C
    do: [{collect: {by: F}}]
  - name: Six coins
    text: Six or more coins are held, and open the vault.
    when: paid
    during: base
    cells: C
    if: cells >= 6
    do: [{hold: true}, {start: vault}]
  - name: Deposit
    text: A safe that lands in the vault adds up every prize in view, and keeps the sum as its own.
    when: land
    during: vault
    if: count(G) > 0
    cells: [C, G]
    do: [{collect: {into: G}}]
  - name: New prize
    text: Each new coin or safe is held, and sets the respins back to three.
    when: land
    during: vault
    cells: {symbol: [C, G], held: false}
    do: [{hold: true}, {spins: 3}]
  - name: Full vault
    text: Filling all fifteen cells pays the Grand jackpot, and ends the respins.
    when: paid
    during: vault
    if: held == 15
    do: [{banner: GRAND JACKPOT}, {pay: 1000}, {spins: 0}]
  - name: Payout
    text: When the respins end, every prize is paid.
    when: feature_end
    cells: [C, G]
    do: [{collect: true}]
modes:
  bonus: {title: Buy the vault, cost: 43, reels: bought, rtp: 96.18%}
reels:
  base:
    - {H1: 8, H2: 9, H3: 9, L1: 11, L2: 11, L3: 12, C: 6}
    - {H1: 8, H2: 9, H3: 9, L1: 11, L2: 11, L3: 12, C: 6, W: 2}
    - {H1: 8, H2: 9, H3: 9, L1: 11, L2: 11, L3: 12, C: 6, W: 2}
    - {H1: 8, H2: 9, H3: 9, L1: 11, L2: 11, L3: 12, C: 6, W: 2}
    - {H1: 8, H2: 9, H3: 9, L1: 11, L2: 11, L3: 12, C: 6, W: 2, F: 1}
  vault: {X: 215, C: 14, G: 2}
  bought: [[C, C, L1], [C, H1, L2], [C, H2, L3], [C, H3, L1], [C, L2, L3]]
languages:  # model-translated
  de:
    titles:
      bought: Kauf
      Vault: Tresor
      Buy the vault: Tresorkauf
      GRAND JACKPOT: GRAND-JACKPOT
      Magnet pull: Magnetzug
      A magnet on the last reel collects the prize of every coin in view.: Ein Magnet auf der letzten Walze sammelt den
        Preis jeder sichtbaren Münze ein.
      Six coins: Sechs Münzen
      Six or more coins are held, and open the vault.: Sechs oder mehr Münzen werden gehalten und öffnen den Tresor.
      Deposit: Einlage
      A safe that lands in the vault adds up every prize in view, and keeps the sum as its own.: Ein Geldschrank, der
        im Tresor landet, addiert alle sichtbaren Preise und behält die Summe.
      New prize: Neuer Preis
      Each new coin or safe is held, and sets the respins back to three.: Jede neue Münze und jeder Geldschrank bleibt
        und setzt die Respins auf drei zurück.
      Full vault: Voller Tresor
      Filling all fifteen cells pays the Grand jackpot, and ends the respins.: Alle fünfzehn Felder zu füllen zahlt den
        Grand-Jackpot und beendet die Respins.
      Payout: Auszahlung
      When the respins end, every prize is paid.: Am Ende der Respins wird jeder Preis gezahlt.
      slotviz stats with seed 1, over 200 million rounds (±0.15 points at 95%) and 10 million bought rounds (±0.16): slotviz
        stats mit Startwert 1, über 200 Millionen Runden (±0,15 Punkte bei 95 %) und 10 Millionen gekaufte Runden (±0,16)
  es:
    titles:
      bought: compra
      Vault: Cámara
      Buy the vault: Comprar la cámara
      GRAND JACKPOT: GRAN BOTE
      Magnet pull: Tirón del imán
      A magnet on the last reel collects the prize of every coin in view.: Un imán en el último rodillo recoge el premio
        de cada moneda a la vista.
      Six coins: Seis monedas
      Six or more coins are held, and open the vault.: Seis o más monedas quedan fijas y abren la cámara.
      Deposit: Depósito
      A safe that lands in the vault adds up every prize in view, and keeps the sum as its own.: Una caja fuerte que cae
        en la cámara suma todos los premios a la vista y se queda con la suma.
      New prize: Premio nuevo
      Each new coin or safe is held, and sets the respins back to three.: Cada moneda o caja nueva queda fija y devuelve
        los regiros a tres.
      Full vault: Cámara llena
      Filling all fifteen cells pays the Grand jackpot, and ends the respins.: Llenar las quince casillas paga el gran
        bote y acaba los regiros.
      Payout: Pago
      When the respins end, every prize is paid.: Al acabar los regiros se pagan todos los premios.
      slotviz stats with seed 1, over 200 million rounds (±0.15 points at 95%) and 10 million bought rounds (±0.16): slotviz
        stats con semilla 1, en 200 millones de rondas (±0,15 puntos al 95 %) y 10 millones de rondas compradas (±0,16)
  ru:
    titles:
      bought: покупка
      Vault: Хранилище
      Buy the vault: Купить хранилище
      GRAND JACKPOT: ГРАНД-ДЖЕКПОТ
      Magnet pull: Притяжение
      A magnet on the last reel collects the prize of every coin in view.: Магнит на последнем барабане собирает призы
        всех монет на поле.
      Six coins: Шесть монет
      Six or more coins are held, and open the vault.: Шесть монет и больше закрепляются и открывают хранилище.
      Deposit: Вклад
      A safe that lands in the vault adds up every prize in view, and keeps the sum as its own.: Сейф в хранилище складывает
        все призы на поле и получает их сумму.
      New prize: Новый приз
      Each new coin or safe is held, and sets the respins back to three.: Каждая новая монета или сейф закрепляется и
        возвращает три респина.
      Full vault: Полное хранилище
      Filling all fifteen cells pays the Grand jackpot, and ends the respins.: Все пятнадцать ячеек приносят гранд-джекпот
        и завершают респины.
      Payout: Выплата
      When the respins end, every prize is paid.: В конце респинов выплачиваются все призы.
      slotviz stats with seed 1, over 200 million rounds (±0.15 points at 95%) and 10 million bought rounds (±0.16): slotviz
        stats с зерном 1, 200 миллионов раундов (±0,15 пункта при 95 %) и 10 миллионов купленных раундов (±0,16)
