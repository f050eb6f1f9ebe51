- code: 3d09bdc0
- code: b207dab8
- code: ce2672cb
  prints: |2
       25 features: median error 0.51
       50 features: median error 0.43
      200 features: median error 60
      400 features: median error 0.29
     2000 features: median error 0.19
- code: 150ebb34
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 56c2a9ce
- code: d1620d8e
  shows:
  - text/plain: '<Slider for Ridge λ: 10⁻⁸, 10⁻⁷, 10⁻⁶, 10⁻⁵, 3 × 10⁻⁵, 0.0001, 0.0003, 0.001, 0.003, 0.01>'
- code: b40a94fc
  prints: |
    [ok] the package's ridge fit against the singular values: measured 0.30749, predicted 0.30749, tolerance 3.1e-05
    [ok] error at D = n with no ridge against ten times that at D = 50: 59.6 >= 4.32
    [ok] errors at D = n with a ridge, and at D = 10n, against D = 50: holds in all 2 cases
    With λ = 0.001, 200 features have the error 0.29, and 2,000 have 0.24.
    The exact kernel with this ridge has 0.23.
- code: 88c65848
  prints: |2
     250 features: relative error 1.08
    1000 features: relative error 0.47
    4000 features: relative error 0.20
- code: 3102e117
  prints: |
    [ok] exact tail for diagonal coins against Bernstein's bound: holds in all 3 cases; rules out "no dimension", "no term in B", "Bε/9 for Bε/3", "ε² for ε²/2", "√C for C"
    At best the bound is 49 times too large.
    [ok] exact tail for unequal coins against Bernstein's bound: 0.535 <= 4.19e+04; rules out "only the directions of largest variance"
    [ok] exact tail for a random star against Bernstein's bound: holds in all 2 cases; rules out "the variance of vᵀAv for C, as if they commuted"
- code: 41b0d481
  prints: |
    [ok] relative error of the stated number of features against ε: holds in all 2 cases; rules out "1 for 8/3", "mean leverage for G", "√G for G", "no N(λ) in the log", "no δ in the log", "ε for ε²"
    The count is 2.0 and 1.6 times what is needed.
    [ok] the same for the digits, drawn by leverage: 0.0447 <= 0.1; rules out "1 for G"
- code: 4a121f26
  prints: |
    [ok] error of the count for M/λ, with a rare feature, against ε: 0.0214 <= 0.1; rules out "1/λ for M/λ", "√M for M", "√λ for λ", "N(λ) for M/λ"
    [ok] error of the count for M/λ, on the digits, against ε: holds in all 3 cases
    With λ = 0.03, the count is 20,849 and the median error is 0.03.
    For ε = 1/2 and δ = 0.1, the corollary asks for 200,000.
- code: 66ee5eab
  shows:
  - text/plain: <Figure size 640x290 with 2 Axes>
- code: 12ec8c3b
  prints: |
    D =  4: mean 1.35
    D = 12: mean 4.69
    D = 16: mean 2.11e+04
    D = 20: mean 5.1
    D = 48: mean 0.791
- code: 5caf33ad
  prints: |
    [ok] simulated risk on both sides of the peak against the two formulas: 6 values agree within 0.095; rules out "no −1 below the peak", "no −1 above the peak", "D for n in the last term", "σ² for σ² + U", "σ for σ²", "no first U", "no term in F", "(1 − n/D)² for 1 − n/D"
    [ok] the experiment above against the two formulas: 2 values agree within 0.066; rules out "no noise"
    [ok] risk with one feature of random signs against σ²/n: measured 0.245, predicted 0.25, tolerance 0.019; rules out "the formula holds for any features"
- code: 4511a45d
  prints: |
    D =  25: 1.16, predicted 1.14
    D =  50: 1.37, predicted 1.34
    D = 100: 2.18, predicted 2.01
    D = 150: 4.69, predicted 4.06
- code: 8df92678
  prints: |
    [ok] the digits' error over the least possible against (n − 1)/(n − D − 1): 4 values agree within 1.3; rules out "1 + D/n", "its square"
    [ok] median ratio for 100 narrow bumps against 1.5 × the prediction: 7.44 >= 3.02
- code: e788e8af
  prints: |
    Risk 0.59; the bound on its mean is 0.62.
- code: 0dd3514d
  prints: |
    [ok] mean risk of the pair kernel's interpolant against 1 − n/J: 3 values agree within 1e-09; rules out "n − 1 for n", "J + 1 for J", "(n/J)² for n/J", "√(n/J) for n/J"
    [ok] least mean risk of three other kernels against 1 − n/J: holds in all 3 cases
    [ok] mean risk with each hypothesis dropped against its exact value: 3 values agree within 3.4e-07; rules out "the bound still holds"
- code: ebbd6d9e
- code: 74ef7588
- code: bf362464
  shows:
  - text/plain: <Figure size 640x340 with 2 Axes>
- code: c01bca73
  prints: |
    Random units: 0.001. Trained units: 1.000.
- code: ccb9db82
  prints: |
    [ok] risk of the tuned NTK against 1 − n/J: holds in all 5 cases
    [ok] risk of the network at n = 300 and 400 against 0.01: holds in all 2 cases
    [ok] share of the target in four modes, for random units: 0.000947 <= 0.05
    [ok] the same share for the trained units: 1 >= 0.99
- code: 716fdc96
  prints: |
    [ok] wrong pairs that survive against (J − 1)/2ⁿ: measured 6.06, predicted 6.09, tolerance 0.22; rules out "n − 1 for n"
- code: 4a65eee4
  prints: |
    [ok] error on the examples against 0.1: 0.0104 <= 0.1
    [ok] error on new inputs against 1: 1.33 >= 1
- code: 7d98bed1
  prints: |
    [ok] share of errors below the predicted quantiles: 6 values agree within 0.028; rules out "n − D + 2 degrees"
