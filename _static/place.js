// Keep the reader's place. A browser remembers a number of pixels, which means another place once
// formulas are set, folds opened or a phone turned. So the history notes a block and the folds.

const Place = {
  blocks: [],
  here: undefined, // the spot to which the reader last scrolled
  ready: new Promise((done) => addEventListener("DOMContentLoaded", done)).then(() => Place.start()),

  start() {
    const article = document.querySelector("article:has(section)");
    if (!article) return; // search and the listings are left to the browser
    this.blocks = [...article.querySelectorAll("section :is(h1, h2, h3, p, summary, dt, pre, figure, div.math)")];
    this.folds = [...article.querySelectorAll("details")];
    history.scrollRestoration = "manual";
    this.arrive();
    addEventListener("popstate", () => this.arrive());

    let timer;
    const saveSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.save(), 150); // Safari limits the rate
    };
    addEventListener("scroll", () => {
      // The scrolling that a new width causes is not the reader's.
      if (article.clientWidth === Formulas.columnWidth) this.here = this.spot();
      saveSoon();
    });
    addEventListener("click", (event) => {
      const link = event.target.closest("a[href]");
      if (!link) return saveSoon();
      this.save();
      // A link to the present address need not raise any event.
      if (link.href === location.href) setTimeout(() => event.defaultPrevented || this.showTarget());
    });
  },

  // The first block that begins below the page's header, and its height in the window.
  spot() {
    const header = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) - 1;
    const tops = this.blocks.map((block) =>
      block.checkVisibility({ visibilityProperty: true }) ? block.getBoundingClientRect().top : NaN);
    const below = tops.findIndex((top) => top >= header);
    const index = below < 0 ? tops.findLastIndex(isFinite) : below;
    return { index, top: tops[index] };
  },

  goTo({ index, top }) {
    const distance = this.blocks[index]?.getBoundingClientRect().top - top;
    if (Math.abs(distance) >= 1) scrollBy({ top: distance, behavior: "instant" });
  },

  // Keep the text still during work that changes the heights of what lies above it.
  async holdDuring(work, spot = this.spot()) {
    this.here = spot;
    this.goTo(spot);
    await work();
    this.goTo(this.here);
  },

  save() {
    history.replaceState({ ...history.state, spot: this.spot(), open: this.folds.map((fold) => fold.open) }, "");
  },

  arrive() {
    const { spot, open } = history.state ?? {};
    this.showTarget();
    if (!spot) return;
    this.folds.forEach((fold, index) => (fold.open ||= open[index]));
    this.goTo(spot);
  },

  showTarget() {
    const target = document.getElementById(location.hash.slice(1));
    if (!target) return;
    // An empty anchor stands for what follows it, and a cell for what it shows.
    const named = (target.matches(":empty") && target.nextElementSibling) || target;
    const shown = named.querySelector(":scope.cell .cell_output") ?? named;
    for (const fold of this.folds) fold.open ||= fold.contains(shown);
    target.scrollIntoView({ behavior: "instant" });
  },
};
