- code: 22a4f7e6
- code: 8ef11104
- code: f536a2b8
  prints: |
    within 20 m: 331 numbers
    within 10 m: 837 numbers
    within 5 m: 1868 numbers
- code: e603a5f8
  shows:
  - text/plain: <Figure size 640x330 with 4 Axes>
- code: cbe66b1b
- code: '74453521'
  prints: |
    η = 0.5: α = 2.0
    η = 1.5: α = 4.1
    η = 2.5: α = 6.2
- code: 75a44917
  shows:
  - text/plain: '<Slider for Smoothness η: 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5>'
- code: 1ba7905b
  prints: |
    n =  4: tail 0.0252, integral 0.0417
    n = 16: tail 0.0063, integral 0.0104
    n = 64: tail 0.0016, integral 0.0026
- code: 2573e566
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: '54485076'
  prints: |
    [ok] Brownian ∫P² against the tail, on grids and random points: holds in all 8 cases; rules out "m ≥ n for m > n"
    [ok] Brownian ∫P² on the grid against 1/(6n): 8 values agree within 2e-05
    [ok] ∫P² against the tail, for five equal eigenvalues: measured 0.6, predicted 0.6, tolerance 6e-10; rules out "m ≥ n for m > n", "m > n + 1 for m > n", "squared eigenvalues"
- code: c7500b4c
  shows:
  - text/plain: <Figure size 640x290 with 2 Axes>
- code: 227aaab6
  prints: |
    t = 1: from h = 1/8 to 1/16 it is divided by 2.0
    t = 3: from h = 1/8 to 1/16 it is divided by 7.7
- code: ad8222a1
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: f622618b
  prints: |
    [ok] the exponent of h in the largest P² against the Hölder order: 12 values agree within 0.23; rules out "t/d", "2t", "t rounded up", "whole derivatives only", "no gain past 2", "half an order lost at the edge"
    [ok] the Laplace kernel's largest P² against its closed form: 3 values agree within a relative 1e-10; rules out "h for h/2"
- code: 177f58bb
  prints: |
    [ok] a quadratic kernel's P² on two points against 1/24: measured 0.0416667, predicted 0.0416667, tolerance 1e-12; rules out "the bound 0 on a grid of any size"
- code: be2d782c
  prints: |
    t = 1: α = 1.5
    t = 3: α = 2.5
    t = 5: α = 3.5
- code: 5c303f7d
  shows:
  - text/plain: <Figure size 640x320 with 3 Axes>
- code: 12b3fc33
  prints: |
    [ok] Matérn decay exponents on cubes against 1 + t/d: 8 values agree within a relative 0.04; rules out "t/d", "1/2 + t/d", "1 + t", "(1 + t)/d", "1 + 2t/d", "whole derivatives only"
    t = 1, d = 2: eigenvalue 200 is 0.00018
    [ok] the first ten eigenvalues from spectrum against mercer's: 30 values agree within a relative 0.015625
    [ok] Brownian and integrated Brownian exponents under the density 3x²: 2 values agree within a relative 0.02; rules out "1/2 + t/d", "whole derivatives only", "no gain past 2"
    [ok] the sum of the squared eigenvalues against ∬k²: measured 0.163018, predicted 0.163018, tolerance 1.6e-07
- code: 6f4d77c9
  prints: |
    h = 74 m: miss 5 m; from h to 2h, t = 3.0
    h = 148 m: miss 14 m; from h to 2h, t = 2.6
    h = 296 m: miss 36 m; from h to 2h, t = 2.1
- code: a726256d
  prints: |
    map: slope -1.6 between 20 m and 5 m
    cross-section: slope -3.0 between 20 m and 5 m
- code: 3a42abe7
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 440d9596
  prints: |
    [ok] Matérn decay exponents on spheres against 1 + t/d: 9 values agree within a relative 0.005; rules out "the surrounding dimension", "1/2 + t/d", "(1 + t)/d", "whole derivatives only"
- code: b7ee3e7c
  prints: |
    [ok] eigenvalues on the whole numbers against their masses: 400 values agree within a relative 0.3; rules out "1 + t/d without compactness"
    [ok] the exponent of the same masses within [0, 1] against 1 + t/d: 4.22 >= 4
- code: 2886c738
  prints: |
    exponent for m from 200 to 400: 1.65
- code: 5fe38b09
  prints: |
    [ok] the Hölder order of a function with eigenvalues ±1/m against 1/2: measured 0.486, predicted 0.5, tolerance 0.05; rules out "1 + t/d without positivity, which needs t = 0"
- code: 041d77ca
  prints: |
    ℓ = 0.03, m from 3 to 10: α = 0.3
    ℓ = 0.03, m from 150 to 300: α = 6.0
    ℓ = 4, m from 3 to 10: α = 9.2
    ℓ = 4, m from 20 to 40: α = 6.5
- code: 53794a3e
  shows:
  - text/plain: <Figure size 640x320 with 2 Axes>
- code: 049a36c3
  prints: |
    [ok] m² times the eigenvalue against its limit: measured 0.077, predicted 0.076, tolerance 0.0015; rules out "the uniform measure's constant"
    [ok] the decay exponent against 2: measured 2.02, predicted 2, tolerance 0.04
- code: 2ad38262
  prints: |
    Uniform(low=0.0, high=1.0) [0.2 0.7 2.7 9.7]
    Normal(mean=0.0, std=1.0) [0.7 1.4 2.9 5.7]
    [ok] Gaussian eigenvalues against the closed form: 16 values agree within a relative 1e-08
