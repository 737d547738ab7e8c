import { render } from "preact";
import { engine } from "../runtime/engine";
import { Problem } from "../ui/problem";
import { followLinks } from "./address";
import { App } from "./app";
import { fetchCatalogue } from "./catalogue";

const root = document.querySelector("#app") as HTMLElement;
const catalogue = fetchCatalogue();
engine.start();
followLinks();

catalogue
  .then(
    (loaded) => <App catalogue={loaded} />,
    (error: Error) => (
      <Problem
        title="Mazework could not start"
        cause={error.message}
        retry={() => location.reload()}
      />
    ),
  )
  .then((page) => {
    root.replaceChildren();
    render(page, root);
  });
