import type { Component } from 'vue';
import type { GoodId, ProducerId } from '#shared/farm/catalog';
import Bed from '~icons/fluent-emoji-flat/bed';
import Blossom from '~icons/fluent-emoji-flat/blossom';
import Bread from '~icons/fluent-emoji-flat/bread';
import BrownMushroom from '~icons/fluent-emoji-flat/brown-mushroom';
import Butter from '~icons/fluent-emoji-flat/butter';
import CannedFood from '~icons/fluent-emoji-flat/canned-food';
import Carrot from '~icons/fluent-emoji-flat/carrot';
import CheeseWedge from '~icons/fluent-emoji-flat/cheese-wedge';
import CherryBlossom from '~icons/fluent-emoji-flat/cherry-blossom';
import Chicken from '~icons/fluent-emoji-flat/chicken';
import Cloud from '~icons/fluent-emoji-flat/cloud';
import Coin from '~icons/fluent-emoji-flat/coin';
import Cow from '~icons/fluent-emoji-flat/cow';
import DeciduousTree from '~icons/fluent-emoji-flat/deciduous-tree';
import Duck from '~icons/fluent-emoji-flat/duck';
import EarOfCorn from '~icons/fluent-emoji-flat/ear-of-corn';
import Egg from '~icons/fluent-emoji-flat/egg';
import EvergreenTree from '~icons/fluent-emoji-flat/evergreen-tree';
import Ewe from '~icons/fluent-emoji-flat/ewe';
import FallenLeaf from '~icons/fluent-emoji-flat/fallen-leaf';
import Feather from '~icons/fluent-emoji-flat/feather';
import Fish from '~icons/fluent-emoji-flat/fish';
import FrenchFries from '~icons/fluent-emoji-flat/french-fries';
import GlassOfMilk from '~icons/fluent-emoji-flat/glass-of-milk';
import Goat from '~icons/fluent-emoji-flat/goat';
import Grapes from '~icons/fluent-emoji-flat/grapes';
import HoneyPot from '~icons/fluent-emoji-flat/honey-pot';
import Honeybee from '~icons/fluent-emoji-flat/honeybee';
import HouseWithGarden from '~icons/fluent-emoji-flat/house-with-garden';
import Houses from '~icons/fluent-emoji-flat/houses';
import Hut from '~icons/fluent-emoji-flat/hut';
import JackOLantern from '~icons/fluent-emoji-flat/jack-o-lantern';
import Jar from '~icons/fluent-emoji-flat/jar';
import LeafyGreen from '~icons/fluent-emoji-flat/leafy-green';
import LightBulb from '~icons/fluent-emoji-flat/light-bulb';
import Llama from '~icons/fluent-emoji-flat/llama';
import MapleLeaf from '~icons/fluent-emoji-flat/maple-leaf';
import MoneyBag from '~icons/fluent-emoji-flat/money-bag';
import Mountain from '~icons/fluent-emoji-flat/mountain';
import NationalPark from '~icons/fluent-emoji-flat/national-park';
import Pie from '~icons/fluent-emoji-flat/pie';
import Pig from '~icons/fluent-emoji-flat/pig';
import Potato from '~icons/fluent-emoji-flat/potato';
import Rabbit from '~icons/fluent-emoji-flat/rabbit';
import RedApple from '~icons/fluent-emoji-flat/red-apple';
import Rock from '~icons/fluent-emoji-flat/rock';
import Scarf from '~icons/fluent-emoji-flat/scarf';
import Scroll from '~icons/fluent-emoji-flat/scroll';
import Seedling from '~icons/fluent-emoji-flat/seedling';
import SheafOfRice from '~icons/fluent-emoji-flat/sheaf-of-rice';
import Snowflake from '~icons/fluent-emoji-flat/snowflake';
import Snowman from '~icons/fluent-emoji-flat/snowman';
import SportsMedal from '~icons/fluent-emoji-flat/sports-medal';
import Star from '~icons/fluent-emoji-flat/star';
import Strawberry from '~icons/fluent-emoji-flat/strawberry';
import Sun from '~icons/fluent-emoji-flat/sun';
import Sunflower from '~icons/fluent-emoji-flat/sunflower';
import Thread from '~icons/fluent-emoji-flat/thread';
import Tomato from '~icons/fluent-emoji-flat/tomato';
import Tractor from '~icons/fluent-emoji-flat/tractor';
import Trophy from '~icons/fluent-emoji-flat/trophy';
import TropicalFish from '~icons/fluent-emoji-flat/tropical-fish';
import Tulip from '~icons/fluent-emoji-flat/tulip';
import Warning from '~icons/fluent-emoji-flat/warning';
import WineGlass from '~icons/fluent-emoji-flat/wine-glass';
import Yarn from '~icons/fluent-emoji-flat/yarn';

const ITEMS: Record<ProducerId | GoodId, Component> = {
  chicken: Chicken,
  duck: Duck,
  rabbit: Rabbit,
  sheep: Ewe,
  cow: Cow,
  bees: Honeybee,
  goat: Goat,
  carp: TropicalFish,
  pig: Pig,
  alpaca: Llama,
  wheat: SheafOfRice,
  carrot: Carrot,
  potato: Potato,
  cabbage: LeafyGreen,
  sunflower: Sunflower,
  tomato: Tomato,
  corn: EarOfCorn,
  strawberry: Strawberry,
  pumpkin: JackOLantern,
  apple: RedApple,
  vine: Grapes,
  tulip: Tulip,
  egg: Egg,
  feather: Feather,
  angora: Cloud,
  wool: Yarn,
  milk: GlassOfMilk,
  honey: HoneyPot,
  feta: Butter,
  fish: Fish,
  truffle: BrownMushroom,
  fleece: Thread,
  grain: SheafOfRice,
  carrots: Carrot,
  potatoes: Potato,
  cabbages: LeafyGreen,
  seeds: Sunflower,
  tomatoes: Tomato,
  cobs: EarOfCorn,
  berries: Strawberry,
  pumpkins: JackOLantern,
  apples: RedApple,
  grapes: Grapes,
  tulips: Tulip,
  bread: Bread,
  pillow: Bed,
  chips: FrenchFries,
  scarf: Scarf,
  cheese: CheeseWedge,
  pickles: CannedFood,
  jam: Jar,
  pie: Pie,
  wine: WineGlass,
};

export const PICTURES = {
  ...ITEMS,
  coin: Coin,
  land: NationalPark,
  star: Star,
  house: HouseWithGarden,
  barn: Hut,
  order: Scroll,
  medal: SportsMedal,
  trophy: Trophy,
  spring: CherryBlossom,
  summer: Sun,
  autumn: MapleLeaf,
  winter: Snowflake,
  tree: DeciduousTree,
  fir: EvergreenTree,
  flower: Blossom,
  leaves: FallenLeaf,
  snowman: Snowman,
  rock: Rock,
  sprout: Seedling,
  worth: MoneyBag,
  advice: LightBulb,
  warning: Warning,
  valley: NationalPark,
  highland: Mountain,
  town: Houses,
  classic: Tractor,
};

export type PictureId = keyof typeof PICTURES;
