// What passes between the page and its worker. `message.rs` and `buttons.rs` have the same shapes.

type Message =
  | { type: "typed"; line: Line }
  | TextMessage
  | { type: "clear" }
  | { type: "picture"; update: Update }
  | Working
  | StoreMessage
  | { type: "ready"; label: Line; buttons: Buttons }
  | { type: "download"; name: string; text: string }
  | { type: "note"; text: string };

type TextMessage = { type: "text"; lines: LogLine[]; commands: Record<string, string> };
/** The `part` says what the line is for, as `Part` does in `render/page.rs`. */
type LogLine = { part: string; spans: Line };
type Working = { type: "working"; label: string; share: number; detail: string };
type StoreMessage = {
  type: "store";
  journal: { afresh: boolean; text: string } | null;
  progress: string;
  lesson: string[];
};

type Button = { label: string; command: string; enabled: boolean };
type ShopButton = Button & { cost: number; life: number; attack: number; ability: string };
type Buttons = {
  moves: Button[];
  choices: Button[];
  shop: ShopButton[];
  brushes: Button[];
  keypad: string | null;
  menu: [title: string, Button[]][];
};

/** For a line that is being typed. An offer takes the place of what lies between the `stem` and the cursor. */
type Help = {
  colours: Line[];
  ghost: { text: string; can_take: boolean } | null;
  stem: string;
  offers: { text: string; label: string }[];
};

/** A game as it is stored, with the commands that lead back into a lesson. */
type Stored = { journal: string; lesson: string[] };
type Start = Stored & { progress: string; link: string; asJson: boolean };

/** What the worker can be asked. */
type Requests = {
  /** Tells whether the link was followed. */
  start(start: Start & { wasm: string }): Promise<boolean>;
  enter(typed: string): void;
  open(files: File[]): Promise<void>;
  link(): string | undefined;
  assist(before: string, after: string, recalled?: string): Help;
};
type Call = {
  name: keyof Requests;
  values: unknown[];
  size: [columns: number, rows: number];
  /** Addresses from the supervisor. The `current` one is revoked to stop the call, and the `control` never. */
  flags?: { current: string; control: string };
};
/** Each call ends with one of these, after any messages. */
type Outcome = { type: "done"; result: unknown } | { type: "crashed"; cause: string };

/** `prompt.rs`, as wasm-bindgen presents it. */
declare const wasm_bindgen: {
  (source: { module_or_path: ArrayBuffer }): Promise<unknown>;
  Prompt: new (journal: string, progress: string, asJson: boolean) => Interpreter;
};
type Interpreter = {
  fit(width: number, height: number): void;
  greet(lesson: string[]): void;
  enter(typed: string): void;
  admits(name: string, bytes: number): boolean;
  addFile(name: string, bytes: Uint8Array): void;
  open(names: string[]): void;
  follow(link: string): boolean;
  link(): string | undefined;
  assist(before: string, after: string, recalled?: string): string;
};
