// Reduce a word to a key that its spellings and its endings share: Kühn's, Kuhn and Kuehn are one.

const Words = {
  WORD: /[\p{L}\p{M}\p{N}]+(?:['’]s\b)?/gu,
  FORMULA: /(\\\(.*?\\\))/s, // kept by split(), at the odd places
  COMMON: new Set(
    `about an and are as at be between by can define defined do does explain explained for from has
    have how if in into is it its me meaning my of on or should that the their there this to use used
    using versus vs we what when where which why with you your`.split(/\s+/),
  ),
  GREEK: Object.keys(searchIndex.signs).filter((sign) => /\p{Script=Greek}/u.test(sign)).map((sign) => searchIndex.signs[sign]),
  known: new Map(),

  // A query with the names that TeX has for its signs: λ is lambda, and 𝓗 is H.
  spelt(query) {
    const names = { ...searchIndex.signs, "*": "star" };
    return query.normalize().replace(/[^ -~]|\*/gu, (sign) => names[sign.normalize("NFKC")]?.replace(/.+/, " $& ") ?? sign.normalize("NFKC"));
  },

  // The letters, numbers and named signs of a formula, in whatever typeface.
  inFormula(tex) {
    return tex.replace(/\\(math\w\w\w?\b|operatorname|[lr][Vv]ert|var)/g, " ").replaceAll("*", " star ").match(/[a-z]+|\d+/gi) ?? [];
  },

  plain(text) {
    return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  },

  // Empty for a single letter, or a word too common to search by.
  key(word) {
    if (!this.known.has(word)) {
      const plain = this.plain(word).replace(/['’]s$/, "");
      const american = plain
        .replace(/(?<=...)is(?=e[drs]?$|ing$|ations?$)/, "iz")
        .replace(/(?<=...)our/, "or")
        .replace(/^centr(?:e|(?=ing))(d?)/, (_, d) => (d ? "centered" : "center"))
        .replace(/^matrices$/, "matrix");
      this.known.set(word, this.COMMON.has(plain) || /^[a-z]$/.test(plain) ? "" : stemmer(american).replace(/([aou])e/g, "$1"));
    }
    return this.known.get(word);
  },

  // The words of a text. In a formula, only a Greek letter is one.
  in(text) {
    const greek = (tex) => this.inFormula(tex).filter((name) => this.GREEK.includes(name));
    return text.split(this.FORMULA).flatMap((part, index) => (index % 2 ? greek(part) : (part.match(this.WORD) ?? [])));
  },

  keys(text) {
    return this.in(text).map((word) => this.key(word)).filter(Boolean);
  },
};
