// What the page and the engine say to each other. `lucie/protocol.py` is its twin, with comments.

export type Pile = number | "home";
export type Store = Record<string, string>;

export interface Action {
  do: string;
  card?: string;
  pile?: Pile | null;
  text?: string;
  id?: string;
  variant?: string;
  merci?: boolean;
  index?: number;
}

export interface Preferences {
  tapToMove: boolean;
  autoPlay: boolean;
  askRedeal: boolean;
  showPar: boolean;
  showChance: boolean;
  showKnots: boolean;
}

export interface Clock {
  id: string;
  ms: number;
}

export interface Request {
  action: Action;
  settings: Preferences;
  store: Store;
  everything?: Store;
  clock: Clock;
  now: number;
  today: string;
  seed: number;
}

export interface Table {
  fans: string[][];
  home: string[][];
}

export interface Frame {
  table: Table;
  kind: "deal" | "build" | "home" | "merci";
}

export interface Offer {
  label: string;
  action: Action;
}

export interface Notice {
  text: string;
  offers: Offer[];
  alert: boolean;
}

export interface Pointer {
  card: string | null;
  pile: Pile | null;
}

export interface Result {
  title: string;
  summary: string;
  rounds: string[];
  verdict: string;
}

export interface Review {
  index: number;
  chances: (number | null)[];
  slips: number[];
  redeals: number[];
  text: string;
  summary: string;
}

export interface Share {
  label: string;
  text: string;
  address: string;
}

export interface View {
  id: string;
  state: "playing" | "over" | "won";
  deal: number;
  variant: string;
  variants: Record<string, string>;
  merci: boolean;
  kind: string;
  address: string;
  table: Table;
  closed: string[];
  targets: Record<string, Pile[]>;
  can: Record<string, boolean>;
  gaps: boolean;
  redeals: number;
  lifting: boolean;
  progress: string;
  moves: number;
  ms: number;
  running: boolean;
  lit: string[];
  knots: string[];
  hint: Pointer | null;
  notice: Notice | null;
  aids: string | null;
  result: Result | null;
  review: Review | null;
  aside: Offer | null;
  shares: Share[];
}

export interface Figures {
  variant: string;
  merci: boolean;
  title: string;
  chosen: boolean;
  played: number;
  won: number;
  rate: number | null;
  best_play: number | null;
  rows: string[][];
  homes: number[];
}

export interface PastGame {
  title: string;
  detail: string;
  played: number;
  won: boolean;
  offers: Offer[];
  shares: Share[];
}

export interface Statistics {
  figures: Figures[];
  days: Record<string, boolean>;
  games: PastGame[];
  total: number;
  unreadable: number;
}

export interface Reply {
  write: Record<string, string | null>;
  more: boolean;
  view?: View;
  frames?: Frame[];
  said?: string;
  stats?: Statistics;
  file?: string;
  report?: string;
}
