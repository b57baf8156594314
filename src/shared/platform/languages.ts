/** Each is named in its own script. Digits are Latin in all, as on phones and bank statements. */
export const languages = {
  en: { name: 'English', locale: 'en-IN' },
  hi: { name: 'हिन्दी', locale: 'hi-IN' },
  mr: { name: 'मराठी', locale: 'mr-IN-u-nu-latn' },
  gu: { name: 'ગુજરાતી', locale: 'gu-IN' },
} as const;

export type Language = keyof typeof languages;
export const languageCodes = Object.keys(languages) as [Language, ...Language[]];

export function asLanguage(code: string | null | undefined): Language | undefined {
  return languageCodes.find((known) => known === code);
}
