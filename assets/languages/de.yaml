# German. Model-translated: have a native speaker read it before a client does.
format: 1
titles:
  {
    Gem Storm: Juwelensturm, Fish Ways: Goldene Fische, Three Pigs: Drei Schweinchen, Iron Pigs: Eiserne Schweine,
    Wolf Ways: Wolfs Wege, Orchard: Obstgarten,
    Diamond: Diamant, Ruby: Rubin, Emerald: Smaragd, Sapphire: Saphir, Amethyst: Amethyst, Topaz: Topas,
    Aquamarine: Aquamarin, Opal: Opal, Wild: Joker, Crown: Krone, Storm Orb: Sturmkugel,
    Goldfish: Goldfisch, Clownfish: Clownfisch, Pufferfish: Kugelfisch, Crab: Krabbe, Starfish: Seestern,
    Shell: Muschel, Anchor: Anker, Lifebuoy: Rettungsring, Cat: Katze, Yarn Ball: Wollknäuel,
    Brick Pig: Ziegelschwein, Stick Pig: Holzschwein, Straw Pig: Strohschwein, Lantern: Laterne, Toadstool: Pilz,
    Brick: Ziegel, Haystack: Heuhaufen, Acorn: Eichel, Wolf: Wolf, Moon: Mond, Pine: Tanne,
    Gold Pig: Goldschwein, Steel Pig: Stahlschwein, Copper Pig: Kupferschwein, Anvil: Amboss, Hammer: Hammer,
    Gear: Zahnrad, Apple: Apfel, Pear: Birne, Strawberry: Erdbeere, Orange: Orange, Plum: Pflaume,
    Blueberry: Blaubeere, Lemon: Zitrone, Bee: Biene, Basket: Korb,
    Huff: Husten, Puff: Prusten, Gale: Sturm, Buy free spins: Freispielkauf,
    Big win: Großer Gewinn, Super win: Supergewinn, Mega win: Megagewinn, Epic win: Epischer Gewinn,
    Max win: Höchstgewinn,
    Expand: Ausdehnung, Change: Verwandlung, Hold: Halten, Move: Schritt, Remove: Entfernen, Boost: Verstärkung,
    Prize: Preis, Meter: Leiste, Pay: Auszahlung, Collect: Einsammeln, Multiply: Multiplikator, Spins: Drehungen,
    Trigger: Auslöser,
    Star Wilds: Sternenjoker, Tomb Book: Das Grabbuch, Coin Vault: Der Münztresor, Thunder Gems: Donner Juwelen,
    Rocket: Rakete, Saucer: Untertasse, Comet: Komet, Ringed Planet: Ringplanet, Blue Planet: Blauer Planet,
    Red Planet: Roter Planet, Crescent: Mondsichel, Star: Stern, Gold Mask: Goldmaske, Black Cat: Schwarze Katze,
    Scarab: Skarabäus, Eye: Auge, Ankh: Anch, Lotus: Lotos, Urn: Urne, Feather: Feder, Book: Buch,
    Gold Bars: Goldbarren, Money Bag: Geldsack, Pocket Watch: Taschenuhr, Banknotes: Geldscheine, Key: Schlüssel,
    Padlock: Schloss, Top Hat: Zylinder, Coin: Münze, Magnet: Magnet, Safe: Geldschrank, Empty Box: Leeres Fach,
    Winged Helm: Flügelhelm, Goblet: Kelch, Lyre: Leier, Laurel: Lorbeer, Garnet: Granat, Citrine: Citrin,
    Jade: Jade, Lapis: Lapislazuli, Temple: Tempel, Thunder Orb: Donnerkugel, Mini: Mini, Minor: Klein, Major: Groß,
    Grand: Grand,
    Edited: Bearbeitet,
    the game file and strips bundled with slotviz: die Spieldatei und die Walzen aus slotviz,
    "slotviz stats with seed 1, over 200 million rounds (±0.07 points at 95%)":
      "slotviz stats mit Startwert 1, über 200 Millionen Runden (±0,07 Punkte bei 95 %)",
    "slotviz stats with seed 1, over 200 million rounds (±0.08 points at 95%)":
      "slotviz stats mit Startwert 1, über 200 Millionen Runden (±0,08 Punkte bei 95 %)",
    "slotviz stats with seed 1, over 200 million rounds (±0.08 points at 95%) and 10 million bought rounds (±0.05)":
      "slotviz stats mit Startwert 1, über 200 Millionen Runden (±0,08 Punkte bei 95 %) und 10 Millionen gekaufte Runden (±0,05)",
    "slotviz stats with seed 1, over 200 million rounds (±0.09 points at 95%)":
      "slotviz stats mit Startwert 1, über 200 Millionen Runden (±0,09 Punkte bei 95 %)",
    "slotviz stats with seed 1, over 200 million rounds (±0.11 points at 95%) and 10 million bought rounds (±0.06)":
      "slotviz stats mit Startwert 1, über 200 Millionen Runden (±0,11 Punkte bei 95 %) und 10 Millionen gekaufte Runden (±0,06)",
    "slotviz stats with seed 1, over 200 million rounds (±0.28 points at 95%) and 10 million bought rounds (±0.36)":
      "slotviz stats mit Startwert 1, über 200 Millionen Runden (±0,28 Punkte bei 95 %) und 10 Millionen gekaufte Runden (±0,36)",
    "slotviz stats with seed 1, over 200 million rounds (±0.35 points at 95%)":
      "slotviz stats mit Startwert 1, über 200 Millionen Runden (±0,35 Punkte bei 95 %)",
  }
messages:
  unit.multiplier: "×{factor}"
  unit.badge: "{bets}×"
  unit.pay: "{bets}× Einsatz"
  unit.coins: {one: "{n} Münze", other: "{n} Münzen"}
  unit.credits: "{amount} Credits"

  bar.balance: "GUTHABEN"
  bar.bet: "EINSATZ"
  bar.next_bet: "NÄCHSTER EINSATZ"
  bar.cost: "EINSATZ · KOSTET {cost}"
  bar.win: "GEWINN"
  bar.spin: "DREHEN"
  bar.free: "GRATIS"
  bar.stop_spin: "STOPP"
  bar.auto: "AUTO"
  bar.turbo: "TURBO"
  bar.buy: "KAUFEN"
  bar.confirm: "BONUS KAUFEN?"
  bar.cancel: "Abbrechen"
  bar.stop: "{title}   ·   {number} von {total}"
  bar.ante: "Zusatzeinsatz"
  bar.ante_on: "ANTE AN"
  bar.ante_off: "ANTE AUS"
  stamp.bets: "Spiel-ID {id} · Einsatz {bet} · Einheit: {unit}, Schilder in × Einsatz"
  stamp.money: "Spiel-ID {id} · Einsatz {bet} · Einheit: {unit}"
  stamp.credits: "Credits"
  stamp.round: "{game} · {mode} · Runde {round}"
  stamp.seeded: "{game} · {mode} · Startwert {seed} · Runde {round}"
  stamp.forced: "{address} · vorgegeben"
  stamp.chosen: "{address} · Wahl: {options}"
  overlay.stop: "Halt {stop}"

  label.wild: "JOKER"
  label.scatter: "SCATTER"
  label.bonus: "BONUS"
  plate.chain: "MULTIPLIKATOR"
  plate.free: "FREISPIEL"
  plate.respins: "RESPINS"
  plate.bonus: "BONUS"
  plate.ways: "GEWINNWEGE"
  plate.tumble_win: "KASKADENGEWINN"
  plate.spin_win: "DREHGEWINN"
  plate.bonus_win: "BONUSGEWINN"
  plate.capped: "GEWINN AM LIMIT"
  meter.turn_wild: "Jokerleiste"
  meter.protection: "Rüstungsleiste"
  meter.trail: "Pfad"

  counters.heading: "Zähler"
  counters.tumble_so_far: "Kaskadengewinn bisher: {pay}"
  counters.tumble: "Kaskadengewinn: {pay}"
  counters.spin: "Die Drehung zahlt {pay}"
  counters.round: "Summe der Runde: {pay}"
  counters.final: "Endgewinn: {pay}"
  counters.chain: "Kettenmultiplikator: {by}"
  counters.free_spins: "Erhaltene Freispiele: {n}"
  counters.free_spins_tally: "Erhaltene Freispiele: {n}. Bisher gewonnen: {pay}"
  counters.ways: "Gewinnwege: {n}"
  counters.mode: "{mode}: kostet {pay}"
  counters.meter: "{meter}: {value} von {end}"
  counters.grid: "Felder mit Multiplikator: {n}"

  reveal.title: "Drehung"
  reveal.caption: "Die Walzen halten an"
  reveal.caption_ways: {one: "Die Walzen halten an, mit {n} Gewinnweg", other: "Die Walzen halten an, mit {n} Gewinnwegen"}
  reveal.free_title: "Freispiel {number}"
  reveal.free_caption: "Freispiel {number} von {total}"
  reveal.free_caption_ways: {one: "Freispiel {number} von {total}, mit {n} Gewinnweg", other: "Freispiel {number} von {total}, mit {n} Gewinnwegen"}
  reveal.board: "Das Spielfeld"
  reveal.stops: "Haltepunkte: {stops}"
  reveal.heights: "Walzenhöhen"
  reveal.row: "Reihe {row}: {symbols}"

  win.title: "{n} {symbol}"
  win.nameless_title: "Gewinn"
  win.nameless: "Ein Gewinn zahlt {pay}"
  win.none: "Keine Gewinne aufgeführt"
  win.anywhere: {one: "{symbol}: {n} an beliebiger Stelle zahlt {pay}", other: "{symbol}: {n} an beliebiger Stelle zahlen {pay}"}
  win.cluster: "{symbol}: Eine Gruppe von {n} zahlt {pay}"
  win.line: {one: "{symbol}: {n} auf Linie {line} zahlt {pay}", other: "{symbol}: {n} auf Linie {line} zahlen {pay}"}
  win.some_line: {one: "{symbol}: {n} auf einer Linie zahlt {pay}", other: "{symbol}: {n} auf einer Linie zahlen {pay}"}
  win.ways: {one: "{symbol}: {n} Weg, {reels} von links, zahlt {pay}", other: "{symbol}: {n} Wege, {reels} von links, zahlen {pay}"}
  win.ways_right: {one: "{symbol}: {n} Weg, {reels} von rechts, zahlt {pay}", other: "{symbol}: {n} Wege, {reels} von rechts, zahlen {pay}"}
  win.together: {one: "{n} Gewinn zahlt {pay}", other: "{n} Gewinne zahlen zusammen {pay}"}
  win.turn: "Gewinn {number} von {total}. {win}"
  win.capped: "{caption}. Das Limit ist {pay}"
  why.line: "Linie {line}: {tally}"
  why.some_line: "Eine Linie: {tally}"
  why.cluster: "Gruppe: {tally}"
  why.scatter: "Streusymbole: {tally}"
  why.anywhere: "An beliebiger Stelle: {tally}"
  why.pays: "Anzahl {span} zahlt {bets} × Einsatz"
  why.multiplier: "Multiplikator {by}: {sum}"
  why.cell_multipliers: "Feldmultiplikatoren {factors} = {by}: {sum}"
  why.largest: "(der größte von {factors})"
  why.chain: "Kettenmultiplikator {by}: {sum}"
  why.way_pays: {one: "{n} Walze zahlt {bets} × Einsatz je Weg", other: "{n} Walzen zahlen {bets} × Einsatz je Weg"}
  why.ways: {one: "{product} = {n} Weg", other: "{product} = {n} Wege"}
  why.book_ways: "Das Buch zählt {n}"
  why.ways_with_multipliers: "Ein Feld zählt so oft wie sein Multiplikator"
  why.stray: "Das Spielfeld zeigt {symbol} auf Walze {reel}, Reihe {row}"
  why.ways_through: {one: "{n} führt durch {by}", other: "{n} führen durch {by}"}
  why.paid_as: "{sum}, vom Buch gezahlt als {result}"
  why.book_pays: "Mit seinen Multiplikatoren zahlt das Buch {bets}"
  why.split: {one: "{n} Feld zählt als {count}", other: "{n} Felder zählen als je {count}"}
  why.group: {one: "{n} Feld hat {by}", other: "{n} Felder teilen sich {by}; das zählt einmal"}
  why.ones: {one: "{n} Multiplikator von {by} ändert nichts", other: "{n} Multiplikatoren von {by} ändern nichts"}

  tumble.title: "Kaskade {number}"
  tumble.caption: "Die Gewinnsymbole verschwinden, neue fallen nach"
  tumble.caption_rising: "Die Gewinnsymbole verschwinden, neue fallen nach; der Multiplikator steigt auf {by}"
  tumble.refill: "Die Symbole über den Lücken fallen, und neue füllen die Walzen"
  tumble.cleared: "Die Gewinnsymbole verschwinden, und am Limit fällt nichts nach"
  tumble.nothing: "Nichts verschwindet, also wird erneut gezählt"
  tumble.nothing_rising: "Nichts verschwindet, also wird erneut gezählt; der Multiplikator steigt auf {by}"
  tumble.heading: {one: "{n} Symbol ist verschwunden", other: "{n} Symbole sind verschwunden"}
  tumble.reel: "Walze {reel}: {n} hinaus; neu: {symbols}"

  whole_win.title: "Multiplikator {by}"
  whole_win.caption: "Die Kette endet: {by} macht aus {before} nun {after}"
  whole_win.board: "Auf dem letzten Spielfeld: {factors}"
  whole_win.caption_mid_chain: "{by} macht aus {before} nun {after}"
  whole_win.board_mid_chain: "Auf dem Spielfeld: {factors}"
  whole_win.chain: "Aus der Kette: {by}"
  bonus_win.title: "Bonus {by}"
  bonus_win.caption: "Der Bonusmultiplikator macht aus {before} nun {after}"
  bonus_win.caption_without: "Der Bonusmultiplikator macht aus {before} nun {after}; Gewinne mit {symbols} lässt er aus"
  bonus_win.without: "Gewinne mit {symbols} von {bets} bleiben ausgenommen"
  carry.title: "{by} bleibt erhalten"
  carry.caption: "Der Kettenmultiplikator gilt für alle Freispiele: Er bleibt bei {by}"
  carry.banner: "MULTIPLIKATOR BLEIBT"
  grid.title: "Felder wachsen"
  grid.caption: {one: "{n} Feld hat gewonnen: Sein Multiplikator wächst", other: "{n} Felder haben gewonnen: Ihre Multiplikatoren wachsen"}
  grid.heading: "Feldmultiplikatoren"
  grid.ones: "{by} ändert keinen Gewinn. Es zeigt, wo der nächste Gewinn einen Multiplikator erhöht."
  cell.holds: "Walze {reel}, Reihe {row}: {value}"
  cell.moves: "{symbol}: von Walze {reel}, Reihe {row} nach Walze {to_reel}, Reihe {to_row}"
  cell.value: "Walze {reel}, Reihe {row}: jetzt {value}"

  turn_wild.title: "{symbol} wird zum Joker"
  turn_wild.caption: {one: "Nach {n} Kaskade wird jedes Symbol {symbol} zum Joker", other: "Nach {n} Kaskaden wird jedes Symbol {symbol} zum Joker"}
  turn_wild.cells: "Jetzt {n} auf dem Spielfeld, dazu jedes, das nachfällt"
  armour.title: {one: "Rüstung: {n} Schicht", other: "Rüstung: {n} Schichten"}
  armour.caption: {one: "{removed} sind verschwunden, also tragen die übrigen {n} Schicht Rüstung", other: "{removed} sind verschwunden, also tragen die übrigen {n} Schichten Rüstung"}
  armour.heading: "Schutz"
  armour.who: "{symbols} tragen sie, auch wenn sie erst nachfallen"
  armour.holds: "Die Rüstung hält"
  armour.holds_caption: {one: "Die Rüstung hält: {n} Gewinnsymbol bleibt und verliert eine Schicht", other: "Die Rüstung hält: {n} Gewinnsymbole bleiben und verlieren eine Schicht"}
  wild_reel.item: "Walze {reel} mit {by}"
  wild_reel.none: "Keine Jokerwalze aufgeführt"
  wild_reel.expand: "Joker dehnen sich aus"
  wild_reel.expand_caption: "Ein Joker füllt {reels}"
  wild_reel.stay: "Jokerwalzen bleiben"
  wild_reel.stay_caption: "Ausgedehnte Joker bleiben auf {reels}"
  prizes.stick: "Preise bleiben"
  prizes.stick_caption: "Neue Preise bleiben auf dem Spielfeld: {prizes}"
  prizes.pay: "Preise zahlen"
  prizes.pay_caption: {one: "{n} Preis zahlt {pay}", other: "{n} Preise ergeben {pay}"}
  prizes.heading: "Preise"

  free.banner: "FREISPIELE"
  free.every_win: "Jeder Gewinn {by}"
  free.title: {one: "{n} Freispiel", other: "{n} Freispiele"}
  free.caption: {one: "{symbol}: {count} auf dem Spielfeld, das gibt {n} Freispiel", other: "{symbol}: {count} auf dem Spielfeld, das gibt {n} Freispiele"}
  free.caption_plain: {one: "Der Bonus gibt {n} Freispiel", other: "Der Bonus gibt {n} Freispiele"}
  retrigger.banner: "MEHR FREISPIELE"
  retrigger.title: "Verlängerung {more}"
  retrigger.caption: {one: "Wieder {symbol}: {n} weiteres Freispiel, insgesamt {total}", other: "Wieder {symbol}: {n} weitere Freispiele, insgesamt {total}"}
  retrigger.caption_plain: {one: "{n} weiteres Freispiel, insgesamt {total}", other: "{n} weitere Freispiele, insgesamt {total}"}
  tier.title: "Stufe {number}: {title}"
  tier.caption: "Bonusstufe {number} beginnt bei {by}."
  tier.keeps: "Bleibt zwischen den Drehungen: {meters}"
  tier.resets: "Die Leisten beginnen bei jeder Drehung neu"
  bonus.banner: "BONUS"
  bonus.title: "Bonus"
  bonus.caption: "Der Bonus beginnt"
  bonus.caption_reason: "Der Bonus beginnt: {reason}"
  summary.banner: "GESAMTGEWINN"
  summary.note: {one: "in {n} Freispiel", other: "in {n} Freispielen"}
  summary.title: "Ende der Freispiele"
  summary.caption: {one: "{n} Freispiel zahlte {pay}", other: "{n} Freispiele zahlten {pay}"}
  respins.banner: "RESPIN"
  respins.title: "Respin"
  respins.spin: "Respin {number}"
  respins.caption: "Die übrigen Felder drehen erneut; verbleibende Respins: {n}"
  respins.given: {one: "{name}: {n} weitere Drehung ohne Einsatz", other: "{name}: {n} weitere Drehungen ohne Einsatz"}
  respins.now: {one: "{name}: noch {n} Respin", other: "{name}: noch {n} Respins"}
  respins.over: "{name}: Die Respins sind vorbei"
  respins.end: "Ende der Respins"
  respins.note: {one: "in {n} Respin", other: "in {n} Respins"}
  respins.paid: {one: "{n} Respin zahlte {pay}", other: "{n} Respins zahlten {pay}"}
  collect.title: "Gesammelt: {n} {symbol}"
  collect.caption: "{symbol}: {n} mehr für den Pfad, bisher {total} gesammelt"
  reward.banner: "PFADBELOHNUNG"
  reward.spins: {one: "+{n} FREISPIEL", other: "+{n} FREISPIELE"}
  reward.note: "Gewinne zählen jetzt {by}"
  reward.title: "Pfadbelohnung"
  reward.caption_spins: {one: "{at} gesammelt: {n} weiteres Freispiel", other: "{at} gesammelt: {n} weitere Freispiele"}
  reward.caption_multiplier: "{at} gesammelt: Der Multiplikator steigt auf {by}"
  reward.caption_both: {one: "{at} gesammelt: {n} weiteres Freispiel, und der Multiplikator steigt auf {by}", other: "{at} gesammelt: {n} weitere Freispiele, und der Multiplikator steigt auf {by}"}

  pick.banner: "WÄHLEN SIE"
  pick.opened: "IHR PREIS"
  pick.invite: "Wählen Sie: Überall steckt ein Preis"
  pick.title: "Auswahlbonus"
  pick.caption: "Die Wahl gewinnt einen Preis von {pay}"
  pick.decided: "Die Runde bestimmt den Preis, {pay}; der Klick bestimmt nur, wo er erscheint"
  pick.others: "Die anderen verbergen {prizes}"
  pick.untouched: "Es ist ein Preis, daher wirkt kein Multiplikator darauf"

  cap.banner: "GEWINNLIMIT ERREICHT"
  cap.title: "Gewinnlimit"
  cap.caption: "Die Runde erreicht ihr Limit und zahlt genau {pay}"
  end.total: "Summe"
  end.caption: "Die Runde zahlt {pay}"
  end.spin_caption: "{title}: Dieser Spin zahlt {pay}"
  end.no_win: "Kein Gewinn"
  end.no_win_caption: "Kein Gewinn in dieser Runde"
  end.staked: "Gesetzt {cost}, ausgezahlt {pay}"

  general.becomes: {one: "{name}: {n} Feld wird zu {symbol}", other: "{name}: {n} Felder werden zu {symbol}"}
  general.fills: {one: "{name}: {symbol} füllt Walze {reels}", other: "{name}: {symbol} füllt die Walzen {reels}"}
  general.values: {one: "{name}: {n} Feld erhält {values}", other: "{name}: {n} Felder erhalten {values}"}
  general.held: {one: "{name}: {n} Feld wird gehalten", other: "{name}: {n} Felder werden gehalten"}
  general.released: {one: "{name}: {n} Feld wird frei", other: "{name}: {n} Felder werden frei"}
  general.marked: {one: "{name}: {n} Position wird markiert", other: "{name}: {n} Positionen werden markiert"}
  general.unmarked: {one: "{name}: {n} Markierung wird entfernt", other: "{name}: {n} Markierungen werden entfernt"}
  general.meter_was: "Zuvor: {value}"
  general.meter_full: "{sum}, aber bei {value} ist Schluss"
  general.jackpot: "{name}: Der Jackpot {jackpot} zahlt {pay}"
  jackpot.banner: "JACKPOT {jackpot}"
  choice.banner: "WÄHLE"
  choice.invite: "Triff eine Wahl"
  choice.caption: "{name}: {option} wird gewählt"
  choice.options: "Zur Wahl: {options}"
  gamble.banner: "RISIKO"
  gamble.won: "Gewonnen"
  gamble.lost: "Verloren"
  gamble.spins: {one: "{n} Spiel", other: "{n} Spiele"}
  gamble.outcomes: "Möglich war {outcomes}"
  gamble.caption: "{name}: {option} ist gewählt. Das Ergebnis: {outcome}"
  general.skipped: {one: "{name}: {n} Feld zählt für diese Gewinne nicht", other: "{name}: {n} Felder zählen für diese Gewinne nicht"}
  general.paid: "{name} zahlt {pay}"
  general.removed: {one: "{name}: {n} Feld verschwindet", other: "{name}: {n} Felder verschwinden"}
  general.moved: {one: "{name}: {n} Symbol wandert", other: "{name}: {n} Symbole wandern"}
  general.pointed: {one: "{name}: {n} Feld", other: "{name}: {n} Felder"}
  general.won: {one: "{name}: {n} Feld gewinnt", other: "{name}: {n} Felder gewinnen"}
  general.meter: "{meter}: {value}"
  general.multiplier: "{name}: Der Multiplikator steht bei {by}"
  general.multiplied: "{name}: {by} macht aus {before} {after}"
  general.collected: {one: "{name}: {n} Preis ergibt {pay}", other: "{name}: {n} Preise ergeben {pay}"}
  general.set_off: "Ausgelöst durch {symbols}"
  general.shared: {one: "{name}: {n} Feld erhält {by}", other: "{name}: {n} Felder teilen sich {by}"}
  general.by_spots: {one: "{name}: {n} Preis wird mit seiner Position multipliziert", other: "{name}: {n} Preise werden mit ihren Positionen multipliziert"}
  general.split: {one: "{name}: {n} Feld zählt jetzt als {counts}", other: "{name}: {n} Felder zählen jetzt als je {counts}"}
  general.spots: {one: "{name}: {n} Position erhält {values}", other: "{name}: {n} Positionen erhalten {values}"}
  general.spots_cleared: {one: "{name}: {n} Position verliert ihren Multiplikator", other: "{name}: {n} Positionen verlieren ihre Multiplikatoren"}
  general.rows: "{name}: Die Walzen öffnen sich auf {rows} Reihen"
  general.rows_next: "{name}: Das nächste Bild hat {rows} Reihen"

  studio.board: "Neues Spielfeld"
  studio.board_caption: "{name}: Das Spielfeld wird ersetzt"
  studio.cells: "Neue Felder"
  studio.cells_caption: {one: "{name}: {n} Feld geändert", other: "{name}: {n} Felder geändert"}
  studio.banner: "Einblendung"
  studio.values: "{name}: {values}"
  studio.named_cells: {one: "{n} Feld", other: "{n} Felder"}
  studio.caption: "{name}: ein eigenes Ereignis des Studios"
  studio.unknown: "Unbekanntes Ereignis"
  studio.hint: "Um seine Wirkung zu zeigen, wählen Sie unter Events eine Lesart, oder übergeben Sie --events DATEI oder --adapter DATEI."
  studio.not_shown: "Nicht gezeigt"
  studio.misfit: "{name}: passt nicht zum gezeigten Spielfeld"
  studio.inferred: "{text} (erschlossen)"
  studio.inferred_heading: "Erschlossen"
  studio.inferred_why: "Niemand hat bestätigt, was {name} bewirkt. So gelesen gehen die Bücher auf."
  studio.stale: "Spielfeld evtl. veraltet"
  studio.stale_why: "Ein unbekanntes Ereignis kann es verändert haben, oder ein Gewinn passt nicht dazu. Das nächste Spielfeld des Buchs wird unverändert gezeigt."
  fault.banner: "HIER BRICHT DAS BUCH AB"
  fault.note: "Das Ereignis steht im Bereich „Why“"
  fault.title: "Fehler"
  fault.event: "Das Ereignis"

  paytable.title: "Gewinntabelle"
  paytable.symbol: "Symbol"
  paytable.close: "Schließen"
  paytable.bet: "Einsatz {bet}"
  paytable.unit_bets: "× Gesamteinsatz"
  paytable.unit_coins: "Münzen"
  paytable.unit_currency: "Währung"
  paytable.bets: "Die Werte sind × Gesamteinsatz."
  paytable.coins: "Die Werte sind Münzen: {coins} je Einsatz, jede {coin} wert bei einem Einsatz von {bet}."
  paytable.currency: "Die Werte sind Beträge (Spielgeld) bei einem Einsatz von {bet}, gerundet {rounding}."
  paytable.each_way: "Jeder gilt für einen Weg."
  paytable.each_line: "Jeder gilt für eine Linie."
  paytable.lines: "Linien"
  paytable.line: "Linie {number}"
  rounding.half_up: "auf {step}, Hälften aufwärts"
  rounding.half_even: "auf {step}, Hälften zur geraden Ziffer"
  rounding.down: "abwärts auf {step}"

  sheet.title: "Datenblatt"
  sheet.field: "Angabe"
  sheet.value: "Wert"
  sheet.game_id: "Spiel-ID"
  sheet.rtp: "RTP"
  sheet.mode_rtp: "RTP, {mode}"
  sheet.percent: "{share}\u00a0%"
  sheet.rtp_source: "Quelle des RTP"
  sheet.source: "Quelle des Datenblatts"
  sheet.checked: "Geprüft"
  sheet.unit: "Einheit"
  sheet.rounding: "Rundung"
  sheet.rounded: "Beträge sind exakt und werden für die Anzeige gerundet: {rounding}"
  sheet.draft: "ENTWURF: nicht geprüft und nicht zur Veröffentlichung."
  sheet.missing: "Es fehlt: {fields}."
  sheet.withheld: "Die Zahlen werden zurückgehalten, bis die Spieldatei dies enthält: {fields}."

  rules.grid: "Das Spielfeld"
  rules.rows: {one: "{n} Walze mit {rows} Reihen.", other: "{n} Walzen mit {rows} Reihen."}
  rules.variable_rows: {one: "{n} Walze mit {fewest} bis {most} Reihen, bei jeder Drehung ausgelost.", other: "{n} Walzen mit {fewest} bis {most} Reihen, für jede Walze bei jeder Drehung ausgelost."}
  rules.way_count: {one: "{n} Gewinnweg.", other: "{n} Gewinnwege."}
  rules.most_ways: {one: "Bis zu {n} Gewinnweg.", other: "Bis zu {n} Gewinnwege."}
  rules.line_count: {one: "{n} Linie, immer aktiv.", other: "{n} Linien, immer aktiv."}
  rules.counting: "So werden Gewinne gezählt"
  rules.anywhere: "Symbole zahlen an beliebiger Stelle: Es zählt die Anzahl, nicht die Lage. Joker zählen für alle Symbole zugleich. Ein Spielfeld nur aus Jokern zahlt nichts."
  rules.ways: "Ein Symbol zahlt, wenn es ab der ersten Walze auf benachbarten Walzen erscheint, gleich in welcher Reihe. Seine Anzahlen auf diesen Walzen ergeben multipliziert die Wege, und jeder Weg zahlt. Nur die längste Folge zahlt, und sie braucht ein Symbol, das kein Joker ist."
  rules.lines: "Ein Symbol zahlt entlang einer Linie, auf benachbarten Walzen ab der ersten. Jede Linie zahlt einmal: ihren besten Gewinn nach Multiplikatoren."
  rules.lines_any: "Ein Symbol zahlt entlang einer Linie auf benachbarten Walzen, wo auch immer sie beginnen. Jede Linie zahlt einmal: ihren besten Gewinn nach Multiplikatoren."
  rules.lines_through: "Ein Symbol zahlt entlang einer Linie auf benachbarten Walzen, zu denen Walze {reel} gehört. Die Reihe wächst von dort nach links und dann nach rechts, und es zahlt das erste Symbol, das kein Wild ist."
  rules.cluster: "Eine Gruppe besteht aus gleichen Symbolen, die mit den Seiten aneinandergrenzen; Ecken verbinden nicht. Ein Joker gehört zu jeder Gruppe, die er berührt, beginnt aber keine."
  rules.wins_add: "Verschiedene Gewinne auf einem Spielfeld werden addiert."
  rules.natural: "Joker allein bilden nie einen Gewinn mit {symbols}: Das Symbol selbst muss dabei sein."
  rules.specials: "Joker und Streusymbole"
  rules.wild: "{symbol} ist ein Jokersymbol: Es zählt für normale Symbole."
  rules.wild_except: "{symbol} ist ein Jokersymbol: Es zählt für normale Symbole und ersetzt nie {symbols}."
  rules.wild_pays: "Es zahlt auch selbst; dabei zählen nur Joker."
  rules.scatter: "{symbol} ist ein Streusymbol: Es zählt an beliebiger Stelle, ohne Joker."
  rules.scatter_each_board: "Es zahlt auf jedem Spielfeld und verschwindet mit den anderen Gewinnen."
  rules.scatter_last_board: "Es zahlt einmal, auf dem letzten Spielfeld einer Drehung."
  rules.tumbles: "Kaskaden"
  rules.tumble: "Gewinnsymbole verschwinden, die übrigen fallen, und neue rücken nach. Das wiederholt sich, solange es Gewinne gibt, und die Kaskadengewinne addieren sich bis zum Ende der Kette."
  rules.multipliers: "Multiplikatoren"
  rules.whole_win: "{symbol} zeigt {factors}. Auf dem letzten Spielfeld einer Drehung mit Gewinn vervielfacht das den ganzen Gewinn."
  rules.cell_ways: "{symbol} trägt {factors} und vervielfacht nur die Wege, die hindurchführen."
  rules.cell_wins: "{symbol} trägt {factors} und vervielfacht nur die Gewinne, zu denen das Symbol gehört."
  rules.position_free: "In den Freispielen erhält ein Feld, auf dem gewonnen wird, {by}."
  rules.position_always: "In jeder Drehung erhält ein Feld, auf dem gewonnen wird, {by}."
  rules.position_gains: "Mit jedem weiteren Gewinn darauf steigt der Wert um {step}, bis höchstens {most}."
  rules.position_multiplies: "Mit jedem weiteren Gewinn darauf wird der Wert mit {factor} multipliziert und steigt um {step}, bis höchstens {most}."
  rules.position_lasts: "Er vervielfacht die Gewinne auf diesem Feld und gilt für alle Freispiele."
  rules.cells_add: "Mehrere Feldmultiplikatoren in einem Gewinn werden addiert."
  rules.cells_multiply: "Mehrere Feldmultiplikatoren in einem Gewinn werden miteinander multipliziert."
  rules.chain_climbs: "Der Kettenmultiplikator beginnt bei ×1, steigt mit jeder Kaskade über {rungs} und bleibt dann oben."
  rules.chain_rises: "Der Kettenmultiplikator beginnt bei ×1 und steigt mit jeder Kaskade um {step}."
  rules.chain_each_win: "Er vervielfacht die Gewinne jedes Spielfelds."
  rules.chain_at_end: "Er vervielfacht am Ende der Kette den ganzen Gewinn."
  rules.chain_lasts: "Er gilt für alle Freispiele."
  rules.chain_resets: "Er beginnt bei jeder Drehung neu."
  rules.whole_add: "Mehrere Multiplikatoren auf den ganzen Gewinn werden addiert."
  rules.whole_multiply: "Mehrere Multiplikatoren auf den ganzen Gewinn werden miteinander multipliziert."
  rules.meters: "Leisten"
  rules.turn_wild: "{symbols} werden nach {tumbles} Kaskaden einer Drehung zu {wild}, auf dem Spielfeld und beim Nachfallen. Bis dahin zahlt jedes für sich. Die Leiste beginnt bei jeder Drehung neu."
  rules.armour_stage: {one: "{n} Schicht, sobald {removed} verschwunden sind", other: "{n} Schichten, sobald {removed} verschwunden sind"}
  rules.armour: "{symbols} tragen {stages}. Ein geschütztes Gewinnsymbol zahlt und verliert eine Schicht, statt zu verschwinden. Die Leiste beginnt bei jeder Drehung neu."
  rules.free_spins: "Freispiele"
  rules.award: "{span} geben {n}"
  rules.last_award: "{span} oder mehr geben {n}"
  rules.trigger: "Das Symbol {symbol} gibt auf dem letzten Spielfeld einer Drehung Freispiele: {awards}."
  rules.retrigger: "In den Freispielen gibt es weitere: {awards}."
  rules.no_retrigger: "Sie lassen sich nicht verlängern."
  rules.free_multiplier: "Die Summe jedes Freispiels zählt {by}."
  rules.tier_name: "Stufe {number}"
  rules.tier_keeps: "Mit {span} beginnt {tier} bei {by} und behält zwischen den Drehungen: {meters}."
  rules.tier: "Mit {span} beginnt {tier} bei {by} und behält zwischen den Drehungen keine Leiste."
  rules.trail_spins: {one: "{at} auf dem Pfad gesammelte Symbole {symbol} geben {n} weiteres Freispiel.", other: "{at} auf dem Pfad gesammelte Symbole {symbol} geben {n} weitere Freispiele."}
  rules.trail_multiplier: "{at} auf dem Pfad gesammelte Symbole {symbol} vervielfachen den Bonusmultiplikator {by}."
  rules.trail_both: {one: "{at} auf dem Pfad gesammelte Symbole {symbol} geben {n} weiteres Freispiel und vervielfachen den Bonusmultiplikator {by}.", other: "{at} auf dem Pfad gesammelte Symbole {symbol} geben {n} weitere Freispiele und vervielfachen den Bonusmultiplikator {by}."}
  rules.multiplier_excludes: "Der Bonusmultiplikator lässt Gewinne mit {symbols} aus."
  rules.pick: "{count} oder mehr Symbole {symbol} öffnen eine Wahl unter {boxes} verdeckten Preisen: {prizes}. Es ist ein Preis, daher wirkt kein Multiplikator darauf. Die Runde bestimmt den Preis; die Wahl bestimmt nur, wo er erscheint."
  rules.top_reel: "Über den Walzen {reels} liegt quer eine weitere Walze. Ihre Felder zählen zu diesen Walzen, neue kommen von rechts."
  rules.bet_range: "Der Einsatz reicht von {least} bis {most}."
  rules.both: "Gewinne zählen auch von der letzten Walze aus, und beide Seiten zahlen. Eine Reihe über alle Walzen zahlt einmal."
  rules.best: "Gewinne zählen auch von der letzten Walze aus, und eine Linie zahlt die bessere ihrer beiden Seiten."
  rules.left_first: "Eine Reihe von {count} oder mehr von links geht immer vor."
  rules.giant: "{symbol} bedeckt {size}×{size} Felder, von denen jedes als {counts_as} zählt."
  rules.prizes: "{symbol} zeigt einen Preis von {prizes}."
  rules.jackpot: "Der Jackpot {name} beträgt {pay}."
  rules.shows: "{symbol} zeigt {factors}."
  rules.free_values: "In Freispielen zeigt es {factors}."
  rules.not_itself: "Seine eigenen Gewinne erhöht es nicht."
  rules.cells_max: "Von mehreren Feldmultiplikatoren in einem Gewinn zählt nur der größte."
  rules.chain_free: "Er gilt nur in Freispielen."
  rules.features: "Funktionen"
  rules.modes: "Einsatzarten"
  rules.mode: "{mode} kostet {pay}."
  rules.mode_lands: {one: "Dabei erscheint mindestens {n} Symbol {symbol}.", other: "Dabei erscheinen mindestens {n} Symbole {symbol}."}
  rules.mode_reels: "Dabei drehen sich die Walzen „{reels}“."
  rules.mode_free_reels: "Die Freispiele laufen auf den Walzen „{reels}“."
  rules.mode_cap: "Der Höchstgewinn beträgt hier {pay}."
  rules.max_win: "Höchstgewinn"
  rules.cap: "Bei {pay} endet eine Runde sofort und zahlt genau diesen Betrag."
  rules.no_cap: "Gewinne sind nicht begrenzt."
  rules.most_rows: "Es können sich bis zu {rows} Reihen öffnen. Sie schließen sich zu Beginn und am Ende eines Bonus und mit jedem bezahlten Spiel."
  rules.split_ways: "Geteilte Symbole bringen weitere Gewinnwege."
  rules.spots: "Der Multiplikator einer Position gilt für Gewinne über sie. Er bleibt, bis ein Bonus beginnt oder endet, oder bis zum nächsten bezahlten Spiel."

  rule.when: "{name}. {when}: {actions}."
  rule.on_cells: "{name}. {when}, für {cells}: {actions}."
  rule.during: "{when} (in: {features})"
  rule.if: "{when}, falls {condition}"
  rule.base: "Grundspiel"
  rule.free_spins: "Freispiele"
  rule.respin: "Respins"
  rule.feature: "{name}. Drehungen: {spins}."
  rule.feature_respins: "{name}. Respins: {spins}. Gehaltene Felder bleiben bis zu ihrem Ende."
  rule.at_spin: "Zu Beginn einer Drehung"
  rule.at_land: "Wenn die Walzen halten"
  rule.at_before_wins: "Bevor Gewinne gezählt werden"
  rule.at_win: "Wenn ein Spielfeld gewinnt"
  rule.at_tumble: "Nach jeder Kaskade"
  rule.at_settled: "Wenn nichts mehr gewinnt"
  rule.at_paid: "Nach den Gewinnen einer Drehung"
  rule.at_feature_start: "Zu Beginn einer Funktion"
  rule.at_feature_end: "Am Ende einer Funktion"
  rule.any_cell: "jedes Feld"
  rule.symbol_cells: "jedes Symbol {symbols}"
  rule.reel: "{cells} auf Walze {numbers}"
  rule.row: "{cells} in Reihe {numbers}"
  rule.held: "{cells} (gehalten)"
  rule.marked: "{cells} (auf einer markierten Position)"
  rule.not_marked: "{cells} (nicht auf einer markierten Position)"
  rule.next_to: "{cells} neben {symbols}"
  rule.touching: "{cells} neben {symbols}, auch über Eck"
  rule.not_held: "{cells} (nicht gehalten)"
  rule.winning: "{cells} in einem Gewinn"
  rule.not_winning: "{cells} außerhalb der Gewinne"
  rule.full: "{cells}, wo es eine Walze füllt"
  rule.by_chance: "{cells}, je mit einer Chance von {amount}"
  rule.random: "{cells}, davon {amount} zufällig"
  rule.spread_reel: "{cells}, mit der ganzen Walze"
  rule.spread_row: "{cells}, mit der ganzen Reihe"
  rule.spread_neighbours: "{cells}, mit den vier Nachbarfeldern"
  rule.spread_around: "{cells}, mit den acht Feldern ringsum"
  rule.spread_block: "{cells}, mit einem Block von {amount}"
  rule.except: "{cells}, aber nie {symbols}"
  rule.do_become: "sie werden zu {amount}"
  rule.do_hold: "sie werden gehalten"
  rule.do_mark: "ihre Positionen werden markiert"
  rule.do_unmark: "ihre Markierungen werden entfernt"
  rule.do_offer: "zur Wahl stehen {options}"
  rule.scale_multiplier: "ihre Multiplikatoren werden mit {amount} multipliziert"
  rule.scale_prize: "ihre Preise werden mit {amount} multipliziert"
  rule.do_release: "sie werden frei"
  rule.do_left: "sie wandern eine Walze nach links"
  rule.do_right: "sie wandern eine Walze nach rechts"
  rule.do_up: "sie wandern eine Reihe nach oben"
  rule.do_down: "sie wandern eine Reihe nach unten"
  rule.do_random: "sie wandern zufällig ein Feld weiter"
  rule.do_remove: "sie verschwinden"
  rule.do_skip: "sie zählen für die Gewinne nicht"
  rule.do_multiplier: "sie erhalten den Multiplikator {amount}"
  rule.add_multiplier: "ihre Multiplikatoren wachsen um {amount}"
  rule.do_prize: "sie erhalten einen Preis von {amount} × Einsatz"
  rule.add_prize: "ihre Preise wachsen um {amount} × Einsatz"
  rule.do_set: "{target} wird {amount}"
  rule.add_set: "{target} wächst um {amount}"
  rule.do_pay: "es zahlt {amount} × Einsatz"
  rule.do_collect: "ihre Preise werden gezahlt"
  rule.collect_by: "jedes Symbol {target} sammelt ihre Preise ein"
  rule.do_absorb: "jedes neue Symbol {target} zählt ihre Preise zu seinem hinzu"
  rule.times: "{action}, mal {amount}"
  rule.do_multiply: "der Gewinn der Drehung wird mit {amount} multipliziert"
  rule.do_spins: "die verbleibenden Drehungen gehen auf {amount}"
  rule.add_spins: "die verbleibenden Drehungen wachsen um {amount}"
  rule.do_start: "es beginnt: {amount}"
  rule.drawn: "{values} (gezogen)"
  rule.for_count: "{amount} für {span}"
  rule.group_reel: "{cells}, Walze für Walze"
  rule.group_all: "{cells}, alle als eines"
  rule.counts_once: "{actions}. Sie teilen sich den Multiplikator, der in einem Gewinn einmal zählt"
  rule.do_spot: "ihre Positionen erhalten den Multiplikator {amount}"
  rule.add_spot: "die Multiplikatoren ihrer Positionen steigen um {amount}"
  rule.scale_spot: "die Multiplikatoren ihrer Positionen werden mit {amount} multipliziert"
  rule.do_split: "jedes zählt als {amount} seines Symbols"
  rule.add_split: "jedes zählt als {amount} weitere seines Symbols"
  rule.scale_split: "jedes zählt {amount}-mal so oft"
  rule.do_rows: "die Zahl der Reihen wird {amount}"
  rule.add_rows: "die Zahl der Reihen steigt um {amount}"
  figure.and: "und"
  figure.or: "oder"
  figure.not: "nicht ({a})"
  figure.min: "das Kleinere von {a} und {b}"
  figure.max: "das Größere von {a} und {b}"
  figure.floor: "({a}, abgerundet)"
  figure.count: "die Anzahl von {a}"
  figure.reels: "die Anzahl der Walzen mit {a}"
  figure.run: "die längste Reihe von {a}"
  figure.pays: "die Auszahlung von {a} für {b}"
  figure.chance: "eine Chance von {a} eintritt"
  figure.mode: "die Einsatzart {a} ist"
  figure.cells: "ihre Anzahl"
  figure.symbol: "ihr Symbol"
  figure.prizes: "die Summe ihrer Preise"
  figure.multipliers: "die Summe ihrer Multiplikatoren"
  figure.win: "der Gewinn der Drehung"
  figure.feature_win: "der Gewinn der Funktion"
  figure.round_win: "der Gewinn der Runde"
  figure.held: "die Anzahl gehaltener Felder"
  figure.newly_held: "die Anzahl neu gehaltener Felder"
  figure.winners: "die Anzahl der Gewinnfelder"
  figure.tumbles: "die Anzahl der Kaskaden"
  figure.spins_left: "die verbleibenden Drehungen"
  figure.spins_played: "die gespielten Drehungen"
  figure.lines: "die Anzahl der Linien"
  figure.spot: "der Multiplikator der Position"

  proof.step: "Schritt {number} von {total}: {title}"
  proof.at: "{step}, nach {seconds} s"
  page.steps: "Schritte"
  page.why: "Warum"
  page.controls: "Wiedergabe"
  page.time: "Zeit"
  page.previous: "Vorige"
  page.next: "Nächste"
  page.back: "Schritt zurück"
  page.forward: "Schritt vor"
  page.play: "Abspielen oder anhalten"
  page.speed: "Tempo"
  page.loop: "Schritt wiederholen"
  page.mute: "Ton aus"
  page.keys: "Tasten"
  page.full: "Vollbild"
  page.space: "Leertaste"
  page.ends: "Erster Schritt und Ende"
  page.spins: "Voriger oder nächster Dreh"
  page.wins: "Nächster Gewinn und der größte"
  page.loading: "Wird geladen…"
  page.frames: "Ein Bild zurück oder vor"
  page.stop: "Station"
  page.round: "Runde"
  page.play_money: "Eine Aufzeichnung. Das Geld ist Spielgeld."
  page.stored: {one: "Gespielt wird immer dieselbe gespeicherte Runde ({n}). Das Geld ist Spielgeld.", other: "Gespielt werden {n} gespeicherte Runden der Reihe nach. Das Geld ist Spielgeld."}
  page.old: "Diese Seite braucht einen aktuellen Browser mit JavaScript."
  page.chosen: "Diese Runden wurden zur Vorführung ausgewählt und sagen nichts über die Chancen. Das Geld ist Spielgeld."
  page.replay: "Wiederholung: kein Einsatz, keine Auszahlung"
  page.too_low: "Das Guthaben reicht nicht"
  page.top_up: "{amount} Spielgeld hinzufügen"
