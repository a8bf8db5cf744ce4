// The page's one state, and the studio's replies that are in it.

type Words = Record<string, string>;
/** An entry under a deck's `cards`: `back.title` is the `title` under `back`. */
type Row = Record<string, string>;
type Choices = [value: string, label: string, help?: string][];
type Point = [number, number];

interface Problem {
  message: string;
  hint?: string;
  /** Which row or file of the user's. */
  where?: string;
  field?: string;
  card?: number | null;
}

interface Upload {
  name: string;
  digest: string;
}

interface Setup {
  language: string;
  rtl: boolean;
  strings: Words;
  languages: Words;
  shipped: string[];
  topics: { id: string; title: string; pictures: string[] }[];
  colours: Words;
  letters: string;
  cards_a_page: number;
  limit: number;
  picture_limit: number;
}

interface Shelf {
  decks: { id: string; unfinished: boolean }[];
  folder: string;
}

interface Cover {
  title: string;
  about: string;
  images: string[];
}

interface Field {
  name: string;
  tool: string;
  kind: string;
  label: string;
  help: string;
  choices: Choices;
  value: string;
  /** In force while the value is empty. */
  usual: string;
  example: string;
  heading: string;
  more: boolean;
  personal: boolean;
}

interface Card {
  id: string;
  label: string;
  row: number | null;
  pictures: Row;
}

interface Deck {
  id: string;
  own: boolean;
  title: string;
  about: string;
  /** Pictures of cards are current if they have this. */
  look: string;
  /** Figures are current if they have this. */
  stamp: string;
  size: Point;
  cards: Card[];
  rows: Row[] | null;
  /** For a pack, which lies in rows by suit. */
  in_a_suit: number;
  /** That of its pre-cut sheets. */
  paper: string;
  lost: string[];
  awaited: string[];
  undrawn: string[];
  problems: Problem[];
  fields: Field[];
  chosen: boolean;
  scanned: boolean;
}

interface Cost {
  label: string;
  set: Words;
  sheets: number;
  cuts: Point;
  minutes: Point;
}

interface Summary {
  stamp: string;
  problems: Problem[];
  sheets?: string;
  files?: number;
  parts?: { name: string; label: string; sheets: number; views: number }[];
  advice?: string[];
  costs?: Cost[];
  warnings?: Problem[];
}

interface Changed {
  deck: Deck;
  row?: number | null;
  unmatched?: string[];
  problems?: Problem[];
  undo?: object;
}

interface DeckPage {
  kind: "deck";
  id: string;
  deck: Deck | null;
  /** Counts the times that the deck may have changed elsewhere. */
  visit: number;
  /** Fields as they show until the studio has taken them. */
  drafts: Words;
  unsent: Words;
  refused: Record<string, Problem[]>;
  marks: Record<string, boolean>;
  /** Changes on their way. */
  pending: number;
  tool: string;
  more: boolean;
  /** The card that the keyboard comes to. */
  current: number;
  pictures: Record<number, { look: string; images: (string | null)[] }>;
  /** Some cards in view have no current picture. */
  drawing: boolean;
  samples: { look: string; images: Words };
  summary: Summary | null;
  downloading: boolean;
}

interface ShelfPage {
  kind: "shelf";
  visit: number;
}

interface Marking {
  corners: Point[];
  doubts: string[];
  turned?: boolean;
  rank?: string;
  colour?: string;
}

interface Photo extends Upload {
  page: number;
  pixels: Point;
  dpi: number | null;
  back: boolean;
  outlines: Marking[];
}

interface ScanWork {
  id: string;
  settings: { game: string; size: string; title: string; clean: boolean; whiten: boolean };
  photos: Photo[];
  games: Choices;
  problems: Problem[];
}

interface Sorted {
  /** The game and size that it is for. */
  key: string;
  /** By where each card lies. */
  cards: Record<string, { picture: string; first: string; group: number; colour: string | null }>;
  ranks: Choices;
  suits: Words;
  plain: string[];
  copies: Record<string, number>;
}

interface ScanResult {
  size: string;
  estimated: boolean;
  cards: { number: number; name: string; before: string; after: string; notes: string[] }[];
  lost: string[];
  yellowed: boolean;
  warnings: Problem[];
}

interface PhotosPage {
  kind: "photos";
  id: string;
  visit: number;
  work: ScanWork | null;
  step: number;
  photo: number;
  outline: number;
  /** The corner that is shown larger while it moves. */
  loupe: Point | null;
  images: Words;
  pending: number;
  /** Photos that are being looked at. */
  adding: number;
  sorted: Sorted | null;
  result: ScanResult | null;
  problems: Problem[];
}

interface Table {
  sheets: string[];
  sheet: string | null;
  letters: string[];
  headings: string[] | null;
  keys: string[];
  rows: string[][];
  more: number;
  cards: number;
  /** The pictures that its words are sure of. */
  offered: string[];
  missing: string[];
  separator: string | null;
  offered_separator: string | null;
  may_be_headings: boolean;
  warnings: Problem[];
  problems: Problem[];
}

interface IntakeDialog {
  kind: "intake";
  /** The deck that it adds to, unless it makes a new one. */
  into: DeckPage | null;
  text: string;
  file: Upload | null;
  pictures: { file: File; address: string }[];
  use: "image" | "drawing" | "face" | "photos";
  reading: { sheet?: string; header?: boolean; separator?: string | null; columns?: Words };
  table: Table | null;
  /** What the table was read from. */
  read: string;
  title: string;
  illustrate: boolean;
  replace: boolean;
  busy: boolean;
  problems: Problem[];
}

interface Picker {
  /** Empty for the front. */
  side: string;
  word: string;
  found: [picture: string, name: string][];
  /** The word that they were found for. */
  of: string | null;
}

interface CardDialog {
  kind: "card";
  page: DeckPage;
  /** Its place among the cards, once it has one. */
  index: number | null;
  at: number;
  /** Its row as the studio has it, and as it is being typed. */
  was: Row;
  row: Row;
  sides: { front: string | null; back: string | null; of: string };
  picker: Picker | null;
  more: boolean;
  problems: Problem[];
}

interface SheetsDialog {
  kind: "sheets";
  page: DeckPage;
  part: string;
  sheet: number;
  shown: { images: string[]; of: string };
  large: boolean;
}

interface Printer {
  name: string;
  about: string;
  flip: string;
  margin: Point;
  back_offset: Point;
  scale: Point;
  back_turn: number;
  front_offset: Point;
  in_use: boolean;
}

interface PrinterList {
  printers: Printer[];
  flip: string;
  by_hand: boolean;
  margin: Point | null;
  clashes?: string[];
}

interface PrintersDialog {
  kind: "printers";
  list: PrinterList | null;
  /** While one is being lined up: the printer as it was, and what has been read. */
  lining: { of: Printer | null; answers: Words } | null;
  saved: string;
  problems: Problem[];
}

interface BoxDialog {
  kind: "box";
  typed: Words;
  image: Upload | null;
  problems: Problem[];
}

interface State {
  setup: Setup | null;
  page: ShelfPage | DeckPage | PhotosPage;
  dialog: IntakeDialog | CardDialog | SheetsDialog | PrintersDialog | BoxDialog | null;
  shelf: Shelf | null;
  covers: Record<string, Cover>;
  /** What is typed on the shelf. It and the page's language are all that the browser keeps. */
  list: string;
  /** What went wrong with the last thing that was done. */
  problems: Problem[];
  toast: { words: string; undo?: () => unknown } | null;
  /** Calls that got no answer, each ready to go again. */
  stalled: (() => void)[];
  /** Long work, each with its share done. */
  progress: Map<object, number>;
  dragging: boolean;
  /** The browser may throw the user's decks away. */
  unsafe: boolean;
}
