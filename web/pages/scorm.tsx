// scorm.html: a pack of levels inside a learning management system.
import { connectScorm } from "../hosts/scorm";
import { PackScreen } from "../screens/pack/screen";
import { hiddenHelps } from "./page-options";
import { startPage } from "./start";

startPage({
  options: { isEmbedded: true, isGraded: true, modes: [], hidden: hiddenHelps(), sequence: "pack" },
  // The gradebook keeps each student's work. The browser may be a shared one, so it keeps none.
  storage: { prefix: "" },
  content: (app, address) => <PackScreen current={address.route} passed={connectScorm(app)} />,
});
