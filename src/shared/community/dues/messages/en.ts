export const en = {
  labels: {
    settings: {
      hasDues: 'Membership dues',
      owesArrears: 'Unpaid earlier years are still owed',
    },
  },
  errors: {
    duesNotOwed:
      'These dues are no longer owed. They may have just been paid or waived. Open the page again to see what is owed now.',
    duesFeeInvalid: 'Enter the fee in rupees, such as 500. Enter 0 if there is none.',
    duesClassExists: 'There is already a class with this name',
    duesClassInUse:
      'This class has payments, so it must stay, and be of the same kind. You can change its name, fee and vote.',
    duesTickYear: 'Tick at least one year',
    duesClaimWaits:
      'They say that they have paid for one of these years. Approve or reject that payment first.',
    duesNoNextYear: 'They have no more years to pay. Refund this payment instead.',
  },
  dues: {
    title: 'Dues',
    range: '{from} to {to}',
    cover: {
      years: 'Dues for {years}',
      life: 'Life membership',
      lifeAndYears: 'Life membership, and dues for {years}',
    },
    holder: '{per, select, household {Family of {name}} other {{name}}}',
    twice: {
      flag: 'Paid twice',
      help: 'Two payments are for the same dues. Open one to reject or refund it.',
      carry: 'Count it for another year',
      confirm:
        'What {name} paid twice will count for the first year that is not paid. The receipt stays as it is.',
      helpCarry: 'Once both are approved, one can count for another year.',
    },
    settings: {
      hint: 'Members see and pay their yearly or life dues. You set the fees under Dues.',
      arrearsHint: 'Otherwise paying for this year is enough to be in good standing.',
    },
    status: {
      paid: 'In good standing',
      owing: 'Dues to pay',
      life: 'Life member',
    },
    owes: '{amount} for {years}',
    paidUpTo: 'Paid up to {year}',
    byRoll: 'The register says paid up to {year}, without a receipt.',
    claimWaits: 'A payment is being checked',
    pay: 'Pay dues',
    noClass: 'This person is in no class, or is no longer a member, and owes nothing.',
    owedInAll: '{amount} is owed up to {year}, with earlier years.',
    owedThisYear: '{amount} is owed for {year}. Earlier years are not asked for.',
    off: {
      text: 'Dues are switched off, so members see nothing of them. Set the fees first.',
      askAdmin:
        'Dues are switched off, so members see nothing of them. Set the fees, and then ask an admin to switch dues on.',
      switchOn: 'Switch dues on',
      confirm: 'Each family will see what it owes, and can pay.',
    },
    terms: {
      yearly: 'Every year',
      life: 'Once, for life',
    },
    per: {
      person: 'Each person',
      household: 'The family as one',
    },
    count: {
      person: '{count, plural, one {# person} other {# people}}',
      household: '{count, plural, one {# family} other {# families}}',
    },
    classes: {
      title: 'Classes',
      add: 'Add a class',
      empty: 'Add a class for each kind of member, such as Annual and Life.',
      fromRoll: 'Your register already has the names below. Set a fee for each.',
      name: 'Name of the class',
      term: 'How often is it paid?',
      lifeHint: 'Anyone who has this class in the register is a life member, and pays nothing more.',
      per: 'Who pays?',
      fee: 'Fee (₹)',
      fromYear: 'From the year',
      firstYearHint: 'Earlier years are owed only where the register’s “Paid up to” is older.',
      keepsOldFee: 'Earlier years keep their fee.',
      repricesEarlier: 'The old fee was a mistake: correct earlier years too',
      mayVote: 'They can vote',
      noVote: 'No vote',
      feeFrom: '{amount} from {year}',
      feeBefore: '{amount} before that',
      edit: 'Change the class or its fee',
      delete: 'Delete the class',
      confirmDelete:
        'The class {name} will be deleted. Its members will owe nothing until they are in another.',
    },
    enrol: {
      title: 'Not yet in a class',
      named: '{count, plural, one {# person in the register} other {# people in the register}}',
      setFee: 'Set a fee',
      move: 'Put them in one of your classes',
      none: '{count, plural, one {# adult has no class} other {# adults have no class}}',
      oweNothing: 'They owe nothing, and have no vote.',
      give: 'Give a class',
      confirm: 'The class will be written in the register for these people, and its fee will apply to them.',
      confirmNamed: 'Everyone who has “{name}” in the register will have this class instead.',
      who: 'To whom?',
      heads: '{count, plural, one {# head of a family} other {# heads of families}}',
      adults: '{count, plural, one {# adult with no class} other {All # adults with no class}}',
    },
    states: {
      paid: 'Paid',
      waived: 'Waived',
      waiting: 'Being checked',
      ended: 'Does not count',
    },
    waive: {
      action: 'Waive',
      confirm: '{name} will no longer owe these dues. No receipt is made.',
      years: 'Years to waive',
      done: 'Dues waived',
    },
  },
  log: {
    dues: {
      added:
        'The class {name} was added: {amount} from {year}, {term, select, life {for life} other {yearly}}, {per, select, household {for a family} other {for a person}}, {votes, select, true {with a vote} other {with no vote}}',
      changed:
        'The class {name} was changed (it was {was}): {amount} from {year}, {term, select, life {for life} other {yearly}}, {per, select, household {for a family} other {for a person}}, {votes, select, true {with a vote} other {with no vote}}',
      deleted: 'The class {name} was deleted',
      enrolled: 'The class {name} was given to {count, plural, one {# person} other {# people}}',
      carried: 'Receipt {receipt} now counts for the dues of {to}, since {from} was paid twice',
    },
  },
  overview: {
    tiles: {
      dues: {
        title: 'Dues',
        text: 'Classes, fees and who has paid',
      },
    },
    waits: {
      paidTwice:
        '{count, plural, one {# member’s dues were paid twice} other {# members’ dues were paid twice}}',
    },
    steps: {
      dues: {
        title: 'Set the membership fees',
        why: 'Members can then see and pay their dues',
      },
    },
  },
} as const;
