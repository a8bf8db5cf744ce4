// The page takes its fonts from the packs that Python prints with, so they are fetched only once.

import { fetchPack, filesIn } from "./packs.js";
import site from "./site.js";

// The rules are the style sheet's own. Without its fonts the page still works.
async function load() {
  const rules = site.fonts.map(async ([rule, pack]) => {
    const [[, bytes]] = await filesIn(await fetchPack(pack));
    return rule.replace(/url\([^)]*\)/, `url(${URL.createObjectURL(new Blob([bytes]))})`);
  });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync((await Promise.allSettled(rules)).map(({ value = "" }) => value).join("\n"));
  document.adoptedStyleSheets = [sheet];
}

load();
