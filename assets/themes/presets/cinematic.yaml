# Slow and dark. Each win has the stage to itself, and a large free spin has its own big win.
format: 1
timing:
  clear: 320
  land: 700
  stagger: 150
  anticipation: 1300
  pulse: 650
  badge_pop: 380
  badge_hold: 1100
  turn: 1300
  fade: 280
  vanish: 480
  vanish_stagger: 45
  fall: 560
  fall_stagger: 60
  count_up: 900
  fly: 950
  feature: 1600
  banner: 2400
  entrance: 750
  tier: 2100
easing: {fall: in_out, vanish: in_out}
motion:
  wins: in_turn
  highlight: halo
  pulse_scale: 1.08
  dim: 0.15
  badge_style: plate
  badge_symbol: always
  badge_count: true
  badge_rise: 0.35
  leaving: fade
  big_win_in_bonus: true
