/** Why '+ User' is refused, or nothing when it is allowed. */
export function whyNotAddUser(status: string): 'alreadyMember' | 'cannotApproveUser' | undefined {
  if (status === 'incoming') return undefined;
  return status === 'member' ? 'alreadyMember' : 'cannotApproveUser';
}
