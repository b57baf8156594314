import { countOf } from '../../platform/db/paging.ts';
import type { Feature } from '../../platform/feature.ts';

export const waiting: Feature['waiting'] = {
  permission: 'profiles.manage',
  async count({ db }) {
    const profiles = db.selectFrom('profiles');
    const submitted = await countOf(profiles.where('review', '=', 'submitted'));
    const changedProfiles = await countOf(profiles.where('changed', 'is not', null));
    return {
      toDo: submitted + changedProfiles,
      profiles: { waiting: submitted, total: await countOf(profiles.where('review', '=', 'approved')) },
      changedProfiles,
    };
  },
};
