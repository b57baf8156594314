import type { ReactNode } from 'react';
import { useApi } from '../../platform/queries.ts';
import { locale, t } from '../../platform/translate.ts';

/** What a member would be paying to see. */
export function AgeBands(): ReactNode {
  const bands = useApi('GET /api/age-bands').data?.bands;
  if (!bands?.some(({ Male, Female }) => Male + Female > 0)) return null;
  return (
    <table className="w-full text-right tabular-nums">
      <caption className="text-left font-semibold">{t('matrimonyHome.bands.title')}</caption>
      <thead className="text-soft">
        <tr className="*:font-normal">
          <th scope="col" className="text-left">
            {t('matching.criteria.age')}
          </th>
          <th scope="col">{t('matrimonyHome.bands.men')}</th>
          <th scope="col">{t('matrimonyHome.bands.women')}</th>
        </tr>
      </thead>
      <tbody>
        {bands.map(({ from, to, Male, Female }) => (
          <tr key={from} className="border-line border-t *:py-1">
            <th scope="row" className="text-left font-normal">
              {to
                ? t('matching.between', { least: String(from), most: String(to) })
                : t('matching.atLeast', { least: String(from) })}
            </th>
            <td>{Male.toLocaleString(locale)}</td>
            <td>{Female.toLocaleString(locale)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
