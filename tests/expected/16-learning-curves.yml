- code: 53ef4577
- code: 22189b24
- code: ce5c9782
  prints: |
    Error with 100 labels: 0.23
- code: 34d7462b
- code: 162e2534
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: bcdede71
  prints: |
    [ok] total learnability against n − nλ tr G: measured 3.83475, predicted 3.83475, tolerance 3.8e-09; rules out "n", "λ for nλ", "the effective dimension"
    [ok] each learnability against the formula that leaves its mode out: 30 values agree within a relative 1e-09; rules out "the ridge λ", "the mode left in"
- code: 584b051c
- code: '59351069'
  shows:
  - text/plain: '<Slider for Points n: 1, 2, 3, 5, 7, 10, 14, 20, 28, 40>'
- code: 6bf740e6
  prints: |
    [ok] effective ridge against λ + Z/n: holds in all 3 cases; rules out "n + 1 for n", "the larger of λ and Z/n"
    [ok] effective ridge against λ: holds in all 3 cases; rules out "2λ", "λ + Z/n²"
    [ok] γ against 1 − λ/λ*: holds in all 3 cases; rules out "its square"
- code: 78e1a098
  prints: |
    Predicted risk: 0.50
- code: c02a5e26
  prints: |
    λ = 0     : [0.53 0.22 0.09 0.06] for n = 20, 100, 450, 898
    λ = 0.0001: [0.53 0.23 0.1  0.07] for n = 20, 100, 450, 898
    λ = 0.001 : [0.54 0.25 0.15 0.13] for n = 20, 100, 450, 898
    λ = 0.01  : [0.58 0.38 0.33 0.32] for n = 20, 100, 450, 898
- code: 74af34d9
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 6dd2d2f2
  prints: |
    [ok] refitted errors on the digits against the prediction: 7 values agree within 0.064; rules out "no factor in front", "the sample as the population"
    [ok] the formula by hand against the package: 14 values agree within a relative 1e-08
- code: 248a728d
  prints: |
    Measured 1.07, predicted 1.07
- code: e811a882
  prints: |
    [ok] risk with Gaussian features against the formula: measured 1.07, predicted 1.07, tolerance 0.041; rules out "λ for λ*", "no denominator", "only the variance divided", "σ² for γσ²", "no square in γ", "no square in the bias"
- code: b32fe557
- code: 7d9785cd
  shows:
  - text/plain: <Figure size 640x290 with 2 Axes>
- code: 10e13182
  prints: |
    [ok] risk on the sphere against the prediction: 6 values agree within 0.39; rules out "λ for λ*", "no denominator", "no square in the bias", "no modes past degree 2"
    [ok] the same with σ = 2: measured 2.57, predicted 2.63, tolerance 0.48; rules out "no noise term", "σ for σ²"
    [ok] the package against the example of ten modes and a tail: measured 0.5, predicted 0.5, tolerance 0.0005; rules out "no tail"
- code: c001810e
  shows:
  - text/plain: <Figure size 640x260 with 1 Axes>
- code: fb770949
  prints: |
    [ok] Brownian interpolation of noise against 2σ²/3: measured 0.668, predicted 0.667, tolerance 0.0099; rules out "the prediction"
    [ok] the same with λ = 0.01 against the prediction: measured 0.0387, predicted 0.039, tolerance 0.003; rules out "N(λ)/n"
- code: de8f7aab
  prints: |
    λ = 0.01: refits 0.55, formula 0.55, package 0.55
    λ = 1e-05: refits 1.51, formula 1.10, package 1.50
- code: 1d1c1309
  prints: |
    [ok] refitted error for diabetes, λ = 0.01, against the prediction: measured 0.551, predicted 0.547, tolerance 0.022
    [ok] the same at λ = 0.00001 against 1.25 times the prediction: 1.51 >= 1.37
    [ok] refitted errors against the package: 2 values agree within 0.18; rules out "the bare formula"
- code: 1c2f4d26
  prints: |
    [ok] the sum over eigenvalues against the definition: measured 0.167709, predicted 0.167709, tolerance 1.7e-09; rules out "leave-one-out"
    0.220 in place of 0.225
- code: d438c4b0
  prints: |
    predicted: 0.5 ppm; forecast: 29 ppm
