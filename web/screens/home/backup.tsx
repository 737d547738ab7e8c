import { useState } from "preact/hooks";
import { exportAll, type ImportResult, importAll } from "../../state/backup";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { OpenButton, saveAsFile } from "../../ui/files";
import { useApp } from "../context";

function summary(results: ImportResult[]): string {
  const tally = (result: ImportResult) => results.filter((each) => each === result).length;
  const [programs, plays] = [tally("program copied"), tally("play not taken")];
  return [
    `Imported ${count(results.length - plays, "saved item")}.`,
    programs &&
      `Your code is as it was: find ${count(programs, "other program")} in Code, under Other copies.`,
    plays && `On ${count(plays, "level")}, the play that was begun here was kept instead.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function Backup() {
  const { saved } = useApp();
  const [report, setReport] = useState("");
  async function restore(file: File): Promise<void> {
    try {
      setReport(summary(importAll(saved, await file.text())));
    } catch (error) {
      setReport((error as Error).message);
    }
  }
  return (
    <div class="backup">
      <div class="row">
        <Button
          name="Export my work"
          icon="download"
          onPress={() => saveAsFile("mazework-backup.json", exportAll(saved))}
        />
        <OpenButton name="Import" onFile={restore} />
      </div>
      <p role="status">{report}</p>
    </div>
  );
}
