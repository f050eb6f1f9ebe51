- code: a598481b
- code: 04f12633
- code: 70864f16
  shows:
  - text/plain: <Figure size 640x360 with 1 Axes>
- code: 76cdec8d
  prints: |
    Share of mistakes on new rows:
     rows  error        80% band  linear fit
       38  25.7%  21.3% to 30.4%       29.7%
       75  14.4%  11.1% to 18.4%       20.0%
      150   4.7%    2.9% to 7.3%       15.3%
      300   3.0%    1.8% to 4.9%
      750   1.7%    0.9% to 3.2%
    1,500   1.2%    0.6% to 2.4%
    A constant gives 86.0%.
    With 1,500 rows, expect 0.6% to 2.4%. All of that band
    is below the 4.7% at 150 rows, so more labels should
    help.
    The labels are whole numbers with 10 values, and were
    taken for classes. Pass task='regression' if they are
    not.

    Found with 1,500 rows: 0.9%
- code: 71b821a6
  prints: |
    [ok] share of mistakes against its forecast: measured 0.00946, predicted 0.0119, tolerance 0.011; rules out "no gain"
- code: 95aefdbd
- code: d2988875
  prints: |
    Low, middle, high: [0.026 0.046 0.08 ]; found 0.050
- code: e79f0522
  shows:
  - text/plain: '<Slider for Pilot N: 40, 55, 75, 100, 125, 150, 200, 280, 400>'
- code: 07631cf2
  prints: |
    [ok] refitted error with 200 labels against the formula: measured 0.155, predicted 0.148, tolerance 0.016; rules out "the error of the whole table"
    [ok] slope of the forecast at the pilot's end: measured 0.66372, predicted 0.66373, tolerance 0.0001; rules out "its slope at 10N"
    [ok] the package's gain at 10N over its gain at 2N: measured 3.07124, predicted 3.07124, tolerance 3.1e-09; rules out "no fading"
- code: 9d3307d2
  prints: |
    [ok] exponents of U_1: 3 values agree within 0.025; rules out "no minimum", "β for β − 1", "the other j"
    [ok] exponents of U_2: 3 values agree within 0.025; rules out "no minimum", "β for β − 1", "the other j"
    [ok] exponents of the flow in τ = J²: 3 values agree within 0.025; rules out "β/α", "as for a ridge"
    [ok] exponents of the flow on D modes, with τ = D², in C = D³: 3 values agree within 0.025; rules out "α for 1 + α"
- code: 7b176a81
  prints: |
    For labels [1.  3.  4.1], for features [1.  2.  2.1]
- code: 4bf40a9f
  prints: |
    [ok] exponents for exact labels: 3 values agree within 0.37; rules out "no minimum", "α for 2α", "β for β − 1"
    [ok] exponents for Gaussian features: 3 values agree within 0.25; rules out "no minimum", "2α for α", "β for β − 1"
    [ok] exponents for noisy labels: 3 values agree within 0.01; rules out "no minimum", "p/(p + 2)"
- code: 40b52ed6
  prints: |
    α = 1.28, β − 1 = 0.67, learning curve 0.57
- code: 0afaacc3
  shows:
  - text/plain: <Figure size 640x260 with 3 Axes>
- code: 212c93c6
  prints: |
    [ok] mean of the fit: measured 0.497, predicted 0.5, tolerance 0.019; rules out "the nearest label", "shrunk by 1 − n/D"
    [ok] variance of the fit: measured 0.599, predicted 0.602, tolerance 0.025; rules out "D − n", "D − n − 2", "k(x, x) for P²"
- code: 6e819453
- code: 899176ee
  shows:
  - text/plain: <Figure size 640x360 with 1 Axes>
- code: c2b8022d
  prints: |
    [ok] risks before the peak: 6 values agree within 0.27; rules out "U₂ for U₁", "no noise"
    [ok] risks after the peak: 4 values agree within 0.17; rules out "U₂ for U₁", "no noise"
- code: f80ec0b5
  prints: |
    Forecast 3.5 to 5.7; found 0.4
- code: 3b2b0a45
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: 1623a9e2
  prints: |
    [ok] the pilot's error against leave-one-out: measured 5.277, predicted 5.277, tolerance 0.0053; rules out "its root"
    [ok] half-width of the band at the pilot, in logarithms: measured 0.2, predicted 0.188, tolerance 0.022; rules out "a band of 95%"
    [ok] the error found against a fifth of the band's lower end: 0.389 <= 0.697
- code: a683362a
  prints: |
    Forecast 7 to 20 m; found 11 m
