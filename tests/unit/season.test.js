import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseSeason, hemisphereOf } from '../../www/platform/season.js';

const year = (setting) => Array.from({ length: 12 }, (_, month) => chooseSeason(setting, new Date(2027, month, 1)));
const initials = (seasons) => seasons.map((season) => season.slice(0, 2)).join(' ');

test('seasons turn in March, June, September and December, the other way round in the south', () => {
  assert.equal(initials(year('north')), 'wi wi sp sp sp su su su au au au wi');
  assert.equal(initials(year('south')), 'su su au au au wi wi wi sp sp sp su');
});

test('a chosen season lasts all year', () => assert.deepEqual(year('autumn'), Array(12).fill('autumn')));

test('the hemisphere is guessed from the name of the time zone', () => {
  const south = [
    'Australia/Perth',
    'Pacific/Auckland',
    'America/Argentina/Salta',
    'America/Buenos_Aires',
    'America/Bahia',
  ];
  const north = ['UTC', 'Europe/Warsaw', 'Asia/Taipei', 'Pacific/Honolulu', 'America/Bahia_Banderas', 'Africa/Cairo'];
  for (const zone of south) assert.equal(hemisphereOf(zone), 'south', zone);
  for (const zone of north) assert.equal(hemisphereOf(zone), 'north', zone);
});
