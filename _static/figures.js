// Figures follow the page's colours, and can fill the screen. The front page's plays by itself.

addEventListener("DOMContentLoaded", () => {
  const root = document.documentElement;
  // One file holds both looks (booktools/figures/svg.py). Safari would not pass on color-scheme.
  const paint = () => {
    const mark = root.dataset.theme === "dark" ? "#dark" : "";
    for (const part of document.querySelectorAll(".drawing :is(source, img)")) {
      const name = part.matches("img") ? "src" : "srcset";
      const address = part.getAttribute(name).split("#")[0] + mark;
      if (address !== part.getAttribute(name)) part.setAttribute(name, address);
    }
  };
  paint();
  new MutationObserver(paint).observe(root, { attributeFilter: ["data-theme"] });
  const article = document.querySelector("article");
  if (!article) return;
  new MutationObserver(paint).observe(article, { childList: true }); // a reference's preview

  for (const figure of document.fullscreenEnabled ? article.querySelectorAll("figure:has(.drawing)") : []) {
    figure.insertAdjacentHTML("afterbegin", `<button type="button" class="enlarge" aria-label="Full screen">
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M9.5 2H14v4.5M14 2L9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5"/></svg></button>`);
    const toggle = () => (document.fullscreenElement ? document.exitFullscreen() : figure.requestFullscreen());
    figure.onclick = (event) => event.target.closest("picture, .enlarge") && toggle();
    figure.onkeydown = (event) => document.fullscreenElement && event.stopPropagation(); // or arrows turn the page
  }
  addEventListener("popstate", () => document.fullscreenElement && document.exitFullscreen());
});

// It plays once, in under five seconds, or until it is touched.
addEventListener("load", () => {
  const slider = document.querySelector("#fig-front input");
  if (!slider || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const show = (frame) => {
    slider.value = frame;
    slider.dispatchEvent(new Event("input"));
  };
  show(0);
  const timer = setInterval(() => {
    show(slider.valueAsNumber + 1);
    if (slider.value === slider.max) clearInterval(timer);
  }, 4500 / slider.max);
  for (const touch of ["pointerdown", "focusin"]) {
    slider.closest("figure").addEventListener(touch, () => clearInterval(timer));
  }
});
