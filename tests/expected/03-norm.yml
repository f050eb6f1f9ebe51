- code: 6ca4fc72
- code: 894e7280
- code: a283f584
  shows:
  - text/plain: <Figure size 640x270 with 2 Axes>
- code: b213f9b6
- code: b920a6a7
  prints: |
    ten modes hold 96% of the mean square
    ten modes hold 51% of the squared norm
- code: 7db09b28
  shows:
  - text/plain: '<Slider for Ridge λ: 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1>'
- code: e6dc831e
  prints: |
    [ok] the ridge fit against the shrunken modes: 124 values agree within 1e-10; rules out "nλ for λ", "a sharp cut at λ"
- code: d3420e20
  prints: |
    energy: 0.7819
    even: 0.001 + 0.065 + 0.000 + 0.004 + 0.096 + ... = 0.7819
    west: 0.007 + 0.055 + 0.001 + 0.009 + 0.010 + ... = 0.7819
    east: 0.007 + 0.026 + 0.029 + 0.014 + 0.006 + ... = 0.7819
- code: d44aa66e
  shows:
  - text/plain: <Figure size 640x310 with 2 Axes>
- code: b049ec63
  prints: |
    [[1. 0. 0.]
     [0. 1. 0.]
     [0. 0. 1.]]
- code: b400cb46
  prints: |
    [ok] energy inner products of the modes against diag(1/μ): 100 values agree within 0.04; rules out "the modes themselves are orthonormal", "μ for √μ in the basis"
    [ok] energy inner products of the bump with the modes against c/μ: 10 values agree within 0.0031; rules out "c/√μ", "c without μ"
    [ok] the bump against ten terms of its series: 201 values agree within 0.085; rules out "a factor √μ in each term"
- code: 5b36213f
  prints: |
    [ok] the energy of the hills against our three sums and the package's: 6 values agree within a relative 1e-08; rules out "weights left out of the coefficients"
    [ok] the energy of the bump against Σ c²/μ under six densities: 6 values agree within a relative 0.0001; rules out "√μ for μ", "μ² for μ", "c not squared"
- code: b464ea27
  shows:
  - text/plain: <Figure size 640x290 with 3 Axes>
- code: fef8ad8b
  shows:
  - text/plain: '<Slider for Tilt C of the density: −4, −3, −2, −1, 0, 1, 2, 3, 4>'
- code: 5ab63ddd
  prints: |
    uniform     on 512 points: 4.28
    density 2x  on 512 points: 4.29
    left half   on 512 points: 2.36
- code: 9c6da408
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 66350fe3
  prints: |
    [ok] the chapter's q against the broken line: measured 4.27683, predicted 4.27683, tolerance 4.3e-06
    [ok] the growth of q along each sample, up to rounding: holds in all 10800 cases
    [ok] q under the uniform and arcsine laws against the energy: 2 values agree within 0.017; rules out "the limit is ∫f′² dν", "the norm, not its square"
    [ok] mean gap under the uniform law against f′(1)²/(n + 1): measured 0.00931, predicted 0.00861, tolerance 0.0026; rules out "half a cell, as for midpoints"
    [ok] median gap under the arcsine law against 1/50 of the uniform: 5.49e-05 <= 0.000172
    [ok] q from the left half against the energy there: measured 2.3558, predicted 2.3558, tolerance 0.00098; rules out "full support is not needed"
    [ok] q on grids of midpoints against the energy: 3 values agree within 0.071; rules out "the limit is ∫f²"
    [ok] q of a wave with one moved point against the energy of the wave: measured 4.282, predicted 4.29, tolerance 0.018; rules out "f need not be continuous"
    [ok] q of the constant on a grid with 1/2 against its squared norm: measured 2, predicted 2, tolerance 2e-10; rules out "one point makes no difference"
    [ok] q of the constant on a grid without 1/2 against 1: measured 1, predicted 1, tolerance 1e-10; rules out "k need not be continuous"
- code: ca6fd0cb
  prints: |
    even: 0.7819
    west: 0.7819
    east: 0.7819
- code: cd907494
  prints: |
    [ok] q(S) against its weighted form: measured 4.26832, predicted 4.26832, tolerance 4.3e-08; rules out "no root in f", "K not weighted"
    [ok] the weighted Gram matrix against its series: 40000 values agree within 1.3e-05; rules out "equal weights in the modes", "μ² for μ"
    [ok] the identity against dot products of weighted modes: 25 values agree within 0.0009; rules out "equal weights"
    [ok] the coefficients against weighted dot products: 5 values agree within 0.0009; rules out "equal weights"
    [ok] the weighted form with half the weights zero against the energy there: measured 0.517926, predicted 0.517926, tolerance 5.2e-09; rules out "zero weights cancel too"
- code: dcb9c509
  shows:
  - text/plain: <Figure size 640x290 with 2 Axes>
- code: 10f73d53
  prints: |
    [ok] the series for x² under the kernel xy against 9/16: measured 0.5625, predicted 0.5625, tolerance 5.6e-13; rules out "the mode is not normalised"
    [ok] q for x² on two points against ∞: measured inf, predicted inf, tolerance 0; rules out "the null space can be ignored"
    [ok] q around a moved point against 2/h: measured 2002, predicted 2000, tolerance 4.3; rules out "continuity is not needed"
    [ok] the series under half a measure against half the energy: measured 2.9098, predicted 2.9098, tolerance 0.00029; rules out "full support is not needed"
- code: 6cf92b72
  prints: |
    Brownian    [0.37 0.43 0.62 0.74 0.78]
    Matérn 3/2  [0.42 0.51 0.93 1.83 2.67]
- code: cd42ad0a
  shows:
  - text/plain: <Figure size 640x280 with 1 Axes>
- code: 8805fd50
  prints: |
    [ok] the series under the density 2x against the periodic Sobolev norm: measured 783.27, predicted 783.27, tolerance 0.078; rules out "no term for the mean"
- code: 7c4e5931
  prints: |
    [ok] the series for a wide Gaussian against 1/√(1 − γ²): measured 1.04828, predicted 1.04828, tolerance 1e-06; rules out "γ for γ²"
    smallest eigenvalue: 2e-12
    with perturbed coefficients: 6e+03
- code: 2909f8bd
  prints: |
    [ok] mode 2n + 1 − m against mode m, on n midpoints: 5000 values agree within 1e-10; rules out "the sign changes"
    [ok] eigenvalues of K/n against sums over aliases: 50 values agree within a relative 1e-09; rules out "no aliases"
    [ok] the finite series against q(S): measured 4.20122, predicted 4.20122, tolerance 4.2e-09
- code: c53c899a
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: bd81ebdc
  prints: |
    [ok] energy missing after 100 terms against 2f′(1)²/(π²J): measured 0.017876, predicted 0.017875, tolerance 1.6e-05; rules out "no factor 2", "J + 1 for J"
