import { type ReactNode, useState } from 'react';
import { useLinkToken } from '../../platform/link-token.ts';
import { useNavigate } from '../../platform/navigation.ts';
import { Gate } from './gate.tsx';
import { readKeptLink } from './kept-link.ts';

export function GatePage(): ReactNode {
  const navigate = useNavigate();
  const opened = useLinkToken();
  // A search takes the token out of the address.
  const [token, setToken] = useState(() => opened || readKeptLink() || '-');
  if (opened && opened !== token) setToken(opened);
  return <Gate key={token} token={token} onLeave={() => navigate('/')} />;
}
