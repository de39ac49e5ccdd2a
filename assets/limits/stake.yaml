# What Stake Engine asks of a game's maths. Its sources disagree, and they change: copy this file, bring it up to date,
# and pass it to `slotviz audit --profile stake --limits FILE`. docs/shipping.md explains each key.
format: 1
checked: 2026-12-30
sources:
  docs: StakeEngine/docs at fefadc7 (March 2026), the math requirements
  checklist: the same docs' approval checklist
  verifier: the math-sdk's utils/rgs_verification.py at engineio 141b4e8 (undated, apparently later, and taken from a summary)
limits:
  # Outside any of these, a submission is refused.
  - {measure: rtp, min: 96%, max: 96.7%, source: verifier}
  - {measure: cost, min: 1, max: 1, base_only: true, source: verifier}
  - {measure: cost, max: 50000, source: verifier}
  - {measure: top_win, max: 1000000, source: verifier}
  - {measure: deviation, min: 0.6, base_only: true, source: verifier}

  # The older docs ask for these, and the verifier does not.
  - {measure: rtp, min: 90%, max: 98%, advice: true, source: docs}
  - {measure: rtp_from_base, max: 0.5%, advice: true, source: docs}
  - {measure: max_win_chance, min: 1/10000000, advice: true, source: docs}
  - {measure: max_win_chance, min: 1/20000000, advice: true, source: checklist}
  - {measure: hit_rate, min: 1/20, base_only: true, advice: true, source: docs}
  - {measure: books, min: 100000, max: 1000000, advice: true, source: docs}

  # Over any of these a game is still taken, but its highest bet is lowered. Limits of one measure form one group.
  - {measure: top_win, max: 100000, lowers_bets: true, source: verifier}
  - {measure: cost, max: 5000, lowers_bets: true, source: verifier}
  - {measure: deviation, max: 60, lowers_bets: true, source: verifier}
  - {measure: best_rounds, share: 0.1%, max: 700, lowers_bets: true, source: verifier}
  - {measure: best_rounds, share: 0.1%, in_bets: true, max: 50000, lowers_bets: true, source: verifier}
  - {measure: large_wins, costs: 40, max: 0.9, lowers_bets: true, source: verifier}
  - {measure: large_wins, bets: 10000, max: 0.8, lowers_bets: true, source: verifier}
  - {measure: large_wins, costs: 40, bets: 10000, max: 1.5, lowers_bets: true, source: verifier}
  - {measure: large_wins, costs: 40, bets: 10000, in_bets: true, max: 10000, lowers_bets: true, source: verifier}
  - {measure: chance, bets: 5000, max: 0.05, lowers_bets: true, source: verifier}
  - {measure: chance, bets: 10000, max: 0.01, lowers_bets: true, source: verifier}
  - {measure: chance, bets: 25000, max: 0.005, lowers_bets: true, source: verifier}
  - {measure: chance, bets: 50000, max: 0.001, lowers_bets: true, source: verifier}
  - {measure: chance, bets: 100000, max: 0.0005, lowers_bets: true, source: verifier}

highest_bet:
  most: 1000
  exposure: [50000000, 25000000, 15000000, 10000000, 5000000, 1000000, 500000]
  round_cost: [500000, 500000, 250000, 100000, 50000, 10000, 10000]
