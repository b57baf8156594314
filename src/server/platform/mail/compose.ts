import { formatPhone } from '../../../shared/platform/display.ts';
import type { Language } from '../../../shared/platform/languages.ts';
import { translatorFor } from '../../../shared/platform/translator.ts';
import type { Row } from '../db/tables.ts';
import { wordMessage } from './mail.ts';

export interface Letterhead {
  name: string;
  contactEmail: string;
  contactNumber: string;
  language: Language;
}

/** The two ways out of a mail to a crowd, as paths under PUBLIC_URL. */
export interface Unsubscribe {
  page: string;
  /** Takes the POST of RFC 8058. */
  oneClick: string;
}

type Header = string | { prepared: true; value: string };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function compose(
  mail: Row<'mails'>,
  letterhead: Letterhead,
  publicUrl: string,
  unsubscribe?: Unsubscribe,
): { subject: string; text: string; html: string; headers?: Record<string, Header> } {
  const translator = translatorFor(mail, letterhead);
  const values = JSON.parse(mail.values);
  const { subject, text, action } = wordMessage(translator, mail.code, values, letterhead.name);
  const link = publicUrl + (mail.path ?? '/');
  const greeting = translator.say('letter.greeting', { name: mail.recipientName });
  const contact = translator.say('letter.contact', {
    phone: formatPhone(letterhead.contactNumber),
    email: letterhead.contactEmail,
  });
  const stop = unsubscribe && {
    words: translator.say('letter.unsubscribe'),
    link: publicUrl + unsubscribe.page,
  };
  const footer = stop
    ? `<p><a href="${escapeHtml(stop.link)}" style="color:#6a5650">${escapeHtml(stop.words)}</a></p>\n`
    : '';

  // Mail programs ignore style sheets, so the colours of tokens.css are repeated here.
  const html = `<!doctype html>
<html lang="${translator.language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;padding:24px 12px;background:#fbf6ec;color:#2e1f1c;font:17px/1.6 system-ui,sans-serif">
<div style="max-width:520px;margin:auto;padding:24px;background:#fffdf8;border-top:4px solid #e39b1b">
<p style="margin:0;font:600 22px Georgia,serif;color:#7b1e32">${escapeHtml(letterhead.name)}</p>
<p>${escapeHtml(greeting)}</p>
<p style="white-space:pre-line">${escapeHtml(text)}</p>
<p><a href="${escapeHtml(link)}" style="display:inline-block;padding:12px 22px;border-radius:8px;background:#7b1e32;color:#fff;font-weight:600;text-decoration:none">${escapeHtml(action)}</a></p>
<p style="color:#6a5650">${escapeHtml(contact)}</p>
${footer}</div></body></html>`;

  return {
    subject,
    html,
    text: [
      greeting,
      text,
      `${action}:\n${link}`,
      letterhead.name,
      contact,
      ...(stop ? [`${stop.words}:\n${stop.link}`] : []),
    ].join('\n\n'),
    headers: unsubscribe && {
      // Not folded, since some mail programs then miss the address.
      'List-Unsubscribe': { prepared: true, value: `<${publicUrl}${unsubscribe.oneClick}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };
}
