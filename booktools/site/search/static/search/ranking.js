// Answer a query with the places of the book, best first. A number, function or symbol is looked
// up. Words are scored by MiniSearch, and again by how nearly they are one of a place's names.

class Ranking {
  // How people write each kind of place, in the order in which a bare number lists them.
  static KINDS = {
    Chapter: /^ch(ap(ter)?)?$/,
    Slides: /^(slides?|deck|lecture)$/,
    "Problem set": /^(hw|homework|assignment|sheet|pset|ps)$/,
    Theorem: /^th(m|eorem)?$/,
    Proposition: /^prop(osition)?$/,
    Corollary: /^cor(ollary)?$/,
    Lemma: /^lem(ma)?$/,
    Definition: /^def(n|inition)?$/,
    Example: /^(ex|eg|example)$/,
    Remark: /^rem(ark)?$/,
    Section: /^(§|sec(t(ion)?)?)$/,
    Exercise: /^(ex|exer(cise)?|problem|solution|hint)$/,
    Equation: /^(eqn?|equation|formula)$/,
    Figure: /^fig(ure)?$/,
    Proof: /^proof$/,
  };

  // Other things being equal, a reader wants a statement before an exercise or a caption.
  static WEIGHTS = { Definition: 1.3, Theorem: 1.3, Proposition: 1.2, Corollary: 1.2, Exercise: 0.75, Proof: 0.75, Figure: 0.6, Python: 0.7, Slides: 0.5 };

  constructor({ places, terms }) {
    this.places = places.map((place, id) => ({ ...place, id, names: [] }));
    this.nameThePlaces(terms);
    this.synonyms = terms.filter(({ under }) => !under.length).map(({ names }) => names.map((name) => Words.keys(name)));
    this.index = new MiniSearch({
      fields: ["names", "text", "within"],
      tokenize: (keys) => keys.split(" ").filter(Boolean),
      searchOptions: { boost: { names: 3, within: 0.3 } },
    });
    this.counts = new Map();
    for (const place of this.places.filter(({ kind }) => kind !== "Equation")) { // its text is its section's
      const names = [...new Set(place.names.flatMap(({ keys }) => keys))];
      const text = place.passages.flatMap(([, passage]) => Words.keys(passage));
      const within = Words.keys(place.within);
      this.index.add({ id: place.id, names: names.join(" "), text: text.join(" "), within: within.join(" ") });
      for (const key of new Set([...names, ...text])) this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    }
  }

  // A place is known by its title, and by the entries of the index that lead into it.
  nameThePlaces(terms) {
    const byAddress = new Map();
    for (const place of this.places) {
      for (const [anchor] of [[place.anchor], ...place.passages]) byAddress.set(`${place.page}#${anchor}`, place);
      const own = Words.keys(place.title.replace(place.number, ""));
      const title = { anchor: place.anchor, trust: 0.8, own };
      place.names.push({ ...title, keys: own });
      if (place.number || place.kind === "Slides") place.names.push({ ...title, keys: [...own, ...Words.keys(place.kind)] });
    }
    for (const { address, names, under } of terms) {
      const entry = { anchor: address.split("#")[1], trust: 1, term: [under[0], names[0]].filter(Boolean).join(", ") };
      for (const own of names.map((name) => Words.keys(name))) {
        for (const main of under.length ? under : [""]) {
          byAddress.get(address).names.push({ ...entry, own, keys: [...Words.keys(main), ...own] });
        }
      }
    }
  }

  // A hit is a place, the anchor to go to, the keys to mark, and the index's term if one led to it.
  // The notes tell the reader where the hits are not just what was asked for.
  search(typed) {
    const query = Words.spelt(typed);
    const { hits, notes = [] } = this.byNumber(query) ?? this.byFunction(query) ?? this.bySymbol(query) ?? this.byWords(query);
    return { hits: hits.filter(({ place }, index) => hits.findIndex((hit) => hit.place === place) === index), notes };
  }

  // Null unless the query is a number such as 10.1, or has one in brackets or after a word such as "thm".
  byNumber(query) {
    const ordinals = ["first", "second", "third", "fourth", "fifth", "sixth"];
    const plain = Words.plain(query).replace(/problem set|^set/, "pset")
      .replace(RegExp(`(${ordinals.join("|")}) (pset|homework|chapter|lecture)`), (_, place, kind) => `${kind} ${ordinals.indexOf(place) + 1}`);
    const found = [...plain.matchAll(/([a-z]+|§)?[.#\s-]*(\()?0*(\d+(?:\.\d+)*)/g)];
    // In "chapter 5, theorem 5.6" the longer number says more, and in "problem 3 of hw2" the set.
    const rank = ([, word, , number]) => (Ranking.KINDS["Problem set"].test(word) ? 99 : number.length);
    for (const [whole, word = "", bracket, number] of found.sort((one, other) => rank(other) - rank(one))) {
      let kinds = Object.keys(Ranking.KINDS).filter((kind) => Ranking.KINDS[kind].test(word));
      if (!kinds.length && bracket && /^[1-9]\d?\./.test(number)) kinds = ["Equation"];
      if (!kinds.length && (/[a-z]/.test(plain) || /^\d{3}/.test(number))) continue;
      // Statements share one count, so a reader who miscalls one still wants it.
      const order = Object.keys(Ranking.KINDS);
      const numbered = this.places.filter((place) => place.number === number).sort((one, other) => order.indexOf(one.kind) - order.indexOf(other.kind));
      // "Proof of Theorem 2.3" and "slides for chapter 7" ask for what their first word names.
      const parts = ["Proof", "Slides"].filter((kind) => plain.split(/\W/).some((each) => Ranking.KINDS[kind].test(each)));
      const named = [parts, kinds].map((wanted) => numbered.filter(({ kind }) => wanted.includes(kind))).find((places) => places.length);
      const rest = named?.[0].kind === "Chapter" ? this.byWords(plain.replace(whole, "")).hits : [];
      const hits = [...rest.filter(({ place }) => place.page === named[0].page), ...(named ?? numbered).map(Ranking.hitAt)];
      return { hits, notes: kinds.length && !named ? [`There is no ${kinds[0]} ${number}.`] : [] };
    }
    return null;
  }

  static hitAt(place) {
    return { place, anchor: place.anchor, keys: [] };
  }

  // Null unless the query is written as code, for "posterior" is first an idea and then a function.
  byFunction(query) {
    const name = query.replaceAll("`", "").replace(/\(.*/, "").trim();
    if (!/^[\w.]+$/.test(name) || !/[_(`]|\.\w|[a-z][A-Z]/.test(query)) return null;
    const objects = this.places.filter(({ kind }) => kind === "Python").sort((one, other) => one.title.length - other.title.length);
    // What stands before the name may be the reader's own: mu.mercer, or k.diag.
    const parts = name.split(".").filter(Boolean);
    const found = parts.flatMap((_, start) => objects.filter(({ title }) => `.${title}`.endsWith(`.${parts.slice(start).join(".")}`)));
    if (!found.length) return null;
    const mentions = this.byWords(parts.at(-1)).hits.filter(({ place }) => place.passages.some(([, text]) => text.includes(parts.at(-1))));
    return { hits: [...found.map(Ranking.hitAt), ...mentions] };
  }

  // Null unless the query spells a formula on the page of notation, as "mu_m", "f hat" and "N(λ)" do.
  bySymbol(query) {
    const lower = (names) => names.map((name) => name.toLowerCase());
    const asked = Words.inFormula(query.replace(/^what (is|does)|\b(the|means?|symbol|letter)\b/gi, ""));
    const signs = lower([...Object.values(searchIndex.signs), "star"]);
    if (!asked.length || /[^ -~]/.test(query) || lower(asked).some((name) => name.length > 1 && !signs.includes(name))) return null;
    const hits = this.places.filter(({ page }) => page.endsWith("/notation.html")).flatMap((place) =>
      place.passages.flatMap(([anchor, text]) => {
        const formulas = text.split(Words.FORMULA).filter((_, index) => index % 2).map((tex) => [tex, Words.inFormula(tex)]);
        // Best is the right case, then a table's first column, then the formula with least else in it.
        const distance = ([tex, names]) => 8 * !asked.every((name) => names.includes(name)) + 4 * !text.split(" · ").slice(0, -1)[0]?.includes(tex) + names.length;
        const fitting = formulas.filter(([, names]) => lower(asked).every((name) => lower(names).includes(name)));
        const nearest = fitting.sort((one, other) => distance(one) - distance(other)).slice(0, 1);
        return nearest.map((each) => ({ place: { ...place, title: each[0], passages: [[anchor, text]] }, anchor, keys: [], distance: distance(each) }));
      }),
    );
    return hits.length ? { hits: [...hits.sort((one, other) => one.distance - other.distance).slice(0, 3), ...this.byWords(query).hits] } : null;
  }

  byWords(query) {
    const [keys, notes] = [new Set(), []];
    for (const word of (query.match(Words.WORD) ?? []).filter((each) => Words.key(each))) {
      const key = this.counts.has(Words.key(word)) ? Words.key(word) : this.guess(word, Words.key(word));
      if (key) keys.add(key);
      if (!key) notes.push(`The book does not have “${word}”.`);
      else if (key !== Words.key(word)) notes.push(`“${word}” was read as “${this.spelling(key)}”.`);
    }
    const hits = this.scored([...keys]);
    if (hits.length && hits.every(({ share }) => share < 0.999)) notes.push("No place has all the words.");
    return { hits, notes };
  }

  // A word that the book lacks may be unfinished or misspelt. Take the commonest that it could be.
  guess(word, key) {
    const plain = Words.plain(word);
    const completions = [...Words.known].filter(([known]) => Words.plain(known).startsWith(plain)).map(([, each]) => each);
    const near = (fuzzy) => this.index.search(key, { fuzzy }).flatMap(({ terms }) => terms).filter((each) => each[0] === key[0]);
    const tries = [plain.length > 2 ? completions : [], key.length > 3 ? near(1) : [], key.length > 6 ? near(2) : []];
    const candidates = tries.map((keys) => keys.filter((each) => this.counts.has(each))).find((keys) => keys.length);
    return candidates?.reduce((best, each) => (this.counts.get(each) > this.counts.get(best) ? each : best));
  }

  spelling(key) {
    const words = [...Words.known].filter(([, each]) => each === key).map(([word]) => word);
    return words.reduce((best, word) => (word.length < best.length ? word : best));
  }

  // The query, and the query in the book's own terms: "RBF eigenvalues" is "Gaussian kernel eigenvalues".
  readings(keys) {
    const has = (name) => name.length && name.every((key) => keys.includes(key));
    const swaps = this.synonyms.flatMap(([term, ...others]) => [term, ...others].filter(has).map((name) => ({ term, name })));
    const taken = new Set();
    const reworded = [];
    for (const { term, name } of swaps.sort((one, other) => other.name.length - one.name.length)) {
      if (name.some((key) => taken.has(key))) continue;
      name.forEach((key) => taken.add(key));
      reworded.push(...term);
    }
    const other = [...new Set([...reworded, ...keys.filter((key) => !taken.has(key))])];
    return has(other) && other.length === keys.length ? [keys] : [keys, other];
  }

  // The rarer its words, the more a phrase weighs.
  weight(keys) {
    return [...new Set(keys)].reduce((sum, key) => sum + Math.log(1 + this.places.length / (this.counts.get(key) ?? 1)), 0);
  }

  scored(asked) {
    const readings = this.readings(asked);
    const hits = readings.flatMap((keys, isReworded) => {
      const results = this.index.search(keys.join(" "));
      return results.map(({ id, score, terms }) => {
        const place = this.places[id];
        const share = this.weight(terms) / this.weight(keys);
        const [likeness, name] = this.nearestName(place, keys);
        const [together, passage] = this.bestPassage(place, keys);
        const isNamed = likeness >= 0.5;
        const term = isNamed && name.term;
        // The index's choice stands, even if it is an exercise.
        const standing = Math.max(Ranking.WEIGHTS[place.kind] ?? 1, term ? 1 : 0) * (isReworded ? 0.8 : 1);
        const relevance = share * (score / results[0].score + together ** 2 + 3 * likeness ** 2);
        const anchor = isNamed || !together ? name.anchor : passage;
        return { place, anchor, keys: readings.flat(), term, share, score: standing * relevance };
      });
    });
    const most = Math.max(...hits.map(({ share }) => share));
    return hits.filter(({ share }) => share > 0.6 * most).sort((one, other) => other.score - one.score);
  }

  // Likeness runs from 0 to 1. A subentry has none unless one of its own words is asked for.
  nearestName(place, keys) {
    const isAsked = (key) => keys.includes(key);
    const likeness = (name) => (name.own.some(isAsked) ? (name.trust * this.weight(name.keys.filter(isAsked))) / this.weight([...name.keys, ...keys]) : 0);
    return place.names.map((name) => [likeness(name), name]).reduce((best, each) => (each[0] > best[0] ? each : best));
  }

  // The share of the query that one paragraph has. Words count for more when they stand side by side.
  bestPassage(place, keys) {
    place.keysOfPassages ??= place.passages.map(([anchor, text]) => [anchor, ` ${Words.keys(text).join(" ")} `]);
    const pairs = keys.slice(1).map((key, index) => ` ${keys[index]} ${key} `);
    const shares = place.keysOfPassages.map(([anchor, text]) => {
      const adjacent = pairs.length ? pairs.filter((pair) => text.includes(pair)).length / pairs.length : 1;
      return [(this.weight(keys.filter((key) => text.includes(` ${key} `))) / this.weight(keys)) * (0.75 + 0.25 * adjacent), anchor];
    });
    return shares.reduce((best, each) => (each[0] > best[0] ? each : best), [0, place.anchor]);
  }
}
