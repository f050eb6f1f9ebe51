- code: '12235734'
  prints: |
    13 mistakes in 898 new images
- code: 08415af5
- code: be9ea2ab
  shows:
  - text/plain: <Figure size 640x270 with 12 Axes>
- code: 1f5c59fc
- code: ef47fa49
- code: ba56172c
  prints: |
    n =  20: predicted 28.9%, refitted 35.3%
    n =  50: predicted 12.2%, refitted 15.3%
    n = 100: predicted  6.4%, refitted  7.4%
    n = 200: predicted  3.2%, refitted  3.7%
    n = 300: predicted  2.1%, refitted  2.4%
    n = 450: predicted  1.5%, refitted  1.7%
- code: 9035548f
  shows:
  - text/plain: <Figure size 640x360 with 1 Axes>
- code: 167dbb1f
  prints: |
    [ok] refitted rates of mistakes against the prediction: 6 values agree within 0.11; rules out "no scatter", "the squared error"
    [ok] the squared error against the package's: measured 0.207821, predicted 0.207821, tolerance 2.1e-07
    [ok] the ten scores against the package's: 8980 values agree within 1e-08
- code: 10850aa6
  prints: |
    [ok] extra mistakes against the hinge bound: holds in all 504 cases; rules out "half of it", "1% lower"
    [ok] extra mistakes against the squared bound: holds in all 504 cases; rules out "no root", "1% lower"
    [ok] extra mistakes against the logistic bound: holds in all 504 cases; rules out "no factor 2", "1% lower"
- code: 6a25e815
  prints: |
    SVM: 15 mistakes, using 188 of the 899 images
    least squares: 6 mistakes
- code: f8ccb9e3
  shows:
  - text/plain: '<Slider for C: 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 1000>'
- code: a1c536e6
  prints: |
    [ok] the SVM's objective against 2λ times the dual's: measured 0.096606, predicted 0.096606, tolerance 1e-05; rules out "λ for 2λ", "C = 1/(nλ)"
    [ok] coefficients of the points whose margin is not 1: 78 values agree within 1e-09; rules out "only mistakes reach C"
    [ok] each point's mistake against its being a support vector: holds in all 150 cases; rules out "only points at the bound C", "only training mistakes"
    5 mistakes, 76 support vectors
- code: 66240ef8
  prints: |
    21 mistakes, of which 0 are among the 814 images given over 90%
- code: 6fbe33f0
  shows:
  - text/plain: <Figure size 640x360 with 1 Axes>
- code: 0d90d3ae
  prints: |
    [ok] logistic scores against scikit-learn's at C = 1/(2nλ): 150 values agree within 0.0001; rules out "C = 1/(nλ)"
- code: 57af80d3
  prints: |
    n =  25: the unit ball's complexity is 0.194
    n = 100: the unit ball's complexity is 0.098
    n = 400: the unit ball's complexity is 0.049
- code: eab37e89
  prints: |
    [ok] complexity against B √(Z/n): holds in all 3 cases; rules out "1% lower", "no B", "n for √n"
    [ok] complexity against the bound over √2: holds in all 3 cases; rules out "Z for √Z"
    [ok] excess risk of a vote against 2LB √(Z/n): holds in all 4 cases; rules out "n for √n", "no L", "no B", "no Z"
- code: 72e081b1
  prints: |
    [ok] share of cos 3θ that is left: 4 values agree within 1e-06; rules out "infinitely many modes suffice", "any stationary kernel suffices"
- code: 2abf13be
  prints: |
    [ok] mistakes at n = 30: measured 0.0765, predicted 0.0691, tolerance 0.03
    [ok] mistakes at n = 100: measured 0.0501, predicted 0.051, tolerance 0.019
    [ok] mistakes at n = 300: measured 0.0245, predicted 0.0286, tolerance 0.013
