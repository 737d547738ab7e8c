// Generated from the engine's annotations by `python3 build.py types`. Do not edit.

export type Creature = [string, Cell, Cell, Cell];
/**
 * A shark or a jellyfish, at one tick.
 */
export type Patrol = [Creature, Cell, Cell];
export type RunEvent =
  | ["sent", string[]]
  | ["print", string]
  | ["chunk", Chunk]
  | ["message", MessageJson]
  | ["stopped"]
  | ["tried", number]
  | ["failing", string[]]
  | ["estimates", number[]]
  | ["end", EndingJson | null];
export type Activity = Question | PlayActivity | CellsActivity | SearchActivity | CodeActivity;
export type GameName = "cat" | "redbeard" | "ecco" | "tide";
export type Cell = readonly [row: number, col: number];

/**
 * Each list goes on from the part before. A frame's items are its caller and the line of
 * the call, and its variables are its changes.
 */
export interface Chunk {
  changes: number[];
  events: [number, "expansion" | "gap" | "mark" | "move" | "print", string, number[]][];
  sites: [number, number, string][];
  step_frames: number[];
  step_sites: number[];
  values: [
    "code" | "frame" | "mapping" | "number" | "object" | "other" | "sequence" | "set" | "text",
    string,
    number[]
  ][];
}
export interface MessageJson {
  code: string;
  fields: Record<string, unknown>;
  reason: string;
}
export interface EndingJson {
  code: string;
  fields: Record<string, unknown>;
  line: number | null;
  reason: string;
  verdict: "error" | "lost" | "timeout";
}
export interface Operations {
  add_language: AddLanguageOperation;
  advance_agent: AdvanceAgentOperation;
  blank: BlankOperation;
  can_set: CanSetOperation;
  cell_reasons: CellReasonsOperation;
  check: CheckOperation;
  commands: CommandsOperation;
  decode: DecodeOperation;
  draw_graph: DrawGraphOperation;
  exercise_progress: ExerciseProgressOperation;
  fresh_graph: FreshGraphOperation;
  from_characters: FromCharactersOperation;
  generate: GenerateOperation;
  grand_total: GrandTotalOperation;
  graph_by_hand: GraphByHandOperation;
  graph_solution_path: GraphSolutionPathOperation;
  is_better_win: IsBetterWinOperation;
  is_graph: IsGraphOperation;
  join_exercises: JoinExercisesOperation;
  map_by_hand: MapByHandOperation;
  move_node: MoveNodeOperation;
  paint: PaintOperation;
  par: ParOperation;
  part_total: PartTotalOperation;
  preview: PreviewOperation;
  recognise: RecogniseOperation;
  resize: ResizeOperation;
  returned_path: ReturnedPathOperation;
  review: ReviewOperation;
  set_header: SetHeaderOperation;
  share: ShareOperation;
  summary: SummaryOperation;
  translate: TranslateOperation;
  unshare: UnshareOperation;
  verdict: VerdictOperation;
  zip_files: ZipFilesOperation;
}
export interface AddLanguageOperation {
  arguments: AddLanguageArguments;
  result: null;
}
export interface AddLanguageArguments {
  translations: TranslationsJson;
}
export interface TranslationsJson {
  language: string;
  plural_forms: number[];
  texts: Record<string, unknown>;
}
export interface AdvanceAgentOperation {
  arguments: AdvanceAgentArguments;
  result: boolean;
}
export interface AdvanceAgentArguments {
  level: string;
}
export interface BlankOperation {
  arguments: BlankArguments;
  result: string;
}
export interface BlankArguments {
  game: GameName;
}
export interface CanSetOperation {
  arguments: CanSetArguments;
  result: null;
}
export interface CanSetArguments {
  level: string;
  task: TaskJson;
}
export interface TaskJson {
  asked?: string[];
  file?: string;
  function?: string;
  loop_scale?: number;
  model?: string[];
  name: string;
  order?: string;
  problem?: string;
  script?: string;
  want?: string;
  within?: number;
}
export interface CellReasonsOperation {
  arguments: CellReasonsArguments;
  result: CellReasons;
}
export interface CellReasonsArguments {
  cells: Cell[];
  text: string;
}
/**
 * Many cells share a reason, so each is given once.
 */
export interface CellReasons {
  numbers: number[][];
  texts: string[];
}
export interface CheckOperation {
  arguments: CheckArguments;
  result: FindingJson | null;
}
export interface CheckArguments {
  text: string;
}
export interface FindingJson {
  cell: Cell | null;
  code: string;
  fields: Record<string, unknown>;
  ok: boolean;
  reason: string;
  warnings: MessageJson[];
}
export interface CommandsOperation {
  arguments: CommandsArguments;
  result: Commands;
}
export interface CommandsArguments {
  level: string;
  text: string;
}
export interface Commands {
  fragment: string;
  moves: number;
  refusals: MessageJson[];
}
export interface DecodeOperation {
  arguments: DecodeArguments;
  result: FileText;
}
export interface DecodeArguments {
  data: string;
  is_program?: boolean;
}
export interface FileText {
  text: string;
  warning: MessageJson | null;
}
export interface DrawGraphOperation {
  arguments: DrawGraphArguments;
  result: GraphDrawing;
}
export interface DrawGraphArguments {
  text: string;
}
/**
 * For the debugger to draw on. A node's number is its place in `nodes`.
 */
export interface GraphDrawing {
  nodes: NodeJson[];
  note: string;
  svg: string;
  title: string;
  ways: [number, number, [number, number][]][];
}
export interface NodeJson {
  box: [number, number, number, number];
  name: string;
  tag: [number, number];
}
export interface ExerciseProgressOperation {
  arguments: ExerciseProgressArguments;
  result: ExerciseProgress;
}
export interface ExerciseProgressArguments {
  has_own_code: boolean;
  is_late?: boolean;
  maps: number;
  results: boolean[];
}
export interface ExerciseProgress {
  counted_runs: number[];
  is_earlier_code_at_fault: boolean;
  next_map: number | null;
  next_uses_our_code: boolean;
  passed: boolean;
}
export interface FreshGraphOperation {
  arguments: FreshGraphArguments;
  result: string;
}
export interface FreshGraphArguments {
  algorithm?: string;
  seed: string;
}
export interface FromCharactersOperation {
  arguments: FromCharactersArguments;
  result: string;
}
export interface FromCharactersArguments {
  goal: string;
  start: string;
  text: string;
  wall: string;
}
export interface GenerateOperation {
  arguments: GenerateArguments;
  result: string;
}
export interface GenerateArguments {
  game: GameName;
  preset?: string | null;
  seed: string;
  title?: string;
}
export interface GrandTotalOperation {
  arguments: GrandTotalArguments;
  result: number;
}
export interface GrandTotalArguments {
  parts: PartCredits[];
}
export interface PartCredits {
  credits: number[];
  scheme: Scheme;
}
export interface Scheme {
  bands: Band[];
  credit: Record<string, unknown>;
  points: number;
}
export interface Band {
  credit: number;
  within: number;
}
export interface GraphByHandOperation {
  arguments: GraphByHandArguments;
  result: HandSearch;
}
export interface GraphByHandArguments {
  method: MethodJson;
  taps: number;
  text: string;
}
/**
 * As the address gave it, so any of the names may be wrong.
 */
export interface MethodJson {
  algorithm?: string;
  estimates?: number[];
  heuristic?: string;
  ties?: string;
  weight?: number;
}
/**
 * `closed`, `places` and `openings` are the trace so far, with a number for each state.
 */
export interface HandSearch {
  algorithm: string;
  closed: number[];
  landmarks: Cell[];
  openings: [number, number, number, number[]][];
  places: (Cell | string)[];
  route: Cell[] | null;
  terms: string[];
  turns: Turn[];
  unreached: TapReply;
}
export interface Turn {
  frontier: [Cell | string, number][];
  graph: string | null;
  replies: [Cell | string, TapReply][];
}
export interface TapReply {
  is_right: boolean;
  sentence: string;
}
export interface GraphSolutionPathOperation {
  arguments: GraphSolutionPathArguments;
  result: Cell[] | null;
}
export interface GraphSolutionPathArguments {
  level: string;
  lines: string[];
  task: TaskJson;
}
export interface IsBetterWinOperation {
  arguments: IsBetterWinArguments;
  result: boolean;
}
export interface IsBetterWinArguments {
  best: Win;
  win: Win;
}
export interface Win {
  assisted: boolean;
  cost?: number;
  retry: boolean;
  stars: number;
  steps: number;
}
export interface IsGraphOperation {
  arguments: IsGraphArguments;
  result: boolean;
}
export interface IsGraphArguments {
  text: string;
}
export interface JoinExercisesOperation {
  arguments: JoinExercisesArguments;
  result: Joined[];
}
export interface JoinExercisesArguments {
  pieces: Piece[];
}
export interface Piece {
  exercise: string;
  source: string;
  uses: number[];
}
export interface Joined {
  names: Record<string, unknown>;
  source: string;
}
export interface MapByHandOperation {
  arguments: MapByHandArguments;
  result: HandSearch;
}
export interface MapByHandArguments {
  method: MethodJson;
  taps: number;
  text: string;
}
export interface MoveNodeOperation {
  arguments: MoveNodeArguments;
  result: string;
}
export interface MoveNodeArguments {
  across: number;
  down: number;
  node: string;
  text: string;
}
export interface PaintOperation {
  arguments: PaintArguments;
  result: string;
}
export interface PaintArguments {
  cells: Cell[];
  text: string;
  tile: string;
}
export interface ParOperation {
  arguments: ParArguments;
  result: number | null;
}
export interface ParArguments {
  level: string;
}
export interface PartTotalOperation {
  arguments: PartTotalArguments;
  result: number;
}
export interface PartTotalArguments {
  credits: number[];
  scheme: Scheme;
}
export interface PreviewOperation {
  arguments: PreviewArguments;
  result: Preview;
}
export interface PreviewArguments {
  text: string;
}
export interface Preview {
  note: string;
  settings: SettingField[];
  title: string;
  view: View;
}
export interface SettingField {
  default: number | boolean | null;
  is_flag: boolean;
  key: string;
  label: string;
  value: number | boolean | null;
}
export interface RecogniseOperation {
  arguments: RecogniseArguments;
  result: Recognised;
}
export interface RecogniseArguments {
  game?: GameName | null;
  text: string;
}
export interface Recognised {
  characters: string[];
  format: string | null;
  is_graph?: boolean;
  text: string;
}
export interface ResizeOperation {
  arguments: ResizeArguments;
  result: string;
}
export interface ResizeArguments {
  height: number;
  text: string;
  width: number;
}
export interface ReturnedPathOperation {
  arguments: ReturnedPathArguments;
  result: Cell[] | null;
}
export interface ReturnedPathArguments {
  lines: string[];
}
export interface ReviewOperation {
  arguments: ReviewArguments;
  result: ReviewJson | null;
}
export interface ReviewArguments {
  record: string;
}
export interface ReviewJson {
  best: number | null;
  best_path: Cell[];
  par: number | null;
  par_cost: number | null;
  path: Cell[];
  stars: number;
  whole_map: View;
}
export interface SetHeaderOperation {
  arguments: SetHeaderArguments;
  result: string;
}
export interface SetHeaderArguments {
  key: string;
  text: string;
  value: string;
}
export interface ShareOperation {
  arguments: ShareArguments;
  result: string;
}
export interface ShareArguments {
  level?: string | null;
  record?: string | null;
}
export interface SummaryOperation {
  arguments: SummaryArguments;
  result: PlaySummary;
}
export interface SummaryArguments {
  record: string;
}
export interface PlaySummary {
  game: GameName;
  is_over: boolean;
  is_won: boolean;
  steps: number;
  title: string;
}
export interface TranslateOperation {
  arguments: TranslateArguments;
  result: string[];
}
export interface TranslateArguments {
  stated: MessageJson[];
}
export interface UnshareOperation {
  arguments: UnshareArguments;
  result: SharedPuzzle;
}
export interface UnshareArguments {
  fragment: string;
}
export interface SharedPuzzle {
  replay: string | null;
  text: string;
}
export interface VerdictOperation {
  arguments: VerdictArguments;
  result: JudgedRun;
}
export interface VerdictArguments {
  end: RunEnd;
  level: string;
  lines: string[];
  output: string;
  scheme?: Scheme | null;
  task: TaskJson;
}
/**
 * How a run ended: by the program's own account, and by what the page saw happen to it.
 */
export interface RunEnd {
  cause?: "crashed" | "not-started" | "out-of-memory" | "stopped" | "timeout";
  detail?: string;
  seconds?: number;
  stated?: EndingJson | null;
}
export interface JudgedRun {
  best: number | null;
  can_try_other_maps: boolean;
  code: string;
  cost: number;
  credit: number | null;
  expanded: number | null;
  fields: Record<string, unknown>;
  game: string;
  goal: Cell | null;
  has_solution_path: boolean;
  heat_map: HeatMap | null;
  is_output_cut: boolean;
  line: number | null;
  moves: string[];
  output: string;
  passed: boolean;
  path: Cell[] | null;
  reason: string;
  record: string | null;
  reference: number | null;
  slip: string | null;
  slip_expansion: number | null;
  start: Cell | null;
  states_to_record: string[];
  status: "lost" | "playing" | "won";
  steps: number;
  verdict: "detour" | "error" | "lost" | "timeout" | "won";
  way_of_failing: string;
}
/**
 * The states that differ only in their cell from one that is worth showing.
 */
export interface HeatMap {
  at_fault: Cell[];
  caption: string;
  cells: [Cell, number | null, number | null][];
  view: View;
}
export interface ZipFilesOperation {
  arguments: ZipFilesArguments;
  result: string;
}
export interface ZipFilesArguments {
  files: FileJson[];
}
/**
 * One of a program's files, as the page has it.
 */
export interface FileJson {
  is_text: boolean;
  name: string;
  text: string;
}
export interface SessionOperations {
  agent: AgentOperation;
  close: CloseOperation;
  describe: DescribeOperation;
  explain: ExplainOperation;
  figure: FigureOperation;
  hint: HintOperation;
  move: MoveOperation;
  open: OpenOperation;
  redo: RedoOperation;
  restart: RestartOperation;
  resume: ResumeOperation;
  reveal_map: RevealMapOperation;
  search: SearchOperation;
  search_graph: SearchGraphOperation;
  seek: SeekOperation;
  show_danger: ShowDangerOperation;
  solution_path: SolutionPathOperation;
  table: TableOperation;
  travel: TravelOperation;
  undo: UndoOperation;
  whole_map: WholeMapOperation;
}
export interface AgentOperation {
  arguments: AgentArguments;
  result: Frame;
}
export interface AgentArguments {
  moves: number;
}
export interface Frame {
  announcement: string;
  assisted: boolean;
  cursor: number;
  hint?: Hint;
  is_move_help: boolean;
  is_undo_help: boolean;
  last_move: string | null;
  length: number;
  level?: LevelAbout;
  moves_to_play?: string[];
  opened?: Opened;
  record: string;
  refusal?: Refusal;
  remark: string;
  retry: boolean;
  score: number;
  view: Partial<View>;
}
export interface Hint {
  advice: string;
  move: string;
}
export interface LevelAbout {
  note: string;
  text: string;
  title: string;
}
export interface Opened {
  is_record_outdated: boolean;
  unreadable_record: MessageJson | null;
  warnings: InputErrorJson[];
}
/**
 * Why input could not be read. `reason` has the line and column in it, if there are any.
 */
export interface InputErrorJson {
  cell: Cell | null;
  code: string;
  column: number | null;
  fields: Record<string, unknown>;
  line: number | null;
  reason: string;
}
export interface Refusal {
  cell: Cell | null;
  code: string;
  fields: Record<string, unknown>;
  reason: string;
  zone: [Cell, Cell] | null;
}
export interface CloseOperation {
  arguments: CloseArguments;
  result: null;
}
export interface CloseArguments {}
export interface DescribeOperation {
  arguments: DescribeArguments;
  result: string;
}
export interface DescribeArguments {
  cell?: Cell | null;
}
export interface ExplainOperation {
  arguments: ExplainArguments;
  result: ExplanationJson[];
}
export interface ExplainArguments {
  step: number;
}
/**
 * `front` has the first states of the queue, each with a value for each of the terms.
 */
export interface ExplanationJson {
  front: [string, number[]][];
  graph?: string;
  sentence: string;
  tree?: string;
  view: View | null;
  waiting: number;
}
export interface FigureOperation {
  arguments: FigureArguments;
  result: string | null;
}
export interface FigureArguments {
  side: number;
  step: number;
}
export interface HintOperation {
  arguments: HintArguments;
  result: Frame;
}
export interface HintArguments {}
export interface MoveOperation {
  arguments: MoveArguments;
  result: Frame;
}
export interface MoveArguments {
  word: string;
}
export interface OpenOperation {
  arguments: OpenArguments;
  result: Frame;
}
export interface OpenArguments {
  level: string;
  record?: string | null;
  same_edition?: boolean;
  strict?: boolean;
}
export interface RedoOperation {
  arguments: RedoArguments;
  result: Frame;
}
export interface RedoArguments {}
export interface RestartOperation {
  arguments: RestartArguments;
  result: Frame;
}
export interface RestartArguments {}
export interface ResumeOperation {
  arguments: ResumeArguments;
  result: Frame;
}
export interface ResumeArguments {
  record: string;
}
export interface RevealMapOperation {
  arguments: RevealMapArguments;
  result: null;
}
export interface RevealMapArguments {}
export interface SearchOperation {
  arguments: SearchArguments;
  result: Experiment;
}
export interface SearchArguments {
  brush?: string;
  drag?: Cell[];
  edits?: [Cell, string][];
  methods: MethodJson[];
  problem?: string;
}
export interface Experiment {
  algorithms: [string, string][];
  are_states_cells: boolean;
  brushes: [string, string][];
  cheapest: number | null;
  edits: [Cell, string][];
  ends: Cell[];
  example: string;
  heuristics: string[];
  landmarks: Cell[];
  problem: string;
  problems: string[];
  remark: string;
  text: string;
  ties: [string, string][];
  traces: TraceSummary[];
  variables: string[];
  view: View;
  visits: Visits[];
  warnings: MessageJson[];
}
/**
 * `closed` is empty while an expression has given no estimates: then there is no result.
 */
export interface TraceSummary {
  algorithm: string;
  closed: number[];
  cost: number | null;
  expanded: number;
  gave_up: boolean;
  heuristic: string;
  is_expression: boolean;
  terms: string[];
  ties: string | null;
  uses_heuristic: boolean;
  uses_weight: boolean;
}
/**
 * A trace is long, so its states are numbers, and `cells` has the cell of each, counted in
 * reading order. Each opening is a step, a state, its parent or -1, and a value for each term.
 */
export interface Visits {
  cells: number[];
  openings: [number, number, number, number[]][];
  route: Cell[] | null;
}
export interface SearchGraphOperation {
  arguments: SearchGraphArguments;
  result: GraphExperiment;
}
export interface SearchGraphArguments {
  methods: MethodJson[];
  text: string;
}
export interface GraphExperiment {
  algorithms: [string, string][];
  cheapest: number | null;
  example: string;
  faults: MessageJson[];
  has_estimates: boolean;
  heuristics: string[];
  note: string;
  problem: string;
  reopening: MessageJson | null;
  text: string;
  ties: [string, string][];
  title: string;
  traces: TraceSummary[];
  variables: string[];
  warnings: MessageJson[];
}
export interface SeekOperation {
  arguments: SeekArguments;
  result: Frame;
}
export interface SeekArguments {
  cursor: number;
}
export interface ShowDangerOperation {
  arguments: ShowDangerArguments;
  result: null;
}
export interface ShowDangerArguments {}
export interface SolutionPathOperation {
  arguments: SolutionPathArguments;
  result: Cell[] | null;
}
export interface SolutionPathArguments {
  lines: string[];
  task: TaskJson;
}
export interface TableOperation {
  arguments: TableArguments;
  result: string[][];
}
export interface TableArguments {
  side: number;
}
export interface TravelOperation {
  arguments: TravelArguments;
  result: Frame;
}
export interface TravelArguments {
  cell: Cell;
}
export interface UndoOperation {
  arguments: UndoArguments;
  result: Frame;
}
export interface UndoArguments {}
export interface WholeMapOperation {
  arguments: WholeMapArguments;
  result: View;
}
export interface WholeMapArguments {}
export interface ViewOf {
  cat: CatView;
  ecco: EccoView;
  redbeard: ShipView;
  tide: TideView;
}
export interface CatView {
  code: string;
  cost: number;
  discoveries: number;
  eaten: number;
  entered: Cell[];
  exit_shut: boolean;
  fields: Record<string, unknown>;
  food_left: number | null;
  game: "cat";
  legal: string[];
  limit: number | null;
  position: Cell;
  prints: string[];
  reason: string;
  rows: string[];
  status: "lost" | "playing" | "won";
  steps: number;
  teleports: Record<string, unknown>;
}
export interface EccoView {
  code: string;
  cost: number;
  creatures: Creature[];
  danger: string[];
  discoveries: number;
  entered: Cell[];
  fields: Record<string, unknown>;
  game: "ecco";
  legal: string[];
  limit: number | null;
  position: Cell;
  reason: string;
  rows: string[];
  status: "lost" | "playing" | "won";
  steps: number;
  tara: Cell;
}
export interface ShipView {
  can_plot: boolean;
  code: string;
  cost: number;
  discoveries: number;
  entered: Cell[];
  fields: Record<string, unknown>;
  first_hit: [Cell, number] | null;
  game: "redbeard";
  last_sonar: Cell | null;
  legal: string[];
  limit: number | null;
  origin: Cell;
  position: Cell;
  range: number;
  reason: string;
  route: Cell[];
  rows: string[];
  searched: string[];
  sonar_shape: number[];
  sonars: number;
  status: "lost" | "playing" | "won";
  steps: number;
  steps_at_first_hit: number;
  treasure: Cell | null;
}
export interface TideView {
  catcher: number | null;
  code: string;
  cost: number;
  discoveries: number;
  entered: Cell[];
  fields: Record<string, unknown>;
  game: "tide";
  legal: string[];
  limit: number | null;
  patrols: Patrol[];
  position: Cell;
  reason: string;
  rows: string[];
  spines: string[];
  status: "lost" | "playing" | "won";
  steps: number;
  tara: Cell;
  urchins: Creature[];
}
export interface View {
  code: string;
  cost: number;
  discoveries: number;
  entered: Cell[];
  fields: Record<string, unknown>;
  game: GameName;
  legal: string[];
  limit: number | null;
  position: Cell;
  reason: string;
  rows: string[];
  status: "lost" | "playing" | "won";
  steps: number;
}
export interface LessonJson {
  activities: Activity[];
  id: string;
  scored: string[];
  title: string;
}
/**
 * Any exception other than InputError is a bug, and is left to be seen as one.
 */
export interface Reply {
  error?: InputErrorJson;
  frame?: Frame;
  value?: unknown;
}
export interface Catalogue {
  assignment: AssignmentInfo | null;
  course: CourseInfo | null;
  games: GameInfo[];
  graphs: Entry[];
  levels: LevelEntry[];
  made_titles: [string, string][];
  packs: PackInfo[];
  run_seconds: number;
  tasks: TaskInfo[];
  wheel: string;
}
export interface AssignmentInfo {
  archive: string;
  documents: string[];
  fingerprint: string;
  handout: string;
  parts: PartInfo[];
  points: number;
  provided: FileJson[];
  shown_title: string;
  shows_answers: boolean;
  starter: FileJson[];
  title: string;
  to_hand_in: string[];
  values: ValueEntry[];
}
export interface PartInfo {
  cases: string[];
  name: string;
  reference: [string, string][];
  scheme: Scheme;
  seconds: number;
  shown_name: string;
  task: TaskJson;
}
/**
 * A case that is no level: an item of a part's `cases`, or a check.
 */
export interface ValueEntry {
  id: string;
  source: string;
  text: string;
  title: string;
}
export interface CourseInfo {
  ending: string;
  folder: string;
  lessons: LessonInfo[];
  summary: string;
  title: string;
}
export interface LessonInfo {
  id: string;
  scored: string[];
  title: string;
}
export interface GameInfo {
  accepts_any_route: boolean;
  actions: ActionInfo[];
  directions: DirectionInfo[];
  home_scene: View;
  name: GameName;
  presets: PresetInfo[];
  problems: string[];
  reference: [string, string][];
  starter: string;
  title: string;
}
export interface ActionInfo {
  key: string;
  label: string;
  word: string;
}
export interface DirectionInfo {
  label: string;
  offset: Cell;
  word: string;
}
export interface PresetInfo {
  label: string;
  name: string;
}
export interface Entry {
  id: string;
  lab_options: [string, string][] | null;
  note: string;
  text: string;
  title: string;
}
export interface LevelEntry {
  id: string;
  lab_options: [string, string][] | null;
  note: string;
  pack: string | null;
  poster: View | null;
  text: string;
  title: string;
  view: View;
}
export interface PackInfo {
  is_for_players: boolean;
  name: string;
  problem: string | null;
  title: string;
}
export interface TaskInfo {
  name: string;
  reference: [string, string][];
  starter: string;
}
/**
 * A record as it is stored. `moves` holds the words, with a space between them.
 */
export interface RecordJson {
  assisted: boolean;
  cursor: number;
  level: string;
  moves: string;
  retry: boolean;
  version: number;
}
export interface CourseJson {
  pictures: (View | null)[];
}
export interface CourseEndingJson {
  sources: CourseSource[];
}
/**
 * An exercise's code, or code that is given with one.
 */
export interface CourseSource {
  exercise: string;
  functions: string[];
  lesson: number;
  name: string | null;
  ours: string;
  program: ProgramInfo | null;
  uses: number[];
}
export interface ProgramInfo {
  function: string;
  is_quick: boolean;
  level: string;
  purpose: string;
  task: string;
}
/**
 * What the lab has to say of a map and of a graph alike.
 */
export interface Searches {
  algorithms: [string, string][];
  cheapest: number | null;
  example: string;
  heuristics: string[];
  problem: string;
  text: string;
  ties: [string, string][];
  traces: TraceSummary[];
  variables: string[];
  warnings: MessageJson[];
}
/**
 * `shrink` looks for a smaller level that the program fails. `break` first looks for any.
 */
export interface ProgramJob {
  earlier?: string[];
  files?: FileJson[];
  kind: "break" | "judge" | "record" | "shrink";
  level: string;
  seed: number;
  source: string;
  states?: string[];
  task: TaskJson;
}
/**
 * Says why a lesson's exercise failed, as the `end` of the job, if it finds out.
 */
export interface DiagnosisJob {
  earlier: string[];
  failed: number;
  kind: "diagnose";
  levels: string[];
  ours?: string[];
  reason: MessageJson;
  source: string;
  task: TaskJson;
  verdict: "detour" | "error" | "lost" | "timeout" | "won";
}
export interface ExpressionJob {
  kind: "expression";
  level: string;
  method: MethodJson;
  problem: string;
}
export interface Question {
  answers: [string, boolean, string][];
  id: string;
  kind: "question";
  question: string;
}
export interface PlayActivity {
  hidden: string[];
  id: string;
  kind: "play";
  map: LessonMap;
}
export interface LessonMap {
  text: string;
  view: View;
}
export interface CellsActivity {
  cells: Cell[];
  id: string;
  kind: "cells";
  map: LessonMap;
  reasons: CellReasons;
}
/**
 * To watch or, if it has `taps`, to carry out by hand for that many expansions.
 */
export interface SearchActivity {
  by_hand: HandSearch | null;
  id: string;
  kind: "search";
  map: LessonLevel;
  options: [string, string][];
  taps: number;
}
export interface LessonLevel {
  text: string;
  view: View | null;
}
export interface CodeActivity {
  earlier: LessonSource[];
  hidden: string[];
  hints: string[];
  id: string;
  kind: "code";
  lines: ShuffledLine[];
  maps: LessonLevel[];
  solution: string;
  starter: LessonSource;
  task: TaskJson;
}
/**
 * Code that an exercise may call. The learner's own, from the exercise `name`, comes first.
 */
export interface LessonSource {
  name: string | null;
  ours: string;
}
/**
 * A statement, by its place in the solution, so that leaving that out leaves this out too.
 */
export interface ShuffledLine {
  depth: number;
  end: number;
  is_fixed: boolean;
  start: number;
}
