- code: 1f6b1eab
- code: e2c5195d
- code: b09262ff
- code: 9477838d
  prints: |
    misread: pixels 6.0%, cosines 6.4%, exact kernel 1.2%
- code: 7d9435c4
  shows:
  - text/plain: <Figure size 640x250 with 3 Axes>
- code: 35aabd80
- code: 25a5a9e3
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 921e0974
  prints: |
    [ok] bias of orthogonal waves against 0: 36 values agree within 0.025
    [ok] variance of orthogonal waves against its two terms: 36 values agree within 0.035; rules out "no covariance", "J for J − 1", "d − 1 for J − 1", "no factor ½", "2d for d in F"
    [ok] waves with random lengths against the Gaussian kernel: measured 0.6061, predicted 0.6065, tolerance 0.0032
    [ok] waves with fixed lengths against a Bessel function: measured 0.5767, predicted 0.57672, tolerance 0.0005; rules out "fixed lengths give the Gaussian"
    [ok] ratio of variances at z = 3.5 against the quoted value: measured 1.0148, predicted 1.015, tolerance 0.0005
    [ok] variance from our own blocks against its two terms: measured 0.0837, predicted 0.0818, tolerance 0.0079; rules out "no covariance"
- code: 52409b8c
  prints: |
    [ok] orthogonal and Sobol features against Matérn and Laplace kernels: 108 values agree within 0.028
- code: d39e0c64
  prints: |
    same cell: 0.50, kernel: 0.50
- code: 212375ea
  shows:
  - text/plain: <Figure size 640x250 with 3 Axes>
- code: 7a477708
  prints: |
    [ok] fraction of shared cells against the Laplace kernel: 25921 values agree within 0.11
    [ok] unshifted grids that join −0.01 and 0.01 against none: 0 within 0; rules out "the shift is not needed"
    [ok] mean product of signs against the Laplace kernel: 5 values agree within 0.015; rules out "the Euclidean distance", "exponential widths", "the mean width 2ℓ for ℓ"
    [ok] variance of that product against 1 − k²: 5 values agree within 0.015; rules out "k(1 − k)", "1 − k"
- code: c4db04f2
  shows:
  - text/plain: <Figure size 640x290 with 2 Axes>
- code: 160f7196
- code: 1df7bc85
  shows:
  - text/plain: '<Slider for Number of landmarks: 4, 8, 12, 16, 20, 24, 28, 32, 36, 40>'
- code: a450df1b
  prints: |
    [ok] Cholesky steps against the projected kernel: 640000 values agree within 1e-08
    [ok] the last feature against the remainder over the power function: 800 values agree within 1e-07; rules out "P² for P", "k for the remainder"
    [ok] diagonal of the remainder against the squared power function: 800 values agree within 1e-09; rules out "P for P²"
    [ok] least eigenvalue of the remainder against 0, less rounding: at least -1e-10
    [ok] trace error against the tail of the eigenvalues: holds in all 40 cases
    [ok] trace error for three tight clusters against the tail: 0.172 >= 0.171; rules out "m ≥ D for m > D", "eigenvalues of K for K/n"
    [ok] error with pivoting against a quarter of the uniform error: 0.000867 <= 0.0177
- code: e9aeeddf
  prints: |
    misread: orthogonal 5.0%, Nyström 2.3%
- code: 2e63fb3f
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: c81e1700
  prints: |
    [ok] exact fit and 256 landmarks against the linear model's error: holds in all 2 cases
    [ok] error of our reader against Fourier maps of half its size: holds in all 2 cases
    [ok] errors of 512 columns against the exact fit plus 3 points: holds in all 3 cases
    [ok] Nyström's mean error against that of each Fourier map: holds in all 2 cases
- code: f3ce20fe
  shows:
  - text/plain: <Figure size 640x540 with 6 Axes>
- code: 1820289a
- code: 15fbc548
  prints: |
    1,000 draws by spectral law: error 0.9
    1,000 draws by leverage: error 0.2
- code: 684f5254
  shows:
  - text/plain: <Figure size 640x320 with 2 Axes>
- code: 8f1b6557
  prints: |
    [ok] mean leverage against the effective dimension: measured 14.2175, predicted 14.2175, tolerance 1.4e-07
    [ok] least error of Nyström's method against the floor: holds in all 7 cases
    [ok] error of the stated number of independent frequencies against ε: holds in all 3 cases; rules out "N(λ) for 1/λ", "√λ for λ", "no logarithm", "ε for ε²"
    [ok] with λ = 200, one frequency meets the count and misses ε: holds in all 2 cases
    [ok] error of the stated number drawn by leverage against ε: holds in all 3 cases; rules out "1 for 8/3", "√N(λ) for N(λ)", "no logarithm", "ε for ε²"
    [ok] as many frequencies drawn without leverage miss ε: 1.12 >= 0.1
    [ok] landmarks needed by leverage against the stated number: holds in all 2 cases; rules out "no logarithm", "√N(λ) for N(λ)", "1 for 32/3"
    [ok] uniform landmarks needed against the same number: holds in all 3 cases
- code: fb761470
  prints: |
    root mean square error: 0.006
- code: e9833b53
  prints: |
    [ok] risk against 3D/n: 3.14e-05 <= 0.00012
    [ok] the fit in blocks against one solve, on a twentieth of the points: 1000 values agree within 1e-07
    [ok] megabytes held, at the end and at the peak, against 64: holds in all 2 cases
- code: b7327d85
- code: '76919714'
  prints: |
    r = 1, positive: largest error 0.09
    r = 1, cosines: largest error 0.05
    r = 2.5, positive: largest error 1.16
    r = 2.5, cosines: largest error 2676.81
- code: adeb11a6
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: 58e28c46
  prints: |
    [ok] the two means against exp(x·y): 2 values agree within a relative 1e-10; rules out "the Gaussian kernel", "no term in ‖x‖²"
    [ok] the two relative variances against their formulas: 2 values agree within a relative 1e-10; rules out "x − y for x + y", "half the exponent", "exp for cosh"
    [ok] attention in linear time against the whole matrix: 500 values agree within 1e-12
    [ok] answers from positive features against 1: holds in all 500 cases
    [ok] the largest answer from cosines against 1: 2.68e+03 >= 1
- code: 579a29c5
  prints: |
    linear: held-out R² = 0.53
    exact kernel: held-out R² = 0.54
    features: held-out R² = 0.54
- code: 4a1caefe
  prints: |
    [ok] mean fall of the trace against tr(B²)/tr B: measured 502, predicted 506, tolerance 47
- code: c89eb042
  prints: |
    [ok] the greedy error against three times the pivoted one: 426 >= 56.8
