// Mounts, what they wear and pull, and boats. A hero owns these, but does not carry them.
import type { ItemRow } from './item';

interface MountRow extends ItemRow {
  /** In feet. */
  speed: number;
  /** The pounds that it can carry. */
  capacity: number;
}

interface BoatRow extends ItemRow {
  milesPerHour: number;
}

// prettier-ignore
export const MOUNTS = {
  camel:          { cost:  5000, weight: 0, speed: 50, capacity:  480 },
  donkey:         { cost:   800, weight: 0, speed: 40, capacity:  420 },
  mule:           { cost:   800, weight: 0, speed: 40, capacity:  420 },
  elephant:       { cost: 20000, weight: 0, speed: 40, capacity: 1320 },
  'horse-draft':  { cost:  5000, weight: 0, speed: 40, capacity:  540 },
  'horse-riding': { cost:  7500, weight: 0, speed: 60, capacity:  480 },
  mastiff:        { cost:  2500, weight: 0, speed: 40, capacity:  195 },
  pony:           { cost:  3000, weight: 0, speed: 40, capacity:  225 },
  warhorse:       { cost: 40000, weight: 0, speed: 60, capacity:  540 },
} as const satisfies Record<string, MountRow>;

// prettier-ignore
const TACK_AND_VEHICLES = {
  'barding-padded':          { cost:   2000, weight:  16 },
  'barding-leather':         { cost:   4000, weight:  20 },
  'barding-studded-leather': { cost:  18000, weight:  26 },
  'barding-hide':            { cost:   4000, weight:  24 },
  'barding-chain-shirt':     { cost:  20000, weight:  40 },
  'barding-scale-mail':      { cost:  20000, weight:  90 },
  'barding-breastplate':     { cost: 160000, weight:  40 },
  'barding-half-plate':      { cost: 300000, weight:  80 },
  'barding-ring-mail':       { cost:  12000, weight:  80 },
  'barding-chain-mail':      { cost:  30000, weight: 110 },
  'barding-splint':          { cost:  80000, weight: 120 },
  'barding-plate':           { cost: 600000, weight: 130 },
  'bit-and-bridle':          { cost:    200, weight:   1 },
  carriage:                  { cost:  10000, weight: 600 },
  cart:                      { cost:   1500, weight: 200 },
  chariot:                   { cost:  25000, weight: 100 },
  'animal-feed-1-day':       { cost:      5, weight:  10 },
  'saddle-exotic':           { cost:   6000, weight:  40 },
  'saddle-military':         { cost:   2000, weight:  30 },
  'saddle-pack':             { cost:    500, weight:  15 },
  'saddle-riding':           { cost:   1000, weight:  25 },
  saddlebags:                { cost:    400, weight:   8 },
  sled:                      { cost:   2000, weight: 300 },
  'stabling-1-day':          { cost:     50, weight:   0 },
  wagon:                     { cost:   3500, weight: 400 },
} as const satisfies Record<string, ItemRow>;

// prettier-ignore
export const BOATS = {
  galley:         { cost: 3000000, weight: 0, milesPerHour: 4 },
  keelboat:       { cost:  300000, weight: 0, milesPerHour: 1 },
  longship:       { cost: 1000000, weight: 0, milesPerHour: 3 },
  rowboat:        { cost:    5000, weight: 0, milesPerHour: 1.5 },
  'sailing-ship': { cost: 1000000, weight: 0, milesPerHour: 2 },
  warship:        { cost: 2500000, weight: 0, milesPerHour: 2.5 },
} as const satisfies Record<string, BoatRow>;

export const TRANSPORT = { ...MOUNTS, ...TACK_AND_VEHICLES, ...BOATS };

export type TransportId = keyof typeof TRANSPORT;
