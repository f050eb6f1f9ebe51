- code: ff1cbe1e
- code: d6ef5ef4
- code: e747a456
  shows:
  - text/plain: '<Slider for Number of frequencies: 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024>'
- code: ef18051c
  shows:
  - text/plain: <Figure size 640x250 with 3 Axes>
- code: '84442651'
- code: 6db5e3af
  prints: |
    [ok] products of our cosines against the Gaussian kernel: 36 values agree within 0.032; rules out "no factor √2", "no phase", "frequencies of scale ℓ"
    [ok] products of our pairs against the Gaussian kernel: 36 values agree within 0.032; rules out "D for J"
    [ok] a kernel with ψ(0) = 3 against products of cosines scaled by √3: 36 values agree within 0.095; rules out "no factor for ψ(0)", "ψ(0) for its root"
    [ok] products in all three forms against the Laplace kernel: 108 values agree within 0.032; rules out "no √2 for pairs", "√2 in the complex form", "the Euclidean distance"
    [ok] cosines without √2 against half the kernel: 36 values agree within 0.016
- code: b9cc4402
- code: 88efea3b
  prints: |2
     128 columns miss the heights by 166 m
     256 columns miss the heights by 36 m
     512 columns miss the heights by 21 m
    1024 columns miss the heights by 16 m
    2048 columns miss the heights by 13 m
- code: 6b78737b
  prints: |
    The heights vary by 192 m. The exact fit misses them by 6 m,
    and its effective dimension is 1430.
  shows:
  - text/plain: <Figure size 640x260 with 3 Axes>
- code: faad8e61
  shows:
  - text/plain: <Figure size 640x280 with 1 Axes>
- code: 34776b9f
  prints: |
    [ok] misfit of 1,024 columns or more against a ninth of the relief: holds in all 2 cases
- code: 3f87b4df
  prints: |
    D =   10: error 0.199 for pairs, 0.269 with phases
    D =  100: error 0.061 for pairs, 0.080 with phases
    D = 1000: error 0.020 for pairs, 0.025 with phases
- code: dbfb9f40
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: '11452195'
  prints: |
    [ok] variance of one Gaussian term against V: 24 values agree within 0.032; rules out "ψ(Δ) for ψ(2Δ)", "ψ(Δ) for ψ(Δ)²", "no ½ before ψ(2Δ)", "no ½ for the phase"
    [ok] variance of one Laplace term against V: 24 values agree within 0.032; rules out "ψ(Δ) for ψ(2Δ)", "ψ(Δ) for ψ(Δ)²", "no ½ before ψ(2Δ)", "no ½ for the phase"
    [ok] mean square error of a whole map against V/J: 16 values agree within 0.06; rules out "D for J", "J − 1 for J"
    [ok] slope of the error in D against −1/2: 4 values agree within 0.05
- code: 9ce45f15
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: b1ddd6af
  prints: |
    [ok] chance of a large Laplace error against Hoeffding's bound: holds in all 32 cases
    [ok] exact tail of pairs for coin tosses against 2 exp(−Dε²/4): holds in all 3 cases; rules out "3.8 for 4", "no factor 2", "ε for ε²"
    [ok] tail of the phase form for coin tosses against 2 exp(−Dε²/8): holds in all 3 cases; rules out "2 for 8"
    [ok] tail of the phase form for coin tosses against 2 exp(−Dε²/3): holds in all 3 cases; rules out "2 for 3"
    [ok] one frequency used 100 times breaks the bound for D = 200: 0.589 >= 7.45e-06
- code: 831e3fc2
  shows:
  - text/plain: <Figure size 640x290 with 1 Axes>
- code: b0f70b3a
  prints: |
    J =   16: median largest error 0.39
    J =   64: median largest error 0.21
    J =  256: median largest error 0.11
    J = 1024: median largest error 0.05
- code: 9e387fe5
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: 5637d6af
  prints: |
    [ok] largest error on an interval against the uniform bound: holds in all 8 cases; rules out "J for √J", "no logarithms"
    [ok] largest error of the phase form against twice the bound: holds in all 2 cases
    [ok] error at a chosen pair in 512 dimensions against the bound: 1 <= 7.19; rules out "no factor d", "no term for the net"
    [ok] modulus of the Gaussian law against h√d C: holds in all 4 cases; rules out "no factor √d"
    [ok] modulus of the Laplace law against 2d√(h/ℓ): holds in all 4 cases; rules out "h/ℓ for its root", "no factor d"
- code: 626372d4
  shows:
  - text/plain: <Figure size 640x300 with 1 Axes>
- code: 63e73336
  prints: |
    [ok] largest error on long intervals against the uniform bound: holds in all 9 cases
- code: 5dc55802
  prints: |
    D =  32: median distance 0.042
    D = 128: median distance 0.016
    D = 512: median distance 0.010
- code: be38bd9f
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: b7471493
  prints: |
    [ok] ridge on features against kernel ridge for their kernel: 402 values agree within 1e-10; rules out "λ for nλ"
    [ok] distance between the fits to 100 points against its bound: 0.0604 <= 33.5
    [ok] slope of that distance in D against −1/2: measured -0.507, predicted -0.5, tolerance 0.18; rules out "the rate 1/D"
    [ok] distance between the fits in two sharp cases against its bound: holds in all 2 cases; rules out "no term in λ", "no term 1", "a fourth root of 2λ", "the Euclidean norm of a", "ε² for ε"
    [ok] sum of the |a| for two close points against ‖Y‖/(λ√n): 99.8 <= 100; rules out "n for √n", "√λ for λ"
- code: 5d05501d
  prints: |
    [ok] no phase against ψ(x − y) + ψ(x + y): 36 values agree within 0.032
    [ok] a coin for a phase against the kernel: 36 values agree within 0.032
- code: 910eafc9
  prints: |
    [ok] total squared error of phase against the summed variances: measured 14.4, predicted 14.5, tolerance 1.1
    [ok] total squared error of pairs against the summed variances: measured 13, predicted 13, tolerance 1.2
