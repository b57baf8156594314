type Yoni =
  | 'horse'
  | 'elephant'
  | 'sheep'
  | 'serpent'
  | 'dog'
  | 'cat'
  | 'rat'
  | 'cow'
  | 'buffalo'
  | 'tiger'
  | 'deer'
  | 'monkey'
  | 'mongoose'
  | 'lion';
type Gana = 'deva' | 'manushya' | 'rakshasa';
type Nadi = 'adi' | 'madhya' | 'antya';
type Element = 'water' | 'fire' | 'earth' | 'air';
type Vashya = 'quadruped' | 'human' | 'water' | 'wild' | 'insect';
export type Lord = 'sun' | 'moon' | 'mars' | 'mercury' | 'jupiter' | 'venus' | 'saturn';
export type Attitude = 'friend' | 'neutral' | 'enemy';

interface Nakshatra {
  name: string;
  yoni: Yoni;
  gana: Gana;
  nadi: Nadi;
}

interface Rashi {
  name: string;
  element: Element;
  lord: Lord;
  vashya: Vashya;
  secondHalfVashya?: Vashya;
}

type PointsTable<Key extends string> = Record<Key, Record<Key, number>>;

const nakshatras: Nakshatra[] = [
  { name: 'Ashwini', yoni: 'horse', gana: 'deva', nadi: 'adi' },
  { name: 'Bharani', yoni: 'elephant', gana: 'manushya', nadi: 'madhya' },
  { name: 'Krittika', yoni: 'sheep', gana: 'rakshasa', nadi: 'antya' },
  { name: 'Rohini', yoni: 'serpent', gana: 'manushya', nadi: 'antya' },
  { name: 'Mrigashira', yoni: 'serpent', gana: 'deva', nadi: 'madhya' },
  { name: 'Ardra', yoni: 'dog', gana: 'manushya', nadi: 'adi' },
  { name: 'Punarvasu', yoni: 'cat', gana: 'deva', nadi: 'adi' },
  { name: 'Pushya', yoni: 'sheep', gana: 'deva', nadi: 'madhya' },
  { name: 'Ashlesha', yoni: 'cat', gana: 'rakshasa', nadi: 'antya' },
  { name: 'Magha', yoni: 'rat', gana: 'rakshasa', nadi: 'antya' },
  { name: 'Purva Phalguni', yoni: 'rat', gana: 'manushya', nadi: 'madhya' },
  { name: 'Uttara Phalguni', yoni: 'cow', gana: 'manushya', nadi: 'adi' },
  { name: 'Hasta', yoni: 'buffalo', gana: 'deva', nadi: 'adi' },
  { name: 'Chitra', yoni: 'tiger', gana: 'rakshasa', nadi: 'madhya' },
  { name: 'Swati', yoni: 'buffalo', gana: 'deva', nadi: 'antya' },
  { name: 'Vishakha', yoni: 'tiger', gana: 'rakshasa', nadi: 'antya' },
  { name: 'Anuradha', yoni: 'deer', gana: 'deva', nadi: 'madhya' },
  { name: 'Jyeshtha', yoni: 'deer', gana: 'rakshasa', nadi: 'adi' },
  { name: 'Mula', yoni: 'dog', gana: 'rakshasa', nadi: 'adi' },
  { name: 'Purva Ashadha', yoni: 'monkey', gana: 'manushya', nadi: 'madhya' },
  { name: 'Uttara Ashadha', yoni: 'mongoose', gana: 'manushya', nadi: 'antya' },
  { name: 'Shravana', yoni: 'monkey', gana: 'deva', nadi: 'antya' },
  { name: 'Dhanishta', yoni: 'lion', gana: 'rakshasa', nadi: 'madhya' },
  { name: 'Shatabhisha', yoni: 'horse', gana: 'rakshasa', nadi: 'adi' },
  { name: 'Purva Bhadrapada', yoni: 'lion', gana: 'manushya', nadi: 'adi' },
  { name: 'Uttara Bhadrapada', yoni: 'cow', gana: 'manushya', nadi: 'madhya' },
  { name: 'Revati', yoni: 'elephant', gana: 'deva', nadi: 'antya' },
];

const rashis: Rashi[] = [
  { name: 'Mesha', element: 'fire', lord: 'mars', vashya: 'quadruped' },
  { name: 'Vrishabha', element: 'earth', lord: 'venus', vashya: 'quadruped' },
  { name: 'Mithuna', element: 'air', lord: 'mercury', vashya: 'human' },
  { name: 'Karka', element: 'water', lord: 'moon', vashya: 'water' },
  { name: 'Simha', element: 'fire', lord: 'sun', vashya: 'wild' },
  { name: 'Kanya', element: 'earth', lord: 'mercury', vashya: 'human' },
  { name: 'Tula', element: 'air', lord: 'venus', vashya: 'human' },
  { name: 'Vrishchika', element: 'water', lord: 'mars', vashya: 'insect' },
  { name: 'Dhanu', element: 'fire', lord: 'jupiter', vashya: 'human', secondHalfVashya: 'quadruped' },
  { name: 'Makara', element: 'earth', lord: 'saturn', vashya: 'quadruped', secondHalfVashya: 'water' },
  { name: 'Kumbha', element: 'air', lord: 'saturn', vashya: 'human' },
  { name: 'Meena', element: 'water', lord: 'jupiter', vashya: 'water' },
];

export const varnaRank: Record<Element, number> = { water: 4, fire: 3, earth: 2, air: 1 };

/** The bride in rows, the groom in columns. */
export const vashyaPoints: PointsTable<Vashya> = {
  quadruped: { quadruped: 2, human: 1, water: 1, wild: 1.5, insect: 1 },
  human: { quadruped: 1, human: 2, water: 1.5, wild: 0, insect: 1 },
  water: { quadruped: 1, human: 1.5, water: 2, wild: 1, insect: 1 },
  wild: { quadruped: 0, human: 0, water: 0, wild: 2, insect: 0 },
  insect: { quadruped: 1, human: 1, water: 1, wild: 0, insect: 2 },
};

/** Each pair is here once, and holds either way round. Two different animals that are not here score 2. */
export const yoniPoints: Partial<Record<Yoni, Partial<Record<Yoni, number>>>> = {
  horse: { buffalo: 0, cow: 1, tiger: 1, deer: 1, lion: 1, serpent: 3, monkey: 3 },
  elephant: { lion: 0, tiger: 1, sheep: 3, serpent: 3, buffalo: 3, monkey: 3 },
  sheep: { monkey: 0, dog: 1, rat: 1, tiger: 1, lion: 1, cow: 3, buffalo: 3, mongoose: 3 },
  serpent: { mongoose: 0, cat: 1, rat: 1, cow: 1, buffalo: 1 },
  dog: { deer: 0, rat: 1, tiger: 1, mongoose: 1, lion: 1 },
  cat: { rat: 0, tiger: 1, lion: 1, deer: 3, monkey: 3 },
  rat: { mongoose: 1 },
  cow: { tiger: 0, lion: 1, buffalo: 3, deer: 3 },
  buffalo: { tiger: 1, lion: 1 },
  tiger: { deer: 1, monkey: 1, lion: 1 },
  deer: { lion: 1 },
  monkey: { mongoose: 3 },
};

/** A lord is neutral to the rest. Friendship is not always returned. */
export const lordRelations: Record<Lord, { friends: Lord[]; enemies: Lord[] }> = {
  sun: { friends: ['moon', 'mars', 'jupiter'], enemies: ['venus', 'saturn'] },
  moon: { friends: ['sun', 'mercury'], enemies: [] },
  mars: { friends: ['sun', 'moon', 'jupiter'], enemies: ['mercury'] },
  mercury: { friends: ['sun', 'venus'], enemies: ['moon'] },
  jupiter: { friends: ['sun', 'moon', 'mars'], enemies: ['mercury', 'venus'] },
  venus: { friends: ['mercury', 'saturn'], enemies: ['sun', 'moon'] },
  saturn: { friends: ['mercury', 'venus'], enemies: ['sun', 'moon', 'mars'] },
};

export const grahaMaitriPoints: PointsTable<Attitude> = {
  friend: { friend: 5, neutral: 4, enemy: 1 },
  neutral: { friend: 4, neutral: 3, enemy: 0.5 },
  enemy: { friend: 1, neutral: 0.5, enemy: 0 },
};

/** The bride in rows, the groom in columns. */
export const ganaPoints: PointsTable<Gana> = {
  deva: { deva: 6, manushya: 6, rakshasa: 0 },
  manushya: { deva: 5, manushya: 6, rakshasa: 0 },
  rakshasa: { deva: 1, manushya: 0, rakshasa: 6 },
};

export function nakshatraOf(moon: { nakshatra: number }): Nakshatra {
  const nakshatra = nakshatras[moon.nakshatra - 1];
  if (!nakshatra) throw new RangeError(`There is no nakshatra ${moon.nakshatra}`);
  return nakshatra;
}

export function rashiOf(moon: { rashi: number }): Rashi {
  const rashi = rashis[moon.rashi - 1];
  if (!rashi) throw new RangeError(`There is no rashi ${moon.rashi}`);
  return rashi;
}

/** 15° itself is in the second half, so a declared Purva Ashadha 1 is quadruped and Shravana 2 water. */
export function vashyaAt(moon: { rashi: number; longitude: number }): Vashya {
  const { vashya, secondHalfVashya = vashya } = rashiOf(moon);
  return moon.longitude % 30 < 15 ? vashya : secondHalfVashya;
}
