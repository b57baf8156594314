export function formatPhone(phone: string): string {
  return phone.replace(/^\+91([5-9]\d{4})(\d{5})$/, '+91 $1 $2').replace(/^\+91(\d)/, '+91 $1');
}

export function formatRupees(paise: number): string {
  const digits = paise % 100 === 0 ? 0 : 2;
  return `${paise < 0 ? '-' : ''}₹${(Math.abs(paise) / 100).toLocaleString('en-IN', { minimumFractionDigits: digits })}`;
}

/** For a field in which rupees are typed. */
export function rupeesToType(paise: number): string {
  return (paise / 100).toFixed(paise % 100 === 0 ? 0 : 2);
}
