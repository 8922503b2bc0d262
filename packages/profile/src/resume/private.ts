// What must not reach a public page, wherever in a résumé it stands.
import { isObject } from '../entry.ts';

/** Not a handle such as @name@example.social, nor a picture such as logo@2x.png. */
const EMAIL =
  /(?:mailto:)?(?<![\wÀ-ɏ.%+-])(?<!(?:^|[^\w])@)[\wÀ-ɏ.%+-]+@(?!\dx\.)(?:[\p{L}\d-]{1,63}\.){1,8}[a-z]{2,}/giu;
/** The forms that are no other kind of number: +44 20 7946 0000, (555) 555-0100 and 555-555-0100. */
const PHONE =
  /(?:tel:)?(?:(?<![\w+])\+[1-9](?!\d{0,2}(?:[ .]000){2})(?:[ ().-]{0,2}\d){8,14}|(?:\(\d{3}\) ?|\b\d{3}[.-])\d{3}[.-]\d{4})(?!\d)/g;
const CONTACT_SCHEME = /^(?:mailto|tel|sms|callto|facetime|whatsapp|viber|geo):/i;
const PHONE_SITE = /^(?:https?:\/\/)?(?:wa\.me|(?:api|web)\.whatsapp\.com|signal\.me)\//i;
const PASSWORD = /^(?:https?:)?\/\/[^/?#]*@/i;
const BARE_NUMBER = /^\+?\d[\d ().-]{6,}$/;

const PHONE_FIELD = /^(?:(?:tele|cell|mobile)?phone(?:_?number)?|tel|mobile)$/i;
const STREET_FIELD = /^(?:address|street(?:_?address)?)$/i;
const EMAIL_FIELD = /^e-?mail$/i;
const OTHER_FIELD = /^(?:references|postalCode)$/i;

/** A number's last digits are the same with and without its country and area. */
const LOCAL_DIGITS = 7;
const MOST_DETAILS = 10;
const MOST_PATTERNS = 30;
const LONGEST_DETAIL = 200;

export const CUT = '[…]';

export function isPrivateField(place: string): boolean {
  const key = place.slice(place.lastIndexOf('.') + 1);
  return [PHONE_FIELD, STREET_FIELD, EMAIL_FIELD, OTHER_FIELD].some((field) => field.test(key));
}

function textsOf(holder: unknown, field: RegExp): string[] {
  return Object.entries(isObject(holder) ? holder : {})
    .flatMap(([key, value]) => (field.test(key) ? value : []))
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .slice(0, MOST_DETAILS)
    .map((value) => String(value).slice(0, LONGEST_DETAIL));
}

function phonePatterns(phones: string): RegExp[] {
  return (phones.match(/\d(?:[\s().-]{0,3}\d){6,}/g) ?? []).map((phone) => {
    const local = (phone.match(/\d/g) ?? []).slice(-LOCAL_DIGITS).join(String.raw`[\s().-]{0,3}`);
    return new RegExp(String.raw`[+(]{0,2}(?:\d[ ().-]{0,2}){0,8}${local}(?!\d)`, 'g');
  });
}

/** A street is told from a town by its number. The town is often named again, and is no secret. */
function streetPatterns(address: string): RegExp[] {
  return [...new Set([address, ...address.split('\n'), ...address.split(/[,\n]/)])].flatMap((part) => {
    const words = part.match(/[\p{L}\d]+/gu) ?? [];
    if (words.length < 2 || !/\d/.test(part)) return [];
    return [new RegExp(String.raw`(?<!\d)${words.join(String.raw`[^\p{L}\d]{1,3}`)}(?!\d)`, 'giu')];
  });
}

/** For an address in a script that the general pattern cannot tell from the words around it. */
function emailPatterns(email: string): RegExp[] {
  const literal = email.trim().replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return /.@./.test(literal) ? [new RegExp(literal, 'gi')] : [];
}

function decoded(address: string): string {
  return address.replaceAll(
    /(?:%[\da-f]{2})+/gi,
    (escaped) => new URLSearchParams(`a=${escaped}`).get('a') ?? '',
  );
}

/** Finds any e-mail address or evident phone number, and the owner's own number and street however they are spaced. */
export class PrivateDetails {
  readonly #patterns: RegExp[];

  constructor(basics: unknown) {
    const location = isObject(basics) ? basics['location'] : undefined;
    const streets = [
      ...textsOf(basics, STREET_FIELD),
      ...textsOf(basics, /^location$/),
      ...textsOf(location, STREET_FIELD),
    ];
    const phones = [basics, location].flatMap((holder) => textsOf(holder, PHONE_FIELD));
    const emails = textsOf(basics, EMAIL_FIELD);
    const own = [
      ...emails.flatMap(emailPatterns),
      ...phones.flatMap(phonePatterns),
      ...streets.flatMap(streetPatterns),
    ];
    this.#patterns = [EMAIL, PHONE, ...own.slice(0, MOST_PATTERNS)];
  }

  cutFrom(text: string): string {
    return this.#patterns.reduce((rest, pattern) => rest.replaceAll(pattern, CUT), text);
  }

  areIn(address: string): boolean {
    if (/^data:image\//i.test(address)) return false;
    const plain = decoded(address).replaceAll(/[\t\n\r]/g, '');
    const isContact = [CONTACT_SCHEME, PHONE_SITE, PASSWORD, BARE_NUMBER].some((form) => form.test(plain));
    return isContact || this.cutFrom(plain) !== plain;
  }
}
