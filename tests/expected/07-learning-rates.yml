- code: 35f5aad3
- code: 48434ca2
- code: a2a0096a
- code: d2598af9
  shows:
  - text/plain: <Figure size 640x260 with 3 Axes>
- code: 9fb3a723
- code: fb7497c3
  prints: |
    σ = 0: slope -1.03
    σ = 0.5: slope -0.52
- code: fb8e8caf
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: e454e2a0
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: edac4723
  prints: |
    [ok] bias and variance against the sums over modes: 26 values agree within 0.0013
- code: 2c3d9c2e
  shows:
  - text/plain: <Figure size 640x280 with 2 Axes>
- code: 03471ff8
- code: 9b7b7908
  prints: |
    [ok] simulated errors against the Bayes risk: 2 values agree within 0.0032; rules out "σ for σ²"
    [ok] the package's bayes_risk against risk_of_design: 2 values agree within a relative 1e-08
- code: 035ca7e4
  prints: |
    Expected error now: 23 m.
    For 10 m, survey 36 × 36 points.
    That survey's true error: 9.4 m.
- code: 08ee4451
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: '85933944'
  prints: |
    η = 0.5: ℓ = 4 km, standard deviation 181 m, log likelihood -2252
    η = 1.5: ℓ = 1 km, standard deviation 159 m, log likelihood -2255
- code: 2d86ecb1
- code: b529f9a5
  prints: |
    n =  16: risk 0.00144, or 1.06 times the guess
    n =  32: risk 0.00088, or 1.06 times the guess
    n =  64: risk 0.00051, or 1.03 times the guess
    n = 128: risk 0.00030, or 1.01 times the guess
    n = 256: risk 0.00018, or 1.01 times the guess
- code: be38f76f
  shows:
  - text/plain: <Figure size 640x360 with 2 Axes>
- code: 92c7f7a1
  prints: |
    [ok] risk on two islands against λN(λ): holds in all 4 cases; rules out "n − 1 for n"
    [ok] risk on two islands against (1 + M/σ²) λN(λ): holds in all 4 cases; rules out "factor 2", "factor M/σ²", "factor 1 + 1/σ²", "factor 1 + √M/σ"
    [ok] risk on two islands against the logarithmic bound: holds in all 4 cases; rules out "no factor M", "no n in the sum", "divided by n + 1", "no logarithm below"
    [ok] risk of a survey of one island against the mean of the two variances: measured 12.6238, predicted 12.6238, tolerance 1.3e-08; rules out "the upper bound for a design from any law"
    [ok] risk of random designs against λN(λ), α = 2 and 4: 6 values agree within 0.0078; rules out "slope −1/α", "slope −α/(α + 1)"
    [ok] slope of λN(λ) against 1/α − 1: 2 values agree within 0.005; rules out "slope −1/α", "slope −α/(α + 1)"
- code: 8b897576
  prints: |
    brownian: slope -1.00
    periodic: slope -3.00
- code: 351abe5b
  shows:
  - text/plain: <Figure size 640x360 with 2 Axes>
- code: '66701177'
  prints: |
    [ok] noiseless risk against the tail of the eigenvalues: holds in all 11 cases; rules out "m ≥ n for m > n"
    [ok] slope on grids against 1 − α: 2 values agree within 0.01; rules out "−α", "−α/2", "1/α − 1"
    [ok] slope on grids in the square against −t/d: 2 values agree within 0.05; rules out "−t", "−t/(d + 1)", "−t/(t + d)"
- code: '14840378'
  prints: |
    [ok] one design's risk against the sum over its gaps: measured 0.069581, predicted 0.069581, tolerance 9.5e-06
    [ok] mean over designs against (n + 3)/(3(n + 1)(n + 2)): 3 values agree within 0.0024; rules out "n + 2 for n + 3", "last gap like the others", "1/(3n)", "equal gaps"
    [ok] simulated errors without noise, as a multiple of the formula: measured 1.03, predicted 1, tolerance 0.075; rules out "the risk of a grid"
- code: 54bb9a8e
- code: 3fa79ac9
  shows:
  - text/plain: '<Slider for Noise σ: 0.5, 0.35, 0.25, 0.18, 0.125, 0.09, 0.0625, 0.045>'
- code: 44d1074a
  prints: |
    [ok] Brownian variance on a grid against h/4 + σ²: holds in all 6 cases; rules out "no term in σ", "no term in h", "σ²/n for σ²", "h² for h", "h/6 for h/4"
    [ok] slope with σ² = n^(−2t/d), before the bend, against −t/d: 2 values agree within 0.12; rules out "the slope of λN(λ)"
    [ok] slope with σ² = n^(−t/d), at the bend, against −t/d: 2 values agree within 0.02; rules out "−t/(t + d)"
    [ok] slope with σ fixed, after the bend, against 1/α − 1: 2 values agree within 0.02; rules out "−t/d at any noise", "−1/α"
    [ok] exponent of σ in the place of the bend against −2/(α − 1): 2 values agree within 0.02; rules out "−2/α", "−1/(α − 1)", "−2 for every α"
    [ok] slope on the square with σ² = n^(−2t/d) against −t/d: 2 values agree within 0.086; rules out "the slope of λN(λ)", "−t", "−t/(d + 1)", "−t/(t + d)"
    [ok] slope on the square with σ² = n^(−t/d) against −t/d: 2 values agree within a relative 0.0625; rules out "−t", "−t/(d + 1)", "−t/(t + d)"
- code: c32f2ade
  shows:
  - text/plain: <Figure size 640x360 with 2 Axes>
- code: 260e26f2
  prints: |
    [ok] risk without noise against the first term: holds in all 21 cases; rules out "no first term", "no first bracket", "λ² for λ", "norm not squared"
    [ok] risk for f = 0 against the second term: holds in all 21 cases; rules out "no second term", "no second bracket", "σ for σ²", "n² for n"
    At best the terms are 5.5 and 2.3 times too large.
    [ok] risk on six linked islands against the formula in those missed: 6 values agree within 1e-09
    [ok] risk without noise on many islands against the first term: 362 <= 2.86e+11; rules out "first bracket not squared"
    [ok] risk at the best ridge against (1 + 1/α) λ: 12 values agree within a relative 0.05
    [ok] slope at the best ridge against −α/(α + 1): 2 values agree within 0.01; rules out "1/α − 1", "−2α/(2α + 1)"
    [ok] slope for f(x) = x with nλ fixed against 1/α − 1: measured -0.506, predicted -0.5, tolerance 0.05; rules out "−α/(α + 1) at any ridge"
- code: 18c8a04b
  prints: |
    [ok] risk on a grid against the sum over classes: 5 values agree within a relative 1e-06
- code: b1d32a4c
  prints: |
    [ok] slope for the grid: measured -3.12, predicted -3, tolerance 0.15
    [ok] slope for the quantiles: measured -1.95, predicted -2, tolerance 0.15
