# Calm, and within what `audit --profile uk` checks. No round is under 2.5 s, and none that loses money is celebrated.
format: 1
timing:
  land: 650
  stagger: 160
  pulse: 900
  badge_hold: 1000
  fade: 220
  vanish: 380
  fall: 450
  shortest_round: 2500
turbo: {shortest_round: 2500}
motion: {highlight: frame, pulses: 1, pulse_scale: 1.04, dim: 0.5, badge_style: plate, leaving: fade, celebrate: profit}
