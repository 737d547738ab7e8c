// embed.js: <mazework-puzzle>, a frame around embed.html that sizes itself and raises events.
import { OPTION_NAMES } from "../state/route";
import { fingerprint } from "../storage/fingerprint";

/** Documentation themes each mark dark mode in their own way, so this goes by the text's colour. */
function themeAround(element: Element): "light" | "dark" {
  const pen = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = getComputedStyle(element).color; // It may be in any colour space.
  pen.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pen.getImageData(0, 0, 1, 1).data;
  return red + green + blue > 3 * 140 ? "dark" : "light";
}

/** Calls `check` whenever the theme may have changed, until the signal aborts. */
function watchTheme(check: () => void, signal: AbortSignal): void {
  const switches = new MutationObserver(check);
  for (const each of [document.documentElement, document.body])
    if (each) switches.observe(each, { attributes: true });
  signal.addEventListener("abort", () => switches.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", check, { signal });
  addEventListener("transitionend", (event) => event.propertyName === "color" && check(), {
    signal,
  });
}

const PAGE = new URL(
  "embed.html",
  (document.currentScript as HTMLScriptElement | null)?.src ?? scriptAddress(),
);
const OPTIONS = [
  ...["level", "lesson", "mode", "theme", "lang", "starter", "hide", "strict"],
  ...OPTION_NAMES.filter((name) => name !== "part"), // HTML has an attribute of that name.
];
/** Parameters that change from visit to visit: tracking, sessions, language and search terms. */
const NOT_THE_PAGE =
  /^(utm_.*|.*clid|sesskey|.*session.*|.*token|lang|h|highlight|forceview|module_item_id|redirect)$/i;
const FIRST_HEIGHT = 640;
const TAP_OPTIONS = ["tap", "cells", "fresh"];

/** A module has no `currentScript`. */
function scriptAddress(): string | undefined {
  return [...document.scripts].find(({ src }) => /\/embed\.js(\?|$)/.test(src))?.src;
}

/** The part of the query that says which page this is, as in `view?id=5`. */
function pageQuery(): string {
  const query = [...new URLSearchParams(location.search)];
  const page = new URLSearchParams(query.filter(([name]) => !NOT_THE_PAGE.test(name)));
  page.sort();
  return `${page}`;
}

/** The text, with the line breaks that a rich text editor writes as elements. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? "";
  const text = Array.from(node.childNodes, textOf).join("");
  if (node.nodeName === "BR") return "\n";
  return /^(P|DIV|LI|PRE)$/.test(node.nodeName) ? `\n${text}\n` : text;
}

class MazeworkPuzzle extends HTMLElement {
  static observedAttributes = [...OPTIONS, ...TAP_OPTIONS, "map"];
  private readonly frame = document.createElement("iframe");
  private listening = new AbortController();
  private address = "";
  private readonly watcher = new MutationObserver(() => this.load());

  constructor() {
    super();
    // Styles are set by property, since a host's security policy may forbid a style element.
    const style = { display: "block", width: "100%", height: `${FIRST_HEIGHT}px`, border: "0" };
    Object.assign(this.frame.style, style, { borderRadius: "12px" });
    this.frame.allowFullscreen = true;
    this.frame.onload = this.sendTheme;
    this.attachShadow({ mode: "open" });
  }

  connectedCallback(): void {
    this.listening = new AbortController();
    addEventListener("message", this.onMessage, { signal: this.listening.signal });
    watchTheme(this.sendTheme, this.listening.signal);
    this.watcher.observe(this, { childList: true, characterData: true, subtree: true });
    // Until the page is parsed, the level's text may be only partly there.
    document.addEventListener("DOMContentLoaded", () => this.load());
    this.load();
  }

  disconnectedCallback(): void {
    this.listening.abort();
    this.watcher.disconnect();
  }

  attributeChangedCallback(): void {
    this.load();
  }

  private load(): void {
    if (!this.isConnected || document.readyState === "loading") return;
    const lesson = this.getAttribute("lesson")?.replace(/^course\//, ""); // As commands name it.
    const url = new URL(lesson ? `learn/${encodeURIComponent(lesson)}.html` : PAGE, PAGE);
    for (const name of [...OPTIONS, ...TAP_OPTIONS]) {
      const value = this.getAttribute(name);
      if (value !== null) url.searchParams.set(name, value);
    }
    url.searchParams.set("id", this.id || `${this.placeInPage()} ?${pageQuery()}`);
    // The first release left the query out. The embed takes over what was saved under that name.
    if (!this.id) url.searchParams.set("former-id", this.placeInPage());
    if (!lesson && !this.hasAttribute("level"))
      url.hash = `map=${encodeURIComponent(this.levelText())}`;
    if (this.address === url.href) return;
    this.address = url.href;
    if (this.getAttribute("theme") === "host") url.searchParams.set("theme", themeAround(this));
    this.frame.remove(); // A frame that is sent somewhere new would add to the host's history.
    this.frame.title = this.title || "Mazework"; // This script has no translations.
    this.frame.src = url.href;
    this.shadowRoot?.append(this.frame);
  }

  /** `map` reads as a `<pre>` would, since a saved play is known by this exact text. */
  private levelText(): string {
    return this.hasAttribute("map") ? `\n${this.getAttribute("map")}\n` : textOf(this);
  }

  /** Without an id, puzzles are told apart by their level, and then by their order. */
  private placeInPage(): string {
    const puzzleOf = (element: Element) =>
      element.getAttribute("level") ??
      element.getAttribute("lesson") ??
      element.getAttribute("map") ??
      element.textContent;
    const alike = [...document.querySelectorAll(this.localName)].filter(
      (each) => puzzleOf(each) === puzzleOf(this),
    );
    return `${location.pathname} ${fingerprint(puzzleOf(this) ?? "")} ${alike.indexOf(this)}`;
  }

  private readonly sendTheme = (): void => {
    if (this.getAttribute("theme") !== "host") return;
    this.frame.contentWindow?.postMessage(
      { subject: "mazework.theme", theme: themeAround(this) },
      "*",
    );
  };

  private readonly onMessage = ({ source, data }: MessageEvent): void => {
    if (!source || source !== this.frame.contentWindow) return;
    if (data?.subject === "lti.frameResize") this.frame.style.height = `${Number(data.height)}px`;
    if (data?.subject !== "mazework.event") return;
    const options = { detail: data.data, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`mazework-${data.name}`, options));
  };
}

if (!customElements.get("mazework-puzzle"))
  customElements.define("mazework-puzzle", MazeworkPuzzle);
