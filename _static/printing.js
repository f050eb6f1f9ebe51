// Print a page with its formulas set, in the colours that suit paper.

// The PDF button and Ctrl+P wait for the formulas. The browser's own menu cannot be made to.
const printAtOnce = window.print;
window.print = () => Formulas.finished().finally(printAtOnce);

addEventListener("keydown", (event) => {
  const isPrinting = event.key === "p" && (event.ctrlKey || event.metaKey);
  if (!isPrinting || !document.querySelector("article .math:not(:has(mjx-container))")) return;
  event.preventDefault();
  print();
});

// The dark mode's pale tables and code would be lost.
addEventListener("beforeprint", () => {
  const settings = document.documentElement.dataset;
  const { theme } = settings;
  if (theme === "light") return;
  settings.theme = "light";
  addEventListener("afterprint", () => (settings.theme = theme), { once: true });
});
