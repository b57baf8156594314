export const en = {
  errors: {
    termsOutdated: 'There is an even newer version. Please read it first.',
    termsUnchanged: 'Nothing was changed, so there is no new version to publish.',
  },
  terms: {
    newer: {
      lead: 'Your privacy notice does not yet cover every newer part, such as the family register or donations. There is standard wording for what it lacks.',
      open: 'Read and publish it',
      askAdmin: 'Please ask an admin to publish it.',
      confirm:
        'These words are added to the end of your notice. Every member will be asked to agree before they can continue.',
    },
    privacyNotice: 'Privacy Notice',
    termsOfUse: 'Terms Of Use',
    version: 'Version {version, number}, published on {date}',
    retention: 'Sealed records and the log are kept for {days, number} days.',
    grievance: 'Grievance contact',
    changed: {
      title: 'Our Privacy Notice Has Changed',
      lead: 'Please read the new version. To continue using the site, please agree to it below.',
      agree: 'I agree',
      otherwise:
        'If you do not agree, you can download your data or delete your account under <settings>Settings</settings>.',
    },
    edit: {
      title: 'Privacy Notice And Terms',
      open: 'Edit the privacy notice and terms',
      lead: 'Version {version, number} is in force. Have a lawyer check the text: the standard words are only a start.',
      hint: 'Begin a line with # to make it a heading.',
      publish: 'Publish a new version',
      confirm: 'Every member will be asked to agree to the new version before they can continue.',
      done: 'The new version is published',
    },
  },
  firstTerms: {
    privacyNotice: `# Who holds your details
{association} runs this site and decides how your details are used. They stay on the association's own server. They are not sold, and no advertiser receives them.

# What we collect, and why
Your name, username, email and phone number: to recognise you as a member, to let you log in and to reach you.

Your payment reference, note and amount: to confirm the fee and to keep the association's books.

A matrimony profile, with its photos and its birth, work, family and contact details: to show it to other families who are looking for a match.

Your preferences, shortlist, private notes, interests, blocks and reports, whose contact details you opened, and when you last visited: to help you find a match, and to keep other families safe.

Your IP address when you register, log in and submit a profile, and a log of important actions: to look into misuse.

# Who sees it
The committee's admins see your account and a profile that you have submitted. An approved profile is seen by members who have an approved profile of the opposite gender. You choose who sees its photos and contact details. A family is told when you open its contact details, and the photos that you open carry your profile number.

# How long we keep it
Deleting a profile or an account erases its details and photos at once. A sealed record (name, email, phone, IP address, dates and consents), reports and the log stay for the period shown at the end of this page. Payments stay in the association's books. Automatic backups hold erased details for 30 days at most.

# Your choices
Under Settings you can download your data, and delete your profile or your account, which withdraws your consent. You can edit your profile yourself, and the committee will correct your account if you ask. For a complaint, write to the grievance contact below.

# Cookies
We use cookies only to keep you logged in and to recognise a device on which you have logged in before.`,
    registerNotice: `# The family register
The association keeps a register of its families, to know who its members are and to reach them. It holds each family's address, native place and gotra, and each person's name, relatives, gender, date of birth or death, occupation, phone, email and membership, with any details that the committee adds. They come from the association's roll, from you or from your family. If you ask to join by the association’s link, only the committee sees the name and phone that you give.

The committee sees the register, and a family sees its own part under My family. If you have a log-in, nobody else in your family can change your details. If you have none, the adults of your family who have one can.

# Children
A child under 18 has no log-in. A family adds a child only with the consent of a named parent or guardian, and we ask for that consent for a child who came from the roll. It can be withdrawn by asking, under My family, for the child's entry to be erased.

# The directory
If the association has a directory, only its members see it, and you are in it only if you choose. It then shows your name, area, city and native place. You choose whether it shows your phone, address, birthday, occupation and photo, and separately whether you are in the printed directory. For someone with no log-in, we record who gave their consent. It never shows a child's phone, photo or date of birth. We keep whose number you opened, and on which day, for the same period as the log. You can leave the directory at any time, but a copy that is already printed cannot be taken back.

# Leaving the register
If you share a family with others, or the roll gives you a membership, your entry stays in the register when your account is deleted. It loses your phone, email and photo, and leaves the directory. You can ask for the entry to be erased too, as you delete your account or later from the committee. A family can ask the same for someone with no log-in. The log then stays for its period, and so does a sealed record of the name, phone and email, so that an old roll does not bring the entry back.`,
    termsOfUse: `# Who may use this site
This site is for members of the community of {association} who are 18 or over. The committee approves each member and each profile.

# For marriage only
This is not a dating site. Register a profile only for someone who intends to marry and is old enough to do so by law. Give true details, and make sure that everyone whom the profile names has agreed.

# Respect other families
Use what you see here only to look for a match. Do not copy or pass on another family's photos or contact details.

# Take care
The committee reads each profile, but cannot check every statement in it. Make your own enquiries. Never send money to someone you met here, and tell the committee if anyone asks you to.

# The fee
The fee is paid once for each profile. It does not promise a match.

# Suspension and removal
The committee may suspend or delete a profile, or remove an account, that breaks these terms.`,
    booksNotice: `# Dues and donations
If the association takes dues or donations, its books keep who paid, how much, when and for what. If you donate, we also keep the phone, address and PAN or other ID that you give, for the yearly statement of donors that the association may have to file with the tax department. We never keep an Aadhaar number. The treasurer and the admins see these details, and the accountant and auditor get your name, address and ID. Your name is shown on an appeal page only if you choose that. Deleting your account erases a donation's phone, address and ID, and takes your name off the appeal page. Without an account, ask the committee. Your name, the amount and the receipt stay in the books. A volunteer who collects money for the association can look up your name, area, member number and what your household owes, and gets your phone number to send your receipt.

Whether your dues are paid is seen by your own family and the committee, and decides whether you are on the voters' list. There is no public list of those who owe.`,
    newsNotice: `# Notices
If you send a notice, we keep its words, its picture or PDF, and that it came from you. The committee may edit it, and show it to members or to everyone. A published notice is also mailed to members, and can be forwarded. A condolence loses the family's address and phone 30 days after the last rite. Deleting your account deletes the notices that you sent. To have a notice about you removed, ask the committee.

# News by email and on your phone
We keep which news you have chosen to get. You can change that under Settings, or by the link in each such email. If the association offers notifications and you turn them on, we keep an address for your browser until you turn them off or log out. They go through the service of your browser’s maker, such as Google or Apple, which may be outside India. It sees when one is sent and to which device, but cannot read it.`,
    eventsNotice: `# Events
If you reply to an event, we keep how many of your household are coming, the fee, and who answered. Your household and the committee see this, and other members and visitors do not. Deleting your account takes your name off the reply. At an event's gate, a volunteer can find your reply by the name of anyone in your household, and sees one name, how many are coming and whether the fee is paid. We note when you came in. The name of someone who comes without a pass is erased after the retention period.

# The introduction meet
If you register a profile for a meet, we keep its number, how many come with it, and when it arrived. Its badge shows the number, first name and town. You choose separately whether it is in the meet's booklet, goes on stage, and shows its photo on the screen. You can take each back, but what was printed or shown cannot be recalled. Families at the meet can look up a number, and see only what they may already see on this site.`,
    optionalNotice: `# Parts that may not be in use
The association chooses whether to use the directory, dues, donations, notices, notifications, events and the meet. What this page says of each applies only where the association uses it.`,
  },
  log: {
    terms: {
      published: 'Version {version} of the privacy notice and terms was published',
    },
  },
} as const;
