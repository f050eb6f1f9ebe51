- code: e28930c9
- code: f8485fb1
- code: 4b024f38
  prints: |
    the first eigenvalues: [0.4053 0.045  0.0162 0.0083]
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: c21260d1
  prints: |
    [ok] the Brownian eigenvalues: 4 values agree within 1e-05; rules out "m for m − ½"
    [ok] the eigenvalues of laplace: 4 values agree within 0.0001; rules out "Brownian's"
    [ok] the eigenvalues of matern: 4 values agree within 0.0001; rules out "Brownian's"
    [ok] the eigenvalues of gaussian: 4 values agree within 0.0001; rules out "Brownian's"
- code: 536a82c6
  prints: |
    uniform: first term 1.02, sum 4.27
    2x: first term 0.71, sum 4.27
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: 9aa5b5e4
  prints: |
    [ok] q against the series: measured 4.26832, predicted 4.26832, tolerance 4.3e-06; rules out "no division by μ"
    [ok] q against the series: measured 4.26832, predicted 4.26832, tolerance 4.3e-06; rules out "no division by μ"
    [ok] q against the integral: measured 4.27, predicted 4.29, tolerance 0.043; rules out "the norm, not its square"
    [ok] q on the samples: holds in all 120 cases
- code: a85f9c66
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: '49025189'
  prints: |
    [ok] two functions of norm 1: holds in all 200 cases; rules out "no square root"
    [ok] the value at the point itself: measured 0.55, predicted 0.55, tolerance 5.5e-13; rules out "no square root"
- code: ebb373b7
  prints: |
    Brownian: slope -2.0
    Matérn: slope -4.1
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: f5b9f590
  prints: |
    [ok] the slopes: 2 values agree within 0.25; rules out "no 1 in the exponent", "2t for t"
- code: b87844e7
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: 4da2b7e9
  prints: |
    [ok] the mean squared error: 0.00407 <= 0.05; rules out "n² for n"
- code: 34d8f1cf
  prints: |
    noise 1: slope -0.5
    noise 0: slope -1.0
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: 34eaa382
  prints: |
    [ok] the risk against the package's: measured 0.0482089, predicted 0.0482089, tolerance 4.8e-11; rules out "σ for σ²"
    [ok] the slopes: 2 values agree within 0.2; rules out "noise makes no difference", "1/α for the noiseless exponent"
- code: e70b443a
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: cf2d51f3
  prints: |
    [ok] the mean of the products: measured 0.299, predicted 0.302, tolerance 0.035; rules out "no √Z"
- code: 529b51a8
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: bcf9b560
  prints: |
    [ok] the Gaussian's transform: 101 values agree within 0.0001; rules out "no 1/(2π)"
    [ok] the Laplace kernel's transform: 101 values agree within 0.0001; rules out "the normal density"
- code: 88fd41b7
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: 078585f8
  prints: |
    [ok] our features and the package's, for gaussian: 20 values agree within 0.05; rules out "no √2"
    [ok] our features and the package's, for laplace: 20 values agree within 0.05; rules out "no √2"
- code: a9b84a2b
  prints: |
    the largest gap: 0.042
  shows:
  - text/plain: <Figure size 640x310 with 1 Axes>
- code: 60e48fdc
  prints: |
    [ok] the formula against the package's: 810 values agree within 1e-07; rules out "the last layer alone"
    [ok] the tangent kernel of a wide network: 81 values agree within 0.14; rules out "1/D for 2/D"
    [ok] the ratio of the gaps: measured 0.165, predicted 0.125, tolerance 0.3; rules out "width makes no difference"
