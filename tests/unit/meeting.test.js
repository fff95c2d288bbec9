import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readInvitation } from '#wasm';
import { findMeetingCode, MEETING_MARK } from '../../www/exchange/reading.js';
import { fixture } from './support.js';

const [INVITATION] = fixture('meeting-codes-v2.txt').split('\n');

test('a code is found as people paste it', () => {
  const code = MEETING_MARK + INVITATION;
  const pasted = [
    `\ufeff ${code}\r\n`,
    `Here it is: “${code}”. Hurry up!`,
    code.replace('s', 'S'),
    code.replace(/.{20}/g, '$&\n> '),
    code.replace(/.{20}/g, '$&\u200b\u00ad'),
    code.replace('-', '\u2011'),
    `https://${code}/`,
    `${MEETING_MARK}2Sg, no, this one: ${code}`,
  ];
  for (const text of pasted) assert.equal(readInvitation(findMeetingCode(text)), readInvitation(INVITATION), text);
  for (const text of ['hello', fixture('board-link-v1.txt'), code.repeat(1000)])
    assert.equal(findMeetingCode(text), undefined);
});
