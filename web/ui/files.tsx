import { useRef } from "preact/hooks";
import { t } from "../runtime/language";
import { Button } from "./controls";

export function saveAsFile(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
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

export const DownloadButton = ({ file, text }: { file: string; text: string }) => (
  <Button name={t("Download")} icon="download" onPress={() => saveAsFile(file, text)} />
);
