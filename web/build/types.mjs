// Turns the JSON Schema on standard input into runtime/protocol.ts. With --check it only compares.
import { readFile, writeFile } from "node:fs/promises";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const FILE = "runtime/protocol.ts";
const schema = /** @type {object} */ (await json(process.stdin));
const types = await compile(schema, "Protocol", {
  bannerComment:
    "// Generated from the engine's annotations by `python3 build.py types`. Do not edit.",
  additionalProperties: false,
  unreachableDefinitions: true,
  style: { printWidth: 100 },
});
// Left in, the converter's notes on where each type came from would double the file.
const text = types
  .replace(/^ *\*( This interface was referenced| via the `definition`| @m..Items|$).*\n/gm, "")
  .replace(/^ *\/\*\*\n *\*\/\n/gm, "")
  .replace("export interface Protocol {}\n", "");

if (!process.argv.includes("--check")) {
  await writeFile(FILE, text);
} else if ((await readFile(FILE, "utf8")) !== text) {
  console.error(`web/${FILE} is out of date: run python3 build.py types`);
  process.exit(1);
}
