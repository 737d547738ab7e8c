// Builds the page into dist/. `mazework site` then adds the levels.
// Run python.mjs first. With --dev, the scripts have source maps and the page reloads itself.
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";
import { compress, decoder } from "./compress.mjs";
import { pruneExports } from "./prune-exports.mjs";

const PYODIDE = "node_modules/pyodide";
const PAGES = { "index.html": "site", "embed.html": "embed", "scorm.html": "scorm" };
const PIECE_BYTES = 400_000;
const isDevelopment = process.argv.includes("--dev");
const common = { bundle: true, minify: !isDevelopment, target: "es2022" };

/**
 * A name that changes with the content.
 * @param {string} name
 * @param {Uint8Array} content
 */
function nameFor(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
  return name.replace(".", `-${hash}.`);
}

/**
 * @param {string} file
 * @param {Uint8Array} content
 */
async function write(file, content) {
  await writeFile(`dist/assets/${file}`, content);
  return { file, size: content.length };
}

/** @type {typeof write} */
const asset = (name, content) => write(nameFor(name, content), content);

/**
 * A script for a worker: one classic script, whatever the host makes of `.mjs`.
 * @param {string} entry
 * @param {"iife" | "esm"} format With nothing exported, "esm" is a script with no function round it.
 */
async function workerScript(entry, format = "iife") {
  const { info } = JSON.parse(await readFile(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  const { outputFiles } = await build({
    ...common,
    entryPoints: [entry],
    format,
    write: false,
    keepNames: true,
    plugins: [pruneExports],
    sourcemap: isDevelopment && "inline",
    external: ["node:*", "ws"],
    define: {
      "import.meta.url": '""',
      PYODIDE_INFO: JSON.stringify(info),
      ZSTD_DECODER: JSON.stringify(await decoder()),
    },
    logLevel: "error",
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

/** The project's notices, then the licence of each package that the page is built from. */
async function notices() {
  const { packages } = JSON.parse(await readFile("package-lock.json", "utf8"));
  const parts = [await readFile("../LICENSE", "utf8"), await readFile("../NOTICES.md", "utf8")];
  parts.push(`charset-normalizer\n\n${await readFile(".packed/LICENSE", "utf8")}`);
  for (const [folder, about] of Object.entries(packages)) {
    if (!folder || about.dev) continue;
    const licence = await readFile(`${folder}/LICENSE`, "utf8").catch(() => null);
    if (licence)
      parts.push(`${folder.replace("node_modules/", "")} ${about.version}\n\n${licence}`);
  }
  return parts.join(`\n${"-".repeat(80)}\n\n`);
}

await rm("dist", { recursive: true, force: true });
await mkdir("dist/assets", { recursive: true });

/**
 * Some hosts, such as Moodle, compress nothing. Others treat a name with `.zst` in their own way.
 * A browser keeps only whole files, so a big one comes in pieces: a visitor who follows a link
 * midway keeps those that have arrived.
 * @param {string} name
 * @param {Uint8Array} content
 */
async function compressed(name, content) {
  const bytes = await compress(name, content, isDevelopment ? 3 : 22);
  const file = nameFor(`${name}.bin`, bytes);
  const pieces = [];
  // The first is half as long, so that two that are fetched together do not end together.
  for (
    let start = 0, end = PIECE_BYTES / 2;
    start < bytes.length;
    start = end, end += PIECE_BYTES
  ) {
    const number = `${pieces.length + 1}`.padStart(2, "0");
    pieces.push(await write(start ? `${number}.${file}` : file, bytes.subarray(start, end)));
  }
  return { file, size: bytes.length, pieces };
}

// Not "iife": inside a function, the browser would parse this megabyte twice.
const script = await workerScript("runtime/pyodide-script.ts", "esm");
const [wasm, python, tools, library] = await Promise.all([
  compressed("wasm", await readFile(`${PYODIDE}/pyodide.asm.wasm`)),
  ...["python", "tools", "library"].map(async (name) =>
    compressed(name, await readFile(`.packed/${name}.bin`)),
  ),
]);
const runtime = {
  wasm,
  python,
  tools,
  library,
  script: await compressed("script", script),
  plainScript: await asset("pyodide.js", script),
  worker: await asset("worker.js", await workerScript("runtime/worker.ts")),
  sandbox: await asset("sandbox.js", await workerScript("runtime/sandbox-worker.ts")),
};

const { metafile } = await build({
  ...common,
  entryPoints: [
    ...[...Object.values(PAGES), "lesson"].map((page) => `pages/${page}.tsx`),
    ...["pages/style.css", "pages/text.css"],
  ],
  outdir: "dist/assets",
  entryNames: "[name]-[hash]",
  format: "esm",
  splitting: true,
  metafile: true,
  loader: { ".woff2": "file" },
  sourcemap: isDevelopment,
  inject: isDevelopment ? ["pages/reload.ts"] : [],
  define: {
    RUNTIME: JSON.stringify(runtime),
    IS_DEVELOPMENT: `${isDevelopment}`,
    PLAY_OPERATIONS: await readFile(".packed/operations.json", "utf8"),
  },
});

/** @param {string} entry */
function outputOf(entry) {
  const found = Object.entries(metafile.outputs).find(([, about]) => about.entryPoint === entry);
  if (!found) throw new Error(`esbuild wrote nothing for ${entry}`);
  const chunks = found[1].imports.filter(({ kind }) => kind === "import-statement");
  return [found[0], ...chunks.map(({ path }) => path)].map((path) => `assets/${basename(path)}`);
}

const icon = await asset("icon.svg", await readFile("pages/icon.svg"));

const LOAD_LANGUAGE = `<script type="application/json" id="languages">%LANGUAGES%</script>
    <script>${await workerScript("pages/load-language.ts")}</script>`;

/** @type {(paths: string[], root?: string) => string} */
const preloads = (paths, root = "") =>
  paths.map((path) => `<link rel="modulepreload" href="${root}${path}">`).join("");

/**
 * Fills in a template. `mazework site` fills in the names that are left.
 * @param {string} file
 * @param {Record<string, string | undefined>} values
 */
async function filled(file, values) {
  const [STYLE, TEXT_STYLE] = ["style", "text"].map((name) => outputOf(`pages/${name}.css`)[0]);
  /** @type {Record<string, string | undefined>} */
  const all = { ICON: `assets/${icon.file}`, LOAD_LANGUAGE, STYLE, TEXT_STYLE, ...values };
  const template = await readFile(`pages/${file}`, "utf8");
  return template.replace(/%([A-Z_]+)%/g, (whole, name) => all[name] ?? whole);
}

for (const [file, PAGE] of Object.entries(PAGES)) {
  const [SCRIPT, ...chunks] = outputOf(`pages/${PAGE}.tsx`);
  const MANIFEST = PAGE === "site" ? '<link rel="manifest" href="manifest.json">' : "";
  const values = { PAGE, SCRIPT, CHUNKS: preloads(chunks), MANIFEST };
  await writeFile(`dist/${file}`, await filled("page.html", values));
}
const [SCRIPT, ...chunks] = outputOf("pages/lesson.tsx");
const lesson = {
  PAGE: "lesson",
  MANUAL_PAGE: "students",
  HEAD: preloads(chunks, "%ROOT%"),
  BEFORE: await filled("lesson-start.html", { SCRIPT }),
};
await writeFile("dist/lesson.html", await filled("text-page.html", lesson));
const manual = { PAGE: "manual", MANUAL_PAGE: "index", LOAD_LANGUAGE: "", HEAD: "", BEFORE: "" };
await writeFile("dist/manual.html", await filled("text-page.html", manual));
const app = JSON.parse(await readFile("pages/manifest.json", "utf8"));
app.icons[0].src = `assets/${icon.file}`;
await writeFile("dist/manifest.json", JSON.stringify(app));
await writeFile("dist/notices.txt", await notices());

// For `mazework grade --isolation wasm`. No site has it.
await writeFile("dist/marking.js", await workerScript("runtime/marking.ts", "esm"));

// Other pages, and browsers, know these two by name.
const entryPoints = { embed: "hosts/element.ts", offline: "pages/offline-worker.ts" };
await build({ ...common, entryPoints, outdir: "dist", format: "iife" });
