// Mark the words that a hit of search names in its address, at the place to which it leads.

// A text as a list of strings and <mark> elements.
function markWords(text, isWanted) {
  return text.split(/([\p{L}\p{M}\p{N}]+(?:['’]s\b)?)/u).map((part, index) => {
    if (index % 2 === 0 || !isWanted(part)) return part;
    return Object.assign(document.createElement("mark"), { textContent: part });
  });
}

addEventListener("DOMContentLoaded", () => {
  const words = new URLSearchParams(location.search).get("mark")?.split(" ");
  const target = document.getElementById(location.hash.slice(1));
  if (!words || !target) return;
  // A section is long, so only its heading and its first paragraph are marked.
  const parts = target.matches("section") ? target.querySelectorAll(":scope > :is(h1, h2, h3, p:first-of-type)") : [target.closest("tr") ?? target];
  for (const part of parts) {
    for (const element of [part, ...part.querySelectorAll("*")].filter((each) => !each.closest(".math, pre, script, style"))) {
      const texts = [...element.childNodes].filter((node) => node instanceof Text);
      for (const text of texts) text.replaceWith(...markWords(text.data, (word) => words.includes(word)));
    }
    part.normalize();
  }
});
