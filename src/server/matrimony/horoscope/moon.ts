import { createRequire } from 'node:module';
import type * as Astronomy from 'astronomy-engine';

const require = createRequire(import.meta.url);

const DAYS_PER_CENTURY = 36_525;
const ARCSECONDS_PER_DEGREE = 3600;

/** The Moon's longitude in the Lahiri zodiac, in degrees from 0 up to 360. */
export function siderealMoonAt(instant: Date): number {
  // Loaded on first use, so that the server starts sooner.
  const { EclipticGeoMoon, e_tilt, MakeTime }: typeof Astronomy = require('astronomy-engine');
  const time = MakeTime(instant);
  // The library measures from the true equinox, but the ayanamsa from the mean one.
  const nutation = e_tilt(time).dpsi / ARCSECONDS_PER_DEGREE;
  return (EclipticGeoMoon(time).lon - nutation - meanLahiriAyanamsa(time) + 360) % 360;
}

function meanLahiriAyanamsa(time: Astronomy.AstroTime): number {
  const centuriesFromJ2000 = time.tt / DAYS_PER_CENTURY;
  return 23.85706 + 1.396888 * centuriesFromJ2000 + 0.000307 * centuriesFromJ2000 ** 2;
}
