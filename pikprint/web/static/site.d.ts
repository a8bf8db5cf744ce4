// What building.py tells the scripts, and what passes between the page and its worker.

/** A file in `packs/`: its name and its size. */
export type Pack = [string, number];
export type Call = {
  method: string;
  path: string;
  query: Record<string, string>;
  body?: Blob | string;
};
/** A kept file's path, its time of change and its contents. With none, it is not there. */
export type Changed = [string, number, Uint8Array?];
export type Drawing = { svg: string; width: number; style: string };
export type Question = {
  call?: Call;
  bundles: Record<string, Blob[]>;
  files: Changed[];
  ticket?: string;
};
/** It has no `status` if the call was given up. `lacks` names a bundle that it could have used. */
export type Answer = {
  status?: number;
  name?: string;
  body: Blob;
  files: Changed[];
  lacks?: string;
};

declare const site: {
  bundles: Record<string, Pack[]>;
  /** Each rule of the style sheet, with its font. */
  fonts: [string, Pack][];
  /** For each language: the pack that names the answers made beforehand, then its first covers. */
  first: Record<string, Pack[]>;
  /** The fields that choose something for a shipped deck, and put no words or files into it. */
  choices: string[];
  pictures: boolean;
  photos: boolean;
};
export default site;
