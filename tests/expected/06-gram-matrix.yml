- code: 744336b9
- code: b37f2fd5
- code: a7ad3ab8
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: cc0046bf
  prints: |
    m =   1: 0.972 of the truth
    m =  10: 1.037 of the truth
    m = 100: 1.076 of the truth
    m = 256: 0.019 of the truth
- code: a4b656ad
  shows:
  - text/plain: '<Slider for Sample size n: 8, 16, 32, 64, 128, 256, 512, 1024>'
- code: f0b57cb7
  shows:
  - text/plain: <Figure size 640x290 with 2 Axes>
- code: ad504e60
  prints: |
    200 × 200: 2.4445, 0.2604, 0.0124, 0.0002
    4 × 4: 2.4445, 0.2604, 0.0124, 0.0002
- code: 3a4eaaa2
  prints: |
    [ok] the operator's eigenvalues against the covariance's: 4 values agree within 1e-13; rules out "the mean subtracted", "any basis of the features"
    [ok] the eigenvalues of K/n against the sample covariance's: 4 values agree within 1e-13; rules out "n − 1 for n", "the mean subtracted"
- code: df584edb
- code: 7ed3902d
  prints: |
    best match above 50%: 9 directions
    more than 90% in the span: 63
    more than 50% in the span: 288
- code: 9576e4d1
  shows:
  - text/plain: <Figure size 640x300 with 3 Axes>
- code: bfcc3109
  prints: |
    n =   4: n times the mean is 0.082
    n =   8: n times the mean is 0.081
    n =  16: n times the mean is 0.079
    n =  32: n times the mean is 0.080
    n =  64: n times the mean is 0.082
    n = 128: n times the mean is 0.086
- code: d63a1c5c
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 1d13f88c
  prints: |
    [ok] the covariances' mean squared distance against (∫k(x, x)² − ∑μ²)/n: 3 values agree within a relative 1e-10; rules out "n − 1 for n", "no ∑μ²", "∑μ² alone", "(∑μ)² for ∑μ²", "(∫k)² for ∫k²"
    [ok] squared eigenvalue errors on twenty points against M²/n: 0.382 <= 0.4; rules out "M for M²", "n² for n", "2n for n"
    [ok] squared eigenvalue errors of doubled draws against those of n/2 draws: measured 0.759, predicted 0.76, tolerance 0.011; rules out "M²/n without independence"
    [ok] the distance of spectra against that of covariances: holds in all 2400 cases
    [ok] n times the Brownian covariances' squared distance against 1/6: measured 0.165, predicted 0.167, tolerance 0.024; rules out "no ∑μ²", "(∫k)² for ∫k²"
- code: 20304de7
  prints: |
    m =  2: ratio 1.00 ± 0.04, correlation 0.99
    m =  5: ratio 1.00 ± 0.04, correlation 0.95
    m = 10: ratio 1.00 ± 0.03, correlation 0.74
    m = 20: ratio 1.00 ± 0.03, correlation 0.35
    m = 60: ratio 1.00 ± 0.04, correlation 0.01
- code: 1e34dd9e
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: 9c23d6d6
  prints: |
    m =  5: median ratio 0.989
    m = 10: median ratio 1.027
    m = 15: median ratio 0.445
    m = 20: median ratio 0.038
    m = 25: median ratio 0.001
- code: 7cdd86aa
  prints: |
    [ok] the median ratio at m = 5 against 1: measured 0.989, predicted 1, tolerance 0.042
    [ok] the median ratio at m = 20 against a tenth: 0.0384 <= 0.1
    [ok] the share of ∫e₂₀² within |x| < 3 against the arcsine law: measured 0.498, predicted 0.485, tolerance 0.05; rules out "spread like the inputs"
- code: b0817541
  prints: |
    [ok] concave sums over samples against those over the true spectrum: holds in all 3 cases; rules out "only n terms on the right", "g of the sum"
    [ok] the mean trace of a sample against the true trace: measured 0.5003, predicted 0.5, tolerance 0.0032; rules out "a factor (n − 1)/n"
    [ok] the mean sum of squares of a sample against ∑μ² + 1/(6n): measured 0.2, predicted 0.2, tolerance 0.0028; rules out "the same bound for convex g"
- code: c97823b7
- code: 6db36728
  shows:
  - text/plain: <Figure size 640x260 with 3 Axes>
- code: b5b1acaf
  prints: |
    [ok] Nyström's extension against a broken line on the sine, up to sign: 8020 values agree within 1e-09; rules out "no √n", "the sine itself"
- code: d6700148
  prints: |
    λ = 0.01: 36 directions
    λ = 0.001: 150 directions
    λ = 0.0001: 441 directions
- code: 76f9406d
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 420a6c7a
  prints: |
    [ok] the Brownian effective dimension against its closed form: 25 values agree within a relative 1e-06; rules out "no factor 1/2", "no tanh"
    [ok] the effective dimension against J + tail/λ: holds in all 25 cases; rules out "J alone", "the tail alone"
    [ok] the effective dimension against half of J + tail/λ: holds in all 25 cases; rules out "no half"
    [ok] a ridge fit's degrees of freedom against J/2, at five equal eigenvalues: measured 2.5, predicted 2.5, tolerance 2.5e-09; rules out "at least J", "λ for nλ in the fit"
    [ok] the effective dimension's exponent against 1/α: 3 values agree within a relative 0.02; rules out "1 − 1/α", "1/(α − 1)", "1/(α + 1)"
    [ok] the mean effective dimension of a sample against the true one: holds in all 5 cases; rules out "nλ for λ", "only n terms"
- code: 2cd6df08
  prints: |
    [ok] the standard deviations of three eigenvalue ratios against 1/√(2n): 3 values agree within a relative 0.174338; rules out "1/√n"
- code: 5e09c87a
  prints: |
    [ok] a sample's local exponent at m = 5 against the true one: measured 2.18, predicted 2.16, tolerance 0.23
    [ok] a sample's local exponent at m = 475 against 3: 4.1 >= 3
- code: a5c72fee
  prints: |
    ridge 1e-02: Gaussian  5.0, Brownian     5
    ridge 1e-04: Gaussian  8.2, Brownian    50
    ridge 1e-06: Gaussian 10.8, Brownian   500
    ridge 1e-08: Gaussian 13.0, Brownian  5000
    ridge 1e-10: Gaussian 15.1, Brownian 50000
    [ok] Gaussian eigenvalues against a geometric sequence: holds in all 20 cases
    [ok] the Gaussian effective dimension against log₂(2/λ) + 2: holds in all 5 cases
