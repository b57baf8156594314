export const mr = {
  labels: {
    settings: {
      hasDues: 'सभासद वर्गणी',
      owesArrears: 'मागील वर्षांची थकबाकीही भरायची आहे',
    },
  },
  errors: {
    duesNotOwed:
      'ही वर्गणी आता बाकी नाही. ती नुकतीच भरली किंवा माफ केली असेल. आता काय बाकी आहे ते पाहण्यासाठी पान पुन्हा उघडा.',
  },
  dues: {
    title: 'वर्गणी',
    range: '{from} ते {to}',
    cover: {
      years: '{years} ची वर्गणी',
      life: 'आजीव सभासदत्व',
      lifeAndYears: 'आजीव सभासदत्व, आणि {years} ची वर्गणी',
    },
    holder: '{per, select, household {{name} यांचे कुटुंब} other {{name}}}',
    twice: {
      flag: 'दोनदा भरली',
    },
  },
};
