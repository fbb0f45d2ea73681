import { expect, test } from 'vitest';
import { NO_DECISIONS, withChanges } from '../../../../src/core/gradebook/decisions';
import { gated, hideWords, nameGate, namesOfClass, restoreWord, unmasked } from '../../../../src/core/privacy';

const gateOf = (people, changes = []) =>
  nameGate(
    namesOfClass(people.map((each) => (typeof each === 'string' ? { name: each, handles: [] } : each))),
    withChanges(NO_DECISIONS, changes),
  );

test.each([
  ['Priya Shah', 'me and priya think so', 'me and [name] think so'],
  ['Priya Shah', 'PRIYA SHAH’s idea, and priyas', '[name]’s idea, and [name]'],
  ['Priya Shah', 'priyashah, ShahPriya, pshah, priya.shah27', '[name], [name], [name], [name]'],
  ['Priya Shah', 'priyasaid so, meandpriya, helloPriya', '[name] so, [name], hello[name]'],
  ['Priya Shah', 'Pryia and Pri\u200bya and Ｐｒｉｙａ', '[name] and [name] and [name]'],
  ['Hannah Lee', 'Hanah. Lee.', '[name]. [name].'],
  ['Núñez, Zoë', 'Zoe and NUNEZ and Zoe\u0308', '[name] and [name] and [name]'],
  ['Zoe Nunez', 'Zoë Núñez said', '[name] said'],
  ['Jörg Weiß', 'joerg, jorg or WEISS', '[name], [name] or [name]'],
  ['Łukasz Sørensen', 'lukasz sorensen', '[name]'],
  ['İpek Yıldız', 'ipek or YILDIZ', '[name] or [name]'],
  ['Mary-Jane O’Brien', "maryjane, Mary Jane, O'Brien, obrien", '[name], [name], [name], [name]'],
  ['Maryann Smith', 'Mary-Ann said', '[name] said'],
  ['Иван Петров', 'я спросил у Ивана и ПЕТРОВА', 'я спросил у [name] и [name]'],
  ['Νίκος Παππάς', 'ο ΝΙΚΟΣ και του Νίκο', 'ο [name] και του [name]'],
  ['أحمد علي', 'أنا واحمد', 'أنا [name]'],
  ['प्रिया शाह', 'प्रिया ने कहा', '[name] ने कहा'],
  ['王小明', '我和小明觉得王小明说明了', '我和[name]觉得[name]说明了'],
  ['李 娜', '李娜说', '[name]说'],
  ['田中 さくら', 'さくらさんと田中くん', '[name]さんと[name]くん'],
  ['김민수', '민수가 말했다', '[name]가 말했다'],
  ['Priya Shah', '我和Priya觉得', '我和[name]觉得'],
  ['priya.shah27@school.example', 'Priya Shah said school is out', '[name] said school is out'],
  ['priyashah27@school.example', 'Priya and Shah', '[name] and [name]'],
  ['eve.fox.9b@s.example', 'Eve Fox said b', '[name] said b'],
  ['2027.bo.chen@s.example', 'Bo or Chen', '[name] or [name]'],
  ['ann.lee2027b@s.example', 'Ann or Lee', '[name] or [name]'],
  ['21-nashm@s.example', 'Nash said', '[name] said'],
  ['j2smith@s.example', 'Smith said', '[name] said'],
  ['9bc.priyashah@s.example', 'Priya or Shah', '[name] or [name]'],
  ['year9_kai.lim', 'Kai this year', '[name] this year'],
  ['Eve Fox <ef12@school.example>', 'Eve or Fox at school', '[name] or [name] at school'],
  ['Bo Chen (robert3@s.example)', 'Bo, Robert, Chen', '[name], [name], [name]'],
  [{ name: '1001', handles: ['"Fox, Eve" <ef12@s.example>'] }, 'Eve or Fox', '[name] or [name]'],
  ['pshah27', 'Shah is pshah27', '[name] is [name]'],
  ['xX_Priya2_Xx', 'priya said', '[name] said'],
  [{ name: 'Bob Lee', handles: ['robert.lee@x.example', 's1234567'] }, 'Robert, S1234567', '[name], [name]'],
  ['Ann Lee', 'write to some.one@else.example now', 'write to [name] now'],
  ['Will Power', 'Will said so, will said so, ask will', '[name] said so, [name] said so, ask [name]'],
  ['Will Power', 'will power is wrong, and I sat with will today', '[name] is wrong, and I sat with [name] today'],
])('with %j in the class, ‘%s’ is shown as ‘%s’', (person, text, shown) => expect(gateOf([person])(text)).toBe(shown));

test.each([
  ['Will Power', 'it will float'],
  ['An de Vries', 'an acid, and el agua de mar'],
  ['Don Li', 'I don’t think LiCl is light'],
  ['Ellen Ester', 'excellent polyester'],
  ['Brian Doe', 'the brain does it'],
  ['Tom B', 'a tomb'],
  ['Student 7', 'Student answers vary from 7'],
  ['3fa9c1de-face-4bad-a077-0c1d2e3f4a5b@s.example', 'a bad face'],
  [{ name: '7', handles: ['up4no', 'x1ice2b3'] }, 'no ice goes up'],
  ['王 明', '这说明了'],
  [{ name: 'Heather Fox', handles: ['heatherfox@x.example', '3fa9-be12-ad77', '1001'] }, 'heat can be 1001'],
])('with %j in the class, ‘%s’ names nobody', (person, text) => expect(gateOf([person])(text)).toBe(text));

test('a restored word comes back in every form, but not within its owner’s full name', () => {
  const text = 'The Sun, two suns, and Sun Li or sunli';
  expect(gated(gateOf(['Sun Li']), (mask) => mask('The Sun, the sun'))).toEqual({
    content: 'The [name], the [name]',
    hidden: ['Sun'],
  });
  expect(gateOf(['Sun Li'], [restoreWord('Sun')])(text)).toBe('The Sun, two suns, and [name] or [name]');
});

test('a nickname that the teacher adds is hidden like a name', () => {
  expect(gateOf(['Ann Lee'], hideWords('Bézza, will'))('bezza’s and bezzas, it will')).toBe(
    '[name]’s and [name], it [name]',
  );
});

test('masking twice changes nothing more', () => {
  const gate = gateOf(['Priya Shah', 'No Name']);
  expect(gate(gate('priya said'))).toBe('[name] said');
});

const WORDY_CLASS = ['Will Power', 'May Chen', 'Tom Baker', 'An Tran'];

test.each([
  ['will and tom said so', '[name] and [name] said so'],
  ['will, tom and i think so', '[name], [name] and i think so'],
  ['tom, may & will think so', '[name], [name] & [name] think so'],
  ['I asked Will the answer, ok? Will the hero. Why?', 'I asked [name] the answer, ok? [name] the hero. Why?'],
  ['will explained it to me', '[name] explained it to me'],
  ['may copied me, an copied me', '[name] copied me, [name] copied me'],
  ['i think will also drew it', 'i think [name] also drew it'],
  ['may agrees, but will didnt', '[name] agrees, but [name] didnt'],
  ['i told may. it was for will', 'i told [name]. it was for [name]'],
])('in ‘%s’, a word of grammar is a person', (text, shown) => expect(gateOf(WORDY_CLASS)(text)).toBe(shown));

test.each([
  'it may or may not, and it will, I think',
  'the ball will speed up and may need more',
  'will float. may pass. will always focus',
  'snakes will shed skin and will feed',
  'it will melted',
  'what it is made of will melt',
  'an increased rate',
  'Inflation drops to 4%. Will a loaf cost more or less? Why?',
])('in ‘%s’, it is not', (text) => expect(gateOf(WORDY_CLASS)(text)).toBe(text));

test.each([
  ['Tom said the Sun is near', '[name] said the [name] is far', 'Tom said the Sun is far'],
  ['Tom said the Sun is near', 'The [name] is near', 'The Sun is near'],
  ['Tom said the Sun is near', '[name] said so', 'Tom said so'],
  ['will said so', 'it [name] float', 'it [name] float'],
  ['near', 'near [name]', 'near [name]'],
])('‘%s’, edited behind its masks to ‘%s’, is kept as ‘%s’', (written, edited, kept) =>
  expect(unmasked(edited, written, gateOf([...WORDY_CLASS, 'Sun Li']))).toBe(kept),
);
