// A tap on a picture, or its button, shows it larger. A slider goes with its frames.

addEventListener("DOMContentLoaded", () => {
  const article = document.querySelector("article");
  const images = article?.querySelectorAll(":is(figure, .cell_output) img") ?? [];
  const pictures = new Set([...images].map((image) => image.closest(".explore") ?? image));
  if (!pictures.size) return;

  const icon = (path) => `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`;
  article.insertAdjacentHTML(
    "beforeend",
    `<dialog id="enlarged" aria-label="Enlarged figure">
      <button type="button" aria-label="Close">${icon("M3 3l10 10M13 3L3 13")}</button>
      <figure tabindex="0" autofocus></figure>
    </dialog>`,
  );
  const dialog = article.lastElementChild;
  const stage = dialog.querySelector("figure");
  dialog.addEventListener("click", (event) => event.target.closest("label") || dialog.close());
  dialog.addEventListener("keydown", (event) => event.stopPropagation()); // or arrows turn the page

  for (const picture of pictures) {
    const place = document.createElement("div");
    place.className = "picture";
    place.innerHTML = `<button type="button" class="enlarge" aria-label="Enlarge the figure">
      ${icon("M9.5 2H14v4.5M14 2L9.5 6.5M6.5 14H2V9.5M2 14l4.5-4.5")}</button>`;
    picture.replaceWith(place);
    place.append(picture);

    const putBack = () => {
      place.append(picture);
      place.style.height = "";
    };
    place.addEventListener("click", (event) => {
      if (!event.target.closest("img, .enlarge")) return;
      place.style.height = `${place.offsetHeight}px`; // so that the page behind stays still
      stage.append(picture);
      dialog.addEventListener("close", putBack, { once: true });
      dialog.showModal();
    });
    addEventListener("beforeprint", () => {
      dialog.close();
      putBack(); // the dialog's own event would come too late
    });
  }
});
