- code: 89391dda
  shows:
  - text/plain: '<Slider for Modes: 3, 6, 12, 25, 50, 100, 200, 400, 800>'
- code: b86bee13
  prints: |
    [ok] 1 + 2 + ... + n against n(n + 1)/2: measured 5050, predicted 5050, tolerance 0; rules out "n − 1 for n + 1"
