// The page of search: show the hits for its field as that changes, and keep the query in the address.

const Results = {
  AT_A_TIME: 10,
  EXCERPT_WORDS: 42,
  ranking: new Ranking(searchIndex),
  field: document.querySelector("article input[name=q]"),
  list: document.getElementById("search-results"),
  more: document.getElementById("search-more"),
  hits: [],
  shown: Promise.resolve(), // the work in hand, since MathJax sets one thing at a time

  search() {
    this.shown = this.shown.then(async () => {
      const query = this.field.value.trim().slice(0, 200);
      if (query === this.query) return;
      this.query = query;
      const { hits, notes } = this.ranking.search(query);
      this.hits = hits;
      history.replaceState(null, "", `?${new URLSearchParams({ q: query })}`);
      await this.show(0);
      const count = { 0: `Nothing was found for “${query}”.`, 1: "1 place was found." }[hits.length] ?? `${hits.length} places were found.`;
      document.getElementById("search-status").textContent = query && [...notes, count].join(" ");
      document.getElementById("search-help").hidden = hits.length > 0 && !notes.length;
    });
    return this.shown;
  },

  // Put the next hits after the first `kept`. They are out of sight until their formulas are set.
  async show(kept) {
    const old = [...this.list.children].slice(kept);
    const items = this.hits.slice(kept, kept + this.AT_A_TIME).map((hit) => this.item(hit));
    this.list.append(...items);
    await MathJax.startup.promise;
    const formulas = items.flatMap((item) => [...item.querySelectorAll(".math")]);
    if (formulas.length) await Formulas.typeset(formulas);
    if (old.length) MathJax.typesetClear(old);
    for (const item of old) item.remove();
    for (const item of items) item.classList.remove("unset");
    this.more.hidden = this.list.children.length >= this.hits.length;
    return items;
  },

  item({ place, anchor, keys, term }) {
    const isWanted = (word) => keys.includes(Words.key(word));
    const passages = place.passages.slice(Math.max(0, place.passages.findIndex(([start]) => start === anchor)));
    // In these, a box or a solution may come next, so only a sentence that runs on is followed.
    const hasGaps = ["Chapter", "Section", "Exercise"].includes(place.kind);
    const end = passages.findIndex(([start, text], index) => index > 2 || (hasGaps && start !== passages[0][0] && !/^\p{Ll}/u.test(text)));
    const texts = passages.slice(0, end < 0 ? undefined : end).map(([, text]) => (/[\p{L}\d]$/u.test(text) ? `${text}.` : text));
    const marks = new Set(Words.in(`${place.title} ${texts.join(" ")}`).filter(isWanted));
    const query = marks.size ? `?${new URLSearchParams({ mark: [...marks].join(" ") })}` : "";
    const make = (tag, properties, ...children) => {
      const element = Object.assign(document.createElement(tag), properties);
      element.append(...children);
      return element;
    };
    // The book's text, with its formulas apart for MathJax and the words that were asked for marked.
    const set = (text) =>
      text.split(Words.FORMULA).flatMap((part, index) => (index % 2 ? make("span", { className: "math" }, part) : markWords(part, isWanted)));
    const heading = [place.number && place.kind !== "Proof" && `${place.kind} ${place.number}`, place.title].filter(Boolean).join(". ");
    const where = [place.within, term && !Words.plain(heading).includes(Words.plain(term)) && `in the index as “${term}”`].filter(Boolean).join(" · ");
    return make(
      "li",
      { className: `unset ${place.kind.toLowerCase()}-hit` },
      make("a", { href: `${place.page}${query}#${anchor}` }, ...set(heading || place.within)),
      make("p", { className: "where" }, ...set(where)),
      make("p", { className: "excerpt" }, ...set(this.excerpt(texts, anchor === place.anchor ? () => false : isWanted))),
    );
  },

  // Some forty words, from the start of the sentence that has most of the query. No formula is cut.
  excerpt([first = "", ...rest], isWanted) {
    const sentences = first.split(/(?<=[.?]) (?=\p{Lu})(?!(?:(?!\\\().)*\\\))/u);
    const counts = sentences.map((sentence) => new Set(Words.in(sentence).filter(isWanted).map((word) => Words.key(word))).size);
    const words = [...sentences.slice(counts.indexOf(Math.max(...counts))), ...rest].join(" ").match(/(?:\\\(.*?\\\)|\S)+/gs) ?? [];
    return words.slice(0, this.EXCERPT_WORDS).join(" ") + (words.length > this.EXCERPT_WORDS ? "\u00a0…" : "");
  },

  // The arrow keys go from the field down the hits, and back.
  step(event) {
    const stops = [this.field, ...this.list.querySelectorAll("li:not(.unset) > a")];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move || !stops.includes(event.target)) return;
    event.preventDefault();
    stops[stops.indexOf(event.target) + move]?.focus();
  },

  start() {
    let timer;
    this.field.value = new URLSearchParams(location.search).get("q") ?? "";
    this.field.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.search(), 150);
    });
    this.field.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.search();
      this.list.querySelector("a")?.focus(); // this also puts away a phone's keyboard
    });
    this.more.addEventListener("click", () => {
      this.shown = this.shown.then(async () => (await this.show(this.list.children.length))[0]?.firstChild.focus());
    });
    addEventListener("keydown", (event) => this.step(event));
    if (!this.field.value || matchMedia("(hover: hover)").matches) this.field.focus();
    this.search();
  },
};

addEventListener("DOMContentLoaded", () => Results.start());
