import { upiLink } from '../../../shared/core/association/upi.ts';
import type { WayToPay } from '../../../shared/core/paying/contract.ts';
import { notFound } from '../../platform/http/problem.ts';
import { newId } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { imageKey } from '../association/commands.ts';
import type { Association } from '../association/queries.ts';

export interface Transfer {
  paise: number;
  /** Such as the username, which helps a treasurer whose bank prints it. */
  note: string;
}

function linkFor({ settings }: Association, transfer: Transfer): string | null {
  if (!settings.upiId) return null;
  // A new reference each time, since a bank may refuse one that was already paid.
  return upiLink({ ...transfer, upiId: settings.upiId, payee: settings.name, reference: newId() });
}

/** `qrPath` and `qrQuery` name the route that answers with `drawQr`. */
export function describeWayToPay(
  association: Association,
  transfer: Transfer,
  qrPath: string,
  qrQuery: Record<string, string> = { amountPaise: String(transfer.paise) },
): WayToPay {
  const { settings, qrFile } = association;
  // The address changes with the code, so that an open page never keeps showing an old one.
  const query = new URLSearchParams({ v: qrFile ?? `${transfer.paise}-${settings.upiId}`, ...qrQuery });
  return {
    amountPaise: transfer.paise,
    payee: settings.name,
    upiId: settings.upiId || null,
    upiLink: settings.offerUpiApp ? linkFor(association, transfer) : null,
    qrImage: qrFile || settings.upiId ? `${qrPath}?${query}` : null,
  };
}

export async function drawQr(
  { files }: Services,
  association: Association,
  transfer: Transfer,
): Promise<Buffer> {
  // An uploaded code wins, since a bank's may be signed.
  if (association.qrFile) return (await files.read(imageKey(association.qrFile))) ?? notFound();
  const { default: qrcode } = await import('qrcode');
  return qrcode.toBuffer(linkFor(association, transfer) ?? notFound(), { scale: 10 });
}
