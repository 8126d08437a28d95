// What the host sends to the page. `src/page` writes it.

export interface Setup {
  language: string;
  version: number;
  revision: number;
  maxNameLength: number;
  texts: Texts;
  nextAxes: number[];
  cubes: Cube[];
}

export type Texts = Record<
  | "program"
  | "table"
  | "board"
  | "connecting"
  | "connectionLost"
  | "hasLeft"
  | "comeBack"
  | "emptyCell"
  | "play"
  | "moveWaits"
  | "moveDropped"
  | "flat"
  | "planes"
  | "rules"
  | "leave"
  | "cancel"
  | "close"
  | "yourName"
  | "seatComputer",
  string
>;

/** The axes are layers, rows and columns. A cell's number is its place in `cells`. */
export interface Cube {
  edge: number;
  cells: { name: string; at: number[] }[];
  lines: number[][];
  sliceNames: string[];
}

export interface Paint {
  colour: string;
  ink: string;
}

export interface Button {
  label: string;
  /** The page sends these back as they are. */
  intents: unknown[];
  isMain: boolean;
  question: string | null;
}

export interface Clock {
  text: string;
  ms: number;
  isRunning: boolean;
}

export interface Seat {
  side: number;
  name: string;
  detail: string;
  paint: Paint | null;
  points: number | null;
  clock: Clock | null;
  isToMove: boolean;
  hasWon: boolean;
}

export interface SignUp {
  prompt: string | null;
  clock: Clock | null;
  rainbow: { button: Button; paint: Paint }[];
  computers: Button[];
  actions: Button[];
}

export interface BoardView {
  edge: number;
  pieces: { owner: string; paint: Paint; cells: number[] }[];
  lastMove: number | null;
  winningLines: number[][];
  planes: number | null;
  turnPlanes: Button;
  /** The page only compares one turn with another. */
  ownTurn: object | null;
  ownSide: number | null;
  advice: string | null;
}

export interface View {
  type: "view";
  title: string;
  status: string;
  news: string;
  warning: string | null;
  offer: string | null;
  board: BoardView;
  seats: Seat[];
  urgentMs: number;
  actions: Button[];
  signUp: SignUp | null;
  showsResult: boolean;
  name: string | null;
  questionBeforeLeaving: string | null;
  visitors: string;
  options: string;
  rules: { heading: string; text: string }[];
}

export type FromHost =
  | View
  | { type: "welcome"; token: string }
  | { type: "ping"; number: number }
  | { type: "refused"; text: string }
  | { type: "bye"; text: string; mayReturn: boolean; isFinal: boolean };

export interface Point {
  x: number;
  y: number;
}

/** Where everything is on the screen, in pixels. */
export interface Layout {
  /** `nearness` goes from -1 at the very back to 1 at the very front. */
  spots: (Point & { nearness: number })[];
  radius: number;
  planes: Point[][];
  struts: { ends: Point[]; kind: string }[];
  labels: (Point & { text: string })[];
  /** Whether a line of cells is straight on the screen. */
  isStraight: (line: number[]) => boolean;
}
