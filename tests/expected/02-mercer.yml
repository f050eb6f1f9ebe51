- code: f8a9f3db
- code: 76048a9f
- code: 49ed5e09
  shows:
  - text/plain: <Figure size 640x270 with 2 Axes>
- code: 0e933b91
  prints: |
    correlation at 1.4 km: 0.60
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 200ecf19
- code: 75f7d476
  prints: |
    n =  10: largest eigenvalues [0.40612 0.04587 0.01707]
    n = 100: largest eigenvalues [0.40529 0.04504 0.01622]
    n = 400: largest eigenvalues [0.40529 0.04503 0.01621]
- code: b3626bd6
  shows:
  - text/plain: <Figure size 640x240 with 3 Axes>
- code: 7c4ae028
  prints: |
    J =  3: largest remainder 0.473
    J =  6: largest remainder 0.131
    J = 12: largest remainder 0.018
    J = 24: largest remainder 0.002
- code: 94ac8e14
  shows:
  - text/plain: <Figure size 640x350 with 7 Axes>
- code: bab6d59f
- code: 05b959f5
  prints: |
    25 Matérn modes:     9.5 m
    25 heights, joined: 15.0 m
    25 Fourier terms:   25.4 m
- code: 685eba6f
  shows:
  - text/plain: <Figure size 640x300 with 1 Axes>
- code: 7550fc03
  shows:
  - text/plain: '<Slider for Number of terms J: 1, 2, 3, 5, 8, 16, 32, 64>'
- code: 279a1453
  shows:
  - text/plain: <Figure size 640x300 with 1 Axes>
- code: 46f64ce3
  prints: |
    [ok] largest Brownian remainder against 2/(π²J): 7 values agree within 0.017; rules out "no factor 2", "J + 1 for J"
    [ok] periodic kernels against their Fourier series: 402 values agree within 0.00051; rules out "repeated eigenvalues counted once", "no √2 in the modes"
- code: 01757496
  prints: |
    [ok] tails of the eigenvalues against integrals of the diagonal: 5 values agree within a relative 1e-08; rules out "dx for dν", "ν scaled to mass 1", "the whole square for the diagonal", "m ≥ J for m > J"
    [ok] tails of the squared eigenvalues against double integrals: 5 values agree within a relative 1e-08; rules out "the diagonal for the whole square", "the square of the trace", "m ≥ J for m > J"
- code: e8221671
- code: e75ace7b
  shows:
  - text/plain: <Figure size 640x330 with 4 Axes>
- code: 29bbe79e
  prints: |
    Laplace     forecast 68.2 m, true error 22.2 m
    Matérn 3/2  forecast 24.9 m, true error 21.9 m
    Gaussian    forecast  0.7 m, true error 22.8 m
- code: aeeca0f8
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: 04d008b3
  prints: |
    eigenvalues:  [0.39685 0.26355 0.14988]
    on 50 points: [0.39688 0.26361 0.14992]
    modes at 0.3: [[ 1.106  1.063 -0.083]]
- code: 3efd14a2
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 7ef7a846
  prints: |
    [ok] computed eigenvalues against closed forms: 84 values agree within 1e-13; rules out "dx for dν"
    [ok] computed eigenfunctions against closed forms: 16884 values agree within 1e-05; rules out "dx for dν"
    [ok] the chapter's eigenvalues of a row against the package's: 25 values agree within 1e-12
    [ok] the 60th Gaussian eigenvalue: at most 1e-11
    [ok] Gram matrix on a rectangle against Mercer's series: 2500 values agree within 1e-09; rules out "√μ for μ", "μ² for μ"
- code: ea9faa3f
  shows:
  - text/plain: <Figure size 640x470 with 6 Axes>
- code: b05ea60d
  shows:
  - text/plain: <Figure size 640x320 with 2 Axes>
- code: a99670e9
  prints: |
    [ok] series under half a measure against min(x, 1/2): 201 values agree within 0.0051; rules out "the series holds beyond the support"
    [ok] eigenvalues under a normal law against their closed form: 20 values agree within 1e-13; rules out "the variance for the standard deviation"
    [ok] 20 Gaussian layers at x = y = 12 against 0: 0 within 1e-06; rules out "uniformly accurate without compactness"
- code: 307041c5
  prints: |
    [ok] ten layers of a narrowing kernel against 20ℓ: 3 values agree within 0.02; rules out "the layers reach k(x, x) without continuity"
    [ok] eigenvalue of k = 1 under dx/x against log(1/ε): 3 values agree within a relative 1e-08; rules out "eigenvalues bounded by k whatever the mass"
    [ok] absolute series of an indefinite function against Σ 1/(j log j): 3 values agree within a relative 1e-10; rules out "bounded by the maximum without positivity"
- code: c5b200e9
  prints: |
    [ok] eigenvalues of 1 + xy against the roots of a quadratic: 3 values agree within 1e-13; rules out "the features 1 and x are the modes"
- code: 9be210c9
  prints: |
    [ok] bridge eigenvalues against 1/(mπ)²: 10 values agree within 1e-13; rules out "a free right end"
    [ok] bridge eigenfunctions against sines: 2010 values agree within 1e-06; rules out "no √2"
- code: 013516e1
  prints: |
    [ok] eigenvalues of a grid on the square against products: 20 values agree within 0.0018; rules out "only products of equal indices", "each pair of indices once", "sums for products"
