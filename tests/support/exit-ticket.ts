// An invented exit ticket: four questions, thirty students, nothing marked. Each answer's idea is known.
const split = (texts) => texts.split('|');

const QUESTIONS = {
  'Why is it warmer in summer than in winter?': {
    right: split(
      'The axis is tilted so the light is more direct|Because the axis is tilted and we get more direct light|the tilt of the axis makes the light more direct|Our half is tilted so the light hits more directly|The tilted axis gives direct light and longer days|its the tilt, the light is more direct|The axis is tilted|because of the tilt of the axis|Direct light, since the axis is tilted|the axis tilts so light is direct|We are tilted so we get direct light|More direct light from the tilt',
    ),
    closer: split(
      'We are closer to the sun|The earth is closer to the sun in summer|because we get closer to the sun|the sun is closer|In summer the earth moves closer to the sun|Our orbit takes us closer to the sun|its closer to the sun then|The sun comes closer to us|we are much closer to the sun in july|Earth gets closer to the sun|closer to the sun',
    ),
    clouds: split(
      'There are fewer clouds|fewer clouds to block the heat|In winter the clouds block the heat|Clouds block it in winter',
    ),
    none: split('Because of the holidays|idk|Global warming'),
  },
  'A ball and a marble are dropped together. Which lands first, and why?': {
    right: split(
      'They land at the same time|Both land at the same time because gravity speeds them up equally|same time, gravity speeds both up equally|They hit the floor at the same time|at the same time|Both at the same time|They both land at the same time I think|Same time because gravity acts equally|they land together at the same time|The same time, gravity speeds them up the same|both hit at the same time',
    ),
    heavier: split(
      'The ball because it is heavier|The heavier one falls faster|ball, its heavier|Heavier things fall faster so the ball|The ball is heavier so it falls faster|the heavier ball lands first|The ball as it is heavier than the marble|heavier objects fall faster|The ball because heavier things drop faster|It is heavier so the ball|the ball is way heavier|Ball because its heavier and falls faster|The heavier one',
    ),
    smaller: split(
      'The marble because it is smaller|marble, its smaller so it slips through the air|The smaller marble cuts through the air|The marble is smaller',
    ),
    none: split('Depends who drops them|'),
  },
  'Where does most of the mass of a tree come from?': {
    right: split(
      'Carbon dioxide from the air|It takes carbon dioxide out of the air|from carbon dioxide|The carbon in carbon dioxide|carbon dioxide in the air through photosynthesis|Mostly carbon dioxide|the air, as carbon dioxide|Photosynthesis turns carbon dioxide into wood|From the carbon dioxide it takes in|carbon dioxide gas',
    ),
    soil: split(
      'From the soil|The roots take it from the soil|nutrients in the soil|It eats the soil|the soil|Minerals from the soil|It sucks up food from the soil|Soil and the nutrients in it|the roots get nutrients from soil|Mostly from the soil|From soil through its roots|good soil',
    ),
    light: split(
      'From sunlight|Sunlight turns into wood|the sunlight it soaks up|It is made of sunlight|sunlight on the leaves',
    ),
    none: split('The seed|Its trunk|no idea'),
  },
  'Why does a cold can get wet on the outside?': {
    right: split(
      'Water vapour in the air condenses on it|vapour from the air condenses|The vapour condenses on the cold metal|Vapour in the air cools and condenses|water vapour condenses|Because vapour condenses when it is cooled|The air has vapour that condenses|it condenses the vapour around it|Vapour condenses into drops|the vapour in the room condenses|Water vapour cools down and condenses|Steam or vapour condenses there|The cold makes vapour condense|vapour condenses on cold things|Condensing vapour from the air|It is vapour that condenses|air vapour condenses',
    ),
    leaks: split(
      'The drink leaks through the can|it leaks out through tiny holes|Some of the drink leaks through|The drink leaks out|drink leaks through the metal|It leaks through the sides|the drink slowly leaks|Tiny holes let the drink leak|A bit of drink leaks through',
    ),
    none: split('It sweats|Somebody washed it|The fridge is damp|dont know'),
  },
};

/** Rows of a sheet, with `idea` to be left out of the file: `right`, `none`, or the name of a misconception. */
export const EXIT_TICKET = Object.entries(QUESTIONS).flatMap(([text, ideas], number) =>
  Object.entries(ideas)
    .flatMap(([idea, answers]) => answers.map((answer) => ({ answer, idea })))
    .map(({ answer, idea }, row) => ({
      student: `Student ${((row * 7 + number * 11) % 30) + 1}`,
      question: `Q${number + 1}`,
      question_text: text,
      answer,
      idea,
    })),
);

export const exitTicketRows = () =>
  EXIT_TICKET.map(({ student, question, question_text, answer }) => ({
    student,
    question,
    question_text,
    answer,
    score: '',
    max: 1,
  }));

export const ideaIn = (text) => EXIT_TICKET.find(({ answer }) => answer === text)?.idea;
