// Show what a reference leads to, on hover, on focus or at a first tap. booktools/site/excerpts.py
// writes each page's excerpts as a script, which loads even when the site is read from a folder.

const Previews = {
  root: new URL("..", document.currentScript.src).href,
  pages: new Map(),
  received: {},
  link: null,
  timer: 0,

  // The statement, formula, figure or entry at an address, or nothing.
  async excerpt(link) {
    const page = link.href.slice(this.root.length).replace(/(\.html)?([?#].*)?$/, "");
    if (!this.pages.has(page)) {
      const script = document.createElement("script");
      script.src = `${this.root}_excerpts/${page}.js`;
      this.pages.set(page, new Promise((done) => (script.onload = script.onerror = done)));
      document.head.append(script);
    }
    await this.pages.get(page);
    return this.received[page]?.[decodeURIComponent(link.hash.slice(1))];
  },

  // Returns false if the link leads to nothing that can be shown.
  async show(link, { withOnwardLink = false } = {}) {
    this.hide();
    this.link = link;
    const html = await this.excerpt(link);
    if (!html) return false;
    await MathJax.startup.promise;
    if (this.link !== link || document.getElementById("preview")) return true;

    const card = document.createElement("div");
    card.id = "preview";
    card.role = "tooltip";
    card.style.visibility = "hidden";
    card.append(this.parse(html, link.href));
    if (withOnwardLink) {
      const onward = { className: "onward", href: link.href, textContent: "Go there →" };
      card.append(Object.assign(document.createElement("a"), onward));
    }
    link.closest("article").append(card);
    await Formulas.typeset(card.querySelectorAll(".math"));
    await Promise.allSettled([...card.querySelectorAll("img")].map((image) => image.decode()));
    if (!card.isConnected) return true;
    this.place(card, link);
    card.style.visibility = "";
    link.setAttribute("aria-describedby", card.id);
    return true;
  },

  parse(html, address) {
    const template = document.createElement("template");
    template.innerHTML = html;
    for (const name of ["href", "src", "srcset"]) {
      for (const element of template.content.querySelectorAll(`[${name}]`)) {
        element.setAttribute(name, new URL(element.getAttribute(name), address));
      }
    }
    return template.content;
  },

  // Under the link if there is room, and otherwise on the side that has more.
  place(card, link) {
    const gap = 8;
    const { top, bottom, left, right } = link.getBoundingClientRect();
    const [above, below] = [top - 2 * gap, innerHeight - bottom - 2 * gap];
    const isBelow = card.offsetHeight <= below || below >= above;
    card.style.maxHeight = `${isBelow ? below : above}px`;
    card.style.top = `${isBelow ? bottom + gap : top - gap - card.offsetHeight}px`;
    const centred = (left + right - card.offsetWidth) / 2;
    const column = link.closest("article").getBoundingClientRect();
    const rightmost = column.right - card.offsetWidth - gap;
    card.style.left = `${Math.max(column.left + gap, Math.min(centred, rightmost))}px`;
  },

  hide() {
    clearTimeout(this.timer);
    this.link?.removeAttribute("aria-describedby");
    this.link = null;
    const card = document.getElementById("preview");
    if (card) MathJax.typesetClear([card]);
    card?.remove();
  },

  // A pause lets the pointer cross a link without opening it, and travel from a link to its card.
  soon(action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, 220);
  },

  listen() {
    const referenceAt = ({ target }) =>
      target.closest?.("article a.reference.internal[href*='#']:not(#preview *)");
    const isInCard = ({ target }) => target.closest?.("#preview");
    let byTouch = false;

    addEventListener("pointerover", (event) => {
      if (event.pointerType === "touch") return;
      const link = referenceAt(event);
      if (isInCard(event) || (link && link === this.link)) clearTimeout(this.timer);
      else if (link) this.soon(() => this.show(link));
      else if (!this.link?.matches(":focus-visible")) this.soon(() => this.hide());
    });
    addEventListener("focusin", (event) => {
      const link = referenceAt(event);
      if (link?.matches(":focus-visible")) this.show(link);
      else if (!link && !isInCard(event)) this.hide();
    });
    addEventListener("keydown", (event) => {
      byTouch = false;
      if (event.key === "Escape") this.hide();
    });
    addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"));
    addEventListener("click", async (event) => {
      const link = referenceAt(event);
      if (link && byTouch && link !== this.link) {
        event.preventDefault();
        if (!(await this.show(link, { withOnwardLink: true }))) location.assign(link.href);
      } else if (!isInCard(event) || event.target.closest("a")) {
        setTimeout(() => this.hide()); // a link must still be in the page to be followed
      }
    });
    addEventListener("scroll", () => {
      const card = document.getElementById("preview");
      if (!card) return;
      const { top, bottom } = this.link.getBoundingClientRect();
      const isInView = bottom > 0 && top < innerHeight;
      if (isInView) this.place(card, this.link);
      else if (!this.link.matches(":focus-visible")) this.hide();
    });
  },
};

Previews.listen();
