- code: 63d6aec1
  prints: |
    no readings between 1964.05 and 1964.41
- code: 59c2399c
- code: 6f289b72
  shows:
  - text/plain: <Figure size 640x320 with 3 Axes>
- code: cbc5c380
  prints: |
    Brownian:   [0.05 0.09 0.19 1.57]
    Gaussian:   [0.13 0.68 1.11 2.08]
    difference: [-0.57 -0.37  0.13  0.81]
- code: 8d5fd3d4
  prints: |
    [ok] the Gaussian kernel against its series: 900 values agree within 1e-12; rules out "2ℓ² in the series too", "no 2 in the first factor"
    [ok] a squared kernel against products of features: 900 values agree within a relative 1e-12; rules out "only the squares of features"
    [ok] the least eigenvalue of a difference of two Gaussian kernels: measured -0.471195, predicted -0.471195, tolerance 4.7e-11; rules out "differences are kernels too"
- code: 33d74e22
  shows:
  - text/plain: <Figure size 640x330 with 4 Axes>
- code: 65d48535
  prints: |
    [ok] the energy of a sum of sections against aᵀKa: measured 0.440726, predicted 0.440726, tolerance 4.4e-11; rules out "the sum of the squared values", "sections are orthogonal"
- code: a0d55af9
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: b2f72c3b
  prints: |
    at 0.3: Brownian 0.733, Gaussian 0.758
    the true value: 0.783
- code: 1b1506e8
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: d8231069
  prints: |
    [ok] the Brownian interpolant against the broken line: 401 values agree within 1e-12; rules out "level before the first point too"
    [ok] the chapter's Gaussian interpolant against the package's: 401 values agree within 1e-12
    [ok] the broken line's energy against q(S): measured 2.69084, predicted 2.69084, tolerance 2.7e-10; rules out "K for its inverse", "q(S) is the norm, not its square"
    [ok] the energy of the error against Pythagoras: measured 1.5996, predicted 1.5996, tolerance 1.6e-10; rules out "norms add, not their squares"
- code: b9aa3ff9
  prints: |
    sin 3x: [0.02 4.07 4.28 4.29 4.29 4.29]
    √x:     [1.   1.34 1.69 2.04 2.38 2.73]
- code: e7c17c0e
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: '71972243'
  prints: |
    [ok] q on each grid against q on the one before: holds in all 10 cases
    [ok] q on the point 0.5 against q on the points 0.9 and 1: 1.99 >= 1.02
    [ok] q on 256 points against the energy less its shortfall: measured 4.29038, predicted 4.29038, tolerance 7.4e-09; rules out "a finite grid attains the supremum", "the norm includes ∫f²"
    [ok] what doubling the grid adds for √x, against (log 2)/4: measured 0.173287, predicted 0.173287, tolerance 3.8e-06; rules out "q settles for every continuous f with f(0) = 0"
- code: 11a034fe
  prints: |
    λ = 1e-06  mean squared error 0.0123
    λ = 0.005  mean squared error 0.0090
    λ = 0.1    mean squared error 0.0712
- code: b45e676c
  shows:
  - text/plain: '<Slider for Ridge λ: 10⁻⁶, 0.0001, 0.0003, 0.001, 0.002, 0.005, 0.02, 0.05, 0.1, 0.3, 1>'
- code: 2752fd9c
  prints: |
    [ok] the direct minimiser against kernel ridge regression: 400 values agree within 1e-10; rules out "λ for nλ", "n − 1 for n", "2nλ for nλ"
    [ok] the direct minimiser against the chapter's four lines: 400 values agree within 1e-10
    [ok] f″ between the inputs against 0, for a loss with unequal weights: 379 values agree within 1e-06
    [ok] f″ between the inputs against f, when ∫f² is added to the penalty: 379 values agree within 1e-06; rules out "any penalty gives a sum of sections"
    [ok] an interpolant plus a tent against the data: 4 values agree within 1e-12
    [ok] squared distance of a tented minimiser from the span, against 20: measured 20, predicted 20, tolerance 2e-09; rules out "λ = 0 is allowed"
- code: 48314bfa
  prints: |
    1 April 1964: 321.1 ppm
- code: e5248649
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 8a67a9ac
  prints: |
    seasonal:           0.45 ppm
    joining the dots:   0.68 ppm
    Gaussian, ℓ = 0.25: 0.60 ppm
    Gaussian, ℓ = 0.1:  1.22 ppm
- code: 708889e6
  prints: |
    [ok] the pseudo-inverse's answer against 2: measured 2, predicted 2, tolerance 2e-10
    [ok] q(S) for a constant, on a set that holds 0: measured inf, predicted inf, tolerance 0; rules out "the pseudo-inverse"
- code: dd4b9320
  prints: |
    with 150 digits, at n = 20, 40, 80: [3.8  5.2  7.24]
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: b6f02a8c
  prints: |
    [ok] q(S) against the Laplace norm: measured 1.60584, predicted 1.60585, tolerance 9e-05; rules out "no boundary term"
- code: 0a3a136f
  prints: |
    [ok] residuals of n refits against the shortcut: 25 values agree within 1e-10
