- code: b99c0c16
- code: af625263
- code: accf0f1d
  prints: |
    amplitude at 1 and 2 cycles a year: 2.8 and 0.7 ppm
  shows:
  - text/plain: <Figure size 640x280 with 2 Axes>
- code: 1c71b5ec
  prints: |
    γ = 1: least eigenvalue 0.124
    γ = 1.9: least eigenvalue 0.003
    γ = 2.1: least eigenvalue -0.023
    γ = 3: least eigenvalue -0.407
- code: 5489ff3c
  prints: |
    least value of the transform, over h: -0.407
- code: c3d02928
  shows:
  - text/plain: '<Slider for Exponent γ: 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 2.75, 3, 3.25>'
- code: c527c684
  shows:
  - text/plain: <Figure size 640x250 with 3 Axes>
- code: 6b5dc67e
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: bb717a68
  prints: |
    [ok] the windowed transforms against 0, less rounding: holds in all 2883 cases
    [ok] their integrals against 1: 3 values agree within 1e-10
    [ok] a Gram matrix's quadratic form against its integral over frequencies: measured 33.538, predicted 33.538, tolerance 3.4e-07; rules out "2π without the power d", "the power d/2", "2π in the exponent"
    [ok] the mass of the spectral measure against ψ(0): measured 3, predicted 3, tolerance 3e-08; rules out "mass 1", "mass √ψ(0)"
    [ok] h times the least eigenvalue for γ = 3 against its transform's dip: measured -0.102, predicted -0.102, tolerance 0.001; rules out "a kernel despite a negative weight"
- code: 9d91c049
- code: b7dee9aa
  prints: |
    Gaussian: average wave 0.608, formula 0.607
    Laplace: average wave 0.246, formula 0.247
    Matérn: average wave 0.485, formula 0.483
- code: eebeec11
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: b82b892f
  prints: |
    [ok] the Gaussian kernel against normal frequencies: 8 values agree within 0.011; rules out "variance 1/ℓ", "variance 2/ℓ²"
    [ok] the Laplace kernel against Cauchy frequencies: 8 values agree within 0.011; rules out "scale ℓ", "multivariate Cauchy"
    [ok] the Matérn kernel against Student frequencies: 8 values agree within 0.011; rules out "G for √G", "G of mean η", "η degrees of freedom"
    [ok] the transform of the Laplace profile against the Cauchy density: 3 values agree within a relative 1e-05; rules out "no ℓ on top", "2π for π"
    [ok] the transform of the Matérn profile against the Student density: 3 values agree within a relative 1e-05; rules out "1/2 for d/2 in the power", "1/2 for d/2 in Γ", "ℓ without the power d", "η for 2η"
    [ok] the package's frequencies against four kernels: 32 values agree within 0.011
- code: 02e06cd8
  prints: |
    Δ = 0.25: average wave 0.248, formula 0.250
    Δ = 1: average wave 1.000, formula 1.000
    Δ = 50: average wave 0.607, formula 0.607
- code: 193a3fb0
  prints: |
    [ok] a weighted sum against a mixture of frequencies: 8 values agree within 0.028; rules out "equal chances", "squared weights"
    [ok] a product against a sum of frequencies: 8 values agree within 0.011; rules out "their average", "their product"
    [ok] a square against a sum of two independent frequencies: 8 values agree within 0.011; rules out "one frequency doubled"
    [ok] the package's frequencies against the sum, product and square: 24 values agree within 0.011
    [ok] h times the least eigenvalue of a difference against its transform at 0: measured -0.25, predicted -0.251, tolerance 0.0025; rules out "a kernel for any sign of b"
- code: a1cb89cf
- code: ae5f58d3
  prints: |
    root mean square error with the seasons: 1.2 ppm
    root mean square error without the seasons: 2.4 ppm
- code: 9116b265
  shows:
  - text/plain: <Figure size 640x320 with 2 Axes>
- code: b3197fd4
  prints: |
    [ok] the designed kernel against the integral of its density: 6 values agree within 1e-05; rules out "squaring squares each mass", "spikes of variance 1/ℓ"
    [ok] the share of later measurements inside the band: 0.971 >= 0.9
    [ok] the forecast's mean error against the quoted 1 ppm: measured 0.979, predicted 1, tolerance 0.1
    [ok] the package's posterior against our forecast: 1044 values agree within 1e-05
- code: 0d3470c1
  shows:
  - text/plain: <Figure size 640x240 with 3 Axes>
- code: '48564568'
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: aa0ec133
  prints: |
    [ok] the eigenvalues on the circle against the atoms: 11 values agree within 1e-12; rules out "those of the interval"
- code: 5d47c2d5
  shows:
  - text/plain: <Figure size 640x340 with 2 Axes>
- code: 4887d444
  prints: |
    [ok] the mean waves of the two clouds against their kernels at (1, 1): 2 values agree within 0.011; rules out "a Matérn law with independent coordinates"
    [ok] the box's quadratic form on a wave against its transform: measured -0.416, predicted -0.424, tolerance 0.021; rules out "the box as a kernel"
    [ok] the mass that nearly white noise leaves on [−10, 10]: measured 0.000797884, predicted 0.000797885, tolerance 8e-09; rules out "a limiting law without continuity"
- code: 2eb971bf
  prints: |
    [ok] the transform against the mixture of two normal laws: 241 values agree within 1e-12
    [ok] the mean wave against the profile: 9 values agree within 0.011
- code: b5b7090a
  prints: |
    [ok] the chessboard's quadratic form against the count of neighbours: measured -1.60808, predicted -1.60808, tolerance 1.6e-10
- code: 92113db1
  prints: |
    [ok] the squared norm of a bump against its integral over frequencies: measured 1.05023, predicted 1.05023, tolerance 1.1e-08
