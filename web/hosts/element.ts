// embed.js: <mazework-puzzle>, a frame around embed.html that sizes itself and raises events.
import { fingerprint } from "../storage/fingerprint";

const PAGE = new URL(
  "embed.html",
  (document.currentScript as HTMLScriptElement | null)?.src ?? scriptAddress(),
);
const OPTIONS = ["level", "mode", "theme", "starter", "hide"];
const FIRST_HEIGHT = 640;

/** A module has no `currentScript`. */
function scriptAddress(): string | undefined {
  return [...document.scripts].find(({ src }) => /\/embed\.js(\?|$)/.test(src))?.src;
}

class MazeworkPuzzle extends HTMLElement {
  static observedAttributes = OPTIONS;
  private readonly frame = document.createElement("iframe");
  private readonly watcher = new MutationObserver(() => this.load());

  constructor() {
    super();
    // Styles are set by property, since a host's security policy may forbid a style element.
    const style = { display: "block", width: "100%", height: `${FIRST_HEIGHT}px`, border: "0" };
    Object.assign(this.frame.style, style, { borderRadius: "12px" });
    this.frame.loading = "lazy";
    this.attachShadow({ mode: "open" });
  }

  connectedCallback(): void {
    addEventListener("message", this.onMessage);
    this.watcher.observe(this, { childList: true, characterData: true, subtree: true });
    // Until the page is parsed, the level's text may be only partly there.
    document.addEventListener("DOMContentLoaded", () => this.load());
    this.load();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.onMessage);
    this.watcher.disconnect();
  }

  attributeChangedCallback(): void {
    this.load();
  }

  private load(): void {
    if (!this.isConnected || document.readyState === "loading") return;
    const url = new URL(PAGE);
    for (const name of OPTIONS) {
      const value = this.getAttribute(name);
      if (value !== null) url.searchParams.set(name, value);
    }
    url.searchParams.set("id", this.id || this.placeInPage());
    if (!this.hasAttribute("level")) url.hash = `map=${encodeURIComponent(this.textContent ?? "")}`;
    if (this.frame.src === url.href) return;
    this.frame.remove(); // A frame that is sent somewhere new would add to the host's history.
    this.frame.title = this.title || "Mazework puzzle";
    this.frame.src = url.href;
    this.shadowRoot?.append(this.frame);
  }

  /** Without an id, puzzles are told apart by their level, and then by their order. */
  private placeInPage(): string {
    const puzzleOf = (element: Element) => element.getAttribute("level") ?? element.textContent;
    const alike = [...document.querySelectorAll(this.localName)].filter(
      (each) => puzzleOf(each) === puzzleOf(this),
    );
    return `${location.pathname} ${fingerprint(puzzleOf(this) ?? "")} ${alike.indexOf(this)}`;
  }

  private readonly onMessage = ({ source, data }: MessageEvent): void => {
    if (!source || source !== this.frame.contentWindow) return;
    if (data?.subject === "lti.frameResize") this.frame.style.height = `${Number(data.height)}px`;
    if (data?.subject !== "SPLICE.sendEvent") return;
    const options = { detail: data.data, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`mazework-${data.name}`, options));
  };
}

if (!customElements.get("mazework-puzzle"))
  customElements.define("mazework-puzzle", MazeworkPuzzle);
