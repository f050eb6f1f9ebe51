- code: 09208a9e
- code: e1c443fa
- code: 85c85a99
  shows:
  - text/plain: <Figure size 640x280 with 1 Axes>
- code: 4ded9f56
- code: 1beea21a
  shows:
  - text/plain: <Figure size 640x440 with 2 Axes>
- code: 3f97645b
  shows:
  - text/plain: <Figure size 640x300 with 2 Axes>
- code: d20b9d43
  shows:
  - text/plain: <Figure size 640x280 with 1 Axes>
- code: 1a8b60ab
  shows:
  - text/plain: <Figure size 640x280 with 1 Axes>
- code: 2fc7ffdf
  shows:
  - text/plain: '<Slider for Number of waves: 10, 20, 30, 50, 100, 200, 300, 500, 1000>'
- code: 263126e0
  shows:
  - text/plain: <Figure size 640x300 with 1 Axes>
- code: cdbf4fa4
  shows:
  - text/plain: <Figure size 640x280 with 1 Axes>
