- code: e2ac1740
  prints: |
    [[0.19 0.19 0.19]
     [0.19 0.5  0.5 ]
     [0.19 0.5  0.9 ]]
- code: fbe2f4d2
- code: 98da0dc3
  shows:
  - text/plain: '<Slider for Thresholds D: 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024>'
- code: b85ba1b4
  prints: |
    [ok] the mean estimate from thresholds against min(x, y): 9 values agree within 0.0088; rules out "the covariance of φ", "the product of the means"
    [ok] the variance from thresholds against k(1 − k)/D: 9 values agree within 0.0027; rules out "no k² term", "D − 1 for D", "√D for D"
    [ok] the variance from the feature gx against 2x²y²/D: 9 values agree within 0.025; rules out "k for the fourth moment", "+k² for −k²"
- code: 4c11be52
  shows:
  - text/plain: <Figure size 640x320 with 2 Axes>
- code: b248344a
- code: 78f5b635
- code: 3927e54f
  prints: |
    50 lines: error 105 m
    500 lines: error 72 m
- code: c8e43975
  shows:
  - text/plain: <Figure size 640x250 with 3 Axes>
- code: 5ca401f2
  prints: |
    D times the error: [0.17 0.17 0.17 0.16]
- code: 3cad30e0
  prints: |
    [ok] the integrated error of thresholds against 1/(6D): 4 values agree within 0.011; rules out "no integral of k²", "the second moment squared for the fourth", "D − 1 for D"
    [ok] the error of the survey's Gram matrix against (1 − mean k²)/D: measured 0.00132, predicted 0.00131, tolerance 0.00013; rules out "no integral of k²"
    root mean square error of an entry: 0.036
- code: a325ef40
  prints: |
    D times the error: [0.08 0.08 0.08 0.08]
- code: 34044e7d
  shows:
  - text/plain: <Figure size 640x250 with 3 Axes>
- code: 8f762da9
  prints: |
    [ok] the mean product of Mercer features against min(x, y): 9 values agree within 0.016; rules out "no factor √Z", "Z for √Z", "chances in proportion to μ²"
    [ok] the integrated error of Mercer features against 1/(12D): 4 values agree within 0.0093; rules out "no Σμ²", "Z for Z²", "D − 1 for D"
    [ok] the errors of three features of constant norm against the floor: 3 values agree within a relative 1e-10; rules out "only the modes attain it"
    [ok] the errors of fifteen features of varying norm against it: holds in all 15 cases; rules out "a floor of Z²/D", "a floor 1% higher"
- code: acc46a99
  prints: |
    [ok] the growth in D of the estimate from Cauchy features: measured 0.994, predicted 1, tolerance 0.15; rules out "a limit without second moments"
    [ok] the mean of φ(1)² against 1/2, when ν stops at 1/2: measured 0.505, predicted 0.5, tolerance 0.012; rules out "unbiased without full support"
- code: 3a9fa768
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 82441eb7
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: a38e1bd5
  prints: |
    [ok] the different modes in 100 draws against their expected number: measured 8.01, predicted 7.98, tolerance 0.41
    [ok] the squared error of the leading 100 modes against 1/(3π⁴D³): measured 3.422e-09, predicted 3.422e-09, tolerance 3.4e-12
- code: 76ec1e45
  prints: |
    50 modes: error 90 m
    150 modes: error 73 m
    500 modes: error 52 m
    the kernel itself, on the 2000 points: error 45 m
- code: 24a980e1
  shows:
  - text/plain: <Figure size 640x360 with 1 Axes>
- code: 93f6ca73
  prints: |
    [ok] the slope of the median error against −1/3: measured -0.327, predicted -0.333, tolerance 0.075; rules out "the rate 1/√D without a fourth moment"
- code: 3f024885
  prints: |
    [ok] the covariance of thresholds against the Brownian bridge: 9 values agree within 0.0038
- code: 6bd314e5
  prints: |
    [ok] the integrated error of Brownian paths against 5/(12D): 4 values agree within 0.16
- code: 3f8c4e08
  prints: |
    [ok] the variance of φ(x)² against its two formulas: 4 values agree within 0.0048
- code: ba062221
  prints: |
    [ok] the error of head and tail over its prediction: measured 1, predicted 1, tolerance 0.028
    [ok] D³ times that error against 27/(4π⁴): 0.0676 <= 0.0693
