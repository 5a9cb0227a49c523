// What a folder in screens/ may add to the app, from its feature.ts.
import type { IconNode } from "lucide";
import type { ComponentType } from "preact";
import type { Right } from "../api/session";
import type { Event } from "../gen/tantalus/v1/events_pb";
import type { Target } from "../gen/tantalus/v1/targets_pb";
import type { Watcher, WatcherDetail, WatcherMode } from "../gen/tantalus/v1/watchers_pb";
import type { Code } from "../lib/i18n";

/** A module that is fetched when it is first shown. */
export type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

export interface ScreenProps {
  /** The path's `:id`, or empty. */
  id: string;
  query: URLSearchParams;
}

export interface Entry {
  /** The tab bar is full. A desktop lists the entries of Explore in its side bar. */
  place: "tabs" | "explore" | "settings";
  /** Lowest first, within its place. */
  order: number;
  icon: IconNode;
  label: Code;
  detail?: Code;
  /** The country whose shops it is made for. It comes first there, and last elsewhere. */
  country?: string;
}

export interface Screen {
  path: string;
  load: Load<ScreenProps>;
  entry?: Entry;
  /** A device without this right sees no link to the screen, and its address only says so. */
  needs?: Right;
  /** The path of the entry that stays lit. By default, the one whose path begins this one. */
  under?: string;
}

/** The screens that take sections from features, and what each hands to them. */
export interface SectionProps {
  news: object;
  add: object;
  settings: object;
  /** Right under a product's price, for what a person came to do. */
  standing: { watcher: Watcher };
  product: { watcher: Watcher };
  /** Above Pause and Delete, for a watcher of any mode. */
  watcher: { watcher: Watcher };
  /** One shop's page for a product. */
  shop: { target: Target };
  event: { event: Event };
}

/** Takes the place of the product screen, for the watchers of one mode. */
export interface WatcherView {
  mode: WatcherMode;
  icon: IconNode;
  label: Code;
  load: Load<{ detail: WatcherDetail }>;
}

export interface Feature {
  screens?: readonly Screen[];
  /** A section with nothing to say renders nothing. */
  sections?: { [Place in keyof SectionProps]?: Load<SectionProps[Place]> };
  watcherView?: WatcherView;
}
