// Show what a reference leads to, on hover, on focus or at a first tap. booktools/site/excerpts.py
// writes each page's excerpts as a script, which loads even when the site is read from a folder.

const Previews = {
  root: new URL("..", document.currentScript.src).href,
  received: {},
  link: null,
  timer: 0,

  // The statement, formula, figure or entry at an address, or nothing.
  async excerpt(link) {
    const page = link.href.slice(this.root.length).replace(/(\.html)?([?#].*)?$/, "");
    const script = Object.assign(document.createElement("script"), { src: `${this.root}_excerpts/${page}.js` });
    if (!this.received[page]) await new Promise((done) => (document.head.appendChild(script).onload = script.onerror = done));
    return this.received[page]?.[decodeURIComponent(link.hash.slice(1))];
  },

  // Returns false if the link leads to nothing that can be shown.
  async show(link) {
    this.hide();
    this.link = link;
    const html = await this.excerpt(link);
    if (!html) return false;
    await MathJax.startup.promise;
    if (this.link !== link || document.getElementById("preview")) return true;

    const card = Object.assign(document.createElement("div"), { id: "preview", role: "tooltip" });
    card.append(this.parse(`${html}<footer><a href="${link.hash}" tabindex="-1">Go there →</a></footer>`, link.href));
    card.onscroll = () => card.classList.toggle("has-more", card.scrollTop + card.clientHeight < card.scrollHeight - 2);
    link.closest("article").append(card);
    await Formulas.typeset(card.querySelectorAll(".math"));
    await Promise.allSettled([...card.querySelectorAll("img")].map((image) => image.decode()));
    if (!card.isConnected) return true;
    link.setAttribute("aria-describedby", card.id); // overlays.css now shows the card, by this link
    card.onscroll();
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
    addEventListener("pointerdown", (event) => {
      byTouch = event.pointerType === "touch";
      if (!isInCard(event) && referenceAt(event) !== this.link) this.hide();
    });
    addEventListener("click", async (event) => {
      const link = referenceAt(event);
      if (link && byTouch && link !== this.link) {
        event.preventDefault();
        if (!(await this.show(link))) location.assign(link.href);
      } else if (event.target.closest("a")) {
        setTimeout(() => this.hide()); // a link must still be in the page to be followed
      }
    });
  },
};

Previews.listen();
