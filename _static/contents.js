// Mark in the Contents the section that is being read. The theme watches only for headings that
// cross a narrow band, and so misses a jump. Private hooks: the id by which it finds its list.

document.addEventListener("readystatechange", () => {
  const contents = document.getElementById("pst-page-toc-nav");
  contents?.removeAttribute("id"); // before the theme's script runs
  const links = [...contents?.querySelectorAll("a") ?? []];
  const topOf = (hash) => document.getElementById(hash.slice(1))?.getBoundingClientRect().top;

  // The reader is a third of the way down the window, or else at what a link has just led to.
  const mark = () => {
    const [target, third] = [topOf(location.hash), innerHeight / 3];
    const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const line = target > 0 && (target < third || isAtEnd) ? target + 1 : third;
    const current = links.findLast((link) => topOf(link.hash) <= line);
    for (const link of links) {
      link.ariaCurrent = link === current ? "true" : null;
      link.parentElement.classList.toggle("active", link.parentElement.contains(current ?? null));
    }
  };
  for (const event of ["load", "scroll", "hashchange"]) addEventListener(event, mark);
}, { once: true });
