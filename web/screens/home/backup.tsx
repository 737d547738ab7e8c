import { useState } from "preact/hooks";
import { exportAll, type ImportResult, importAll } from "../../state/backup";
import { rateEarlierWins } from "../../state/scoring";
import { addMissingSummaries } from "../../state/unfinished";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { OpenButton, saveAsFile } from "../../ui/files";
import { useApp } from "../context";

function summary(results: ImportResult[]): string {
  const tally = (result: ImportResult) => results.filter((each) => each === result).length;
  const [programs, plays] = [tally("program copied"), tally("play copied")];
  const [unreadable, unstored] = [tally("unreadable"), tally("no room")];
  return [
    `Imported ${count(results.length - unreadable - unstored, "saved item")}.`,
    unstored &&
      `${count(unstored, "item")} could not be stored, as storage is full or blocked: keep the file.`,
    unreadable &&
      `${count(unreadable, "item")} could not be read: damaged, or from a newer Mazework.`,
    programs &&
      `Your code is as it was: find ${count(programs, "other program")} in Code, under Other copies.`,
    plays &&
      `On ${count(plays, "level")} you had begun here too: the imported play is under Earlier plays.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function Backup() {
  const app = useApp();
  const { saved } = app;
  const [report, setReport] = useState("");
  async function restore(file: File): Promise<void> {
    try {
      setReport(summary(importAll(saved, await file.text())));
      rateEarlierWins(app);
      addMissingSummaries(app);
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
