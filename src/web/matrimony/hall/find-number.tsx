import { Search, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ApiError } from '../../platform/api.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { useApi } from '../../platform/queries.ts';
import { errorText, t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { Loaded } from '../../platform/ui/loaded.tsx';
import { Note } from '../../platform/ui/status.tsx';
import { useActingProfile } from '../profile-options/acting-profile.ts';
import { NumberCard } from './number-card.tsx';
import { hallPath } from './own-meet.ts';

interface FindProps {
  meetId: string;
  /** From the address, so that a badge's code and Back both lead to it. */
  number: string;
}

function Found({ meetId: id, number }: FindProps): ReactNode {
  const query = { number, as: useActingProfile().as };
  const found = useApi('GET /api/meets/{id}/hall/candidate', { params: { id }, query });
  const [refusal] = (found.error instanceof ApiError && found.error.problem.errors) || [];
  if (refusal) {
    return (
      <div role="alert">
        <Note tone="danger">{errorText(refusal)}</Note>
      </div>
    );
  }
  return <Loaded query={found}>{(one) => <NumberCard {...one} heading={t('hall.found')} />}</Loaded>;
}

export function FindNumber({ meetId, number }: FindProps): ReactNode {
  const { as } = useActingProfile();
  const navigate = useNavigate();
  const [typed, setTyped] = useState<string>();

  async function show(wanted: string): Promise<void> {
    await navigate(hallPath(meetId, as, wanted.trim()), { replace: true });
    setTyped(undefined);
  }

  return (
    <>
      <form
        className="flex items-center gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void show(typed ?? number);
        }}
      >
        <input
          aria-label={t('hall.typeNumber')}
          placeholder={t('hall.typeNumber')}
          className="control min-w-0 grow"
          inputMode="numeric"
          enterKeyHint="search"
          autoComplete="off"
          value={typed ?? number}
          onChange={({ target }) => setTyped(target.value)}
        />
        {number && typed === undefined ? (
          <Button key="close" look="plain" className="shrink-0" onClick={() => show('')}>
            <X className="size-5" />
            {t('common.close')}
          </Button>
        ) : (
          <Button key="find" type="submit" look="secondary" className="shrink-0">
            <Search className="size-5" />
            {t('hall.find')}
          </Button>
        )}
      </form>
      {number && <Found meetId={meetId} number={number} />}
    </>
  );
}
