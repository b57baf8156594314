import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { focusOn } from '../../platform/ui/focus.ts';
import { Rows } from '../../platform/ui/rows.tsx';

const AT_FIRST = 10;
const MORE = 30;

/** A statement can have thousands of rows, which a phone cannot draw at once. */
export function GrowingRows<Item>({
  items,
  children,
}: {
  items: Item[];
  children(item: Item): ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(AT_FIRST);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (shown > AT_FIRST) focusOn(list.current?.children[shown - MORE]);
  }, [shown]);
  if (items.length === 0) return null;
  return (
    <>
      <Rows ref={list}>{items.slice(0, shown).map(children)}</Rows>
      {items.length > shown && (
        <Button look="plain" className="sm:self-center" onClick={() => setShown(shown + MORE)}>
          {t('statements.showMore')}
        </Button>
      )}
    </>
  );
}
