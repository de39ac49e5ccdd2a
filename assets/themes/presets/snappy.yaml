# Quick and hard, for players who spin fast. Winners shatter, and the figures have no badge behind them.
format: 1
timing:
  clear: 110
  land: 280
  stagger: 40
  anticipation: 450
  bounce: 90
  pulse: 360
  badge_pop: 110
  badge_sum: 400
  badge_hold: 500
  fade: 70
  vanish: 190
  fall: 190
  count_up: 250
  fly: 380
  feature: 650
  banner: 1100
  entrance: 280
  tier: 700
easing: {fall: in, badge: back}
motion: {wins: together, highlight: frame, pulses: 1, badge_style: lettering, badge_scale: 1.25, leaving: shatter}
