// The page takes its fonts from the packs that Python prints with, so they are fetched only once.

import { fetchLarge } from "./packs.js";
import site from "./site.js";
import { filesIn } from "./unpacking.js";

/** The rules are the style sheet's own. Without its fonts the page still works. */
export async function loadFonts() {
  const rules = site.fonts.map(async ([rule, pack]) => {
    const [bytes] = (await filesIn((await fetchLarge([pack]))[0])).values();
    return rule.replace(/url\([^)]*\)/, `url(${URL.createObjectURL(new Blob([bytes]))})`);
  });
  const style = document.createElement("style");
  style.textContent = (await Promise.all(rules)).join("\n");
  document.head.append(style);
}
