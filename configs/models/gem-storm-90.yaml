format: 1
extends: ../gem-storm.yaml
id: gem-storm-90
sheet:
  game_id: SV-GEM-90
  rtp: 90.14%
  rtp_source: slotviz stats with seed 1, over 200 million rounds (±0.07 points at 95%)
    and 10 million bought rounds (±0.05)
  checked: 2026-12-25
symbols:
  H1: {pays: {8: 1.6, 9-10: 4, 11-13: 10, 14+: 60}}
  H2: {pays: {8: 0.5, 9-10: 1.5, 11-13: 5, 14+: 25}}
  H3: {pays: {8: 0.4, 9-10: 0.8, 11-13: 3, 14+: 14}}
  H4: {pays: {8: 0.25, 9-10: 0.6, 11-13: 1.8, 14+: 8}}
  L1: {pays: {8: 0.2, 9-10: 0.35, 11-13: 1, 14+: 6}}
  L2: {pays: {8: 0.15, 9-10: 0.25, 11-13: 0.9, 14+: 5}}
  L3: {pays: {8: 0.12, 9-10: 0.25, 11-13: 0.6, 14+: 3}}
  L4: {pays: {8: 0.1, 9-10: 0.2, 11-13: 0.45, 14+: 2.5}}
modes:
  bonus: {cost: 50, rtp: 89.89%}
