import { BadgeCheck, EyeOff, Headset, LockKeyhole, Search, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../platform/translate.ts';
import { Page, Section } from '../../platform/ui/page.tsx';
import { useAssociation } from './association.ts';
import { ContactBlock } from './contact-block.tsx';

const points = [
  ['privacy', EyeOff],
  ['security', LockKeyhole],
  ['verified', BadgeCheck],
  ['service', Headset],
  ['search', Search],
  ['interface', Smartphone],
] as const;

export function AboutPage(): ReactNode {
  const { name, mission, vision } = useAssociation();
  return (
    <Page
      title={t('association.about.title')}
      heading={t('association.about.heading', { association: name })}
    >
      <div className="grid gap-5 whitespace-pre-line md:grid-cols-2">
        <Section title={t('association.about.mission')}>
          {mission || t('association.about.defaultMission')}
        </Section>
        <Section title={t('association.about.vision')}>
          {vision || t('association.about.defaultVision')}
        </Section>
      </div>
      <Section title={t('association.about.apart')}>
        <ul className="grid gap-6 md:grid-cols-2 lg:grid-cols-3">
          {points.map(([point, Icon]) => (
            <li key={point} className="flex gap-3">
              <Icon className="mt-0.5 shrink-0 text-action" />
              <div>
                <h3>{t(`association.about.points.${point}.title`)}</h3>
                <p className="text-soft">{t(`association.about.points.${point}.text`)}</p>
              </div>
            </li>
          ))}
        </ul>
      </Section>
      <ContactBlock />
    </Page>
  );
}
