# A cartoon. Symbols bounce as they land, a reel at a time, and large badges spring up and float away.
format: 1
timing:
  land: 750
  bounce: 0
  badge_pop: 320
  vanish_stagger: 35
  fall: 620
  fall_stagger: 45
easing:
  land: bounce
  fall: bounce
  badge: cubic-bezier(0.3, 1.9, 0.5, 1)
motion: {pulse_scale: 1.28, badge_scale: 1.35, badge_symbol: always, badge_rise: 0.6}
