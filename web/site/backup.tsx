import { useState } from "preact/hooks";
import { count } from "../play/words";
import { exportAll, type Fate, importAll } from "../storage/backup";
import { Button } from "../ui/button";
import { download, OpenButton } from "../ui/files";

function summary(fates: Fate[]): string {
  const tally = (fate: Fate) => fates.filter((each) => each === fate).length;
  const [programs, plays] = [tally("spare program"), tally("play not taken")];
  return [
    `Imported ${count(fates.length - plays, "saved item")}.`,
    programs &&
      `Your code is as it was: find ${count(programs, "other program")} in Code, under Other copies.`,
    plays && `On ${count(plays, "level")}, the play that was begun here was kept instead.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function Backup() {
  const [report, setReport] = useState("");
  async function restore(file: File): Promise<void> {
    try {
      setReport(summary(importAll(await file.text())));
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
          onPress={() => download("mazework-backup.json", exportAll())}
        />
        <OpenButton name="Import" onFile={restore} />
      </div>
      <p role="status">{report}</p>
    </div>
  );
}
