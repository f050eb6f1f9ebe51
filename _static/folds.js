// Make each box of class `dropdown` a <details>, which the browser's find can open. The built page
// keeps plain boxes, because the decks, the notebooks and search are read from it.

function retag(element, tag) {
  const successor = document.createElement(tag);
  for (const { name, value } of element.attributes) successor.setAttribute(name, value);
  successor.append(...element.childNodes);
  element.replaceWith(successor);
  return successor;
}

// As soon as the page is parsed, for the address's target must not be replaced once it is found.
document.addEventListener("readystatechange", () => {
  let number; // of the latest result or exercise
  for (const box of document.querySelectorAll("article .admonition")) {
    if (box.matches(".theorem, .lemma, .proposition, .corollary, .exercise")) number = box.querySelector(".caption-number");
    if (!box.matches(".dropdown")) continue;
    const summary = retag(retag(box, "details").firstElementChild, "summary");
    // A page has many a "Hint" and "Proof", so each is named after what it belongs to.
    if (box.matches(".hint, .solution")) summary.append(` for ${number?.textContent.trim() ?? "the exercise"}`);
    if (box.matches(".argument") && number) summary.ariaLabelledByElements = [summary, number];
    if (box.matches(".answer")) summary.ariaLabelledByElements = [summary, summary.parentElement.parentElement.children[1]];
  }
}, { once: true });
