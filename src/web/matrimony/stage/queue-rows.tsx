import type { ReactNode } from 'react';
import { serialText } from '../../../shared/matrimony/meet/serials.ts';
import type { Candidate } from '../../../shared/matrimony/stage/contract.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { More } from '../../platform/ui/more.tsx';
import { Row, Rows } from '../../platform/ui/rows.tsx';
import type { Move } from './moves.ts';

interface QueueRowsProps {
  candidates: Candidate[];
  offers: ('call' | 'later' | 'skip')[];
  onMove(move: Move): void;
}

export function QueueRows({ candidates, offers, onMove }: QueueRowsProps): ReactNode {
  return (
    <Rows>
      {candidates.map(({ serial, name, town }) => (
        <Row
          key={serial}
          picture={
            <span className="min-w-11 shrink-0 font-semibold font-serif text-action text-xl">
              {serialText(serial)}
            </span>
          }
          title={name}
          lines={[town]}
          end={
            <More compact of={name}>
              {offers.map((move) => (
                <Button key={move} onClick={() => onMove({ move, number: serialText(serial) })}>
                  {t(`stage.${move}`)}
                </Button>
              ))}
            </More>
          }
        />
      ))}
    </Rows>
  );
}
