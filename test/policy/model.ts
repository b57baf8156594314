// Who may see what, in the words of the rules. It shares no code with the server.

export class Model {
  accounts = [];
  /** Oldest first. Deleted ones stay, so that they can still be asked for. */
  profiles = [];
  /** Oldest first. */
  interests = [];
  blocks = [];
  shortlist = [];
  notForUs = [];
  contactViews = [];
  suggestions = [];
  /** Who of the two that run a profile did something about which other. */
  acts = [];
  meetEntries = [];
  gunaMilan = true;

  profilesOf(account) {
    return this.profiles.filter(({ owner, review }) => owner === account && review !== 'deleted');
  }

  managersOf({ owner, partner }) {
    return partner ? [owner, partner] : [owner];
  }

  /** As the owner or as the partner. */
  runBy(account) {
    return this.profiles.filter((one) => one.review !== 'deleted' && this.managersOf(one).includes(account));
  }

  withCoManagers(account) {
    return [account, ...this.runBy(account).flatMap((one) => this.managersOf(one))];
  }

  isListed({ review, availability }) {
    return review === 'approved' && availability === 'open';
  }

  ownsSuspended(account) {
    return this.profilesOf(account).some(({ review }) => review === 'suspended');
  }

  isSuspended(account) {
    return this.withCoManagers(account).some((one) => this.ownsSuspended(one));
  }

  /** Whoever is hidden does not look. */
  viewerOf(account, as) {
    if (this.isSuspended(account)) return undefined;
    return this.runBy(account).find((own) => this.isListed(own) && (as ?? own) === own);
  }

  /** It cannot answer, so no interest arrives for it and none lapses. */
  isAway(profile) {
    return !this.viewerOf(profile.owner, profile);
  }

  relativesOf(account) {
    return this.accounts.filter(({ family, isGone }) => family === account.family && !isGone);
  }

  keepsBack(profile, viewer) {
    return profile.keptFrom.some(({ family }) => family === viewer.owner.family);
  }

  areApart(one, other) {
    const isBlock = ({ by, of }) =>
      (by === one && of.family === other.family) || (by === other && of.family === one.family);
    return one.family === other.family || this.blocks.some(isBlock);
  }

  /** A block by or of either manager parts the whole profile. */
  isApartFrom(accounts, profile) {
    return accounts.some((one) => this.managersOf(profile).some((other) => this.areApart(one, other)));
  }

  /** A block hides them for as long as it stands. */
  noticesOf(account) {
    const isBlocked = (other) =>
      this.blocks.some(({ by, of }) => (by === account && of === other) || (by === other && of === account));
    return account.notices.filter(({ from }) => !isBlocked(from));
  }

  sees(viewer, profile) {
    if (!viewer || viewer.gender === profile.gender) return false;
    return this.isListed(profile) && !this.isApartFrom(this.managersOf(viewer), profile);
  }

  seenBy(viewer) {
    return this.profiles.filter((profile) => this.sees(viewer, profile));
  }

  interestBetween(one, other) {
    return this.interests.findLast(({ from, to }) =>
      [one, other].every((side) => side === from || side === to),
    );
  }

  /** Nothing, if the profile is hidden. */
  sight(viewer, profile) {
    if (!this.sees(viewer, profile)) return undefined;
    const interest = this.interestBetween(viewer, profile);
    const isAccepted = interest?.status === 'accepted';
    const hasReachedOut = isAccepted || (interest?.status === 'pending' && interest.from === profile);
    const contacts = profile.contactAudience === 'subscribers' || isAccepted;
    return {
      photos: profile.photoAudience === 'subscribers' || hasReachedOut,
      contacts,
      addresses: contacts && !this.keepsBack(profile, viewer),
    };
  }

  entryOf(viewer, profile) {
    return this.shortlist.find(({ of, target }) => of === viewer && target === profile);
  }

  hasHidden(viewer, profile) {
    return this.notForUs.some(({ of, target }) => of === viewer && target === profile);
  }

  showAgain(viewer, profile) {
    this.notForUs = this.notForUs.filter(({ of, target }) => of !== viewer || target !== profile);
  }

  /** Those for browsing and the shortlist. */
  listedFor(viewer) {
    return this.seenBy(viewer).filter((profile) => !this.hasHidden(viewer, profile));
  }

  shownAtMeet() {
    return this.meetEntries.filter(({ profile, isWithdrawn }) => !isWithdrawn && this.isListed(profile));
  }

  hasSeat(account) {
    return this.shownAtMeet().some(({ profile }) => this.managersOf(profile).includes(account));
  }

  /** Whom the viewer finds behind a number of the meet, if anyone. */
  numbered(viewer, serial) {
    const entry = this.shownAtMeet().find((one) => one.serial === serial);
    return this.listedFor(viewer).find((profile) => profile === entry?.profile);
  }

  /** Pairs of the other profile and the latest interest with it. */
  interestList(viewer, list) {
    const listOf = ({ status, from }) => {
      if (status === 'accepted') return 'accepted';
      if (from === viewer) return 'sent';
      return status === 'withdrawn' ? undefined : 'received';
    };
    return this.seenBy(viewer)
      .map((other) => [other, this.interestBetween(viewer, other)])
      .filter(([, interest]) => interest && listOf(interest) === list);
  }

  maySend(viewer, profile) {
    if (this.isAway(profile)) return false;
    const { status, closedBy } = this.interestBetween(viewer, profile) ?? {};
    if (status === 'declined' || status === 'ended') return closedBy === viewer;
    return status !== 'pending' && status !== 'accepted';
  }

  erase(profile) {
    profile.review = 'deleted';
    for (const ties of ['interests', 'shortlist', 'notForUs', 'contactViews', 'suggestions', 'acts'])
      this[ties] = this[ties].filter((tie) => !Object.values(tie).includes(profile));
  }
}
