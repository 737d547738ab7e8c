import { useState } from "preact/hooks";
import { count } from "../play/words";
import { exportAll, importAll } from "../storage/backup";
import { Button } from "../ui/button";
import { download, OpenButton } from "../ui/files";

export function Backup() {
  const [report, setReport] = useState("");
  async function restore(file: File): Promise<void> {
    try {
      setReport(`Imported ${count(importAll(await file.text()), "saved item")}.`);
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
