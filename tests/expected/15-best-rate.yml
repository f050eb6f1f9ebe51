- code: e18f1381
- code: ab42c30d
- code: 04b483b1
- code: 6e95bdba
  prints: |
    Expected error: 10.6 m.
    Error of this map: 10.9 m.
- code: 7a163ae5
  shows:
  - text/plain: <Figure size 640x260 with 3 Axes>
- code: 7af70080
  prints: |
    From 500 readings: at least 13.0 m.
    From 1000 readings: at least 10.6 m.
    From 12500 readings: at least 4.8 m.
- code: 1aa1450f
  prints: |
    From mode 10 to mode 100, the slope is 0.48.
    From mode 100 to mode 1000, the slope is 0.61.
    From mode 1000 to mode 5000, the slope is 0.76.
- code: 26e9d750
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 3276fc7c
  prints: |
    r = 0.5: slope -0.50
    r = 1: slope -0.66
    r = 2: slope -0.79
    r = 4: slope -0.79
    r = 8: slope -0.79
- code: deb15a01
  prints: |
    [ok] worst squared bias of ridge against its bound: holds in all 52 cases; rules out "λ to the r for every r", "no power of μ₁", "B for B²", "factor 1/4"
    [ok] variance of ridge against σ² N(λ)/n: holds in all 13 cases; rules out "σ for σ²", "n + 1 for n", "only the modes above λ"
    [ok] least squared bias of ridge against λ²/(μ₁ + λ)²: 13 values agree within a relative 1e-06; rules out "not squared", "λ²/μ₁²"
    [ok] exponent of tuned ridge against that of min(r, 2): 8 values agree within 0.005; rules out "no saturation", "saturation at r = 1", "2r for r"
- code: afabe9ca
  prints: |
    r = 0.5: slope -0.50
    r = 1: slope -0.66
    r = 2: slope -0.79
    r = 4: slope -0.88
    r = 8: slope -0.94
- code: 34bbac1b
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: 2b98dfa6
  prints: |
    [ok] worst squared bias of the flow against its bound: holds in all 100 cases; rules out "no factor r", "3 for e", "power 2r", "B for B²"
    [ok] variance of the flow against 2σ² N(1/τ)/n: holds in all 25 cases; rules out "no factor 2", "σ for σ²", "N(τ) for N(1/τ)"
    At its closest, the bound is 1.8 times the variance.
    [ok] exponent of the tuned flow against αr/(αr + 1): 8 values agree within 0.01; rules out "saturation at r = 2", "2r for r", "no α"
- code: a210d2dd
- code: 68942bca
  prints: |
    ridge_filter: risk 0.00033, sequence model 0.00033
    flow_filter: risk 0.00019, sequence model 0.00018
- code: 33adf0dd
  prints: |
    [ok] risk of random designs against the sequence model: 3 values agree within 0.00029; rules out "F for F² in the variance", "no variance", "no bias"
    At λ = 1e-07, where N(λ) = 1571: measured 0.06, predicted 0.28.
    [ok] risk of ridge_filter against the sequence model: measured 0.000334, predicted 0.000335, tolerance 7.6e-05; rules out "no variance"
    [ok] risk of flow_filter against the sequence model: measured 0.000191, predicted 0.000183, tolerance 4.4e-05; rules out "no variance"
    Gaussian kernel: N(λ) = 17, largest leverage 43725, risk 0.17, formula 0.004
    [ok] risk less five standard errors against ten times the formula: 0.147 >= 0.0361
    [ok] largest leverage against n: 4.37e+04 >= 400
- code: 6544eee9
  prints: |
    a = 0.5: risk 0.20
    a = 1: risk 0.45
    a = 3: risk 0.04
- code: 921f19f0
  shows:
  - text/plain: <Figure size 640x260 with 2 Axes>
- code: e52fe9e9
  prints: |
    [ok] worst risk of a good estimator against the lower bound: holds in all 8 cases; rules out "no factor 1/2", "no 4", "a² alone", "σ²/(4n) alone", "the minimum outside the sum", "σ for σ²", "√n for n"
    The risk is 1.6 to 8.0 times the bound.
- code: 4e72849c
  prints: |
    [ok] risk under uniform noise against σ²/(8n): 3.65e-05 <= 0.000313
    [ok] risk of a crowded design against σ²/(8n): 2.62e-05 <= 0.000313
- code: 8e542c7c
  shows:
  - text/plain: '<Slider for Source exponent r: 0.5, 0.75, 1, 1.5, 2, 2.5, 3, 4, 6, 8>'
- code: 368ff1f3
  prints: |
    [ok] worst risk of the flow against the minimax bound: holds in all 24 cases; rules out "first eigenvalue for the Jth", "B for B²", "J² for J", "σ for σ²", "√n for n"
    The risk is 2 to 35 times the bound.
    [ok] worst risk for one mode against the minimax bound: holds in all 2 cases; rules out "no factor 1/2", "no 4"
    [ok] exponent of the tuned flow against that of the minimax bound: 8 values agree within 0.022; rules out "2r for r", "r/2 for r", "saturation at r = 2"
- code: 807eedce
  prints: |
    No method can promise less than 7.9 m.
    The best ridge_filter gives 10.6 m.
    The best flow_filter gives 10.8 m.
- code: 891e826f
  shows:
  - text/plain: <Figure size 640x260 with 3 Axes>
- code: 83d82c11
  prints: |
    [ok] risk at the chosen time against the least risk: measured 116, predicted 116, tolerance 5.8; rules out "stopping at the least training error"
