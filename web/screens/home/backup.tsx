import { useState } from "preact/hooks";
import { sentences, t, tn } from "../../runtime/language";
import { exportAll, type ImportResult, importAll } from "../../state/backup";
import { addMissingSummaries } from "../../state/saved-plays";
import { rateEarlierWins } from "../../state/scoring";
import { amountOfWork, type SavedWork } from "../../storage/saved-work";
import { Button } from "../../ui/controls";
import { OpenButton, saveAsFile } from "../../ui/files";
import { useApp, useSavedWork } from "../context";

const MUCH_WORK = 8;

function summary(results: ImportResult[]): string {
  const tally = (result: ImportResult) => results.filter((each) => each === result).length;
  const programs = tally("program copied");
  const plays = tally("play copied");
  const unreadable = tally("unreadable");
  const unstored = tally("no room");
  return sentences(
    tn(
      "Imported {count} saved item.",
      "Imported {count} saved items.",
      results.length - unreadable - unstored,
    ),
    unstored > 0 &&
      tn(
        "{count} item could not be stored, as storage is full or blocked: keep the file.",
        "{count} items could not be stored, as storage is full or blocked: keep the file.",
        unstored,
      ),
    unreadable > 0 &&
      tn(
        "{count} item could not be read: damaged, or from a newer Mazework.",
        "{count} items could not be read: damaged, or from a newer Mazework.",
        unreadable,
      ),
    programs > 0 &&
      tn(
        "Your code is as it was: find {count} other program in Code, under Other copies.",
        "Your code is as it was: find {count} other programs in Code, under Other copies.",
        programs,
      ),
    plays > 0 &&
      tn(
        "On {count} level you had begun here too: the imported play is under Earlier plays.",
        "On {count} levels you had begun here too: the imported play is under Earlier plays.",
        plays,
      ),
  );
}

export const hasMuchToLose = (saved: SavedWork): boolean => amountOfWork(saved) >= MUCH_WORK;

export const HowToKeep = () => (
  <p>
    {t(
      "Your work is only in this browser, which may clear it: Safari does after a week away. Export it to keep it, and Import brings it back.",
    )}
  </p>
);

export const ExportButton = ({ saved }: { saved: SavedWork }) => (
  <Button
    name={t("Export my work")}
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
        <OpenButton name={t("Import")} onFile={restore} />
      </div>
      <p role="status">{report}</p>
    </div>
  );
}
