// Set the mathematics so that all of it fits its column, and again when the column changes.
// Private hooks: MathJax's tree of a formula, and its line breaker's `FACTORS`.

window.MathJax = {
  loader: {
    load: ["input/tex", "output/chtml", "a11y/assistive-mml"],
    paths: { fonts: "[mathjax]" }, // the default is another host
    versionWarnings: false, // the font is released less often than the library
  },
  tex: { postFilters: [forbidBadBreaks, sizeBig] },
  output: {
    font: "mathjax-stix2",
    displayOverflow: "linebreak",
    linebreaks: { inline: true, lineleading: 0.35 },
  },
  chtml: { matchFontHeight: false }, // the text is in the same face
  startup: {
    typeset: false,
    pageReady: () => Formulas.start(),
  },
};

// No line begins with a full stop, or ends inside a short bracket such as (x - y) or |x - y|.
// In running text a line ends after a relation or a sum's sign, and never inside a short formula.
function forbidBadBreaks({ math, data: { root } }) {
  const signOf = (node) => (node.isEmbellished ? node.coreMO() : node); // a bracket may bear a power
  const textOf = (node) => node.getText?.() ?? node.childNodes.map(textOf).join("");
  const forbid = (node) => signOf(node).isToken && signOf(node).attributes.set("linebreak", "nobreak");
  const keepWhole = (nodes, characters) => nodes.map(textOf).join("").length <= characters && nodes.forEach(forbid);
  root.walkTree((row) => {
    if (row.isToken) return;
    const [parts, openings] = [row.childNodes, []];
    if (!math.display) keepWhole(parts, 12);
    parts.forEach((node, index) => {
      const sign = textOf(signOf(node));
      const isProduct = /^[⋅×/]$/.test(sign) || node.attributes?.getExplicit("width") === "0.167em";
      if (sign === "." || (isProduct && !math.display)) forbid(node);
      if (node.isKind("mo") && !math.display) node.attributes.set("linebreakstyle", "after");
      const isBar = /^[|‖∥]$/.test(sign);
      const closes = isBar ? openings.at(-1)?.sign === sign : /^[)\]}⟩]$/.test(sign) && openings.length;
      if (closes) keepWhole(parts.slice(openings.pop().index + 1, index + 1), 18);
      else if (isBar || /^[(\[{⟨]$/.test(sign)) openings.push({ sign, index });
    });
  });
}

// \big asks for a hair more than the font's second size of bracket, and would get the third.
function sizeBig({ data: { root } }) {
  root.walkTree(({ attributes }) => {
    if (attributes?.getExplicit("minsize") !== "1.2em") return;
    attributes.setList({ minsize: "1.18em", maxsize: "1.18em" });
  });
}

const Formulas = {
  sources: new WeakMap(),
  columnWidth: 0,
  settled: Promise.resolve(), // the work in hand, which tests wait for

  async start() {
    // A display breaks first at the wide space between two equations, and last at a thin one.
    const { FACTORS } = MathJax.startup.output.linebreaks;
    const atSpace = FACTORS.space;
    FACTORS.space = (penalty, space) => atSpace(penalty, space) + 2000 - 3000 * space.getBBox().w;
    const article = document.querySelector("article");
    const formulas = [...document.querySelectorAll(".math")];
    await document.fonts.ready;
    if (!article) return this.typeset(formulas);
    await Place.ready;
    this.columnWidth = article.clientWidth;

    // What the reader can see comes first, and is on the screen before the rest is begun.
    const isNear = (formula) => Math.abs(formula.getBoundingClientRect().top - innerHeight / 2) < 1.5 * innerHeight;
    await Place.holdDuring(async () => {
      await this.typeset(formulas.filter(isNear));
      await document.fonts.ready;
    });
    document.documentElement.classList.remove("unset");
    if (!document.hidden) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await Place.holdDuring(() => this.typeset(formulas.filter((formula) => !this.sources.has(formula))));

    new ResizeObserver(() => this.follow(article)).observe(article);
    article.addEventListener("toggle", (event) => this.fit(event.target.querySelectorAll(".math")), true);
  },

  async finished() {
    await Place.ready; // by then MathJax has made its promise
    await MathJax.startup.promise;
    await this.settled;
    await document.fonts.ready;
  },

  async typeset(formulas) {
    for (const formula of formulas) this.sources.set(formula, formula.innerHTML);
    if (formulas.length) await MathJax.typesetPromise([...formulas]);
    stackWideTables();
    this.fit(formulas);
  },

  // An inline formula breaks as text does, but a display's breaks are fixed when it is set.
  follow(article) {
    this.settled = this.settled.then(async () => {
      if (article.clientWidth === this.columnWidth) return;
      this.columnWidth = article.clientWidth;
      const displays = [...article.querySelectorAll("div.math")];
      await Place.holdDuring(async () => {
        MathJax.typesetClear(displays);
        for (const display of displays) display.innerHTML = this.sources.get(display);
        await this.typeset(displays);
        this.fit(article.querySelectorAll(".math"));
      }, Place.here); // the new width has already moved the text
    });
  },

  // What has nowhere to break, such as a matrix, is made smaller.
  fit(formulas) {
    const boxes = [...formulas].flatMap((formula) => formula.querySelector("mjx-container") ?? []);
    for (const box of boxes) box.style.removeProperty("font-size");
    const scales = boxes.map((box) => this.roomFor(box) / this.widthOf(box));
    boxes.forEach((box, index) => {
      if (scales[index] > 0 && scales[index] < 1) box.style.fontSize = `${Math.floor(99 * scales[index])}%`;
    });
  },

  // The width of the widest piece that cannot be broken.
  widthOf(box) {
    const isDisplay = box.hasAttribute("display");
    const pieces = box.querySelectorAll(isDisplay ? "mjx-math, mjx-math mjx-c" : "mjx-math > *");
    const edges = [...pieces].flatMap((piece) => [...piece.getClientRects()]);
    if (!isDisplay) return Math.max(0, ...edges.map((edge) => edge.width));
    return Math.max(...edges.map((edge) => edge.right)) - Math.min(...edges.map((edge) => edge.left));
  },

  roomFor(box) {
    let block = box.parentElement;
    while (getComputedStyle(block).display.startsWith("inline")) block = block.parentElement;
    const { paddingLeft, paddingRight, fontSize } = getComputedStyle(block);
    const punctuation = box.closest(".unbroken") ? parseFloat(fontSize) / 2 : 0;
    if (block.closest("table:not(.stacked)")) return Infinity; // a cell grows to hold it
    return block.clientWidth + 1 - parseFloat(paddingLeft) - parseFloat(paddingRight) - punctuation;
  },
};

// formulas.css keeps the text out of sight for a moment, so that its lines do not jump.
document.documentElement.classList.add("unset");
// A face that arrives after the page has been laid out has it laid out again.
for (const face of ['1em "STIX Two Text"', 'italic 1em "STIX Two Text"', '1em "Source Sans 3"', '1em "Source Code Pro"']) {
  document.fonts.load(face, "aα");
}
