import { expect, test } from 'vitest';
import { keysOfLocation, keysOfWantedPlaces } from './places.ts';

const towns = [
  ['Ahmedabad', 'Amdavad', 'અમદાવાદ', 'अहमदाबाद'],
  ['Mumbai', 'Bombay', 'बंबई', 'मुंबई'],
  ['Varanasi', 'Banaras', 'बनारस'],
  ['Vadodara', 'Baroda', 'बड़ौदा', 'વડોદરા'],
  ['Kolkata', 'Calcutta', 'कलकत्ता'],
  ['Prayagraj', 'Allahabad', 'इलाहाबाद'],
  ['Delhi', 'दिल्ली'],
  ['Pune', 'Poona', 'पुणे', 'पूना'],
  ['Chennai', 'Madras'],
  ['Madurai'],
  ['Panaji'],
];

test.each(towns.flat())('%s finds its own town under every name, and no other', (wanted) => {
  const keys = keysOfWantedPlaces(wanted);
  const found = towns.flat().filter((name) => keysOfLocation(name).some((key) => keys.includes(key)));
  expect(found).toEqual(towns.find((names) => names.includes(wanted)));
});
