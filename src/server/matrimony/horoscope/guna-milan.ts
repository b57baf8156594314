import { type Koota, kootas } from '../../../shared/matrimony/horoscope/kootas.ts';
import type { Horoscope } from './horoscope.ts';
import {
  type Attitude,
  ganaPoints,
  grahaMaitriPoints,
  type Lord,
  lordRelations,
  nakshatraOf,
  rashiOf,
  varnaRank,
  vashyaAt,
  vashyaPoints,
  yoniPoints,
} from './tables.ts';

export interface GunaMilan {
  total: number;
  parts: { name: Koota; points: number; outOf: number }[];
}

type Score = (groom: Horoscope, bride: Horoscope) => number;

const rules: Record<Koota, Score> = { varna, vashya, tara, yoni, grahaMaitri, gana, bhakoot, nadi };

/** The Ashtakoota score out of 36, with no cancellation rules. Varna, vashya and gana mind who is who. */
export function gunaMilan(groom: Horoscope, bride: Horoscope): GunaMilan {
  const parts = kootas.map((name, index) => ({ name, points: rules[name](groom, bride), outOf: index + 1 }));
  return { total: parts.reduce((sum, part) => sum + part.points, 0), parts };
}

function varna(groom: Horoscope, bride: Horoscope): number {
  return varnaRank[rashiOf(groom).element] >= varnaRank[rashiOf(bride).element] ? 1 : 0;
}

function vashya(groom: Horoscope, bride: Horoscope): number {
  return vashyaPoints[vashyaAt(bride)][vashyaAt(groom)];
}

function tara(groom: Horoscope, bride: Horoscope): number {
  return taraOneWay(groom, bride) + taraOneWay(bride, groom);
}

function taraOneWay(from: Horoscope, to: Horoscope): number {
  return [3, 5, 7].includes(countRound(from.nakshatra, to.nakshatra, 27) % 9) ? 0 : 1.5;
}

function yoni(groom: Horoscope, bride: Horoscope): number {
  const his = nakshatraOf(groom).yoni;
  const hers = nakshatraOf(bride).yoni;
  if (his === hers) return 4;
  return yoniPoints[his]?.[hers] ?? yoniPoints[hers]?.[his] ?? 2;
}

function grahaMaitri(groom: Horoscope, bride: Horoscope): number {
  const his = rashiOf(groom).lord;
  const hers = rashiOf(bride).lord;
  return grahaMaitriPoints[attitudeOf(his, hers)][attitudeOf(hers, his)];
}

function attitudeOf(lord: Lord, towards: Lord): Attitude {
  const { friends, enemies } = lordRelations[lord];
  if (lord === towards || friends.includes(towards)) return 'friend';
  return enemies.includes(towards) ? 'enemy' : 'neutral';
}

function gana(groom: Horoscope, bride: Horoscope): number {
  return ganaPoints[nakshatraOf(bride).gana][nakshatraOf(groom).gana];
}

function bhakoot(groom: Horoscope, bride: Horoscope): number {
  return [2, 12, 5, 9, 6, 8].includes(countRound(groom.rashi, bride.rashi, 12)) ? 0 : 7;
}

function nadi(groom: Horoscope, bride: Horoscope): number {
  return nakshatraOf(groom).nadi === nakshatraOf(bride).nadi ? 0 : 8;
}

/** Counts forwards round the zodiac as the tradition does, with both ends included. */
function countRound(from: number, to: number, places: number): number {
  return ((to - from + places) % places) + 1;
}
