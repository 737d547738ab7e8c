// Which of the site's pages this is, and what its address asks of it.
const query = new URLSearchParams(location.search);

export const PAGE = document.body.dataset.page as "site" | "embed" | "scorm";
/** Inside someone else's page, whose focus, scrolling and history are not ours. */
export const IS_GUEST = PAGE !== "site";
export const EMBED_ID = query.get("id") || query.get("level");
export const THEME = query.get("theme");
export const STARTER = IS_GUEST ? query.get("starter") : null;

const hidden = (document.body.dataset.hide ?? query.get("hide") ?? "")
  .toLowerCase()
  .split(/[\s,]+/);
export const isOffered = (help: "hint" | "solve" | "lab"): boolean => !hidden.includes(help);
