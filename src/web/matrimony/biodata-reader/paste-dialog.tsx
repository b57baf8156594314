import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import type { PastedBiodata } from '../../../shared/matrimony/biodata-reader/contract.ts';
import { pasteLimits } from '../../../shared/matrimony/biodata-reader/limits.ts';
import type { Answers } from '../../../shared/matrimony/profiles/profile-fields.ts';
import type { Question } from '../../../shared/matrimony/questions/contract.ts';
import { lookUp } from '../../platform/api.ts';
import { clearPersistedForm, usePersistedForm } from '../../platform/persisted-form.ts';
import { t } from '../../platform/translate.ts';
import { Button } from '../../platform/ui/button.tsx';
import { SubmitOrCancel } from '../../platform/ui/confirm.tsx';
import { Dialog } from '../../platform/ui/dialog.tsx';
import { RadioField, TextArea } from '../../platform/ui/fields.tsx';
import { Form, SubmitButton } from '../../platform/ui/form.tsx';
import { formatAnswer } from '../profiles/answers.ts';
import { Reading } from './reading.tsx';

type Fill = (answers: Answers, questions: Question[]) => void;

const blank = { text: '' };

function TextForm({ name, onRead }: { name: string; onRead(biodatas: PastedBiodata[]): void }): ReactNode {
  const form = usePersistedForm(name, blank);
  async function read({ text }: typeof blank): Promise<void> {
    // Cut just past the limit, so that a whole chat gets the reader's refusal and not that of too large a request.
    const body = { text: text.slice(0, pasteLimits.letters + 1) };
    onRead((await lookUp('POST /api/biodata-readings', { body })).biodatas);
  }
  return (
    <Form form={form} onSubmit={read}>
      <TextArea
        form={form}
        name="text"
        rows={9}
        label={t('biodataReader.text')}
        hint={t('biodataReader.hint')}
      />
      <SubmitOrCancel>{t('biodataReader.read')}</SubmitOrCancel>
    </Form>
  );
}

function CheckForm({ biodata, onFill }: { biodata: PastedBiodata; onFill: Fill }): ReactNode {
  const form = useForm<Answers>();
  async function fill(decided: Answers): Promise<void> {
    const answers = [
      ...biodata.values.map(({ field, answer }) => [field, answer || decided[field]]),
      ...biodata.questionValues.map(({ question, answer }) => [question.field, answer]),
    ];
    onFill(
      Object.fromEntries(answers.filter(([, answer]) => answer)),
      biodata.questionValues.map(({ question }) => question),
    );
  }
  return (
    <Form form={form} onSubmit={fill}>
      <p>{t('biodataReader.check')}</p>
      <Reading reading={biodata} />
      {biodata.doubts.map(({ field, choices }) => (
        <RadioField
          key={field}
          form={form}
          name={field}
          label={t(`biodataReader.ask.${field}`)}
          options={choices.map(({ meaning, answer }) => ({
            value: answer,
            label: t(`biodataReader.ask.${meaning}`, { answer: formatAnswer(field, answer) }),
          }))}
        />
      ))}
      <SubmitButton className="sm:self-start">{t('biodataReader.fill')}</SubmitButton>
    </Form>
  );
}

function WhichBiodata(props: { biodatas: PastedBiodata[]; onChoose(one: PastedBiodata): void }): ReactNode {
  return (
    <>
      <p>{t('biodataReader.which', { count: props.biodatas.length })}</p>
      {props.biodatas.map((biodata) => (
        <Button key={biodata.line} look="plain" onClick={() => props.onChoose(biodata)}>
          {biodata.values.find(({ field }) => field === 'name')?.answer ||
            t('biodataReader.fromLine', { line: biodata.line })}
        </Button>
      ))}
    </>
  );
}

/** The text stays on this device, under `name`, until it has been used. */
export function PasteDialog({ name, onFill }: { name: string; onFill: Fill }): ReactNode {
  const [biodatas, setBiodatas] = useState<PastedBiodata[]>([]);
  const [first] = biodatas;
  const fill: Fill = (answers, questions) => {
    onFill(answers, questions);
    clearPersistedForm(name);
  };
  return (
    // The key begins each stage at the top, with the focus on the heading.
    <Dialog
      key={biodatas.length}
      title={t('biodataReader.paste')}
      shape={biodatas.length === 1 ? 'wide' : 'narrow'}
    >
      {!first && <TextForm name={name} onRead={setBiodatas} />}
      {first && biodatas.length === 1 && <CheckForm biodata={first} onFill={fill} />}
      {biodatas.length > 1 && <WhichBiodata biodatas={biodatas} onChoose={(one) => setBiodatas([one])} />}
      {first && (
        <Button look="text" className="self-start" onClick={() => setBiodatas([])}>
          {t('biodataReader.backToText')}
        </Button>
      )}
    </Dialog>
  );
}
