import { useRef } from "preact/hooks";
import { engine } from "../runtime/engine";
import { Button } from "./button";

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const fileName = (title: string, ending: string): string =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["level"]).join("-").slice(0, 60) + ending;

export function OpenButton({ name, onFile }: { name: string; onFile(file: File): void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button name={name} icon="open" onPress={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) onFile(file);
          currentTarget.value = ""; // So that the same file can be chosen again.
        }}
      />
    </>
  );
}

/** One byte over the engine's limit is enough for it to refuse a file by name. */
const MOST_BYTES = 2 * 1024 * 1024 + 1;

/** The engine decodes, so that the page reads every encoding that the command line does. */
export async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return engine.call("decode", { data });
}
