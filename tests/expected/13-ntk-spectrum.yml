- code: f75c02c8
- code: ba08ab2c
- code: e98fe63a
- code: 438b9637
  shows:
  - text/plain: '<Slider for Time τ: 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000>'
- code: 3fb3a42e
  prints: |
    [0.6079 0.5    0.1576 0.     0.0171 0.     0.0065 0.     0.0034]
- code: 45d47642
  prints: |
    [ok] the waves left by descent against (1 − γμ)^(τ/γ): 5 values agree within 9.2e-05; rules out "τ for τ/γ", "the formula for the flow"
    [ok] the waves left by the flow against exp(−μτ): 5 values agree within 9.2e-05; rules out "2μ for μ", "√μ for μ", "a ridge of 1/τ"
    [ok] the first step at which an error grows against 2/μ₁: measured 3.295, predicted 3.29, tolerance 0.01; rules out "1/μ₁ for 2/μ₁", "the trace for μ₁"
- code: 365cbe61
- code: 77e3c400
  prints: |
    The largest difference is 0.02.
- code: 93f57bb7
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: f5947b3b
  prints: |
    [ok] the waves left by a network against the eigenvalues of K/n: 90 values agree within 0.078; rules out "half the rate", "twice the rate"
    [ok] the share of frequency 3 that is left against 1: 18 values agree within 1e-10
- code: 58d35062
  prints: |
    frequency  1 takes a time of 1
    frequency  2 takes a time of 10
    frequency  5 takes a time of 157
    frequency 12 takes a time of 987
    frequency 20 takes a time of 2773
- code: abbea296
  prints: |
    16 heights: 69 m now, and 71 m in the end
    32 heights: 34 m now, and 30 m in the end
    64 heights: 27 m now, and 15 m in the end
- code: 4371e857
  shows:
  - text/plain: <Figure size 640x350 with 6 Axes>
- code: dd95ef2d
- code: f56dfc99
  prints: |
    [0.5   0.333 0.078 0.    0.005]
    [0.512 0.361 0.339 0.293 0.09  0.08  0.079 0.071 0.067 0.006 0.006]
- code: b4cdb7b9
  prints: |
    [ok] new polynomials of each degree against the dimension N: 4 values agree exactly; rules out "no second binomial", "all monomials of degree j"
    [ok] the operator applied to a harmonic against the integral for b: 4 values agree within 0.0038; rules out "no density p", "d + 1 for d"
    [ok] the Gaussian kernel against Mercer's series: 9 values agree within 1e-09; rules out "no factor N"
    [ok] on a hemisphere, the image of x₁ at a zero of x₁ against noise: 0.178 >= 0.00362
    [ok] for the kernel x₁y₁, the image of x₁ + x₂ at its zero against x₁/d: measured 0.175, predicted 0.177, tolerance 0.0025; rules out "harmonics are eigenfunctions of every kernel"
- code: a25573e4
  shows:
  - text/plain: <Figure size 640x320 with 2 Axes>
- code: 629798e8
  prints: |
    [ok] numerical integrals against the eigenvalue of each degree: 603 values agree within 1e-12; rules out "only the term κ₁", "only the term κ₀", "no factor p(0)", "no factor G(0)", "j² for j(j + d − 2)"
    [ok] the slope of the eigenvalues by degree against −d: 3 values agree within 0.06; rules out "d − 1 for d", "−2 in every dimension"
    [ok] their slope by index against −d/(d − 1): 3 values agree within 0.06; rules out "each degree counted once", "1 + 1/d for α"
    [ok] a Gram matrix's eigenvalues against 1/2, 1/3, 5/64 and 1/192, repeated: 18 values agree within 0.00034; rules out "degree 4 repeated as often as degree 3"
    [ok] the package's list against that Gram matrix: 18 values agree within 0.00034
    [ok] the rank of the Gram matrix on 64 points against 34: measured 34, predicted 34, tolerance 0
- code: fe5cbfc9
  prints: |
    [ok] N at a high degree against 2j^(d − 2)/(d − 2)!: measured 8.4e+10, predicted 8.333e+10, tolerance 6.7e+08; rules out "j^(d − 2)"
    [ok] N in a high dimension against d^j/j!: measured 2.08e+03, predicted 2.05e+03, tolerance 1.3e+02; rules out "j^(d − 2)", "no factorial"
    [ok] the times of degrees 1 and 2 for d = 64, to two figures: 2 values agree within 50
- code: f4c34eb0
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: a91e6f18
  prints: |
    [ok] the Bayes risk, plus 5% for sampling, against λN(λ): holds in all 15 cases; rules out "σ for σ²", "n/2 for n"
    [ok] the Bayes risk against (1 + 2/σ²) λN(λ): holds in all 15 cases; rules out "no factor 1 + 2/σ²"
    measured slopes for d = 2, 3, 5: [-0.64 -0.52 -0.47]
    [ok] the slope of λN(λ) beyond a million points against −1/d: 3 values agree within 0.01; rules out "d − 1 for d", "1/α for 1 − 1/α", "d + 1 for d"
    [ok] the slope of the risk on the circle without noise against −3/4: -1.02 <= -0.75
- code: 523c6206
  prints: |
    [0.0603 0.0231 0.0119 0.0055]
- code: d508bb1d
  shows:
  - text/plain: <Figure size 640x320 with 1 Axes>
- code: 7d733e5b
  prints: |
    [ok] the networks' risk against the forecast, as a mean ratio: measured 1.03, predicted 1, tolerance 0.37; rules out "no noise term", "σ for σ²"
    [ok] the networks' risk against that of kernel descent: 4 values agree within 0.0076
    [ok] the risk of ridge regression against the bound of Chapter 7: holds in all 4 cases
    [ok] the slope of the least λ + N(λ)/n against −d/(2d − 1): 3 values agree within 0.005; rules out "each degree counted once", "d + 1 for d", "the rate for a random target"
- code: 236c07c7
- code: 2de891d4
  shows:
  - text/plain: <Figure size 640x340 with 2 Axes>
- code: 006ae4e3
  prints: |
    [ok] the wide network of scale 1 against the prediction: 25 values agree within 0.16
    [ok] the other networks' largest departures against that tolerance: holds in all 2 cases
    [ok] the alignment of the units at scale 1 against 0: measured -0.00315, predicted 0, tolerance 0.11
    [ok] their alignment at the small scale against 1/2: 0.878 >= 0.5
- code: 8cea97f0
  prints: |
    [ok] the rates on the sample against the folded eigenvalues: 5 values agree within 4.9e-07
- code: 37304b62
  prints: |
    eigenvalue of degree 3: 0.0208
    [ok] what a network with biases leaves of degree 3 against its prediction: 10 values agree within 0.078
- code: 79f3a5d6
  prints: |
    [ok] even and odd slopes against −3, three layers: 2 values agree within 0.03
    [ok] even and odd slopes against −3, Matérn-1/2: 2 values agree within 0.03
