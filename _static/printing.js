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

// On paper nothing folds, so the questions come again at the end, and only there with their answers.
addEventListener("beforeprint", () => {
  const answers = Object.assign(document.createElement("div"), { className: "answers" });
  answers.append(...[...document.querySelectorAll("article .question:has(.answer)")].map((box) => box.cloneNode(true)));
  document.querySelector("article.bd-article").append(answers);
  addEventListener("afterprint", () => answers.remove(), { once: true });
});

// The dark mode's pale tables and code would be lost.
addEventListener("beforeprint", () => {
  const settings = document.documentElement.dataset;
  const { theme } = settings;
  if (theme === "light") return;
  settings.theme = "light";
  addEventListener("afterprint", () => (settings.theme = theme), { once: true });
});
