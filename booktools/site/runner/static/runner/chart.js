// What mercer_utils.plots.plot draws, in the colours of the page.

import "../chart.js/chart.umd.min.js";

// The order of book.mplstyle, so that a curve keeps its look when its cell is run.
const DASHES = [[], [7, 3], [11, 3, 2, 3], [2, 3], [12, 3], [7, 2, 2, 2, 2, 2], [4, 4]];
const style = (name) => getComputedStyle(document.documentElement).getPropertyValue(name);

function axis(text, isLog) {
  const format = (value) => {
    const isPlain = !value || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e5);
    const rounded = Number(value.toPrecision(10));
    return (isPlain ? String(rounded) : rounded.toExponential()).replaceAll("-", "−");
  };
  // A logarithmic axis is marked at 1, 2 and 5, or over many decades at 1 alone.
  const thin = (scale) => {
    const digits = scale.max / scale.min > 300 ? /^1e/ : /^[125]e/;
    const round = scale.ticks.filter(({ value }) => digits.test(Number(value.toPrecision(3)).toExponential()));
    if (round.length > 1) scale.ticks = round.map(({ value }) => ({ value }));
  };
  return {
    type: isLog ? "logarithmic" : "linear",
    title: { display: Boolean(text), text },
    ticks: { callback: format, maxRotation: 0 },
    afterBuildTicks: isLog ? thin : undefined,
  };
}

// The default draws a box round each sample, which hides its dashes.
const generateLabels = (chart) =>
  chart.data.datasets.map((curve, datasetIndex) => ({
    datasetIndex,
    text: curve.label,
    hidden: !chart.isDatasetVisible(datasetIndex),
    fontColor: style("--ink"),
    pointStyle: "line",
    strokeStyle: curve.borderColor,
    lineDash: curve.borderDash,
    lineWidth: 2,
  }));

function paint(chart) {
  const ink = style("--ink");
  for (const scale of Object.values(chart.options.scales)) {
    scale.ticks.color = scale.title.color = ink;
    scale.grid.color = style("--rule");
  }
  chart.data.datasets.forEach((curve, i) => (curve.borderColor = style(`--curve-${i % DASHES.length}`)));
  chart.update();
}

export function draw(place, { x, curves, xlabel, ylabel, log }) {
  const canvas = place.appendChild(document.createElement("canvas"));
  canvas.role = "img";
  canvas.ariaLabel = `${ylabel || "y"} against ${xlabel || "x"}: ${curves.map(([name]) => name).join("; ")}`;
  Chart.defaults.font = { ...Chart.defaults.font, family: style("--serif"), size: 16 };
  const datasets = curves.map(([label, y], i) => ({
    label,
    data: x.map((x, j) => ({ x: x ?? NaN, y: y[j] ?? NaN })),
    borderDash: DASHES[i % DASHES.length],
  }));
  const options = {
    animation: false,
    maintainAspectRatio: false,
    datasets: { line: { borderWidth: 2, pointRadius: 0 } },
    scales: { x: axis(xlabel, log.includes("x")), y: axis(ylabel, log.includes("y")) },
    plugins: { tooltip: { enabled: false }, legend: { labels: { usePointStyle: true, pointStyleWidth: 32, generateLabels } } },
  };
  paint(new Chart(canvas, { type: "line", data: { datasets }, options }));
}

export function erase(place) {
  for (const canvas of place.querySelectorAll("canvas")) Chart.getChart(canvas).destroy();
}

new MutationObserver(() => Object.values(Chart.instances).forEach(paint))
  .observe(document.documentElement, { attributeFilter: ["data-theme"] });
