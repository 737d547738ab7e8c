// Each layer may import only those below it. Folders in one layer may not import each other.
// dependency-cruiser parses with TypeScript 6, since 7 has no API. So package.json has both.
const LAYERS = [
  ["pages"],
  ["screens", "hosts"],
  ["state"],
  ["ui"],
  ["painters"],
  ["board"],
  ["storage"],
  ["runtime"],
];
/** @param {string[]} folders */
const within = (folders) => `^(${folders.join("|")})/`;

const layerRules = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => ({
    name: `${folder}-uses-only-lower-layers`,
    from: { path: within([folder]) },
    to: { path: within(LAYERS.slice(0, depth + 1).flat()), pathNot: within([folder]) },
  })),
);

const rules = [
  ...layerRules,
  { name: "no-circles", from: {}, to: { circular: true } },
  {
    name: "every-file-is-in-a-layer",
    from: { pathNot: [within([...LAYERS.flat(), "build", "tests"]), "^[^/]+$"] },
    to: {},
  },
  {
    name: "state-draws-nothing",
    from: { path: "^state/" },
    to: { path: ["^(ui|painters|board)/", "node_modules/preact/"], pathNot: "^board/geometry" },
  },
  {
    name: "painters-get-only-views",
    from: { path: "^(painters|board)/" },
    to: { path: "^(storage|runtime)/", pathNot: "^runtime/(protocol|language)" },
  },
  {
    name: "games-never-use-each-other",
    from: { path: "^painters/([^/]+)/" },
    to: { path: "^painters/[^/]+/", pathNot: "^painters/($1|sea)/" },
  },
  {
    name: "screens-share-only-level",
    from: { path: "^screens/([^/]+)/", pathNot: "^screens/lesson/" }, // It is made of the others.
    to: { path: "^screens/[^/]+/", pathNot: "^screens/($1|level)/" },
  },
  {
    name: "pyodide-in-one-file",
    from: { pathNot: "^(runtime/(pyodide|globals)|build/python)" },
    to: { path: "node_modules/pyodide/" },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    tsPreCompilationDeps: true, // Imports of types count too.
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^dist/" },
    enhancedResolveOptions: {
      extensions: [".ts", ".tsx", ".mjs", ".js"],
      exportsFields: ["exports"],
      conditionNames: ["import", "default"],
    },
  },
};
