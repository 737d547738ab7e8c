// Runs in the page's head. A deferred script that is written here runs before the page's modules.
import { chosenLanguage, filesOf, translatedPage } from "./language-choice";

const language = chosenLanguage();
const elsewhere = translatedPage(language);
if (elsewhere) {
  location.replace(elsewhere);
} else {
  const { catalogue, script } = filesOf(language);
  document.write(`<link rel="preload" href="${catalogue}" as="fetch" crossorigin>`);
  if (script) document.write(`<script defer src="${script}"></script>`);
}
