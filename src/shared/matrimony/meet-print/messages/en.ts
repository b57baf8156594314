export const en = {
  errors: {
    meetPdfInMaking: 'Another PDF is being made. Wait for it, or stop it.',
    meetPdfTooEarly: 'Nobody has a number yet. Give the numbers on the meet’s page first.',
    meetPdfEmpty: 'There is nobody to print in this one',
    noBadgeWithNumber: 'No candidate who is coming has this number',
  },
  meetPrint: {
    title: 'Print for the meet',
    summary: 'Booklet, badges and the host’s sheet',
    kinds: {
      booklet: 'Booklet',
      supplement: 'Supplement',
      badges: 'Badges',
      lateBadges: 'Badges for late entries',
      hostSheet: 'Host’s sheet',
    },
    holds: {
      booklet: '{count, number} agreed to be in it.',
      supplement: 'Late entries who agreed: {count, number}.',
      badges: '{count, number} in all, eight to an A4 sheet.',
      lateBadges: '{count, number} registered late.',
      hostSheet: '{count, number} agreed to come on stage.',
    },
    make: 'Make PDF',
    makeAgain: 'Make again',
    lacks: 'It lacks {count, number} who came in after it was made.',
    failed: 'This could not be finished. Please make it again.',
    design: 'The booklet takes its paper, details and sponsors from the <link>saved design</link>.',
    printBadge: 'Print badge',
    withoutPhoto: '{count, number} will have no photo.',
  },
  log: {
    meetPrint: {
      made: 'A meet’s PDF of {count, plural, one {# candidate} other {# candidates}} was made',
      downloaded: 'A meet’s PDF of {count, plural, one {# candidate} other {# candidates}} was downloaded',
      deleted: 'A meet’s PDF was deleted',
      withdrawn: 'A meet’s PDF was deleted, because someone in it may no longer be printed',
      badgeMade: 'The badge of number {number} was made for {title}',
    },
  },
} as const;
