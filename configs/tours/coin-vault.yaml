format: 1
title: A tour of Coin Vault
source: coin-vault
scenarios:
  - title: The magnet collects
    note: It takes the prize of every coin in view.
    round: 1280
    query: win(magnet_pull and count >= 4) and not vault
  - title: Hold and win
    note: Six coins open the vault. Each new one sets the respins back to three.
    round: 19346
    query: vault and new_prize and win > 60 and not deposit and not full_vault
  - title: A safe adds up
    note: It keeps the sum of every prize as its own.
    round: 683
    query: deposit
  - title: The Grand jackpot
    note: All fifteen cells are filled.
    round: 1440
    query: full_vault
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 3664573
    query: capped
languages:  # model-translated
  de:
    titles:
      The magnet collects: Der Magnet sammelt
      It takes the prize of every coin in view.: Er nimmt den Preis jeder sichtbaren Münze.
      Hold and win: Halten und gewinnen
      Six coins open the vault. Each new one sets the respins back to three.: Sechs Münzen öffnen den Tresor. Jede neue
        setzt die Respins auf drei zurück.
      A safe adds up: Ein Geldschrank addiert
      It keeps the sum of every prize as its own.: Er behält die Summe aller Preise.
      The Grand jackpot: Der Grand-Jackpot
      All fifteen cells are filled.: Alle fünfzehn Felder sind gefüllt.
      The max win: Der Höchstgewinn
      At the cap the round ends at once and pays exactly that.: Am Limit endet die Runde sofort und zahlt genau diesen
        Betrag.
  es:
    titles:
      The magnet collects: El imán recoge
      It takes the prize of every coin in view.: Se lleva el premio de cada moneda a la vista.
      Hold and win: Fija y gana
      Six coins open the vault. Each new one sets the respins back to three.: Seis monedas abren la cámara. Cada nueva
        devuelve los regiros a tres.
      A safe adds up: Una caja fuerte suma
      It keeps the sum of every prize as its own.: Se queda con la suma de todos los premios.
      The Grand jackpot: El gran bote
      All fifteen cells are filled.: Las quince casillas están llenas.
      The max win: El premio máximo
      At the cap the round ends at once and pays exactly that.: En el límite, la ronda termina de inmediato y paga exactamente
        eso.
  ru:
    titles:
      The magnet collects: Магнит собирает
      It takes the prize of every coin in view.: Он забирает призы всех монет на поле.
      Hold and win: Держи и выигрывай
      Six coins open the vault. Each new one sets the respins back to three.: Шесть монет открывают хранилище. Каждая
        новая возвращает три респина.
      A safe adds up: Сейф складывает
      It keeps the sum of every prize as its own.: Он получает сумму всех призов.
      The Grand jackpot: Гранд-джекпот
      All fifteen cells are filled.: Заполнены все пятнадцать ячеек.
      The max win: Максимальный выигрыш
      At the cap the round ends at once and pays exactly that.: На пределе раунд сразу заканчивается и приносит ровно
        столько.
