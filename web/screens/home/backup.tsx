import { useState } from "preact/hooks";
import { exportAll, type ImportResult, importAll } from "../../state/backup";
import { rateEarlierWins } from "../../state/scoring";
import { addMissingSummaries } from "../../state/unfinished";
import { amountOfWork, type SavedWork } from "../../storage/saved-work";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { OpenButton, saveAsFile } from "../../ui/files";
import { useApp, useSavedWork } from "../context";

const MUCH_WORK = 8;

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

export const hasMuchToLose = (saved: SavedWork): boolean => amountOfWork(saved) >= MUCH_WORK;

export const HowToKeep = () => (
  <p>
    Your work is only in this browser, which may clear it: Safari does after a week away. Export it
    to keep it, and Import brings it back.
  </p>
);

export const ExportButton = ({ saved }: { saved: SavedWork }) => (
  <Button
    name="Export my work"
    icon="download"
    onPress={() => saveAsFile("mazework-backup.json", exportAll(saved))}
  />
);

export function Backup() {
  const app = useApp();
  const saved = useSavedWork();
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
      {hasMuchToLose(saved) && <HowToKeep />}
      <div class="row">
        <ExportButton saved={saved} />
        <OpenButton name="Import" onFile={restore} />
      </div>
      <p role="status">{report}</p>
    </div>
  );
}
