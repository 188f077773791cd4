// What the program sends to the page. Of each event, only the fields that the page reads are here.

/** One fight, turn or other command: its `events` lead from the previous frame's scene to this one's. */
type FrameOf<S, E> = {
  id: number;
  /** As typed, on the first frame of each command. */
  command: string | null;
  title: string;
  events: (E | { type: Setup })[];
  scene: S;
  story: Paragraph[];
  why: Paragraph[];
};
type AntsFrame = FrameOf<AntsScene, AntsEvent>;
type OrcsFrame = FrameOf<OrcsScene, OrcsEvent>;
type Frame = AntsFrame | OrcsFrame;

type Setup = "campaign_started" | "horde_set" | "battle_started" | "seed_set" | "dice_set";
type Line = [style: string, text: string][];

/** A message of the live view: keep the frames with ids in `start..from`, then add these. */
type Update = { start: number; from: number; news: boolean; frames: Frame[]; notices?: Notices };

/** What the prompt has said, and still stands. Each part was said `after` the frame with that id. */
type Notices = {
  lesson: Challenge | null;
  puzzle: Challenge | null;
  question: Challenge | null;
  reply: Reply | null;
  /** The commands that `back` has cut short, by the ids of their first frames. */
  reworded: Record<number, string>;
};
type Challenge = {
  after: number;
  heading: string;
  text: Line;
  /** Answers to type. */
  choices: string[];
  /** A drill's own, with all that must be known of it. */
  position: { frame: Frame; setting: Paragraph[] } | null;
  verdict: Verdict | null;
};
type Verdict = { after: number; good: boolean; text: Line };
/** The `serial` tells a reply from an earlier one with the same words. */
type Reply = { after: number; serial: number; command: string; paragraphs: Paragraph[]; odds: Odds | null };
/** The spaces of a row matter. A footnote may be left out where there is no room. */
type Paragraph = { form: "sentence" | "footnote"; indent: number; text: Line } | { form: "row"; text: Line; remark: Line };
type Odds = {
  battles: number;
  outcomes: { name: string; count: number; interval: [low: number, high: number] }[];
  survivors: { name: string; mean: number }[];
  lengths: number[];
};

/** One that is `lost` may open again. */
type Connection = "open" | "lost" | "ended";

/** How one game is drawn. */
type Game<F extends Frame> = {
  box: Point & { width: number; height: number };
  /** Fills in the strip under the picture. */
  caption(scene: F["scene"]): void;
  /** `smallest` is the least size of text that can be read, in the units of the box. */
  draw(frame: F, smallest: number): void;
  /** Acts out a frame's events on the scene drawn last. */
  perform(frame: F): Promise<void>;
  ending(scene: F["scene"]): Ending | null;
};
type Ending = { result: string; verdict: string; epilogue: string; figures: SVGElement[] };

type Point = { x: number; y: number };
/** Where a figure's feet are, and how large it is drawn there. */
type Spot = Point & { scale: number; tag: TagSpot };
/** The middle of a life bar, its `width`, and the `size` of its number. */
type TagSpot = Point & { size: number; width: number; name: { size: number; room: number; low: boolean } | null };

type Family = "ant" | "zombie" | "warrior";
/** A rule pack may bring any name. */
type Kind = { kind: string; letter?: string };
type Fighter = Kind & { life: number; max: number; armor?: boolean };

/** `colony` and `horde` are the fronts of queues that are `ants` and `zombies` long. */
type AntsScene = {
  game: "ants";
  title: string;
  round: number;
  rounds: number;
  phase: "recruit" | "invasion" | "won" | "lost";
  food: number;
  score: number | null;
  ants: number;
  zombies: number;
  colony: Fighter[];
  horde: Fighter[];
  fronts: { ant: Front | null; zombie: Front | null };
};
type Front = { attack: number | null; reward: number | null; ability: string };

type Hit = { place: number; damage: number; absorbed: boolean; life: number };
/** What a blast left of a fighter. */
type Blasted = { life: number; armor: boolean };
type Boost = { kind: "muster"; armies: number } | { kind: "bane"; against: string };
type Skip = "no_attack" | "no_second_zombie" | "no_kill" | "cut_down" | "nobody_behind" | "ant_survived" | "no_food";

type AntsEvent =
  | { type: "recruited"; ant: string; cost: number; food: number }
  | { type: "horde_arrived"; round: number; zombies: number }
  | { type: "fight_began" }
  | ({ type: "ant_attacked"; boost: Boost | null } & Hit)
  | { type: "harvested" | "stolen"; amount: number; food: number }
  | { type: "zombie_attacked"; damage: number; life: number }
  | ({ type: "reflected" | "splashed" } & Hit)
  | { type: "raised"; zombie: string }
  | { type: "skipped"; reason: Skip }
  | { type: "ant_died"; place: number }
  | { type: "blasted"; damage: number; colony: Blasted[]; horde: Blasted[] }
  | { type: "zombie_died"; place: number; reward: number; food: number }
  | { type: "survived" | "round_began"; round: number }
  | { type: "won" | "lost" };

type Square = [row: number, column: number];
type Side = { name: string; plural: string; letter: string };
type Result = "first_won" | "second_won" | "draw" | "ceasefire";

type OrcsScene = {
  game: "orcs";
  title: string;
  /** The first marches down and right. */
  sides: [Side, Side];
  turn: number;
  /** Once the battle is over, the dice that played it, such as "seed 7". */
  dice: string | null;
  /** `draw`, `ceasefire`, or the plural of the side that won. */
  outcome: string | null;
  units: (Fighter & { at: Square })[];
};

type Attack = { type: "attacked"; unit: string; from: Square; to: Square; damage: number; life: number };
type OrcsEvent =
  | { type: "turn_began"; turn: number }
  | { type: "moved"; from: Square; to: Square }
  | Attack
  | { type: "eliminated"; at: Square }
  | { type: "battle_ended"; outcome: string };
