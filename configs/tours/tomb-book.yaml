format: 1
title: A tour of Tomb Book
source: tomb-book
scenarios:
  - title: The book is wild
    note: It completes lines, and is the scatter too.
    round: 74025
    query: wins >= 4 and H3 >= 4 and not freeSpinTrigger
  - title: A symbol is drawn
    note: Three books open ten free spins, with one special symbol.
    round: 21
    query: chosen_symbol and win > 15 and win < 30
  - title: It expands
    note: The special symbol fills its reels, and pays on every line.
    round: 872
    query: win(expansion and count >= 9)
  - title: Ten more
    note: Three books again, and the special symbol stays.
    round: 16633
    query: more_spins
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 424506
    query: capped
languages:  # model-translated
  de:
    titles:
      The book is wild: Das Buch ist Joker
      It completes lines, and is the scatter too.: Es ergänzt Linien und ist zugleich das Streusymbol.
      A symbol is drawn: Ein Symbol wird gezogen
      Three books open ten free spins, with one special symbol.: Drei Bücher öffnen zehn Freispiele mit einem Sondersymbol.
      It expands: Es dehnt sich aus
      The special symbol fills its reels, and pays on every line.: Das Sondersymbol füllt seine Walzen und zahlt auf jeder
        Linie.
      Ten more: Zehn weitere
      Three books again, and the special symbol stays.: Wieder drei Bücher, und das Sondersymbol bleibt.
      The max win: Der Höchstgewinn
      At the cap the round ends at once and pays exactly that.: Am Limit endet die Runde sofort und zahlt genau diesen
        Betrag.
  es:
    titles:
      The book is wild: El libro es comodín
      It completes lines, and is the scatter too.: Completa líneas y además es el scatter.
      A symbol is drawn: Se sortea un símbolo
      Three books open ten free spins, with one special symbol.: Tres libros abren diez giros gratis, con un símbolo especial.
      It expands: Se expande
      The special symbol fills its reels, and pays on every line.: El símbolo especial llena sus rodillos y paga en cada
        línea.
      Ten more: Diez más
      Three books again, and the special symbol stays.: Otra vez tres libros, y el símbolo especial se mantiene.
      The max win: El premio máximo
      At the cap the round ends at once and pays exactly that.: En el límite, la ronda termina de inmediato y paga exactamente
        eso.
  ru:
    titles:
      The book is wild: Книга заменяет символы
      It completes lines, and is the scatter too.: Она дополняет линии и служит скаттером.
      A symbol is drawn: Жребий выбирает символ
      Three books open ten free spins, with one special symbol.: Три книги открывают десять фриспинов с особым символом.
      It expands: Он расширяется
      The special symbol fills its reels, and pays on every line.: Особый символ заполняет свои барабаны и платит по всем
        линиям.
      Ten more: Ещё десять
      Three books again, and the special symbol stays.: Снова три книги, а особый символ остаётся прежним.
      The max win: Максимальный выигрыш
      At the cap the round ends at once and pays exactly that.: На пределе раунд сразу заканчивается и приносит ровно
        столько.
