import { sentences, t } from "../runtime/language";
import type { AssignmentInfo } from "../runtime/protocol";
import { ownFiles } from "../state/assignment";
import { Button } from "../ui/controls";
import { fileName, saveAsFile } from "../ui/files";
import { useApp } from "./context";

/** What is to be handed in: the one file, or a zip of them all. */
export function DownloadWork({ assignment, name }: { assignment: AssignmentInfo; name: string }) {
  const { engine, saved } = useApp();
  async function download(): Promise<void> {
    const own = ownFiles(saved, assignment);
    const [first] = own;
    if (first && own.length === 1) return saveAsFile(first.name, first.text);
    const zip = await engine.call("zip_files", { files: own });
    const bytes = Uint8Array.from(atob(zip), (character) => character.charCodeAt(0));
    saveAsFile(fileName(assignment.title, ".zip"), bytes, "application/zip");
  }
  const warn = (error: Error) =>
    saved.store.warn(sentences(t("The zip was not made."), error.message));
  return <Button name={name} icon="download" onPress={() => download().catch(warn)} />;
}
