// Made by `python -m tools.page_types`. Do not edit.

export type Action = "join" | "sit" | "say" | "react" | "first" | "arrange" | "options" | "start" | "rematch" | "deal" | "next" | "close" | "download" | "take_over";

export type Advice = {
  moves: string[];
  move: string;
  reason: string;
  reason_parts: string[];
  other_moves: string[];
  move_details: Record<string, Record<string, unknown>>;
  other: string | null;
};

export type Answer = Hint | Transfer | Rematch;

export type Answers = {
  rematch: Rematch;
  hint: Hint;
  transfer: Transfer;
};

export type BestMove = {
  move_number: number;
  played_moves: string[];
  obvious_moves: string[];
  played: string;
  obvious: string;
  reason: string;
  gain: number;
  margin: number;
};

export type BestScore = {
  score: number;
};

export type Camper = {
  key: string;
  name: string;
};

export type CamperReaction = {
  seat: number;
  mood: "pleased" | "dismayed" | "cross";
  text: string | null;
};

export type Carried = {
  moved: number;
  stayed: number;
  after: string | null;
};

export type Carry = {
  key: string;
  combine?: boolean;
  after?: string;
};

export type Catalogue = {
  games: GameDescription[];
  levels: string[];
  campers: Camper[];
  reactions: ReactionOffer[];
  clocks: number[];
};

export type ChallengeCode = {
  code: string;
  game: string;
  site: string;
};

export type ChangedSetting = {
  key: string;
  value: boolean | number | string | null;
};

export type ChatLine = {
  number: number;
  at: number;
  person: string | null;
  name: string | null;
  text: string;
  news: NewsDescription | null;
};

export type CheckedRulesFile = {
  rules: Record<string, unknown>;
  changed: string[];
  house_rules: Record<string, boolean>;
  notes: string[];
};

export type DealOffer = {
  preset: string;
  rules_title: string;
  house_rules: HouseRuleInForce[];
  custom_rules: boolean;
  changed: ChangedSetting[];
  seat: number;
  day: string | null;
  target: ScoreToBeat | null;
  practice: boolean;
  deal: string;
  game: string;
  title: string;
  rivals: string[];
  site: string;
  tried: FirstTry | null;
  begun: string | null;
};

export type DealToPlay = {
  game?: string | null;
  day?: string | null;
  code?: string | null;
  name: string;
  begun?: string | null;
  today?: string | null;
  practice?: boolean;
};

export type DealtNumber = {
  key: string;
  label: string;
  value: string;
};

export type DealtRules = {
  preset: string;
  rules_title: string;
  house_rules: HouseRuleInForce[];
  custom_rules: boolean;
  changed: ChangedSetting[];
  players: number;
  legend: Record<string, unknown>;
  numbers: DealtNumber[];
};

export type DeviceDescription = {
  id: string;
  platform: string;
  site: string;
  added: number;
  seen: number;
  this: boolean;
};

export type EndingView = {
  reason: string;
  text: string;
};

export type FinalScore = {
  name: string;
  score: number;
  marks: ("hints" | "undo" | "bot" | "resumed" | "practice")[];
  won: boolean;
  bot: string | null;
  camper: string | null;
};

export type FirstTry = {
  table: string;
  score: number | null;
  won: boolean;
  marks: ("hints" | "undo" | "bot" | "resumed" | "practice")[];
};

export type FixedDeal = {
  seat: number;
  day: string | null;
  target: ScoreToBeat | null;
  practice: boolean;
};

export type Frame = {
  view: View;
  legend: Record<string, unknown>;
  guide: Record<string, unknown> | null;
  top_discard: string | null;
  seats: FrameSeat[];
  revealed: Position | null;
  move_details: Record<string, Record<string, unknown>>;
};

export type FrameSeat = {
  name: string;
  face?: string | null;
  bot: string | null;
  camper: string | null;
  connected: boolean;
};

export type GameDescription = {
  name: string;
  title: string;
  blurb: string;
  credit: string;
  players: number[];
  first_player_question: string | null;
  house_rules: HouseRuleOffer[];
  presets: PresetOffer[];
  habits: Record<string, string>;
};

export type Guide = Record<string, unknown>;

export type Hello = {
  token?: string | null;
  watch?: boolean;
  seat?: number | null;
  room?: boolean;
  owner?: string;
};

export type Hint = {
  moves: string[];
  move: string;
  reason: string;
  reason_parts: string[];
  other_moves: string[];
  move_details: Record<string, Record<string, unknown>>;
  other: string | null;
  step: number;
};

export type HouseRuleInForce = {
  key: string;
  label: string;
  explanation: string;
  on: boolean;
};

export type HouseRuleOffer = {
  key: string;
  label: string;
  explanation: string;
  default: boolean;
  advised_for: number[];
};

export type Invite = {
  url: string;
  local_only: boolean;
  lasting: boolean;
};

export type KeyPreview = {
  name: string | null;
  yours: boolean;
  combines: boolean;
  elsewhere: boolean;
};

export type KnockAction = "let_in" | "turn_away";

export type KnockDescription = {
  id: string;
  kind: "claim" | "take_over" | "return";
  person: string;
  name: string;
  seat: number | null;
  check: string;
};

export type Legend = Record<string, unknown>;

export type LessonMoment = {
  frame: Frame;
  events: NarratedEvent[];
  step: LessonStep;
  steps: number;
  move_details: Record<string, Record<string, unknown>>;
};

export type LessonProgress = {
  gestures: string[][];
  preset?: string;
};

export type LessonStep = {
  title: string;
  text: string;
  offers: string[];
};

export type LoanDescription = {
  by: string | null;
  at: number;
  trusted: boolean;
};

export type Luck = {
  lead: number;
  points: number;
  margin: number;
};

export type Mark = "hints" | "undo" | "bot" | "resumed" | "practice";

export type Member = {
  people: string[];
  owner: boolean;
  knock: string | null;
  lost: string[];
  removed: boolean;
  past: PastPlace[];
  server_owner: boolean;
  may: ("join" | "sit" | "say" | "react" | "first" | "arrange" | "options" | "start" | "rematch" | "deal" | "next" | "close" | "download" | "take_over")[];
  may_for: Record<string, ("rename" | "sit_out" | "free_seat" | "stand_in" | "take_back" | "order" | "transfer" | "remove" | "knock" | "undo_claim" | "accept_claim" | "let_in" | "turn_away")[]>;
};

export type Message = Update | Ok | RefusedRequest | Reaction | Notice | Pong;

export type Mistake = {
  move_number: number;
  played_moves: string[];
  better_moves: string[];
  played: string;
  better: string;
  reason: string;
  cost: number;
  margin: number;
};

export type Moment = {
  frame: Frame;
  events: NarratedEvent[];
};

export type Mood = "pleased" | "dismayed" | "cross";

export type MoveDetails = Record<string, Record<string, unknown>>;

export type NarratedEvent = {
  kind: string;
  move: number;
  seat: number | null;
  cards: (string | null)[];
  text: string | null;
  public_text?: string | null;
  parts: SentenceParts | null;
  brief?: string;
  run?: Run;
  weight?: "routine" | "play" | "score" | "attack" | "notice";
  follows?: boolean;
  target?: number;
  occasion?: "robbed" | "burnt" | "blocked" | "scored" | "chain";
  reactions?: CamperReaction[];
};

export type NewSeat = {
  name?: string | null;
  face?: string | null;
  bot?: string | null;
  camper?: string | null;
  person?: string | null;
};

export type NewTable = {
  game: string;
  seats: NewSeat[];
  first?: number | null;
  rules?: Record<string, unknown> | null;
  house_rules?: Record<string, boolean> | null;
  hints?: boolean;
  clock?: number | null;
  slow?: boolean;
};

export type NewToken = {
  token: string;
};

export type NewsDescription = {
  kind: string;
  values: Record<string, string | number>;
};

export type NextTable = {
  game: string;
  seats: NewSeat[];
  first?: number | null;
  rules?: Record<string, unknown> | null;
  house_rules?: Record<string, boolean> | null;
  hints?: boolean;
  clock?: number | null;
  slow?: boolean;
  keep_rules?: boolean;
  watching?: string[] | null;
};

export type Notice = {
  type: "notice";
  code: "timeout" | "undo" | "room" | "invalid" | "illegal" | "forbidden" | "missing" | "stale" | "too_large" | "limit" | "damaged" | "unavailable";
  message: string;
};

export type NoticeCode = "timeout" | "undo" | "room" | "invalid" | "illegal" | "forbidden" | "missing" | "stale" | "too_large" | "limit" | "damaged" | "unavailable";

export type Ok = {
  type: "ok";
  id: string;
};

export type OpenedGame = {
  id: string;
  status: "waiting" | "playing" | "over";
};

export type OrderOption = {
  key: string;
  label: string;
  explanation: string;
};

export type Outcome = {
  game: string;
  deal: string | null;
  day: string | null;
  preset: string | null;
  began: number;
  ended: number;
  players: FinalScore[];
};

export type PassUsed = {
  known: boolean;
};

export type PastPlace = {
  id: string;
  name: string;
  loan: LoanDescription | null;
  removed: boolean;
};

export type PersonAction = "rename" | "sit_out" | "free_seat" | "stand_in" | "take_back" | "order" | "transfer" | "remove" | "knock" | "undo_claim" | "accept_claim";

export type PersonDescription = {
  id: string;
  name: string;
  face: string | null;
  seat: number | null;
  host: boolean;
  connected: boolean;
  away: boolean;
  sits_out: boolean;
  loan: LoanDescription | null;
};

export type PlayOn = {
  move: number;
  seat: number;
  name?: string | null;
  level?: string | null;
};

export type PlayedGame = {
  id: string;
  replay: string;
  game: string;
  title: string;
  ended: number;
  scores: Score[];
};

export type Pong = {
  type: "pong";
  step: number;
};

export type Position = {
  players: number;
  turn: number;
  idle_turns: number;
  deck: string[];
  discards: string[];
  hands: string[][];
};

export type PresetOffer = {
  key: string;
  title: string;
  blurb: string;
  house_rules: Record<string, boolean>;
};

export type PrivateKey = {
  url: string;
  qr: string;
  key: string;
};

export type PuzzleMoment = {
  frame: Frame;
  events: NarratedEvent[];
  id: string;
  goal: string;
  note: string;
  status: "going" | "solved" | "failed";
  standing: string;
  rules: Record<string, unknown>;
};

export type PuzzleProgress = {
  gestures: string[][];
};

export type PuzzleSolution = {
  obvious: string;
  idea: string;
  steps: SolutionStep[];
};

export type Reaction = {
  type: "reaction";
  seat: number;
  name: string;
};

export type ReactionOffer = {
  name: string;
  emoji: string;
  label: string;
};

export type Refusal = {
  code: "invalid" | "illegal" | "forbidden" | "missing" | "stale" | "too_large" | "limit" | "damaged" | "unavailable";
  message: string;
};

export type RefusalCode = "invalid" | "illegal" | "forbidden" | "missing" | "stale" | "too_large" | "limit" | "damaged" | "unavailable";

export type RefusedRequest = {
  code: "invalid" | "illegal" | "forbidden" | "missing" | "stale" | "too_large" | "limit" | "damaged" | "unavailable";
  message: string;
  type: "refused";
  id: string | null;
};

export type Rematch = {
  table: string;
};

export type Replay = {
  preset: string;
  rules_title: string;
  house_rules: HouseRuleInForce[];
  custom_rules: boolean;
  changed: ChangedSetting[];
  id: string;
  site: string;
  game: string;
  title: string;
  seats: FrameSeat[];
  yours: number[];
  moves: ReplayMove[];
  move_details: Record<string, Record<string, unknown>>;
  turns: number[];
  scores: number[][];
  winners: number[];
  ending: EndingView;
};

export type ReplayMove = {
  seat: number;
  notation: string;
};

export type Requests = {
  sit: { name: string; face?: string | null; seat?: number | null; };
  set_seat: { seat: number; bot?: string | null; camper?: string | null; person?: string | null; };
  first: { seat: number | null; };
  options: { hints?: boolean; clock?: number | null; slow?: boolean; };
  start: { fill?: string | null; house_rules?: Record<string, boolean> | null; };
  rematch: { deal?: boolean; };
  play: { step: number; moves: string[]; };
  undo: { step: number; };
  hint: { step: number; };
  look: { seat: number | null; };
  ready: { step: number; };
  order: { seat: number; order: string; };
  react: { name: string; };
  say: { text: string; };
  rename: { name: string; person?: string | null; seat?: number | null; };
  set_face: { person: string; face: string; };
  stand_in: { seat: number; bot?: string | null; };
  take_back: { seat: number; };
  transfer: { seat: number; };
  redeem: { key: string; };
  join: { name: string; face?: string | null; };
  sit_out: { person: string; out: boolean; };
  remove: { person: string; };
  close: { closed: boolean; };
  knock: { person: string; seat?: number | null; };
  answer: { knock: string; yes: boolean; };
  undo_claim: { person: string; };
  accept_claim: { person: string; };
};

export type Retry = {
  move_number: number;
  better: string | string[];
  moves: string[];
};

export type RetryGrade = {
  grade: "good" | "closer" | "costly";
  cost: number;
  margin: number;
};

export type Review = {
  done: boolean;
  mistakes: Mistake[];
  judged: number;
  decisions: number;
  best: BestMove | null;
  luck: Luck | null;
  move_details: Record<string, Record<string, unknown>>;
};

export type Rival = {
  bot: string;
  camper: string | null;
};

export type RoomDescription = {
  id: string;
  code: string;
  invite: Invite;
  number: number;
  closed: boolean;
  slow: boolean;
  people: PersonDescription[];
  queue: string[];
  next: string[];
  knocks: KnockDescription[];
  heir: string | null;
};

export type RoomMateTries = {
  tries: RoomMateTry[];
};

export type RoomMateTry = {
  name: string;
  score: number;
  marks: ("hints" | "undo" | "bot" | "resumed" | "practice")[];
};

export type RulesPage = {
  title: string;
  html: string;
};

export type Run = {
  before: string;
  card: string | null;
  after: string;
};

export type Score = {
  name: string;
  score: number;
  won: boolean;
  marks: ("hints" | "undo" | "bot" | "resumed" | "practice")[];
};

export type ScorePart = {
  kind: string;
  cards: string[];
  steps: number[];
  text: string;
};

export type ScoreToBeat = {
  name: string;
  score: number;
  marks: ("hints" | "undo" | "bot" | "resumed" | "practice")[];
};

export type SeatDescription = {
  name: string | null;
  face: string | null;
  bot: string | null;
  camper: string | null;
  person: boolean;
  connected: boolean;
};

export type SentenceParts = {
  verb: string;
  rest: string;
  end: string;
};

export type SettingsSummary = {
  preset: string;
  rules_title: string;
  house_rules: HouseRuleInForce[];
  custom_rules: boolean;
  changed: ChangedSetting[];
};

export type ShowKey = {
  key?: string;
};

export type SolutionStep = {
  frame: Frame;
  events: NarratedEvent[];
  moves: string[];
  move_details: Record<string, Record<string, unknown>>;
  text: string;
};

export type Standing = {
  name: string;
  face: string | null;
  bot: boolean;
  camper: string | null;
  person: string | null;
  left: boolean;
  played: number;
  won: number;
  won_with_bot: number;
};

export type Status = "waiting" | "playing" | "over";

export type StopDescription = {
  key: string;
  number: number;
  title: string;
  twist: string;
  tip: string;
  rivals: Rival[];
  goals: string[];
  next: string | null;
};

export type StopOutcome = {
  counts: boolean;
  won: boolean;
  reached: number[];
  met: number[];
};

export type StopToPlay = {
  name: string;
};

export type Story = {
  breakdowns: ScorePart[][];
  highlights: ToldHighlight[];
};

export type TableDescription = {
  preset: string;
  rules_title: string;
  house_rules: HouseRuleInForce[];
  custom_rules: boolean;
  changed: ChangedSetting[];
  id: string;
  code: string;
  replay: string;
  game: string;
  title: string;
  status: "waiting" | "playing" | "over";
  seats: SeatDescription[];
  first: number | null;
  first_player_question: string | null;
  hints: boolean;
  clock: number | null;
  overdue: boolean;
  spectators: number;
  stopped: boolean;
  damaged: boolean;
  rematch: string | null;
  invite: Invite;
  fixed: FixedDeal | null;
  stop: TableStop | null;
  outcome: Outcome | null;
};

export type TableId = {
  id: string;
};

export type TableListing = {
  id: string;
  replay: string;
  game: string;
  title: string;
  status: "waiting" | "playing" | "over";
  names: (string | null)[];
  your_move: boolean;
  waiting_since?: number;
  updated: number;
  outcome: Outcome | null;
  yours: number[];
  knocking: string[];
  lost: boolean;
};

export type TableStop = {
  key: string;
  number: number;
  title: string;
  twist: string;
  tip: string;
  rivals: Rival[];
  goals: string[];
  next: string | null;
  outcome: StopOutcome | null;
};

export type Tally = {
  played: number;
  played_this_evening: number;
  evening: Standing[];
  all_time: Standing[];
  games: PlayedGame[];
};

export type ToldHighlight = {
  kind: string;
  seat: number;
  move: number;
  until: number;
  text: string;
};

export type TrailStops = {
  stops: StopDescription[];
};

export type Transfer = {
  url: string;
  qr: string;
};

export type Update = {
  guide: Record<string, unknown> | null;
  top_discard: string | null;
  can_undo: boolean;
  clock: number | null;
  events: NarratedEvent[];
  log?: NarratedEvent[];
  legend?: Record<string, unknown>;
  revealed?: Position;
  move_details?: Record<string, Record<string, unknown>>;
  orders?: YourOrders;
  type: "state";
  step: number;
  view: View | null;
  table?: TableDescription;
  you?: You;
  room?: RoomDescription;
  member?: Member;
  chat?: ChatLine[];
};

export type UpdateBody = {
  guide: Record<string, unknown> | null;
  top_discard: string | null;
  can_undo: boolean;
  clock: number | null;
  events: NarratedEvent[];
  log?: NarratedEvent[];
  legend?: Record<string, unknown>;
  revealed?: Position;
  move_details?: Record<string, Record<string, unknown>>;
  orders?: YourOrders;
};

export type View = {
  game: string;
  players: number;
  turn: number;
  to_act: number | null;
  over: boolean;
  ending: EndingView | null;
  winners: number[];
  idle_turns: number;
  deck_size: number;
  discards: string[];
  hand_sizes: number[];
  seat: number | null;
  hand: string[] | null;
  legal_moves: string[];
};

export type WantedDeal = {
  game?: string | null;
  day?: string | null;
  code?: string | null;
};

export type WantedRules = {
  players: number;
  rules?: Record<string, unknown> | null;
  house_rules?: Record<string, boolean> | null;
};

export type You = {
  seats: number[];
  seat: number | null;
  host: boolean;
};

export type YourDevices = {
  devices: DeviceDescription[];
  has_key: boolean;
};

export type YourOrders = {
  title: string;
  options: OrderOption[];
  chosen: string;
  played: number[];
};

export type YourRooms = {
  rooms: TableListing[];
  games: TableListing[];
  earlier: TableListing[];
  knocked: TableListing[];
  more: ("rooms" | "games" | "earlier")[];
};

export type YourTables = {
  tables: TableListing[];
  more: boolean;
};
