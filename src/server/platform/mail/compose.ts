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

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function compose(
  mail: Row<'mails'>,
  letterhead: Letterhead,
  publicUrl: string,
): { subject: string; text: string; html: string } {
  const translator = translatorFor(mail, letterhead);
  const values = JSON.parse(mail.values);
  const { subject, text, action } = wordMessage(translator, mail.code, values, letterhead.name);
  const link = publicUrl + (mail.path ?? '/');
  const greeting = translator.say('letter.greeting', { name: mail.recipientName });
  const contact = translator.say('letter.contact', {
    phone: formatPhone(letterhead.contactNumber),
    email: letterhead.contactEmail,
  });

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
</div></body></html>`;

  return {
    subject,
    html,
    text: [greeting, text, `${action}:\n${link}`, letterhead.name, contact].join('\n\n'),
  };
}
