- code: 12f150d2
- code: 73ac23ea
- code: b56ab3d2
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: de989206
  prints: |
    the first  1: 22% of the variance
    the first  4: 54% of the variance
    the first 10: 80% of the variance
    the first 20: 93% of the variance
- code: da6494a0
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: ac273f00
  prints: |
    eigenvalues [0.405 0.045 0.016 0.008]
    Brownian    [0.404 0.045 0.016 0.008], |correlation| 0.00
    Poisson     [0.405 0.045 0.016 0.008], |correlation| 0.01
- code: ae30fbd7
  prints: |
    [ok] covariances of the coefficients against the eigenvalues: 27 values agree within 0.022; rules out "μ² for μ", "√μ for μ", "fully correlated"
    [ok] squared error after three terms against Mercer's remainder: 3 values agree within 0.0013; rules out "one term fewer", "the same at every x"
    [ok] mean of ξ₁²ξ₂² for Brownian and Poisson paths against 1 and 2: 2 values agree within 0.37; rules out "always independent"
- code: ecbd7a9f
- code: cb89e8dd
  shows:
  - text/plain: '<Slider for Terms J: 1, 2, 3, 5, 8, 13, 20, 35, 64, 128>'
- code: 57b67def
  prints: |
    steps 0.0415
    polynomials 0.0317
    Mercer's modes 0.0252
    the other eigenvalues add up to 0.0252
- code: a79f651b
  prints: |
    [ok] loss with four modes against the tail of the eigenvalues: measured 0.0252, predicted 0.0252, tolerance 0.0003; rules out "m ≥ J for m > J", "m > J + 1", "the next eigenvalue alone"
    [ok] loss with four polynomials or four steps against the tail: holds in all 2 cases; rules out "m ≥ J − 1 for m > J"
    [ok] the tail against the loss with shapes picked for each path: 0.0252 >= 0.0176
- code: fddd03c5
  prints: |
    η = 0.5: squared norm 1.33
    η = 1.5: squared norm 1.22
- code: 8340da77
  prints: |
    [ok] squared norm of a bump on a grid against the Fourier integral: 3 values agree within a relative 0.002; rules out "power d for 2d", "power 2 for 2d", "order η + 1/2", "order η + d"
- code: 7f5d1aac
- code: ea975f4c
  shows:
  - text/plain: <Figure size 640x350 with 1 Axes>
- code: 92bb3a9d
  prints: |
    [ok] scikit-learn's kernel PCA against √(nμ) times the eigenvectors: 366 values agree within 1e-08; rules out "centring the inputs instead", "dropping the first uncentred axis", "no factor √n"
    [ok] squared distance from five axes against the centred tail: measured 29.0751, predicted 29.0751, tolerance 2.9e-07; rules out "no centring", "m ≥ J for m > J", "dropping the first uncentred axis"
- code: d6f4d631
  prints: |
    Q = 1.66. The largest by chance is 1.24.
- code: 23e8610f
  prints: |
    [ok] the tabulated 95% point against that of Σ μξ²: measured 0.46136, predicted 0.461361, tolerance 1e-05; rules out "no centring", "a normal limit", "dropping the first uncentred mode"
    [ok] mean of Q against the trace of the centred kernel: 2 values agree within 0.0075; rules out "no centring", "n for nn′/(n + n′)"
    [ok] tail probabilities of Q, for one sample and two, against Σ μξ²: 6 values agree within 0.024; rules out "no centring", "a normal limit", "dropping the first uncentred mode"
    [ok] mean of Q with every point recorded twice against twice the trace: measured 0.33, predicted 0.333, tolerance 0.033; rules out "independence is not needed"
- code: 10984a87
  prints: |
    ℓ = 2: threshold 0.72, false alarms 4.3%
    ℓ = 0.5: threshold 1.17, false alarms 0.0%
- code: b88a3c2d
  shows:
  - text/plain: <Figure size 640x300 with 1 Axes>
- code: cac70c1a
  prints: |
    [ok] share of random splits above the threshold against 5%: measured 0.0425, predicted 0.05, tolerance 0.024; rules out "no centring", "one mode with all the variance"
    [ok] that share for a narrow kernel against 5% less the allowance: 0 <= 0.0256
- code: d3b97e7b
  prints: |
    The first mode has 99.9% of the variance, and the cosine 1.00 with a constant.
    The first mode has 24.9% of the variance, and the cosine 0.85 with a line.
- code: 1f7c48ab
  prints: |
    linear: Q = 5.82, threshold 10.85
    Gaussian: Q = 7.87, threshold 0.98
