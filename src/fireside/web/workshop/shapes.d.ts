// Made by `python -m tools.page_types`. Do not edit.

export type Batch = {
  progress: Progress;
  done: number;
  report: DeckReport | null;
};

export type BatchToPlay = {
  rules: Record<string, unknown>;
  players: number;
  progress?: Progress | null;
  stop?: boolean;
};

export type CardForm = {
  fixed: string[];
  fixed_names: Record<string, string>;
  most_specials: number;
  most_copies: number;
  longest_flavour: number;
  pictures: string[];
  picture_names: Record<string, string>;
  effects: EffectChoice[];
};

export type CardsRead = {
  cards: DraftCard[];
  notes: string[];
};

export type CheckedDraft = {
  rules: Record<string, unknown> | null;
  faults: Fault[];
  undealt: Record<string, string>;
  legend: Record<string, unknown>;
  keys: string[];
};

export type DeckFile = {
  name: string;
  text: string;
};

export type DeckFinding = {
  verdict: "broken" | "unsure" | "fine";
  title: string;
  text: string;
};

export type DeckForm = {
  starts: DeckStart[];
  longest_name: number;
  groups: NumberGroup[];
  cards: CardForm | null;
};

export type DeckReport = {
  summary: string;
  findings: DeckFinding[];
  note: string;
};

export type DeckStart = {
  title: string;
  draft: Draft;
};

export type Draft = {
  title: string;
  numbers: Record<string, string>;
  house_rules: Record<string, boolean>;
  cards: DraftCard[];
};

export type DraftCard = {
  key: string;
  name: string;
  count: string;
  extra: string;
  effects: DraftEffect[];
  picture: string;
  flavour: string;
};

export type DraftEffect = {
  key: string;
  amount: string;
};

export type DraftToCheck = {
  draft: Draft;
  players: number;
};

export type EffectChoice = {
  key: string;
  name: string;
  about: string;
  most: number | null;
};

export type Fault = {
  card: number | null;
  field: string;
  message: string;
};

export type NotedDraft = {
  title: string;
  numbers: Record<string, string>;
  house_rules: Record<string, boolean>;
  cards: DraftCard[];
  notes: string[];
};

export type NumberField = {
  key: string;
  label: string;
  least: number;
  most: number;
  length: number | null;
};

export type NumberGroup = {
  title: string;
  note: string;
  fields: NumberField[];
};

export type Progress = {
  games: number;
  seconds: number;
  moves: number[];
  seen: Record<string, number[][]>;
};
