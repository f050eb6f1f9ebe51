// What the theme's buttons leave undone: keeping the focus, closing a drawer, waiting to print.

// The theme and the copy buttons drop the focus, and with it a keyboard's place in the page.
addEventListener("click", ({ target, detail: clicks }) => {
  const button = target.closest(clicks ? ".copybtn" : "button");
  setTimeout(() => document.activeElement === document.body && button?.focus({ preventScroll: true }));
}, true);

addEventListener("DOMContentLoaded", () => {
  for (const side of ["primary", "secondary"]) {
    const drawer = document.getElementById(`pst-${side}-sidebar-modal`);
    drawer?.addEventListener("click", ({ target }) => target.closest("a[href]") && drawer.close());
    drawer?.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") document.querySelector(`.${side}-toggle`).focus({ preventScroll: true });
    });
  }
});

// The PDF button and Ctrl+P wait for the formulas. The browser's own menu cannot be made to.
const printAtOnce = window.print;
window.print = () => Formulas.finished().finally(printAtOnce);
addEventListener("keydown", (event) => {
  const isPrinting = event.key === "p" && (event.ctrlKey || event.metaKey);
  if (!isPrinting || !document.querySelector("article .math:not(:has(mjx-container))")) return;
  event.preventDefault();
  print();
});
