// A Parsons problem: the solution's lines, to be put in order and indented.
import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import type { ComponentChild } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../runtime/language";
import type { Arrangement, Line } from "../../state/arrangement";
import type { CodeState } from "../../state/code";
import type { ExerciseHelp } from "../../state/exercise-help";
import { Button, Icon } from "../../ui/controls";
import { useSavedWork } from "../context";

const MOVES = [
  { name: t("Indent less"), key: "ArrowLeft", down: 0, deeper: -1, turn: Math.PI },
  { name: t("Move up"), key: "ArrowUp", down: -1, deeper: 0, turn: -Math.PI / 2 },
  { name: t("Move down"), key: "ArrowDown", down: 1, deeper: 0, turn: Math.PI / 2 },
  { name: t("Indent more"), key: "ArrowRight", down: 0, deeper: 1, turn: 0 },
];
type Move = (typeof MOVES)[number];
const PIXELS_DRAGGED_TO_INDENT = 26;

interface Props {
  help: ExerciseHelp;
  code: CodeState;
  onRun(): void;
  onEdit(): Promise<void>;
}

export function ShuffledLines({ help, code, onRun, onEdit }: Props) {
  useSavedWork();
  const { arrangement } = help;
  const { lines } = arrangement;
  const list = useRef<HTMLOListElement>(null);
  const instructions = useId();
  const [picked, pick] = useState<number>();
  const chosen = lines.find(({ id, isFixed }) => !isFixed && id === (picked ?? id)) as Line;
  const [isDragging, setDragging] = useState(false);
  const [spoken, speak] = useState("");
  const buttonOf = (id: number) => list.current?.querySelector<HTMLElement>(`[data-line="${id}"]`);

  useLayoutEffect(() => {
    pick(chosen.id);
    if (help.wasOpenedHere) buttonOf(chosen.id)?.focus();
  }, []);
  // A line that is moved in the document loses the focus, and may leave the screen.
  const afterMove = useRef<() => void>(null);
  useLayoutEffect(() => {
    afterMove.current?.();
    afterMove.current = null;
  });

  function put(id: number, place: number, depth: number): void {
    const before = help.arrangement;
    const hadFocus = document.activeElement === buttonOf(id);
    const after = before.moved(id, place, depth);
    if (`${after.stored}` === `${before.stored}`) return;
    afterMove.current = () => {
      if (hadFocus) buttonOf(id)?.focus({ preventScroll: true });
      buttonOf(id)?.scrollIntoView({ block: "nearest" });
    };
    help.arrange(after);
    speak(describePlace(after, id));
  }

  function nudge(id: number, { down, deeper }: Move): void {
    const place = help.arrangement.placeOf(id);
    put(id, place + down, (help.arrangement.lines[place] as Line).depth + deeper);
  }

  function onKeyDown(event: KeyboardEvent, id: number): void {
    const hasCommandKey = event.ctrlKey || event.metaKey;
    const move = !hasCommandKey && !event.altKey && MOVES.find(({ key }) => key === event.key);
    if (move) nudge(id, move);
    else if (hasCommandKey && event.key === "Enter") onRun();
    else return;
    event.preventDefault();
  }

  /** A finger drags only by the grip, so that anywhere else it scrolls the page. */
  function startDrag(press: PointerEvent, { id, depth }: Line): void {
    const isHeld = press.pointerType === "mouse" || (press.target as Element).closest(".grip");
    if (!isHeld || press.button || !press.isPrimary) return;
    pick(id);
    setDragging(true);
    const drag = new AbortController();
    const follow = ({ clientX, clientY, isPrimary }: PointerEvent) => {
      const others = [...(list.current?.children ?? [])].filter(
        (row) => !row.contains(buttonOf(id) ?? null),
      );
      const above = others
        .map((row) => row.getBoundingClientRect())
        .filter(({ top, height }) => top + height / 2 < clientY);
      const deeper = Math.round((clientX - press.clientX) / PIXELS_DRAGGED_TO_INDENT);
      if (isPrimary) put(id, above.length, depth + deeper);
    };
    const drop = () => {
      drag.abort();
      setDragging(false);
    };
    addEventListener("pointermove", follow, drag);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, drop, drag);
  }

  async function leave(close: () => unknown): Promise<void> {
    const editor = list.current?.closest(".writing")?.querySelector<HTMLElement>("[role=textbox]");
    await close();
    if (!help.isArranging) requestAnimationFrame(() => editor?.focus());
  }

  const running = code.lineIn(arrangement.source) ?? 0;
  return (
    <div class="shuffled">
      <p class="figure" id={instructions}>
        {t(
          "Put the raised lines in order, indent them, and press Run. Drag a line by its dots, or choose it and use the arrows.",
        )}
      </p>
      <ol ref={list} class={isDragging ? "dragging" : ""} aria-label={t("Lines to arrange")}>
        {lines.map((line, place) => {
          const number = arrangement.numberAt(place);
          const next = arrangement.numberAt(place + 1);
          const text = (
            <>
              <Statement line={line} />
              <span class="spoken">
                {t("Line {number}, indentation {depth}.", { number, depth: line.depth })}
              </span>
            </>
          );
          return (
            <li
              key={line.id}
              class={number <= running && running < next ? "current" : ""}
              style={{ "--depth": line.depth }}
              onPointerDown={(event) => line.isFixed || startDrag(event, line)}
            >
              <span class={line.isFixed ? "number" : "number grip"} aria-hidden="true">
                {number}
              </span>
              {line.isFixed ? (
                <div class="fixed">{text}</div>
              ) : (
                <button
                  type="button"
                  data-line={line.id}
                  aria-pressed={line === chosen}
                  aria-describedby={line === chosen ? instructions : undefined}
                  onClick={() => pick(line.id)}
                  onFocus={() => pick(line.id)}
                  onKeyDown={(event) => onKeyDown(event, line.id)}
                >
                  {text}
                </button>
              )}
            </li>
          );
        })}
      </ol>
      <fieldset class="arrows" aria-label={t("Move the chosen line")}>
        {MOVES.map((move) => (
          <button
            type="button"
            key={move.name}
            aria-label={move.name}
            title={move.name}
            onClick={() => nudge(chosen.id, move)}
          >
            <Icon name="arrow" turn={move.turn} />
          </button>
        ))}
      </fieldset>
      <p class="spoken" aria-live="polite">
        {spoken}
      </p>
      <div class="row">
        <Button
          name={t("Back to my code")}
          icon="back"
          kind="quiet"
          onPress={() => leave(help.closeLines)}
        />
        <Button
          name={t("Edit these lines")}
          icon="edit"
          kind="quiet"
          onPress={() => leave(onEdit)}
        />
      </div>
    </div>
  );
}

function describePlace(arrangement: Arrangement, id: number): string {
  const place = arrangement.placeOf(id);
  const above = arrangement.lines[place - 1];
  const { depth } = arrangement.lines[place] as Line;
  const number = arrangement.numberAt(place);
  return above
    ? t("Line {number}, indentation {depth}, below “{code}”.", { number, depth, code: above.code })
    : t("Line {number}, indentation {depth}.", { number, depth });
}

function Statement({ line: { code, margin } }: { line: Line }) {
  const parts = useMemo(() => {
    const text = code.replaceAll(`\n${" ".repeat(margin)}`, "\n");
    const made: ComponentChild[] = [];
    highlightCode(
      text,
      pythonLanguage.parser.parse(text),
      classHighlighter,
      (part, kind) => made.push(<span class={kind}>{part}</span>),
      () => made.push("\n"),
    );
    return made;
  }, [code]);
  return (
    <span class="statement" translate={false}>
      {parts}
    </span>
  );
}
