# Every theme starts from this one. docs/themes.md has the keys that it leaves out.
format: 1
backdrop: backdrop.jpg
free_backdrop: free-backdrop.jpg
scenery:
  - {art: sparkle.webp, move: twinkle, count: 14, size: 0.06, period: 2600}
frame: frame.svg       # its currentColor is colours.frame, or colours.free_frame
ornament: corner.webp  # the frame's top left corner; mirrored for the others
crest: crest.webp      # the title is lettered on it, unless there is a logo
plaque: plaque.webp    # behind a banner's words
coin: coin.webp
confetti: coin.webp    # thrown as the bonus opens and ends
chest: chest.webp      # hides a pick's prize
open_chest: open-chest.webp
shield: shield.webp    # a layer of protection
house: house.webp      # a reward on the trail
symbols:
  dynamite: dynamite.svg
language: en
badges: bets           # or money
colours:
  text: "#ffffff"
  muted: "#c3cbe6"
  accent: "#ffd54a"
  plate: "#0d1230"
  board: "#0c1436"
  frame: "#e0a52e"
  free_board: "#260c38"
  free_frame: "#f0b848"
  badge_text: "#1a1024"
  wins: ["#ffd54a", "#4fe3ff", "#ff8fd0", "#8df56a", "#ffa15c", "#c4a6ff", "#5ff5c8", "#ff9494", "#f2f2f2", "#8fb4ff"]
fonts: {display: black, text: semibold}
timing:  # milliseconds
  clear: 200         # the last board leaves
  land: 450
  stagger: 90        # between reels
  anticipation: 700  # added for each reel that could complete a trigger
  bounce: 180
  pulse: 400
  badge_pop: 200
  badge_sum: 700     # "5 × 3", before "15×"
  badge_hold: 700
  turn: 800          # each win alone, where wins take turns
  fade: 150
  vanish: 250
  vanish_stagger: 0  # between reels
  fall: 350
  fall_stagger: 0    # between reels
  count_up: 500
  fly: 650
  feature: 1100
  banner: 1700
  entrance: 450      # a full-stage scene comes in
  pick_wait: 2500    # how long a pick waits for a click
  tier: 1300         # the count-up through each big-win tier
  coin_flight: 1900
  spin_row: 45       # a spinning reel moves one row
  shortest_round: 0
easing:  # linear, in, out, in_out, back, gravity, bounce, or "cubic-bezier(x1, y1, x2, y2)"
  land: gravity
  spin: back
  fall: gravity
  vanish: in
  badge: out
  banner: back
  fly: in_out
  count_up: out
motion:
  reels: auto        # drop or spin; auto drops in games that tumble
  wins: auto         # together, in_turn or both; auto is both for lines and ways, and together for the rest
  win_colours: by_symbol  # or in_order, as colours.wins lists them
  highlight: glow    # frame, halo or plain
  pulses: 2
  pulse_scale: 1.12
  dim: 0.35
  badge_scale: 1
  badge_style: pill  # plate or lettering
  badge_symbol: auto # always or never; auto shows it where several symbols win
  badge_count: false
  badge_place: centre_of_mass  # or nearest_cell
  badge_rise: 0      # cells
  leaving: pop       # shatter or fade
  big_win_in_bonus: false
  entrance: doors    # drop, rise, sweep, bricks, slats, burst or fade
  reduced: false
  celebrate: profit  # or any_win
tiers: {15: Big win, 30: Super win, 50: Mega win, 100: Epic win}  # from this many bets
max_win_title: Max win
