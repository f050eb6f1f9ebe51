- code: d5f6343d
- code: 33548c6b
- code: 3b1ae3d0
- code: 3265e9c5
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: 0c451757
  prints: |
    [ok] heights of broken lines against √k(x, x) ‖f‖: holds in all 24000 cases; rules out "no square root", "norm squared"
    [ok] the tallest line of norm 1 against √k(x, x): 39 values agree within a relative 1e-10; rules out "no square root", "a factor √2"
- code: 9c83649f
  prints: |
    [ok] gain in q for √x when n doubles, against (log 2)/4: measured 0.1733, predicted 0.1733, tolerance 0.00049; rules out "a bounded function has a finite norm"
- code: 92af3b31
  prints: |
    [ok] norm of the unbounded function against 1/2: 0.384 <= 0.5; rules out "the terms are orthogonal"
    [ok] its values against (4/3)ʲ / 2: holds in all 12 cases; rules out "growth like √k(x, x)"
    [ok] its values against √k(x, x) ‖f‖: holds in all 13 cases; rules out "bounded by the norm, for any kernel"
- code: 379ac1d0
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 11d057e2
  prints: |
    f(0.20) = 0.53 ± 0.24
    f(0.65) = 0.81 ± 0.72
- code: c1435ba8
  shows:
  - text/plain: '<Slider for Touch the edge at x: 0, 0.05, 0.2, 0.375, 0.5, 0.575, 0.65, 0.75, 0.925, 1>'
- code: cc3d4b27
  prints: |
    [ok] the highest value of norm B against the band's edge: 10 values agree within a relative 1e-08; rules out "q(S) left out", "B − √q for √(B² − q)", "no square root", "P² for P"
    [ok] the highest value against the edge of the chapter's band: 10 values agree within a relative 1e-08
    [ok] distance between features against the power function: 201 values agree within 1e-09; rules out "the diagonal of K for K", "the best single point"
- code: 92626b59
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: b0360372
  prints: |
    [ok] Brownian power function against the height of the tent: 201 values agree within 1e-12; rules out "distance to the nearest point"
- code: 9fd2ed0d
- code: 4b682b7d
  shows:
  - text/plain: <Figure size 640x310 with 2 Axes>
- code: d3e06097
  prints: |
    [ok] σ = 0, best weights against the ridge fit with nλ = σ²: 16 values agree within 0.063
    [ok] σ = 0, covariance of the errors against the posterior's: 16 values agree within 0.012; rules out "independent errors", "the prior's covariance"
    [ok] σ = 0.4, best weights against the ridge fit with nλ = σ²: 16 values agree within 0.046; rules out "λ = σ²", "nλ = σ", "no ridge"
    [ok] σ = 0.4, covariance of the errors against the posterior's: 16 values agree within 0.019; rules out "σ for σ²", "noise left out", "σ² added"
    [ok] the chapter's mean and covariance against the package's: 32 values agree within 1e-12
    [ok] the posterior variance against a direct minimum: 4 values agree within a relative 1e-10; rules out "σ for σ²", "σ²/n for σ²", "no term for the noise"
- code: bdf12abe
- code: 536d5db3
- code: c74acc16
  prints: |
    ℓ = 8, σ = 0.4: log p = -110
    1 April 1964: 321.1 ± 0.2 ppm
- code: 64cef448
  prints: |
    1967 to 1982: 95% of weeks, 11 of 16 averages
- code: 8174bd0d
  prints: |
    ℓ = 0.05, σ = 0.25: log p = -93
    1 April 1964: 321.1 ± 0.7 ppm
    1983 to 1999, smooth model: 86% of weeks, 7 of 17 averages
    1983 to 1999, both repairs: 91% of weeks, 16 of 17 averages
    1983 to 1999, rough part only: 84% of weeks, 8 of 17 averages
- code: 222d81fa
  shows:
  - text/plain: <Figure size 640x320 with 2 Axes>
- code: 3c9c4ed6
  prints: |
    [ok] mean q of a Brownian path on 200 points, against n: measured 199, predicted 200, tolerance 5.4; rules out "a typical path has norm 1", "n/2 for n"
- code: 6429a032
  prints: |
    [ok] posterior variance of a coin times a path, against 2P²: measured 0.951, predicted 1, tolerance 0.19; rules out "normality is not needed"
    [ok] variance left by four independent readings, against the posterior's: measured 0.201, predicted 0.2, tolerance 0.012; rules out "one reading for four", "three readings for four", "no prior"
    [ok] variance left by four readings with error correlation 0.5: measured 0.381, predicted 0.385, tolerance 0.023; rules out "the noise need not be independent"
    [ok] variance left by four readings with error correlation 1: measured 0.492, predicted 0.5, tolerance 0.03; rules out "the noise need not be independent"
- code: cc432d1f
  prints: |
    [ok] P² midway between neighbours against tanh(h/2ℓ): 9 values agree within a relative 1e-10; rules out "one neighbour only"
- code: 7444dca2
  prints: |
    [ok] greedy against twice the grid: 0.0473 <= 0.0993
    [ok] three times greedy against random: 0.142 <= 0.253
- code: 67e4d577
  prints: |
    [ok] the fit to all weeks against the weighted fit: 180 values agree within 1e-07; rules out "no weights"
    [ok] the posterior from all weeks against that from averages: 360 values agree within 1e-07
