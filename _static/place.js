// Keep the reader's place. A browser remembers a number of pixels, which means another place once
// formulas have been set or folds opened. So each entry of the history gets a block and its folds.

const Place = {
  blocks: [],
  ready: new Promise((done) => addEventListener("DOMContentLoaded", done)).then(() => Place.start()),

  start() {
    this.blocks = [...document.querySelectorAll("article section :is(h1, h2, h3, p, dt, pre, figure, div.math)")];
    if (!this.blocks.length) return; // search and the listings are left to the browser
    history.scrollRestoration = "manual";
    this.arrive();
    addEventListener("popstate", () => this.arrive());

    let timer;
    const saveSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.save(), 150); // Safari limits the rate
    };
    addEventListener("scroll", saveSoon);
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
  async holdDuring(work) {
    let spot = this.spot();
    const follow = () => (spot = this.spot());
    addEventListener("scroll", follow);
    await work();
    removeEventListener("scroll", follow);
    this.goTo(spot);
  },

  save() {
    history.replaceState({ ...history.state, spot: this.spot(), open: Folds.all().map(Folds.isOpen) }, "");
  },

  arrive() {
    const { spot, open } = history.state ?? {};
    this.showTarget();
    if (!spot) return;
    Folds.all().forEach((fold, index) => open[index] && Folds.open(fold));
    this.goTo(spot);
  },

  showTarget() {
    const target = document.getElementById(location.hash.slice(1));
    if (!target) return;
    // An empty anchor stands for what follows it, and a cell for what it shows.
    const named = (target.matches(":empty") && target.nextElementSibling) || target;
    Folds.reveal(named.querySelector(":scope.cell .cell_output") ?? named);
    target.scrollIntoView({ behavior: "instant" });
  },
};
