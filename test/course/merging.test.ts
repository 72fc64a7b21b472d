import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { AssignedWork } from '../../src/course/assignment/AssignedWork.ts';
import { makeHandIn, readHandIn } from '../../src/course/assignment/handIn.ts';
import { mergeTexts, sentencesOf } from '../../src/course/assignment/mergeTexts.ts';
import {
  bringBack,
  holdsRemoved,
  rememberHandIn,
  takeInHandIn,
} from '../../src/course/assignment/takeIn.ts';
import { profileFor, resume, signIn } from '../../src/course/assignment/whose.ts';
import { exportWork } from '../../src/course/exportWork.ts';
import { importWork, readWorkFile } from '../../src/course/workFile.ts';
import { openTab } from './support.ts';

const kept = (name) => JSON.parse(readFileSync(`test/course/formats/${name}`, 'utf8'));
const LAB = kept('assignment-1.json');
const [SOLO, TEAM] = LAB.parts;
const [EXERCISE, AIM] = ['screen-to-ndc', 'report/Aim'];
const who = (number) => ({ name: `Student 00${number}`, id: `s00${number}` });

/** A student at a computer of their own. With no number, nobody has signed in there. */
function computer(number) {
  const profile = openTab();
  const work = number ? signIn(profile, LAB, who(number)) : new AssignedWork(profile, LAB);
  return {
    profile,
    work,
    pass(code, savedAt = 1) {
      const version = { code, savedAt };
      profile.changeExercise(EXERCISE, () => ({ draft: version, passing: version }));
      return this;
    },
    write(text) {
      work.change(({ texts }) => ({ texts: { ...texts, [AIM]: text } }));
      return this;
    },
    download(part = TEAM) {
      const handIn = makeHandIn(work, work.saved.student, part);
      rememberHandIn(work, handIn);
      return readHandIn(JSON.stringify(handIn));
    },
    workFile: () => readWorkFile(JSON.stringify(exportWork(profile))),
    open: (handIn) => takeInHandIn(work, handIn),
    aim: () => work.saved.texts[AIM] ?? '',
    /** For the individual part, and for the group's. */
    code: () => LAB.parts.map((part) => makeHandIn(work, who(9), part).exercises[EXERCISE]?.code),
    all: () => ({ ...exportWork(profile), exportedAt: 0 }),
  };
}

describe('a partner’s code counts for the group’s part only', () => {
  const partner = computer(2).pass('theirs');
  const merged = () => {
    const me = computer(1);
    me.open(partner.download());
    return me;
  };

  test('after opening one’s own hand-in that holds it, here or on another computer', () => {
    const me = merged();
    const file = me.download();
    for (const place of [me, computer(), computer(1)]) {
      place.open(file);
      expect(place.code()).toEqual([undefined, 'theirs']);
      expect(place.profile.idsOf('exercise')).toEqual([]);
    }
  });

  test('even if the partner was taken off the list of members', () => {
    const [me, elsewhere] = [merged(), computer()];
    me.work.change(() => ({ members: [] }));
    elsewhere.open(me.download());
    expect(elsewhere.code()).toEqual([undefined, 'theirs']);
  });

  test('whichever of one’s own hand-ins is restored first', () => {
    const me = merged();
    me.profile.saveDraft(EXERCISE, 'mine', null);
    const files = [me.download(SOLO), me.download(TEAM)];
    for (const order of [files, files.toReversed()]) {
      const elsewhere = computer();
      for (const file of order) elsewhere.open(file);
      expect(elsewhere.code()).toEqual(['mine', 'theirs']);
    }
  });

  test('through one’s own work file, or through theirs', () => {
    const [elsewhere, me] = [computer(), computer(1)];
    importWork(elsewhere.profile, merged().workFile());
    importWork(me.profile, partner.workFile());
    for (const place of [elsewhere, me]) {
      expect(place.code()).toEqual([undefined, 'theirs']);
      expect(place.work.saved).toMatchObject({ student: who(1), members: [who(2)] });
    }
  });

  test('through their work file, for a student who has signed only another assignment', () => {
    const me = computer();
    signIn(me.profile, { ...LAB, id: 'last-week' }, who(1));
    importWork(me.profile, partner.workFile());
    expect([me.work.saved.student, ...me.code()]).toEqual([who(1), undefined, 'theirs']);
  });

  test.each([
    ['hand-in', (place) => place.open(partner.download(SOLO))],
    ['work file', (place) => importWork(place.profile, partner.workFile())],
  ])(
    'since a browser restored from their %s cannot be claimed, but a typo can be mended',
    (_, open) => {
      const place = computer();
      open(place);
      expect(place.code()).toEqual(['theirs', 'theirs']);
      expect(profileFor(place.profile, who(1), 'typed')).toBe('new');
      const halfway = { ...who(2), id: 's001' };
      expect(profileFor(place.profile, halfway, 'typed')).toBe('ask');
    },
  );

  test('since their individual hand-in is not merged, nor restored over one’s own work', () => {
    const me = computer(1);
    const before = me.all();
    expect(() => me.open(partner.download(SOLO))).toThrow('individual');
    expect(me.all()).toEqual(before);
    expect(profileFor(me.profile, who(2), 'file')).toBe('new');
  });

  test('and the best of it counts, in any order', () => {
    const files = [computer(2).pass('early', 1), computer(3).pass('late', 2), computer(4)].map(
      (each, i) => {
        if (i === 2) each.profile.saveDraft(EXERCISE, 'failing', null);
        return each.download();
      },
    );
    for (const order of [files, files.toReversed()]) {
      const me = computer(1);
      for (const file of order) me.open(file);
      expect(me.code()).toEqual([undefined, 'late']);
    }
  });
});

test('a partner’s work file brings no writing for an individual part', () => {
  const apart = { ...LAB, parts: [SOLO, { ...TEAM, items: [TEAM.items[3]] }] };
  const [mine, theirs] = [1, 2].map((number) => signIn(openTab(), apart, who(number)));
  theirs.change(() => ({ texts: { 'why/': 'Private.', [AIM]: 'Shared.' }, answers: { a: '1' } }));
  importWork(mine.profile, exportWork(theirs.profile));
  expect([mine.saved.texts, mine.saved.answers]).toEqual([{ [AIM]: 'Shared.' }, {}]);
});

describe('a file that is opened again changes nothing', () => {
  const FILE = kept('hand-in-1.json');
  const editEverything = (place) => {
    place.write('Rewritten.');
    place.work.change(() => ({ members: [], snapshots: [], answers: {} }));
    place.profile.saveDraft(EXERCISE, 'edited', null);
  };

  test.each([
    ['a partner’s', 2, FILE],
    ['one’s own, for the group', 1, FILE],
    ['one’s own', 1, { ...FILE, partId: 'solo' }],
  ])('after edits: %s', (_, number, file) => {
    const me = computer(number);
    expect(me.open(file)).toBe(true);
    expect(holdsRemoved(me.work, file)).toBe(false);
    editEverything(me);
    const before = me.all();
    expect(me.open(file)).toBe(false);
    expect(me.all()).toEqual(before);

    // Unless the student asks for it.
    expect(holdsRemoved(me.work, file)).toBe(true);
    bringBack(me.work, file);
    expect(me.aim()).toBe('Rewritten.\n\n[From the file of Student 001]\nTo pick.');
    expect(me.work.saved.snapshots).toEqual(FILE.snapshots);
  });

  test('nor does one that was downloaded here, or that was merged before moving by a work file', () => {
    const [me, elsewhere] = [computer(2).write('Mine.'), computer()];
    me.open(FILE);
    const own = me.download();
    me.write('Rewritten.');
    importWork(elsewhere.profile, me.workFile());
    for (const place of [me, elsewhere]) {
      expect([place.open(own), place.open(FILE)]).toEqual([false, false]);
      expect(place.aim()).toBe('Rewritten.');
    }
  });

  test('nor does it undo a mended name, or bring back a finished assignment', () => {
    const me = computer(1);
    const file = me.download(SOLO);
    me.work.change(() => ({ student: { name: 'Mended', id: 'S-001' }, isPutAway: true }));
    const before = me.all();
    takeInHandIn(resume(me.profile, file.assignment, file.student), file);
    expect(me.all()).toEqual(before);
  });

  test('whatever three partners write, delete and swap, and nothing that is here is dropped', () => {
    const step = fc.tuple(fc.nat(2), fc.constantFrom('add', 'cut', 'download', 'open'), fc.nat(9));
    fc.assert(
      fc.property(fc.array(step, { minLength: 15, maxLength: 40 }), (steps) => {
        const group = [1, 2, 3].map((number) => ({ at: computer(number), opened: [], cut: [] }));
        const files = [];
        const wordsIn = (text) => text.match(/Fact \d+ holds\./g) ?? [];
        for (const [i, [person, action, pick]] of steps.entries()) {
          const { at, opened, cut } = group[person];
          const before = wordsIn(at.aim());
          const file = files[pick % files.length];
          if (action === 'add') at.write(`${at.aim()}${pick % 2 ? ' ' : '\n'}Fact ${i} holds.`);
          if (action === 'download') files.push(at.download());
          if (action === 'cut' && before.length > 0) {
            cut.push(before[pick % before.length]);
            at.write(at.aim().replace(cut.at(-1), ''));
          }
          if (action !== 'open' || !file) continue;
          at.open(file);
          opened.push(file);
          const wanted = new Set([...before, ...wordsIn(file.texts[AIM] ?? '')]);
          expect(wordsIn(at.aim()).sort()).toEqual(
            [...wanted].filter((fact) => !cut.includes(fact)).sort(),
          );
        }
        for (const { at, opened } of group) {
          const before = at.all();
          for (const file of opened.toReversed()) at.open(file);
          expect(at.all()).toEqual(before);
        }
      }),
      { numRuns: 40 },
    );
  });
});

test('a partner’s later file brings only what is new, also when it holds our own old text', () => {
  const [me, partner] = [computer(1).write('My first try.'), computer(2).write('Their point.')];
  me.open(partner.download());
  partner.open(me.download());
  me.write('Both points, in one.');
  partner.write(`${partner.aim()} One more thing.`);
  me.open(partner.download());
  expect(me.aim()).toBe('Both points, in one.\n\n[From the file of Student 002]\nOne more thing.');
});

test.each([
  ['', 'A.\n\n  B', 'A.\n\n  B'],
  ['The area', 'The area test is slow.', 'The area test is slow.'],
  [
    '1. Aim.\n2. Fire.',
    '1. Look.\n2. Fire.',
    '1. Aim.\n2. Fire.\n\n[From the file of B]\n1. Look.',
  ],
  [
    'if (a) {\n}',
    'if (b) {\n  go();\n}',
    'if (a) {\n}\n\n[From the file of B]\nif (b) {\n  go();\n}',
  ],
  ['甲。乙。', '甲。丙。', '甲。乙。\n\n[From the file of B]\n丙。'],
  ['Ours.', '[From the file of C]\nThird.', 'Ours.\n\n[From the file of C]\nThird.'],
])('%j and %j merge with their shape kept', (ours, theirs, merged) => {
  expect(mergeTexts(ours, theirs, 'B', () => false)).toBe(merged);
  expect(mergeTexts('Edited.', theirs, 'B', (one) => sentencesOf(theirs).includes(one))).toBe(
    'Edited.',
  );
});
