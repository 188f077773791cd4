// What passes between the page and its worker. `message.rs` and `buttons.rs` have the same shapes.

type Message =
  | { type: "typed"; line: Line }
  | TextMessage
  | { type: "clear" }
  | { type: "picture"; update: Update }
  | Working
  | ({ type: "store" } & News)
  | { type: "opened"; files: KeptFile[] }
  | { type: "ready"; label: Line; buttons: Buttons }
  | Download
  | { type: "note"; text: string };

type TextMessage = { type: "text"; lines: LogLine[]; commands: Record<string, string> };
/** The `part` says what the line is for, as `Part` does in `render/page.rs`. */
type LogLine = { part: string; spans: Line; isPictured?: boolean };
type Working = { type: "working"; label: string; share: number; detail: string };
type Download = { type: "download"; name: string; bytes: Uint8Array<ArrayBuffer> };

/** `storage.rs` explains these. */
type News = {
  tab: Addition | null;
  game: Addition | null;
  isOtherGame: boolean;
  progress: string;
  wayBack: string[];
  title: string;
  isSpare: boolean;
};
type Addition = { afresh: boolean; text: string };

type Button = { label: string; command: string; enabled: boolean };
type ShopButton = Button & { cost: number; life: number; attack: number; ability: string };
type Buttons = {
  moves: Button[];
  choices: Button[];
  shop: ShopButton[];
  brushes: Button[];
  keypad: { stem: string; keys: string[] } | null;
  menu: [title: string, Button[]][];
};

/** For a line that is being typed. An offer takes the place of what lies between the `stem` and the cursor. */
type Help = {
  colours: Line[];
  ghost: { text: string; can_take: boolean } | null;
  stem: string;
  offers: { text: string; label: string }[];
};

/** A game as it is stored. Times are milliseconds since 1970. */
type KeptGame = {
  key: string;
  /** It is new with each change. */
  revision: string;
  title: string;
  changed: number;
  /** When the journal last changed. */
  played: number;
  isSpare: boolean;
  /** For a link's game, the key of the visitor's own. */
  home: string;
  /** The commands that lead back into a lesson or a drill. */
  wayBack: string[];
  /** The keys of the opened files that its commands can name, the oldest first. */
  files: string[];
  journal: string;
};
/** Each character of the text stands for a byte. */
type KeptFile = [name: string, bytes: string];
/** Files that were opened together. */
type Opened = { key: string; changed: number; files: KeptFile[] };
type Start = { journal: string; wayBack: string[]; files: KeptFile[][]; progress: string; link: string; asJson: boolean };

/** What the worker can be asked. */
type Requests = {
  start(start: Start & { wasm: string }): Promise<void>;
  enter(typed: string): void;
  open(files: (File | KeptFile)[]): Promise<void>;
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
  greet(wayBack: string[]): void;
  enter(typed: string): void;
  admits(name: string, bytes: number): boolean;
  addFile(name: string, bytes: Uint8Array): void;
  recall(): void;
  open(): void;
  follow(link: string): boolean;
  link(): string | undefined;
  assist(before: string, after: string, recalled?: string): string;
};
