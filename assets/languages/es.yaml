# Spanish. Model-translated: have a native speaker read it before a client does.
format: 1
titles:
  {
    Gem Storm: Tormenta de gemas, Fish Ways: Peces dorados, Three Pigs: Tres cerditos, Iron Pigs: Cerdos de hierro,
    Wolf Ways: Sendas del lobo, Orchard: El huerto,
    Diamond: Diamante, Ruby: Rubí, Emerald: Esmeralda, Sapphire: Zafiro, Amethyst: Amatista, Topaz: Topacio,
    Aquamarine: Aguamarina, Opal: Ópalo, Wild: Comodín, Crown: Corona, Storm Orb: Orbe de tormenta,
    Goldfish: Pez dorado, Clownfish: Pez payaso, Pufferfish: Pez globo, Crab: Cangrejo, Starfish: Estrella de mar,
    Shell: Concha, Anchor: Ancla, Lifebuoy: Salvavidas, Cat: Gato, Yarn Ball: Ovillo,
    Brick Pig: Cerdito de ladrillo, Stick Pig: Cerdito de madera, Straw Pig: Cerdito de paja, Lantern: Farol,
    Toadstool: Seta, Brick: Ladrillo, Haystack: Pajar, Acorn: Bellota, Wolf: Lobo, Moon: Luna, Pine: Pino,
    Gold Pig: Cerdo de oro, Steel Pig: Cerdo de acero, Copper Pig: Cerdo de cobre, Anvil: Yunque, Hammer: Martillo,
    Gear: Engranaje, Apple: Manzana, Pear: Pera, Strawberry: Fresa, Orange: Naranja, Plum: Ciruela,
    Blueberry: Arándano, Lemon: Limón, Bee: Abeja, Basket: Cesta,
    Huff: Soplo, Puff: Soplido, Gale: Vendaval, Buy free spins: Compra de giros gratis,
    Big win: Gran premio, Super win: Superpremio, Mega win: Megapremio, Epic win: Premio épico,
    Max win: Premio máximo,
    Expand: Expansión, Change: Cambio, Hold: Fijar, Move: Paso, Remove: Retirada, Boost: Refuerzo, Prize: Premio,
    Meter: Contador, Pay: Pago, Collect: Recogida, Multiply: Multiplicador, Spins: Giros, Trigger: Activación,
    Star Wilds: Estrellas Comodín, Tomb Book: Libro Sepulcral, Coin Vault: Cámara Dorada,
    Thunder Gems: Gemas del Trueno, Rocket: Cohete, Saucer: Platillo, Comet: Cometa, Ringed Planet: Planeta anillado,
    Blue Planet: Planeta azul, Red Planet: Planeta rojo, Crescent: Media luna, Star: Estrella,
    Gold Mask: Máscara de oro, Black Cat: Gato negro, Scarab: Escarabajo, Eye: Ojo, Ankh: Anj, Lotus: Loto,
    Urn: Urna, Feather: Pluma, Book: Libro, Gold Bars: Lingotes, Money Bag: Saco de dinero,
    Pocket Watch: Reloj de bolsillo, Banknotes: Billetes, Key: Llave, Padlock: Candado, Top Hat: Chistera,
    Coin: Moneda, Magnet: Imán, Safe: Caja fuerte, Empty Box: Cajón vacío, Winged Helm: Yelmo alado, Goblet: Cáliz,
    Lyre: Lira, Laurel: Laurel, Garnet: Granate, Citrine: Citrino, Jade: Jade, Lapis: Lapislázuli, Temple: Templo,
    Thunder Orb: Orbe del trueno, Mini: Mini, Minor: Menor, Major: Mayor, Grand: Gran,
    Edited: Editado,
    the game file and strips bundled with slotviz: el archivo del juego y las tiras incluidos en slotviz,
    "slotviz stats with seed 1, over 200 million rounds (±0.07 points at 95%)":
      "slotviz stats con la semilla 1, en 200 millones de rondas (±0,07 puntos al 95 %)",
    "slotviz stats with seed 1, over 200 million rounds (±0.08 points at 95%)":
      "slotviz stats con la semilla 1, en 200 millones de rondas (±0,08 puntos al 95 %)",
    "slotviz stats with seed 1, over 200 million rounds (±0.08 points at 95%) and 10 million bought rounds (±0.05)":
      "slotviz stats con la semilla 1, en 200 millones de rondas (±0,08 puntos al 95 %) y 10 millones de rondas compradas (±0,05)",
    "slotviz stats with seed 1, over 200 million rounds (±0.09 points at 95%)":
      "slotviz stats con la semilla 1, en 200 millones de rondas (±0,09 puntos al 95 %)",
    "slotviz stats with seed 1, over 200 million rounds (±0.11 points at 95%) and 10 million bought rounds (±0.06)":
      "slotviz stats con la semilla 1, en 200 millones de rondas (±0,11 puntos al 95 %) y 10 millones de rondas compradas (±0,06)",
    "slotviz stats with seed 1, over 200 million rounds (±0.28 points at 95%) and 10 million bought rounds (±0.36)":
      "slotviz stats con la semilla 1, en 200 millones de rondas (±0,28 puntos al 95 %) y 10 millones de rondas compradas (±0,36)",
    "slotviz stats with seed 1, over 200 million rounds (±0.35 points at 95%)":
      "slotviz stats con la semilla 1, en 200 millones de rondas (±0,35 puntos al 95 %)",
  }
messages:
  unit.multiplier: "×{factor}"
  unit.badge: "{bets}×"
  unit.pay: "{bets}× la apuesta"
  unit.coins: {one: "{n} moneda", other: "{n} monedas"}
  unit.credits: "{amount} créditos"

  bar.balance: "SALDO"
  bar.bet: "APUESTA"
  bar.next_bet: "PRÓXIMA APUESTA"
  bar.cost: "APUESTA · CUESTA {cost}"
  bar.win: "PREMIO"
  bar.spin: "GIRAR"
  bar.free: "GRATIS"
  bar.stop_spin: "PARAR"
  bar.auto: "AUTO"
  bar.turbo: "TURBO"
  bar.buy: "COMPRAR"
  bar.confirm: "¿COMPRAR UN BONO?"
  bar.cancel: "Cancelar"
  bar.stop: "{title}   ·   {number} de {total}"
  bar.ante: "Apuesta extra"
  bar.ante_on: "ANTE SÍ"
  bar.ante_off: "ANTE NO"
  stamp.bets: "ID del juego {id} · apuesta {bet} · unidad: {unit}, insignias en × apuesta"
  stamp.money: "ID del juego {id} · apuesta {bet} · unidad: {unit}"
  stamp.credits: "créditos"
  stamp.round: "{game} · {mode} · ronda {round}"
  stamp.seeded: "{game} · {mode} · semilla {seed} · ronda {round}"
  stamp.forced: "{address} · forzada"
  stamp.chosen: "{address} · elección: {options}"
  overlay.stop: "parada {stop}"

  label.wild: "COMODÍN"
  label.scatter: "DISPERSO"
  label.bonus: "BONO"
  plate.chain: "MULTIPLICADOR"
  plate.free: "GIRO GRATIS"
  plate.respins: "REGIROS"
  plate.bonus: "BONO"
  plate.ways: "FORMAS"
  plate.tumble_win: "PREMIO EN CASCADA"
  plate.spin_win: "PREMIO DEL GIRO"
  plate.bonus_win: "PREMIO DEL BONO"
  plate.capped: "PREMIO AL LÍMITE"
  meter.turn_wild: "Comodines"
  meter.protection: "Armadura"
  meter.trail: "Sendero"

  counters.heading: "Contadores"
  counters.tumble_so_far: "Premio en cascada hasta ahora: {pay}"
  counters.tumble: "Premio en cascada: {pay}"
  counters.spin: "El giro paga {pay}"
  counters.round: "Total de la ronda: {pay}"
  counters.final: "Premio final: {pay}"
  counters.chain: "Multiplicador de cadena: {by}"
  counters.free_spins: "Giros gratis concedidos: {n}"
  counters.free_spins_tally: "Giros gratis concedidos: {n}. Ganado hasta ahora: {pay}"
  counters.ways: "Formas de ganar: {n}"
  counters.mode: "{mode}: cuesta {pay}"
  counters.meter: "{meter}: {value} de {end}"
  counters.grid: "Casillas con multiplicador: {n}"

  reveal.title: "Giro"
  reveal.caption: "Los rodillos se detienen"
  reveal.caption_ways: {one: "Los rodillos se detienen, con {n} forma de ganar", other: "Los rodillos se detienen, con {n} formas de ganar"}
  reveal.free_title: "Giro gratis {number}"
  reveal.free_caption: "Giro gratis {number} de {total}"
  reveal.free_caption_ways: {one: "Giro gratis {number} de {total}, con {n} forma de ganar", other: "Giro gratis {number} de {total}, con {n} formas de ganar"}
  reveal.board: "El tablero"
  reveal.stops: "Paradas: {stops}"
  reveal.heights: "Altura de los rodillos"
  reveal.row: "Fila {row}: {symbols}"

  win.title: "{n} {symbol}"
  win.nameless_title: "Premio"
  win.nameless: "Un premio paga {pay}"
  win.none: "No figura ningún premio"
  win.anywhere: {one: "{symbol}: {n} en cualquier lugar paga {pay}", other: "{symbol}: {n} en cualquier lugar pagan {pay}"}
  win.cluster: "{symbol}: un grupo de {n} paga {pay}"
  win.line: {one: "{symbol}: {n} en la línea {line} paga {pay}", other: "{symbol}: {n} en la línea {line} pagan {pay}"}
  win.some_line: {one: "{symbol}: {n} en una línea paga {pay}", other: "{symbol}: {n} en una línea pagan {pay}"}
  win.ways: {one: "{symbol}: {n} forma, {reels} desde la izquierda, paga {pay}", other: "{symbol}: {n} formas, {reels} desde la izquierda, pagan {pay}"}
  win.ways_right: {one: "{symbol}: {n} forma, {reels} desde la derecha, paga {pay}", other: "{symbol}: {n} formas, {reels} desde la derecha, pagan {pay}"}
  win.together: {one: "{n} premio paga {pay}", other: "{n} premios pagan {pay} en total"}
  win.turn: "Premio {number} de {total}. {win}"
  win.capped: "{caption}. El límite es {pay}"
  why.line: "Línea {line}: {tally}"
  why.some_line: "Una línea: {tally}"
  why.cluster: "Grupo: {tally}"
  why.scatter: "Dispersos: {tally}"
  why.anywhere: "En cualquier lugar: {tally}"
  why.pays: "Con {span} se paga {bets} × la apuesta"
  why.multiplier: "Multiplicador {by}: {sum}"
  why.cell_multipliers: "Multiplicadores de casilla {factors} = {by}: {sum}"
  why.largest: "(el mayor de {factors})"
  why.chain: "Multiplicador de cadena {by}: {sum}"
  why.way_pays: {one: "{n} rodillo paga {bets} × la apuesta por forma", other: "{n} rodillos pagan {bets} × la apuesta por forma"}
  why.ways: {one: "{product} = {n} forma", other: "{product} = {n} formas"}
  why.book_ways: "El libro cuenta {n}"
  why.ways_with_multipliers: "Una casilla cuenta tantas veces como su multiplicador"
  why.stray: "El tablero muestra {symbol} en el rodillo {reel}, fila {row}"
  why.ways_through: {one: "{n} pasa por {by}", other: "{n} pasan por {by}"}
  why.paid_as: "{sum}, que el libro paga como {result}"
  why.book_pays: "Con sus multiplicadores, el libro paga {bets}"
  why.split: {one: "{n} casilla cuenta como {count}", other: "{n} casillas cuentan como {count} cada una"}
  why.group: {one: "{n} casilla tiene {by}", other: "{n} casillas comparten {by}, que cuenta una vez"}
  why.ones: {one: "{n} multiplicador de {by} no añade nada", other: "{n} multiplicadores de {by} no añaden nada"}

  tumble.title: "Cascada {number}"
  tumble.caption: "Los símbolos ganadores desaparecen y caen otros nuevos"
  tumble.caption_rising: "Los símbolos ganadores desaparecen y caen otros nuevos; el multiplicador sube a {by}"
  tumble.refill: "Los símbolos caen en los huecos y otros nuevos llenan los rodillos"
  tumble.cleared: "Los símbolos ganadores desaparecen y, en el límite, nada los sustituye"
  tumble.nothing: "No sale nada, así que el tablero se cuenta de nuevo"
  tumble.nothing_rising: "No sale nada, así que el tablero se cuenta de nuevo; el multiplicador sube a {by}"
  tumble.heading: {one: "Ha desaparecido {n} símbolo", other: "Han desaparecido {n} símbolos"}
  tumble.reel: "Rodillo {reel}: {n} fuera; entran {symbols}"

  whole_win.title: "Multiplicador {by}"
  whole_win.caption: "La cadena termina: {by} convierte {before} en {after}"
  whole_win.board: "En el último tablero: {factors}"
  whole_win.caption_mid_chain: "{by} convierte {before} en {after}"
  whole_win.board_mid_chain: "En el tablero: {factors}"
  whole_win.chain: "De la cadena: {by}"
  bonus_win.title: "Bono {by}"
  bonus_win.caption: "El multiplicador del bono convierte {before} en {after}"
  bonus_win.caption_without: "El multiplicador del bono convierte {before} en {after}; excluye los premios de {symbols}"
  bonus_win.without: "Se excluyen premios de {symbols} por {bets}"
  carry.title: "{by} se mantiene"
  carry.caption: "El multiplicador de cadena dura todos los giros gratis: sigue en {by}"
  carry.banner: "EL MULTIPLICADOR SIGUE"
  grid.title: "Las casillas crecen"
  grid.caption: {one: "{n} casilla acaba de ganar: su multiplicador crece", other: "{n} casillas acaban de ganar: sus multiplicadores crecen"}
  grid.heading: "Multiplicadores de casilla"
  grid.ones: "{by} no añade nada a un premio. Indica dónde subirá un multiplicador con el próximo premio."
  cell.holds: "Rodillo {reel}, fila {row}: {value}"
  cell.moves: "{symbol}: del rodillo {reel}, fila {row} al rodillo {to_reel}, fila {to_row}"
  cell.value: "Rodillo {reel}, fila {row}: ahora {value}"

  turn_wild.title: "{symbol} se vuelve comodín"
  turn_wild.caption: {one: "Tras {n} cascada, cada {symbol} se vuelve comodín", other: "Tras {n} cascadas, cada {symbol} se vuelve comodín"}
  turn_wild.cells: "Ahora {n} en el tablero, y cada uno que caiga"
  armour.title: {one: "Armadura: {n} capa", other: "Armadura: {n} capas"}
  armour.caption: {one: "Han desaparecido {removed}, así que los demás llevan {n} capa de armadura", other: "Han desaparecido {removed}, así que los demás llevan {n} capas de armadura"}
  armour.heading: "Protección"
  armour.who: "La lleva cada {symbols}, también los que caigan"
  armour.holds: "La armadura resiste"
  armour.holds_caption: {one: "La armadura resiste: {n} ganador protegido se queda, con una capa menos", other: "La armadura resiste: {n} ganadores protegidos se quedan, con una capa menos"}
  wild_reel.item: "el rodillo {reel} con {by}"
  wild_reel.none: "No figura ningún rodillo comodín"
  wild_reel.expand: "Los comodines se expanden"
  wild_reel.expand_caption: "Un comodín se expande y llena {reels}"
  wild_reel.stay: "Los rodillos comodín siguen"
  wild_reel.stay_caption: "Los comodines expandidos siguen en {reels}"
  prizes.stick: "Los premios se fijan"
  prizes.stick_caption: "Nuevos premios se fijan en el tablero: {prizes}"
  prizes.pay: "Se pagan los premios"
  prizes.pay_caption: {one: "{n} premio paga {pay}", other: "{n} premios suman {pay}"}
  prizes.heading: "Premios"

  free.banner: "GIROS GRATIS"
  free.every_win: "Cada premio {by}"
  free.title: {one: "{n} giro gratis", other: "{n} giros gratis"}
  free.caption: {one: "{symbol}: {count} en el tablero, que dan {n} giro gratis", other: "{symbol}: {count} en el tablero, que dan {n} giros gratis"}
  free.caption_plain: {one: "El bono da {n} giro gratis", other: "El bono da {n} giros gratis"}
  retrigger.banner: "MÁS GIROS GRATIS"
  retrigger.title: "Reactivación {more}"
  retrigger.caption: {one: "Otra vez {symbol}: {n} giro más, {total} en total", other: "Otra vez {symbol}: {n} giros más, {total} en total"}
  retrigger.caption_plain: {one: "{n} giro más, {total} en total", other: "{n} giros más, {total} en total"}
  tier.title: "Nivel {number}: {title}"
  tier.caption: "El nivel {number} del bono empieza en {by}."
  tier.keeps: "Se conserva entre giros: {meters}"
  tier.resets: "Los medidores se reinician en cada giro"
  bonus.banner: "BONO"
  bonus.title: "Bono"
  bonus.caption: "Empieza el bono"
  bonus.caption_reason: "Empieza el bono: {reason}"
  summary.banner: "PREMIO TOTAL"
  summary.note: {one: "en {n} giro gratis", other: "en {n} giros gratis"}
  summary.title: "Fin de los giros gratis"
  summary.caption: {one: "{n} giro gratis pagó {pay}", other: "{n} giros gratis pagaron {pay}"}
  respins.banner: "REGIRO"
  respins.title: "Regiro"
  respins.spin: "Regiro {number}"
  respins.caption: "Las demás casillas giran otra vez; regiros restantes: {n}"
  respins.given: {one: "{name}: {n} giro más sin coste", other: "{name}: {n} giros más sin coste"}
  respins.now: {one: "{name}: queda {n} regiro", other: "{name}: quedan {n} regiros"}
  respins.over: "{name}: se acaban los regiros"
  respins.end: "Fin de los regiros"
  respins.note: {one: "en {n} regiro", other: "en {n} regiros"}
  respins.paid: {one: "{n} regiro pagó {pay}", other: "{n} regiros pagaron {pay}"}
  collect.title: "Se recoge: {n} {symbol}"
  collect.caption: "{symbol}: {n} más para el sendero, {total} hasta ahora"
  reward.banner: "RECOMPENSA"
  reward.spins: {one: "+{n} GIRO", other: "+{n} GIROS"}
  reward.note: "Los premios valen ahora {by}"
  reward.title: "Recompensa del sendero"
  reward.caption_spins: {one: "Se llega a {at}: {n} giro más", other: "Se llega a {at}: {n} giros más"}
  reward.caption_multiplier: "Se llega a {at}: el multiplicador pasa a {by}"
  reward.caption_both: {one: "Se llega a {at}: {n} giro más, y el multiplicador pasa a {by}", other: "Se llega a {at}: {n} giros más, y el multiplicador pasa a {by}"}

  pick.banner: "ELIGE UNO"
  pick.opened: "TU PREMIO"
  pick.invite: "Elige uno: todos esconden un premio"
  pick.title: "Bono de elección"
  pick.caption: "La elección gana un premio de {pay}"
  pick.decided: "La ronda decide el premio, {pay}; el clic solo decide dónde aparece"
  pick.others: "Los demás esconden {prizes}"
  pick.untouched: "Es un premio fijo, así que ningún multiplicador le afecta"

  cap.banner: "LÍMITE ALCANZADO"
  cap.title: "Límite de premio"
  cap.caption: "La ronda alcanza su límite y paga exactamente {pay}"
  end.total: "Total"
  end.caption: "La ronda paga {pay}"
  end.spin_caption: "{title}: esta tirada paga {pay}"
  end.no_win: "Sin premio"
  end.no_win_caption: "Sin premio en esta ronda"
  end.staked: "Se jugó {cost} y se cobró {pay}"

  general.becomes: {one: "{name}: {n} casilla pasa a ser {symbol}", other: "{name}: {n} casillas pasan a ser {symbol}"}
  general.fills: {one: "{name}: {symbol} llena el rodillo {reels}", other: "{name}: {symbol} llena los rodillos {reels}"}
  general.values: {one: "{name}: {n} casilla recibe {values}", other: "{name}: {n} casillas reciben {values}"}
  general.held: {one: "{name}: {n} casilla queda fija", other: "{name}: {n} casillas quedan fijas"}
  general.released: {one: "{name}: se suelta {n} casilla", other: "{name}: se sueltan {n} casillas"}
  general.marked: {one: "{name}: se marca {n} posición", other: "{name}: se marcan {n} posiciones"}
  general.unmarked: {one: "{name}: se quita {n} marca", other: "{name}: se quitan {n} marcas"}
  general.meter_was: "Antes: {value}"
  general.meter_full: "{sum}, pero se detiene en {value}"
  general.jackpot: "{name}: el bote {jackpot} paga {pay}"
  jackpot.banner: "BOTE {jackpot}"
  choice.banner: "ELIGE"
  choice.invite: "Elige una opción"
  choice.caption: "{name}: se elige {option}"
  choice.options: "Opciones: {options}"
  gamble.banner: "A SUERTES"
  gamble.won: "Ganada"
  gamble.lost: "Perdida"
  gamble.spins: {one: "{n} giro", other: "{n} giros"}
  gamble.outcomes: "Podía salir {outcomes}"
  gamble.caption: "{name}: se elige {option}. El resultado: {outcome}"
  general.skipped: {one: "{name}: {n} casilla no cuenta en estos premios", other: "{name}: {n} casillas no cuentan en estos premios"}
  general.paid: "{name} paga {pay}"
  general.removed: {one: "{name}: desaparece {n} casilla", other: "{name}: desaparecen {n} casillas"}
  general.moved: {one: "{name}: se mueve {n} símbolo", other: "{name}: se mueven {n} símbolos"}
  general.pointed: {one: "{name}: {n} casilla", other: "{name}: {n} casillas"}
  general.won: {one: "{name}: gana {n} casilla", other: "{name}: ganan {n} casillas"}
  general.meter: "{meter}: {value}"
  general.multiplier: "{name}: el multiplicador es {by}"
  general.multiplied: "{name}: {by} convierte {before} en {after}"
  general.collected: {one: "{name}: {n} premio suma {pay}", other: "{name}: {n} premios suman {pay}"}
  general.set_off: "Activado por {symbols}"
  general.shared: {one: "{name}: {n} casilla recibe {by}", other: "{name}: {n} casillas comparten un {by}"}
  general.by_spots: {one: "{name}: {n} premio se multiplica por su posición", other: "{name}: {n} premios se multiplican por sus posiciones"}
  general.split: {one: "{name}: {n} casilla cuenta ahora como {counts}", other: "{name}: {n} casillas cuentan ahora como {counts} cada una"}
  general.spots: {one: "{name}: {n} posición recibe {values}", other: "{name}: {n} posiciones reciben {values}"}
  general.spots_cleared: {one: "{name}: {n} posición pierde su multiplicador", other: "{name}: {n} posiciones pierden sus multiplicadores"}
  general.rows: "{name}: los rodillos se abren hasta {rows} filas"
  general.rows_next: "{name}: el próximo tablero tiene {rows} filas"

  studio.board: "Tablero nuevo"
  studio.board_caption: "{name}: se sustituye el tablero"
  studio.cells: "Casillas nuevas"
  studio.cells_caption: {one: "{name}: cambia {n} casilla", other: "{name}: cambian {n} casillas"}
  studio.banner: "Rótulo"
  studio.values: "{name}: {values}"
  studio.named_cells: {one: "{n} casilla", other: "{n} casillas"}
  studio.caption: "{name}: un evento propio del estudio"
  studio.unknown: "Evento desconocido"
  studio.hint: "Para mostrar lo que hace, elige una lectura en el panel Events, o usa --events ARCHIVO o --adapter ARCHIVO."
  studio.not_shown: "No se muestra"
  studio.misfit: "{name}: no encaja en el tablero mostrado"
  studio.inferred: "{text} (deducido)"
  studio.inferred_heading: "Deducido"
  studio.inferred_why: "Nadie ha confirmado qué hace {name}. Leído así, los libros cuadran."
  studio.stale: "Tablero quizá desfasado"
  studio.stale_why: "Un evento desconocido puede haberlo cambiado, o un premio no coincide con él. El siguiente tablero del libro se muestra tal cual."
  fault.banner: "EL LIBRO FALLA AQUÍ"
  fault.note: "El evento está en el panel «Why»"
  fault.title: "Fallo"
  fault.event: "El evento"

  paytable.title: "Tabla de pagos"
  paytable.symbol: "Símbolo"
  paytable.close: "Cerrar"
  paytable.bet: "Apuesta {bet}"
  paytable.unit_bets: "× apuesta total"
  paytable.unit_coins: "monedas"
  paytable.unit_currency: "dinero"
  paytable.bets: "Los valores son × la apuesta total."
  paytable.coins: "Los valores son monedas: {coins} por apuesta; cada una vale {coin} con una apuesta de {bet}."
  paytable.currency: "Los valores son dinero (de juego) con una apuesta de {bet}, redondeados {rounding}."
  paytable.each_way: "Cada uno es por una forma."
  paytable.each_line: "Cada uno es por una línea."
  paytable.lines: "Líneas"
  paytable.line: "Línea {number}"
  rounding.half_up: "al {step} más cercano, las mitades hacia arriba"
  rounding.half_even: "al {step} más cercano, las mitades al par"
  rounding.down: "hacia abajo a {step}"

  sheet.title: "Ficha del juego"
  sheet.field: "Campo"
  sheet.value: "Valor"
  sheet.game_id: "ID del juego"
  sheet.rtp: "RTP"
  sheet.mode_rtp: "RTP, {mode}"
  sheet.percent: "{share}\u00a0%"
  sheet.rtp_source: "Fuente del RTP"
  sheet.source: "Fuente de la ficha"
  sheet.checked: "Revisada"
  sheet.unit: "Unidad"
  sheet.rounding: "Redondeo"
  sheet.rounded: "los importes son exactos y se muestran redondeados {rounding}"
  sheet.draft: "BORRADOR: sin revisar y no apto para publicarse."
  sheet.missing: "Falta: {fields}."
  sheet.withheld: "Las cifras se omiten hasta que el archivo del juego tenga: {fields}."

  rules.grid: "La cuadrícula"
  rules.rows: {one: "{n} rodillo de {rows} filas.", other: "{n} rodillos de {rows} filas."}
  rules.variable_rows: {one: "{n} rodillo de {fewest} a {most} filas, sorteadas en cada giro.", other: "{n} rodillos de {fewest} a {most} filas, sorteadas para cada rodillo en cada giro."}
  rules.way_count: {one: "{n} forma de ganar.", other: "{n} formas de ganar."}
  rules.most_ways: {one: "Hasta {n} forma de ganar.", other: "Hasta {n} formas de ganar."}
  rules.line_count: {one: "{n} línea, siempre activa.", other: "{n} líneas, siempre activas."}
  rules.counting: "Cómo se cuentan los premios"
  rules.anywhere: "Los símbolos pagan en cualquier lugar: importa la cantidad, no la posición. Los comodines cuentan para todos los símbolos a la vez. Un tablero solo de comodines no paga nada."
  rules.ways: "Un símbolo paga cuando aparece en rodillos contiguos desde el primero, en cualquier fila. Sus cantidades en esos rodillos se multiplican para dar las formas, y cada forma paga. Solo paga la serie más larga, que necesita un símbolo que no sea comodín."
  rules.lines: "Un símbolo paga a lo largo de una línea, en rodillos contiguos desde el primero. Cada línea paga una vez: su mejor premio tras los multiplicadores."
  rules.lines_any: "Un símbolo paga a lo largo de una línea, en rodillos contiguos, empiecen donde empiecen. Cada línea paga una vez: su mejor premio tras los multiplicadores."
  rules.lines_through: "Un símbolo paga a lo largo de una línea, en rodillos contiguos que incluyan el rodillo {reel}. La serie crece desde ahí hacia la izquierda y luego hacia la derecha, y paga el primer símbolo que no sea comodín."
  rules.cluster: "Un grupo son símbolos iguales unidos por los lados; las esquinas no unen. Un comodín se suma a todos los grupos que toca, pero no inicia ninguno."
  rules.wins_add: "Los distintos premios de un tablero se suman."
  rules.natural: "Los comodines solos nunca forman un premio de {symbols}: debe estar el propio símbolo."
  rules.specials: "Comodines y dispersos"
  rules.wild: "{symbol} es un símbolo comodín: cuenta para los símbolos normales."
  rules.wild_except: "{symbol} es un símbolo comodín: cuenta para los símbolos normales y nunca sustituye a {symbols}."
  rules.wild_pays: "También paga por sí mismo, contando solo comodines."
  rules.scatter: "{symbol} es un símbolo disperso: cuenta en cualquier lugar, sin comodines."
  rules.scatter_each_board: "Paga en cada tablero y sale con los demás premios."
  rules.scatter_last_board: "Paga una vez, en el último tablero del giro."
  rules.tumbles: "Cascadas"
  rules.tumble: "Los símbolos ganadores desaparecen, los demás caen y entran otros nuevos. Esto se repite mientras haya premios, que se suman hasta que termina la cadena."
  rules.multipliers: "Multiplicadores"
  rules.whole_win: "{symbol} muestra {factors}. En el último tablero de un giro ganador multiplica todo el premio."
  rules.cell_ways: "{symbol} lleva {factors}, que multiplica solo las formas que pasan por su casilla."
  rules.cell_wins: "{symbol} lleva {factors}, que multiplica solo los premios que pasan por su casilla."
  rules.position_free: "Durante los giros gratis, una casilla en la que se gana recibe {by}."
  rules.position_always: "En cualquier giro, una casilla en la que se gana recibe {by}."
  rules.position_gains: "Con cada nuevo premio en ella, suma {step}, hasta {most}."
  rules.position_multiplies: "Con cada nuevo premio en ella, se multiplica por {factor} y suma {step}, hasta {most}."
  rules.position_lasts: "Multiplica los premios que pasan por esa casilla y dura todos los giros gratis."
  rules.cells_add: "Varios multiplicadores de casilla en un premio se suman."
  rules.cells_multiply: "Varios multiplicadores de casilla en un premio se multiplican entre sí."
  rules.chain_climbs: "El multiplicador de cadena empieza en ×1, sube por {rungs} con cada cascada y se queda en lo más alto."
  rules.chain_rises: "El multiplicador de cadena empieza en ×1 y sube {step} con cada cascada."
  rules.chain_each_win: "Multiplica los premios de cada tablero."
  rules.chain_at_end: "Multiplica todo el premio al terminar la cadena."
  rules.chain_lasts: "Dura todos los giros gratis."
  rules.chain_resets: "Se reinicia en cada giro."
  rules.whole_add: "Varios multiplicadores de todo el premio se suman."
  rules.whole_multiply: "Varios multiplicadores de todo el premio se multiplican entre sí."
  rules.meters: "Medidores"
  rules.turn_wild: "{symbols} se convierten en {wild} tras {tumbles} cascadas de un giro, en el tablero y al llegar. Hasta entonces cada uno tiene sus pagos. El medidor se reinicia en cada giro."
  rules.armour_stage: {one: "{n} capa cuando han desaparecido {removed}", other: "{n} capas cuando han desaparecido {removed}"}
  rules.armour: "Cada {symbols} lleva {stages}. Un ganador protegido paga y pierde una capa en vez de salir. El medidor se reinicia en cada giro."
  rules.free_spins: "Giros gratis"
  rules.award: "{span} dan {n}"
  rules.last_award: "{span} o más dan {n}"
  rules.trigger: "Los símbolos {symbol} en el último tablero de un giro dan giros gratis: {awards}."
  rules.retrigger: "Durante los giros gratis, {awards} más."
  rules.no_retrigger: "No se pueden reactivar."
  rules.free_multiplier: "El total de cada giro gratis se multiplica {by}."
  rules.tier_name: "el nivel {number}"
  rules.tier_keeps: "Con {span}, {tier} empieza en {by} y conserva entre giros: {meters}."
  rules.tier: "Con {span}, {tier} empieza en {by} y no conserva ningún medidor entre giros."
  rules.trail_spins: {one: "{at} símbolos {symbol} recogidos en el sendero dan {n} giro más.", other: "{at} símbolos {symbol} recogidos en el sendero dan {n} giros más."}
  rules.trail_multiplier: "{at} símbolos {symbol} recogidos en el sendero multiplican {by} el multiplicador del bono."
  rules.trail_both: {one: "{at} símbolos {symbol} recogidos en el sendero dan {n} giro más y multiplican {by} el multiplicador del bono.", other: "{at} símbolos {symbol} recogidos en el sendero dan {n} giros más y multiplican {by} el multiplicador del bono."}
  rules.multiplier_excludes: "El multiplicador del bono excluye los premios de {symbols}."
  rules.pick: "{count} o más símbolos {symbol} abren una elección entre {boxes} premios ocultos: {prizes}. Es un premio fijo, así que ningún multiplicador le afecta. La ronda decide el premio; la elección solo decide dónde aparece."
  rules.top_reel: "Otro rodillo cruza sobre los rodillos {reels}. Sus casillas cuentan como de esos rodillos, y las nuevas entran por la derecha."
  rules.bet_range: "La apuesta va de {least} a {most}."
  rules.both: "Los premios cuentan también desde el último rodillo, y pagan ambos lados. Una serie en todos los rodillos paga una vez."
  rules.best: "Los premios cuentan también desde el último rodillo, y cada línea paga el mejor de sus dos lados."
  rules.left_first: "Una serie de {count} o más desde la izquierda siempre tiene prioridad."
  rules.giant: "{symbol} cubre {size}×{size} casillas, y cada una cuenta como {counts_as}."
  rules.prizes: "{symbol} muestra un premio de {prizes}."
  rules.jackpot: "El bote {name} es de {pay}."
  rules.shows: "{symbol} muestra {factors}."
  rules.free_values: "En los giros gratis muestra {factors}."
  rules.not_itself: "No multiplica sus propios premios."
  rules.cells_max: "De varios multiplicadores de casilla en un premio solo cuenta el mayor."
  rules.chain_free: "Solo actúa en los giros gratis."
  rules.features: "Funciones"
  rules.modes: "Modos de apuesta"
  rules.mode: "{mode} cuesta {pay}."
  rules.mode_lands: {one: "Hace caer al menos {n} símbolo {symbol}.", other: "Hace caer al menos {n} símbolos {symbol}."}
  rules.mode_reels: "Usa los rodillos «{reels}»."
  rules.mode_free_reels: "Juega los giros gratis con los rodillos «{reels}»."
  rules.mode_cap: "Su premio máximo es {pay}."
  rules.max_win: "Premio máximo"
  rules.cap: "Al llegar a {pay}, la ronda termina de inmediato y paga exactamente eso."
  rules.no_cap: "Los premios no tienen límite."
  rules.most_rows: "Pueden abrirse hasta {rows} filas. Se cierran al empezar o acabar un bono, y con cada giro de pago."
  rules.split_ways: "Los símbolos divididos añaden más formas de ganar."
  rules.spots: "El multiplicador de una posición se aplica a los premios que pasan por ella. Dura hasta que empieza o acaba un bono, o hasta el próximo giro de pago."

  rule.when: "{name}. {when}: {actions}."
  rule.on_cells: "{name}. {when}, con {cells}: {actions}."
  rule.during: "{when} (en: {features})"
  rule.if: "{when}, si {condition}"
  rule.base: "juego base"
  rule.free_spins: "giros gratis"
  rule.respin: "regiros"
  rule.feature: "{name}. Giros: {spins}."
  rule.feature_respins: "{name}. Regiros: {spins}. Las casillas fijas quedan hasta el final."
  rule.at_spin: "Al empezar un giro"
  rule.at_land: "Al parar los rodillos"
  rule.at_before_wins: "Antes de contar los premios"
  rule.at_win: "Cuando un tablero gana"
  rule.at_tumble: "Tras cada cascada"
  rule.at_settled: "Cuando ya nada gana"
  rule.at_paid: "Tras los premios de un giro"
  rule.at_feature_start: "Al empezar una función"
  rule.at_feature_end: "Al acabar una función"
  rule.any_cell: "cada casilla"
  rule.symbol_cells: "cada {symbols}"
  rule.reel: "{cells} del rodillo {numbers}"
  rule.row: "{cells} de la fila {numbers}"
  rule.held: "{cells} (fija)"
  rule.marked: "{cells} (en una posición marcada)"
  rule.not_marked: "{cells} (fuera de las posiciones marcadas)"
  rule.next_to: "{cells} junto a {symbols}"
  rule.touching: "{cells} junto a {symbols}, también en diagonal"
  rule.not_held: "{cells} (no fija)"
  rule.winning: "{cells} en un premio"
  rule.not_winning: "{cells} sin premio"
  rule.full: "{cells} si llena un rodillo"
  rule.by_chance: "{cells}, con probabilidad {amount} cada una"
  rule.random: "{cells}, y de ellas {amount} al azar"
  rule.spread_reel: "{cells}, con todo el rodillo"
  rule.spread_row: "{cells}, con toda la fila"
  rule.spread_neighbours: "{cells}, con las cuatro vecinas"
  rule.spread_around: "{cells}, con las ocho de alrededor"
  rule.spread_block: "{cells}, con su bloque de {amount}"
  rule.except: "{cells}, salvo {symbols}"
  rule.do_become: "pasan a ser {amount}"
  rule.do_hold: "quedan fijas"
  rule.do_mark: "sus posiciones quedan marcadas"
  rule.do_unmark: "se quitan sus marcas"
  rule.do_offer: "el jugador elige {options}"
  rule.scale_multiplier: "sus multiplicadores se multiplican por {amount}"
  rule.scale_prize: "sus premios se multiplican por {amount}"
  rule.do_release: "se sueltan"
  rule.do_left: "avanzan un rodillo a la izquierda"
  rule.do_right: "avanzan un rodillo a la derecha"
  rule.do_up: "suben una fila"
  rule.do_down: "bajan una fila"
  rule.do_random: "se mueven una casilla al azar"
  rule.do_remove: "desaparecen"
  rule.do_skip: "no cuentan en los premios"
  rule.do_multiplier: "reciben un multiplicador de {amount}"
  rule.add_multiplier: "sus multiplicadores suben {amount}"
  rule.do_prize: "reciben un premio de {amount} × apuesta"
  rule.add_prize: "sus premios suben {amount} × apuesta"
  rule.do_set: "{target} pasa a {amount}"
  rule.add_set: "{target} sube {amount}"
  rule.do_pay: "paga {amount} × apuesta"
  rule.do_collect: "se pagan sus premios"
  rule.collect_by: "cada {target} recoge sus premios"
  rule.do_absorb: "cada {target} nuevo suma sus premios al suyo"
  rule.times: "{action}, por {amount}"
  rule.do_multiply: "el premio del giro se multiplica por {amount}"
  rule.do_spins: "los giros restantes pasan a {amount}"
  rule.add_spins: "los giros restantes suben {amount}"
  rule.do_start: "empieza: {amount}"
  rule.drawn: "{values} (por sorteo)"
  rule.for_count: "{amount} por {span}"
  rule.group_reel: "{cells}, rodillo a rodillo"
  rule.group_all: "{cells}, todas como una"
  rule.counts_once: "{actions}. Comparten el multiplicador, que cuenta una vez en cada premio"
  rule.do_spot: "sus posiciones reciben un multiplicador de {amount}"
  rule.add_spot: "los multiplicadores de sus posiciones suben {amount}"
  rule.scale_spot: "los multiplicadores de sus posiciones se multiplican por {amount}"
  rule.do_split: "cada una cuenta como {amount} de su símbolo"
  rule.add_split: "cada una cuenta como {amount} más de su símbolo"
  rule.scale_split: "cada una cuenta como {amount} veces más símbolos"
  rule.do_rows: "el número de filas pasa a {amount}"
  rule.add_rows: "el número de filas aumenta en {amount}"
  figure.and: "y"
  figure.or: "o"
  figure.not: "no ({a})"
  figure.min: "el menor de {a} y {b}"
  figure.max: "el mayor de {a} y {b}"
  figure.floor: "({a}, redondeado a la baja)"
  figure.count: "el número de {a}"
  figure.reels: "el número de rodillos con {a}"
  figure.run: "la serie más larga de {a}"
  figure.pays: "el pago de {a} por {b}"
  figure.chance: "sale una probabilidad de {a}"
  figure.mode: "el modo es {a}"
  figure.cells: "su número"
  figure.symbol: "su símbolo"
  figure.prizes: "la suma de sus premios"
  figure.multipliers: "la suma de sus multiplicadores"
  figure.win: "el premio del giro"
  figure.feature_win: "el premio de la función"
  figure.round_win: "el premio de la ronda"
  figure.held: "el número de casillas fijas"
  figure.newly_held: "el número de casillas recién fijadas"
  figure.winners: "el número de casillas ganadoras"
  figure.tumbles: "el número de cascadas"
  figure.spins_left: "los giros restantes"
  figure.spins_played: "los giros jugados"
  figure.lines: "el número de líneas"
  figure.spot: "el multiplicador de la posición"

  proof.step: "Paso {number} de {total}: {title}"
  proof.at: "{step}, a los {seconds} s"
  page.steps: "Pasos"
  page.why: "Por qué"
  page.controls: "Reproducción"
  page.time: "Tiempo"
  page.previous: "Anterior"
  page.next: "Siguiente"
  page.back: "Paso atrás"
  page.forward: "Paso adelante"
  page.play: "Reproducir o pausar"
  page.speed: "Velocidad"
  page.loop: "Repetir el paso"
  page.mute: "Silenciar"
  page.keys: "Teclas"
  page.full: "Pantalla completa"
  page.space: "Espacio"
  page.ends: "Primer paso y final"
  page.spins: "Giro anterior o siguiente"
  page.wins: "Siguiente premio y el mayor"
  page.loading: "Cargando…"
  page.frames: "Un fotograma atrás o adelante"
  page.stop: "Parada"
  page.round: "Ronda"
  page.play_money: "Una grabación. El dinero es ficticio."
  page.stored: {one: "Se repite {n} ronda guardada. El dinero es ficticio.", other: "Se juegan por turno {n} rondas guardadas. El dinero es ficticio."}
  page.old: "Esta página necesita un navegador actual con JavaScript."
  page.chosen: "Estas rondas se eligieron para mostrar el juego y no indican sus probabilidades. El dinero es ficticio."
  page.replay: "Repetición: no se apuesta ni se paga nada"
  page.too_low: "El saldo no alcanza"
  page.top_up: "Añadir {amount} de dinero ficticio"
