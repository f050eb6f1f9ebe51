- code: eba605d9
- code: ea1b5028
- code: 106b8cf0
  shows:
  - text/plain: <Figure size 640x280 with 2 Axes>
- code: cf1f877b
- code: 548e84cc
- code: 20c3b451
  prints: |
    width   16: loss 0.006, right on 85% of the rest
    width   16: loss 0.009, right on 87% of the rest
    width 2048: loss 0.003, right on 90% of the rest
    width 2048: loss 0.003, right on 90% of the rest
- code: cb727227
  shows:
  - text/plain: <Figure size 640x310 with 2 Axes>
- code: 21c31076
- code: 0c6fbffc
  prints: |
    [ok] finite differences against the package's gradients: 320 values agree within 1e-06
    [ok] their Gram matrix against the average over units: 16 values agree within 1e-05
    [ok] the package's tangent kernel against that average: 16 values agree within 1e-11
    [ok] one move of train against the finite differences: 80 values agree within 1e-06; rules out "a sum of squares for their mean"
    [ok] twenty moves of the package's network against train: 80 values agree within 1e-10
- code: 182df009
  prints: |
    [0.5   0.375 0.251 0.126 0.   ]
- code: edd46869
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: d9297deb
  prints: |
    [ok] random units against the arc-cosine kernel of order 0: 4 values agree within 0.011; rules out "no factor 2", "θ/2π for θ/π", "(1 + cos θ)/2 for κ₀"
    [ok] random units against the arc-cosine kernel of order 1: 4 values agree within 0.056; rules out "no lengths", "no term sin θ", "θ for sin θ", "π for π − θ"
    [ok] twice the share of ±1 units on at two points 30° apart, against 1: measured 1, predicted 1, tolerance 1e-12; rules out "κ₀ for any symmetric weights"
- code: 423a4686
  shows:
  - text/plain: '<Slider for Width D: 16, 32, 64, 128, 256, 512, 1024, 2048, 4096>'
- code: ae2eebd1
  shows:
  - text/plain: <Figure size 640x360 with 1 Axes>
- code: '84071648'
  prints: |
    [ok] the mean tangent kernel against the NTK: 3 values agree within 0.056; rules out "no term κ₀", "no term κ₁", "‖x‖‖y‖ for x·y"
    [ok] D times its variance at x = y against 12‖x‖⁴: measured 191, predicted 192, tolerance 22; rules out "squared mean not subtracted", "fourth moment 1 for 3", "‖x‖² for ‖x‖⁴"
    [ok] D times its variance at other angles against the bound: holds in all 2 cases
    [ok] the slope of its RMS error in D against −1/2: measured -0.495, predicted -0.5, tolerance 0.05; rules out "variance 1/√D", "variance 1/D²"
- code: 6e262c60
- code: e2d5f4cb
  prints: |
    The signs agree on 99.4% of the images.
    The kernel foresees 169 of the 178 mistakes.
- code: 7aed5be1
  shows:
  - text/plain: <Figure size 640x310 with 2 Axes>
- code: 300c7edb
  prints: |
    [ok] the RMS gaps between the wide networks and their prediction: holds in all 2 cases; rules out "1/D for 1/√D"
    [ok] the package's NTK against ntk: 10000 values agree within 1e-07
    angle by arccos: 0.0
    [ok] the angle by atan2 against the true angle: measured 1e-08, predicted 1e-08, tolerance 1e-20
    [ok] the package's 1 − κ₀ against θ/π: measured 3.1831e-09, predicted 3.1831e-09, tolerance 1e-15
- code: cf4d0f8a
- code: 389d3e4f
  shows:
  - text/plain: '<Slider for Moves: 1, 2, 4, 8, 16, 32, 64, 128>'
- code: 0b351f42
- code: b5c927fb
  prints: |
    motion -0.49, drift -0.75, gap -0.49
- code: 09cf0d28
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 6d39e214
  prints: |
    [ok] motion, drift and gap against their bounds: holds in all 15 cases
    [ok] the slope of the motion in D against its predicted power: measured -0.493, predicted -0.5, tolerance 0.08; rules out "1/D for 1/√D"
    [ok] the slope of the drift in D against its predicted power: measured -0.754, predicted -0.75, tolerance 0.08; rules out "no cancellation at new points", "a drift of 1/D, as if no unit switched"
    [ok] the slope of the gap in D against its predicted power: measured -0.488, predicted -0.5, tolerance 0.08; rules out "a gap as small as the drift", "the fourth root of D for √D"
- code: 87f2007a
  prints: |
    [ok] the motion of small equal units against ε: 0.326 <= 0.327; rules out "no exponential", "no factor √2", "τ² for τ"
    [ok] their motion with a residual of 2 against ε: 0.759 >= 0.327
    [ok] the fall of the kernel at the observation against 2√2 γY/(π√D): 2 values agree within 0.0014; rules out "cancellation at the data", "τ² for τ"
    [ok] the residual after a step of 1.2 against 1.4 times 0.9: measured 1.27, predicted 1.26, tolerance 0.1; rules out "residuals stay at most 1 for any step"
    [ok] how often a residual passes 1 against the normal law's chance: 2 values agree within 0.12; rules out "a chance that falls like 1/√D for all Y"
- code: f0f95ef8
  shows:
  - text/plain: <Figure size 640x370 with 1 Axes>
- code: a15f388f
  prints: |
    0.686
- code: 23bb4790
  prints: |
    [ok] the package's NTK against the recursion, L = 3, β = 0: 9 values agree within a relative 1e-06
    [ok] finite networks against the recursion, L = 3, β = 0: 9 values agree within 0.55; rules out "no factor κ₀", "the same angle in every layer"
    [ok] the package's NTK against the recursion, L = 2, β = 2: 9 values agree within a relative 1e-06
    [ok] finite networks against the recursion, L = 2, β = 2: 9 values agree within 1.5; rules out "β for β²", "β² in the first layer only", "β² in the output too"
- code: 4a73babe
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 969f2ec6
  prints: |
    [ok] the output layer's kernel against κ₁: 16 values agree within 0.039
    [ok] the hidden layer's kernel against (x·y) κ₀: 16 values agree within 0.039
- code: 3b9bba6f
  prints: |
    [ok] the trained network against its start plus an interpolant: 8 values agree within 0.24
- code: 58e60963
  prints: |
    D times the variance, for unit vectors: [12.    4.16  0.45]
    [ok] the measured variance against the exact one: 3 values agree within 22
