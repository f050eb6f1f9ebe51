// The folds of a page: sphinx-togglebutton's boxes, and the <details> that hold code.

const Folds = {
  all: () => [...document.querySelectorAll("article :is(.admonition.dropdown, details)")],
  isOpen: (fold) => fold.open ?? !fold.matches(".toggle-hidden"),

  open(fold) {
    if (fold.matches("details")) fold.open = true;
    else fold.classList.remove("toggle-hidden");
  },

  // Open an element, if it is a fold, and every fold that hides it.
  reveal(element) {
    for (const fold of this.all()) if (fold.contains(element)) this.open(fold);
  },
};
